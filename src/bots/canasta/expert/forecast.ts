import { CANASTA_SIZE, NATURAL_RANKS, sumPoints } from "../../../engine/canasta/rules/index.ts";
import { at, sumBy } from "../../../engine/lists.ts";
import { countRank, countSideCards, getOpponents, getRivalsScore, getTableScore } from "../estimates.ts";
import type { Position } from "../position.ts";
import { findOpenMeld } from "../turn/planning.ts";
import { evaluateNetwork, type Network } from "./network.ts";
import { getTableInputs, toFlag } from "./table-inputs.ts";

/** Points per unit of network output. */
export const UNIT = 1000;

export function getForecastInputs(position: Position): number[] {
  const { view, options, ownSide } = position;
  const progress = sumBy(NATURAL_RANKS, (rank) => {
    const target = findOpenMeld(position, ownSide.melds, rank)?.cards.length ?? 0;
    return target < CANASTA_SIZE
      ? (Math.min(CANASTA_SIZE - 1, target + countRank(view.hand, rank)) / CANASTA_SIZE) ** 2
      : 0;
  });
  return [
    ...getTableInputs(position),
    (getTableScore(ownSide, options) - getRivalsScore(view, options)) / UNIT,
    toFlag(view.phase !== "draw"),
    sumPoints(view.hand) / 200,
    view.hand.length / 15,
    sumBy(getOpponents(view), (side) => countSideCards(view, side)) / 20,
    progress / 2,
  ];
}

/** Returns the expected end-of-round lead of the side on turn over the mean of the other sides. */
export function getExpectedLead(position: Position, outlook: Network): number {
  return at(evaluateNetwork(outlook, [], [getForecastInputs(position)]), 0) * UNIT;
}
