import type { Rank } from "../cards/faces.ts";

/** Best first. A hand's type is the first entry that it contains. */
export const HAND_TYPES = [
  "flush-five",
  "flush-house",
  "five-of-a-kind",
  "straight-flush",
  "four-of-a-kind",
  "full-house",
  "flush",
  "straight",
  "three-of-a-kind",
  "two-pair",
  "pair",
  "high-card",
] as const;
export type HandType = (typeof HAND_TYPES)[number];

export interface HandValue {
  readonly chips: number;
  readonly mult: number;
}

export interface HandDefinition extends HandValue {
  /** What each level above the first adds. */
  readonly gain: HandValue;
  /** Impossible with a standard deck, so hidden from the hand list until it has been played. */
  readonly secret?: true;
}

export const HANDS: Readonly<Record<HandType, HandDefinition>> = {
  "flush-five": { chips: 160, mult: 16, gain: { chips: 50, mult: 3 }, secret: true },
  "flush-house": { chips: 140, mult: 14, gain: { chips: 40, mult: 4 }, secret: true },
  "five-of-a-kind": { chips: 120, mult: 12, gain: { chips: 35, mult: 3 }, secret: true },
  "straight-flush": { chips: 100, mult: 8, gain: { chips: 40, mult: 4 } },
  "four-of-a-kind": { chips: 60, mult: 7, gain: { chips: 30, mult: 3 } },
  "full-house": { chips: 40, mult: 4, gain: { chips: 25, mult: 2 } },
  flush: { chips: 35, mult: 4, gain: { chips: 15, mult: 2 } },
  straight: { chips: 30, mult: 4, gain: { chips: 30, mult: 3 } },
  "three-of-a-kind": { chips: 30, mult: 3, gain: { chips: 20, mult: 2 } },
  "two-pair": { chips: 20, mult: 2, gain: { chips: 20, mult: 1 } },
  pair: { chips: 10, mult: 2, gain: { chips: 15, mult: 1 } },
  "high-card": { chips: 5, mult: 1, gain: { chips: 10, mult: 1 } },
};

export function getHandValue(type: HandType, level: number): HandValue {
  const { chips, mult, gain } = HANDS[type];
  return { chips: chips + (level - 1) * gain.chips, mult: mult + (level - 1) * gain.mult };
}

/** Ace high. */
// biome-ignore format: a table
export const RANK_ORDER: Readonly<Record<Rank, number>> = {
  2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10, J: 11, Q: 12, K: 13, A: 14,
};

export function getRankChips(rank: Rank): number {
  return rank === "A" ? 11 : Math.min(RANK_ORDER[rank], 10);
}
