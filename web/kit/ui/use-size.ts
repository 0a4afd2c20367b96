import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Returns the content box of `box` once it is laid out, and re-renders the caller whenever it is resized. */
export function useSize(box: RefObject<HTMLElement | null> | undefined): DOMRectReadOnly | undefined {
  const [size, setSize] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (box?.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [box]);
  return size;
}
