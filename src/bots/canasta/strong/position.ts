import { findMeld } from "../../../engine/canasta/rules/index.ts";
import type { Rank } from "../../../engine/cards/faces.ts";
import { at } from "../../../engine/lists.ts";
import { countRank, getNextSeat, getNextSide } from "../estimates.ts";
import { getHoldingChances, type Position } from "../position.ts";
import type { Weights } from "./weights.ts";

/** A position with the strong bot's weights. */
export interface WeightedPosition extends Position {
  readonly weights: Weights;
}

const USUAL_MINIMUM = 50;
/** Caps an estimated probability below the certainty of a visible meld or a known pair. */
const MAX_ESTIMATE = 0.85;

/** Estimates the probability that the next player takes the pile with a natural `rank` on top. */
export function estimateTakeChance(position: WeightedPosition, rank: Rank): number {
  const { view, weights, memory } = position;
  const side = getNextSide(view);
  const open = side.melds.length > 0;
  if (!view.pile.frozen && findMeld(side.melds, rank)) return 1;
  const [one, two] = getHoldingChances(position, rank);
  const withWild =
    open && !view.pile.frozen ? (one - two) * getHoldingChances(position, "2")[0] * weights.wildTakeBias : 0;
  const passed = countRank(at(memory.passed, getNextSeat(view)), rank) > 0 ? weights.passedBias : 1;
  const ready = open ? 1 : Math.min(1, (weights.closedBias * USUAL_MINIMUM) / Math.max(1, side.minimum));
  return (two === 1 ? 1 : Math.min(MAX_ESTIMATE, two * weights.pairBias + withWild) * passed) * ready;
}
