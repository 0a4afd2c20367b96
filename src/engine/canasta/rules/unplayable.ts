import { JOKER } from "../../cards/faces.ts";
import { type Card, createPack, getCardValue, PACK, sumPoints } from "./cards.ts";
import type { CanastaOptions } from "./options.ts";
import { getRuleSet } from "./sets/index.ts";

/** An error in options that are individually in range but can't produce a game that ends. */
export type OptionError =
  | { readonly kind: "stock-too-small"; readonly packs: number; readonly players: number; readonly handSize: number }
  | { readonly kind: "no-books" }
  /**
   * `points` of the zero-based `band` exceeds `max`: no hand reaches it, or too few for totals to rise to the target.
   */
  | {
      readonly kind: "minimum-out-of-reach" | "minimum-too-high";
      readonly band: number;
      readonly points: number;
      readonly max: number;
    };

/**
 * Returns the maximum value of an opening of `size` cards. A meld of aces holds three jokers; the fourth needs a second
 * meld.
 */
function getMaxOpeningValue(size: number): number {
  const byDescendingValue = PACK.filter((card) => card !== JOKER).sort((a, b) => getCardValue(b) - getCardValue(a));
  const first: Card[] = size < 8 ? [JOKER, JOKER, JOKER] : [JOKER, JOKER, JOKER, JOKER, "KS", "KH"];
  return sumPoints([...first, ...byDescendingValue].slice(0, size));
}

/** Fitted to bot games: at this minimum the expected round score is still positive, and slightly above it negative. */
const POINTS_BY_ROOT_OF_CARDS = 62;

/** Returns the highest minimum that is reached often enough, given the hand size halfway through the stock. */
function getMaxFairMinimum(options: CanastaOptions): number {
  const { players, handSize, drawCount } = options;
  const { pack, foot } = getRuleSet(options).dealing;
  const turns = Math.max(0, pack.length - players * handSize * (foot ? 2 : 1)) / (players * drawCount);
  const cards = handSize + 1 + ((drawCount - 1) * turns) / 2;
  return 5 * Math.floor((POINTS_BY_ROOT_OF_CARDS * Math.sqrt(cards)) / 5);
}

function* findMinimumsAbove(
  kind: "minimum-out-of-reach" | "minimum-too-high",
  max: number,
  minimums: readonly number[],
): Generator<OptionError, undefined> {
  for (const [band, points] of minimums.entries()) if (points > max) yield { kind, band, points, max };
}

export function* findOptionErrors(options: CanastaOptions): Generator<OptionError, undefined> {
  const { players, handSize } = options;
  if ("packs" in options) {
    const { packs } = options;
    // Besides all wild cards and red threes, the stock needs one card to turn up and two to draw.
    const needed = players * handSize * 2 + packs * (6 + 2) + 3;
    if (createPack(packs).length < needed) yield { kind: "stock-too-small", packs, players, handSize };
    if (options.cleanToGoOut + options.dirtyToGoOut === 0) yield { kind: "no-books" };
    // The round count is fixed, so the game ends even if the minimum is rarely reached.
    return yield* findMinimumsAbove("minimum-too-high", 2 * getMaxFairMinimum(options), options.roundMinimums);
  }
  const minimums = options.minimums.map(({ points }) => points);
  if (options.rounds === null) yield* findMinimumsAbove("minimum-too-high", getMaxFairMinimum(options), minimums);
  yield* findMinimumsAbove("minimum-out-of-reach", getMaxOpeningValue(handSize + options.drawCount), minimums);
}
