import {
  addTopCard,
  type Card,
  canAddToOwnMeld,
  findMeld,
  getCardRank,
  getMeldCards,
  getPickupCount,
  getSideNeeds,
  isWild,
  type Meld,
  mustTakePile,
  proposeTake,
} from "../../../engine/canasta/rules/index.ts";
import { countWhere } from "../../../engine/lists.ts";
import { isRoundEnding } from "../estimates.ts";
import { isNearCanasta, PILE_CARD } from "./discarding.ts";
import { shouldGoOut } from "./going-out.ts";
import type { WeightedPosition } from "./position.ts";

/** Returns the gain of taking the pile with `groups` over drawing. */
export function getTakeGain(
  { view, options, memory, weights, ownSide }: WeightedPosition,
  top: Card,
  groups: readonly Meld[],
): number {
  const spent = getMeldCards(groups);
  const opens = ownSide.melds.length === 0;
  const shedding = isRoundEnding(view, options) || getSideNeeds(ownSide, options).canastas === 0;
  return (
    weights.take -
    (options.drawCount - 1) * PILE_CARD +
    getPickupCount(view) * (PILE_CARD + (shedding ? weights.takePerCardWhenShedding : 0)) +
    countWhere(memory.pile, isWild) * weights.giftOfWild +
    countWhere(memory.pile.slice(0, -1), (card) => canAddToOwnMeld(view, card)) * weights.takePerFit +
    (opens ? weights.takeOpening : countWhere(spent, isWild) * weights.takeSpendingWild) +
    (isNearCanasta(findMeld(ownSide.melds, getCardRank(top))) ? weights.takeNearCanasta : 0)
  );
}

/** Returns the groups of a take, if it is better than a draw. */
export function chooseTake(position: WeightedPosition): readonly Meld[] | undefined {
  const { view, options } = position;
  const { top } = view.pile;
  const groups = proposeTake(view, options);
  if (!top || !groups || mustTakePile(view, options)) return groups;
  const left = view.hand.length - getMeldCards(groups).length + getPickupCount(view);
  if (left < 2) return shouldGoOut(position, addTopCard(groups, top)) ? groups : undefined;
  return getTakeGain(position, top, groups) > 0 ? groups : undefined;
}
