import {
  CANASTA_SIZE,
  type Card,
  findMeld,
  getCardRank,
  getCardValue,
  getSideNeeds,
  groupByRank,
  isBlackThree,
  isCanasta,
  isWild,
  type Meld,
} from "../../../engine/canasta/rules/index.ts";
import { at, countWhere } from "../../../engine/lists.ts";
import { countRank, getNextSeat, getNextSide, isRoundEnding } from "../estimates.ts";
import { countUnseen } from "../position.ts";
import { estimateTakeChance, type WeightedPosition } from "./position.ts";

export const PILE_CARD = 10;

/** Whether `meld` is one or two cards short of a canasta. */
export function isNearCanasta(meld: Meld | undefined): boolean {
  return meld !== undefined && !isCanasta(meld) && meld.cards.length >= CANASTA_SIZE - 2;
}

/** Returns the cost if the next player takes the pile with `card` on top. */
function getTakenPileCost({ view, memory, weights }: WeightedPosition, card: Card): number {
  const meld = findMeld(getNextSide(view).melds, getCardRank(card));
  return (
    view.pile.count * PILE_CARD +
    countWhere(memory.pile, isWild) * weights.giftOfWild +
    (meld ? weights.giftOntoMeld : 0) +
    (isNearCanasta(meld) ? weights.giftNearCanasta : 0)
  );
}

function getNaturalValue(position: WeightedPosition, card: Card): number {
  const { view, options, weights, ownSide } = position;
  const rank = getCardRank(card);
  const copies = countRank(view.hand, rank);
  const meld = findMeld(ownSide.melds, rank);
  const unseen = countUnseen(position, rank);
  let value = unseen * weights.keepPerUnseen;
  if (copies === 2) value += weights.keepPair + (unseen > 0 ? view.pile.count * weights.keepPairPerPileCard : 0);
  if (isRoundEnding(view, options)) value += getCardValue(card) * weights.keepPointsLate;
  if (copies > 2) value += weights.keepThird;
  if (meld) value += isCanasta(meld) ? weights.keepFittingCanasta : weights.keepFitting;
  return value + getCardValue(card) * (ownSide.melds.length === 0 ? weights.keepPointsToOpen : weights.keepPoints);
}

/** Freezing the pile hurts the side with more melds, and favours the hand with more pairs. */
function getFreezeGain({ view, weights, ownSide }: WeightedPosition): number {
  const theirs = getNextSide(view).melds;
  if (view.pile.frozen || theirs.length === 0) return 0;
  return (
    theirs.length * weights.freezePerTheirMeld +
    ownSide.melds.length * weights.freezePerOurMeld +
    countWhere([...groupByRank(view.hand).values()], (cards) => cards.length >= 2) * weights.freezePerPair +
    (view.hand.length - at(view.handCounts, getNextSeat(view))) * weights.freezePerCardLead
  );
}

function getWildValue({ view, options, weights, ownSide }: WeightedPosition, card: Card): number {
  const needs = getSideNeeds(ownSide, options);
  return (
    weights.keepWild +
    getCardValue(card) / 5 +
    (isRoundEnding(view, options) ? weights.keepWildLate : 0) +
    (needs.points > 0 ? weights.keepWildToOpen : 0) +
    (needs.canastas > 0 ? weights.keepWildForFirstCanasta : 0) +
    (countWhere(view.hand, isWild) - 1) * weights.keepSpareWild
  );
}

/** Black threes and wild cards block the pile, so their cost has no risk term. */
export function getDiscardCost(position: WeightedPosition, card: Card): number {
  if (isBlackThree(card)) return position.weights.keepBlackThree;
  if (isWild(card)) return getWildValue(position, card) - getFreezeGain(position);
  return (
    getNaturalValue(position, card) + estimateTakeChance(position, getCardRank(card)) * getTakenPileCost(position, card)
  );
}
