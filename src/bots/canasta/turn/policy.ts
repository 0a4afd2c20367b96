import type { Card, Group, Meld } from "../../../engine/canasta/rules/index.ts";

/** A turn's melds so far, which are laid in one action. */
export interface Plan {
  readonly groups: readonly Group[];
  /** The resulting hand and the side's resulting melds. */
  readonly hand: readonly Card[];
  readonly melds: readonly Meld[];
}

/**
 * One addition to a plan. `finish`: complete a canasta. `add`: a natural onto a meld. `start`: a new meld of naturals.
 * `pair`: a pair and a wild card. `wild`: a wild card that completes nothing.
 */
export interface Step extends Meld {
  readonly kind: "finish" | "add" | "start" | "pair" | "wild";
  /** The existing meld that the cards join, if any. */
  readonly target: Meld | undefined;
}

/** A preference for each legal choice. Above 0 means yes, and 1 is a clear preference. */
export interface Policy {
  take(top: Card, groups: readonly Group[]): number;
  open(groups: readonly Group[]): number;
  lay(plan: Plan, step: Step): number;
  goOut(groups: readonly Group[]): number;
  /** Returns a preference for each of `cards`. The highest is discarded. */
  discard(cards: readonly Card[]): readonly number[];
}
