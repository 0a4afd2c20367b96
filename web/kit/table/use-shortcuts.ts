import { useLayoutEffect, useRef } from "preact/hooks";

function isShortcut(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select") !== null;
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  return !isTyping && !isModified && !event.defaultPrevented && !document.querySelector("dialog[open]");
}

/**
 * Calls `onKey` for each plain key press on the page while `enabled`. It ignores presses in a form field, under an
 * open dialog, with Ctrl, Meta or Alt, and auto-repeats.
 *
 * @example
 * useShortcuts(isPlaying, ({ key }) => key === "d" && drawCard());
 */
export function useShortcuts(enabled: boolean, onKey: (event: KeyboardEvent) => void): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    if (!enabled) return;
    const handleKeyDown = (event: KeyboardEvent): void => {
      if (isShortcut(event)) latest.current(event);
    };
    addEventListener("keydown", handleKeyDown);
    return () => removeEventListener("keydown", handleKeyDown);
  }, [enabled]);
}
