import {
  type Card,
  countCanastas,
  countCanastasOfKind,
  getCardRank,
  getPartnerSeat,
  getRuleSet,
  groupByRank,
  isOnHand,
  isThree,
  isWild,
  type SideView,
} from "../../../engine/canasta/rules/index.ts";
import { at, countWhere } from "../../../engine/lists.ts";
import { getNextSeat, getNextSide, getShortestRivalHand, sumMeldProgress } from "../estimates.ts";
import type { Position } from "../position.ts";
import { countStrays, findOpenMeld } from "../turn/planning.ts";

// Input features of the expert's networks. Each is scaled to about 1. Changing one requires retraining.

export const toFlag = (yes: unknown): number => (yes ? 1 : 0);

/**
 * A saturating function of `count` that equals 1 at `half`, so that small counts are distinguished more than large
 * ones.
 */
export const squashCount = (count: number, half: number): number => (2 * count) / (count + half);

export function countPairs(hand: readonly Card[]): number {
  return countWhere([...groupByRank(hand)], ([rank, { length }]) => rank !== "3" && length >= 2);
}

function getSideInputs({ view, rules }: Position, { melds, minimum, seats }: SideView): number[] {
  const { canastas } = rules.goingOut.missing(melds);
  return [
    melds.length === 0 ? minimum / 100 : 0,
    melds.length / 6,
    toFlag(canastas === 0),
    squashCount(countCanastas(melds), 3),
    sumMeldProgress(melds) / 2,
    rules.dealing.foot
      ? countWhere(seats, (seat) => isOnHand(view, seat)) / seats.length
      : toFlag(countCanastasOfKind(melds, "natural")),
  ];
}

/** Returns the features shared by every choice in `position`. */
export function getTableInputs(position: Position): number[] {
  const { view, options, memory, ownSide, rules } = position;
  const { hand, pile, handCounts, stockCount } = view;
  const partner = getPartnerSeat(view.turn, options.players);
  const next = getNextSide(view);
  const reached = memory.pile.slice(-Math.min(rules.pile.reach, memory.pile.length));
  const countFitting = (side: SideView): number =>
    countWhere(reached, (card) => findOpenMeld(position, side.melds, getCardRank(card)) !== undefined);
  const turnsLeft = stockCount / (options.players * options.drawCount);
  const books = rules.goingOut.missing(ownSide.melds).books;
  return [
    1,
    toFlag(options.players === 2),
    toFlag(options.players === 3),
    books ? books.natural / 2 : toFlag(getRuleSet(options).scoring.meldsNeedCanasta),
    books ? books.mixed / 2 : toFlag(pile.frozen),
    toFlag(isOnHand(view)),
    squashCount(turnsLeft, 8),
    toFlag(turnsLeft < 1),
    toFlag(turnsLeft < 2),
    squashCount(reached.length, 8),
    squashCount(countWhere(reached, isWild), 2),
    squashCount(countFitting(ownSide), 4),
    squashCount(countFitting(next), 4),
    squashCount(hand.length, 8),
    squashCount(countWhere(hand, isWild), 3),
    countPairs(hand) / 4,
    squashCount(countStrays(position, hand, ownSide.melds), 5),
    squashCount(countWhere(hand, isThree), 2),
    partner === null ? 0 : squashCount(at(handCounts, partner), 8),
    squashCount(at(handCounts, getNextSeat(view)), 8),
    squashCount(at(handCounts, (view.turn + options.players - 1) % options.players), 8),
    3 / (2 + getShortestRivalHand(view, options)),
    ...getSideInputs(position, ownSide),
    ...getSideInputs(position, next),
  ];
}
