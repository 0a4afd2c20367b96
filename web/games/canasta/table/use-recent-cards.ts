import { useMemo, useRef } from "preact/hooks";
import type { CanastaEvent, CanastaView, MeldId } from "../../../../src/engine/canasta/rules/index.ts";
import type { Seat } from "../../../../src/engine/game.ts";
import { sumBy } from "../../../../src/engine/lists.ts";
import { getSideIndex } from "./names.ts";

/** Returns the number of cards that other players added to `meld` of `side` in their latest turns. */
export type RecentCards = (side: number, meld: MeldId) => number;

interface Addition {
  readonly seat: Seat;
  readonly meld: MeldId;
  readonly count: number;
}

function applyEvent(additions: readonly Addition[], event: CanastaEvent, viewer: Seat | null): readonly Addition[] {
  if (event.type === "dealt") return [];
  if (!("seat" in event)) return additions;
  const { seat } = event;
  if (seat === viewer) return event.type === "discarded" ? [] : additions;
  const retained =
    event.type === "drew" || event.type === "tookPile" ? additions.filter((old) => old.seat !== seat) : additions;
  const sign = event.type === "tookBack" ? -1 : 1;
  const laid =
    "melds" in event ? event.melds.map(({ meld, cards }) => ({ seat, meld, count: sign * cards.length })) : [];
  return [...retained, ...laid, ...(event.type === "tookPile" ? [{ seat, meld: event.topMeld, count: 1 }] : [])];
}

/** Accumulates the cards melded since the player's last turn. After a resync, it restarts from `replayedEvents`. */
export function useRecentCards(
  view: CanastaView,
  events: readonly CanastaEvent[],
  replayedEvents: readonly CanastaEvent[] | undefined,
): RecentCards {
  const retained = useRef<readonly Addition[]>([]);
  useMemo(() => {
    retained.current = (replayedEvents ?? events).reduce(
      (additions, event) => applyEvent(additions, event, view.seat),
      replayedEvents ? [] : retained.current,
    );
  }, [events, replayedEvents]);
  const additions = retained.current;
  return (side, meld) => {
    const here = additions.filter((each) => getSideIndex(view, each.seat) === side && each.meld === meld);
    return Math.max(
      0,
      sumBy(here, ({ count }) => count),
    );
  };
}
