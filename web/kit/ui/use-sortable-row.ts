import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

export interface SortableRow {
  readonly ref: RefObject<HTMLUListElement | null>;
  onKeyDown(event: KeyboardEvent): void;
}

export interface SortableRowOptions {
  /** The items in each row of a wrapped list. The up and down arrows move by this many. */
  readonly columns?: number;
  /** Requires a long press before a touch drag, so that the list can still be scrolled. */
  readonly longPress?: boolean;
  /** Called when the item at `from` is released. Return true to prevent the reorder. */
  onRelease?(from: number): boolean;
}

/** Returns a copy of `items` with the item at `from` moved to `to`. */
export function moveItem<Item>(items: readonly Item[], from: number, to: number): Item[] {
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}

/**
 * Returns the props of a `ul` in which each `li` holds one button. Arrow keys, Home and End move the focus. With
 * `onMove`, dragging or the same keys with Shift reorder the items.
 */
export function useSortableRow(
  onMove: ((from: number, to: number) => void) | undefined,
  options: SortableRowOptions = {},
): SortableRow {
  const { columns, longPress = false, onRelease } = options;
  const ref = useRef<HTMLUListElement>(null);
  const latest = useRef({ onMove, onRelease });
  const movedButton = useRef<HTMLElement | undefined>(undefined);
  const movable = onMove !== undefined;
  useLayoutEffect(() => {
    latest.current = { onMove, onRelease };
    // Moving an element in the DOM blurs it.
    movedButton.current?.focus();
    movedButton.current = undefined;
  });
  useEffect(() => {
    const list = ref.current;
    if (!list || !movable) return;
    // SortableJS is large, so it is loaded on demand. If it fails to load, the keys still reorder.
    const started = import("./sortable.ts").then(
      ({ createSortable: dragging }) =>
        dragging(list, longPress, (from, to) => {
          if (!latest.current.onRelease?.(from) && from !== to) latest.current.onMove?.(from, to);
        }),
      () => undefined,
    );
    return () => void started.then((sortable) => sortable?.destroy());
  }, [movable, longPress]);

  function onKeyDown(event: KeyboardEvent): void {
    const buttons = [...(ref.current?.querySelectorAll("button") ?? [])];
    const from = buttons.findIndex((button) => button.contains(document.activeElement));
    const last = buttons.length - 1;
    const upAndDown = columns && { ArrowUp: Math.max(0, from - columns), ArrowDown: Math.min(last, from + columns) };
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: last, ...upAndDown }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!event.shiftKey) buttons.at(to % buttons.length)?.focus();
    else if (onMove && to !== from && buttons[to]) {
      movedButton.current = buttons[from];
      onMove(from, to);
    }
  }
  return { ref, onKeyDown };
}
