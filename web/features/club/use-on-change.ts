import { useEffect, useRef } from "preact/hooks";

/** Calls `onChange` when `value` changes, but not for its first defined value. */
export function useOnChange(value: unknown, onChange: () => unknown): void {
  const previous = useRef(value);
  useEffect(() => {
    if (previous.current !== undefined && previous.current !== value) onChange();
    previous.current = value;
  }, [value]);
}
