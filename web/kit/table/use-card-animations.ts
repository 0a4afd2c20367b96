import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isMotionAllowed } from "../ui/animation.ts";
import { type CardRects, CardTransition, measureCards } from "./card-transition.tsx";

/** How long a dragged card's release position is kept while the server responds. */
const DROP_TIMEOUT_MS = 1000;

/**
 * Measures the cards under `root` before each render in which `dependencies` change, and calls `onTransition` after
 * it, unless motion is off. Returns a function that records where a dragged card was released, so that its next
 * animation starts there.
 *
 * @example
 * useCardAnimations(root, [events], (transition) => {
 *   if (!resync) transition.animateCards({ getOrigin: () => transition.findAnchor(`seat:${lastSeat}`) });
 * });
 */
export function useCardAnimations(
  root: RefObject<HTMLElement | null>,
  dependencies: readonly unknown[],
  onTransition: (transition: CardTransition) => void,
): (key: string, rect: DOMRect | undefined) => void {
  const pendingDrop = useRef<{ readonly rects: CardRects; readonly expiresAt: number }>(undefined);
  const measureRoot = (): CardRects => (root.current && isMotionAllowed() ? measureCards(root.current) : new Map());
  // This runs during rendering, while the DOM still shows the previous state.
  const previous = useMemo(() => {
    const drop = pendingDrop.current;
    pendingDrop.current = undefined;
    return drop && performance.now() < drop.expiresAt ? drop.rects : measureRoot();
  }, dependencies);

  useLayoutEffect(() => {
    if (root.current && isMotionAllowed()) onTransition(new CardTransition(root.current, previous));
  }, [previous]);

  return (key, rect) => {
    const rects = measureRoot();
    if (rect) rects.set(key, rect);
    pendingDrop.current = { rects, expiresAt: performance.now() + DROP_TIMEOUT_MS };
  };
}
