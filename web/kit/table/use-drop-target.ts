import { useEffect, useRef } from "preact/hooks";

/** Where a dragged card was released. */
export interface Drop {
  /** The `data-drop` value of the element under the pointer, if it has one. */
  readonly target: string | undefined;
  /** The dragged card's last bounding box. */
  readonly rect: DOMRect | undefined;
}

/**
 * Sets `data-drag-over` on the `data-drop` element under a dragged card. Returns a function that clears the attribute
 * and returns the drop.
 *
 * @example
 * const finishDrag = useDropTarget();
 * const row = useSortableRow(onMove, { onRelease: () => finishDrag().target !== undefined });
 */
export function useDropTarget(): () => Drop {
  const latest = useRef<{ element?: HTMLElement | null; rect?: DOMRect }>({});
  useEffect(() => {
    const trackPointer = ({ clientX, clientY }: PointerEvent): void => {
      // Sortable appends its copy of the dragged item to the body.
      const clone = [...document.body.children].find((child) => child.matches(".sortable-fallback"));
      const card = clone?.querySelector('[data-part="card"]');
      if (!card) return;
      const element = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-drop]");
      latest.current.element?.removeAttribute("data-drag-over");
      element?.setAttribute("data-drag-over", "");
      latest.current = { element, rect: card.getBoundingClientRect() };
    };
    addEventListener("pointermove", trackPointer);
    return () => removeEventListener("pointermove", trackPointer);
  }, []);
  return () => {
    const { element, rect } = latest.current;
    element?.removeAttribute("data-drag-over");
    latest.current = {};
    return { target: element?.dataset.drop, rect };
  };
}
