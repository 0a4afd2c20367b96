import {
  CANASTA_SIZE,
  type CanastaOptions,
  type CanastaView,
  type Card,
  canAskPartner,
  getCardRank,
  getDistinctCards,
  getMeldCards,
  getOwnSide,
  getRuleSet,
  getSide,
  getSideNeeds,
  isCanasta,
  isOnHand,
  type Meld,
  placeGroups,
  removeCards,
  type SideView,
  sumPoints,
  sumScoreLines,
} from "../../engine/canasta/rules/index.ts";
import type { Rank } from "../../engine/cards/faces.ts";
import { at, sumBy } from "../../engine/lists.ts";

/** The approximate value of an unseen card, given that players keep their wild cards. */
const POINTS_PER_CARD = 12;
const SHORT_HAND = 3;
/** A partner with at least this many cards may hold a canasta. */
const FULL_HAND = 6;

export function getOpponents(view: CanastaView): SideView[] {
  const ownSide = getOwnSide(view);
  return view.sides.filter((side) => side !== ownSide);
}

/** Returns the seat that is offered this turn's discard. */
export function getNextSeat(view: CanastaView): number {
  return (view.turn + 1) % view.handCounts.length;
}

export function getNextSide(view: CanastaView): SideView {
  return getSide(view, getNextSeat(view));
}

export function countSideCards(view: CanastaView, side: SideView): number {
  return sumBy(side.seats, (seat) => at(view.handCounts, seat));
}

export function countRank(cards: readonly Card[], rank: Rank): number {
  let copies = 0;
  for (const card of cards) if (getCardRank(card) === rank) copies++;
  return copies;
}

/** Returns the summed progress of the unfinished `melds` towards canastas. */
export function sumMeldProgress(melds: readonly Meld[]): number {
  return sumBy(melds, (meld) => (isCanasta(meld) ? 0 : (meld.cards.length / CANASTA_SIZE) ** 2));
}

/** Returns the score of `side` in this round so far, excluding cards in hand. */
export function getTableScore(side: SideView, options: CanastaOptions): number {
  return sumScoreLines(getRuleSet(options).scoring.lines({ ...side, hands: [] }, null));
}

/** Returns the mean of `getTableScore` over the other sides. */
export function getRivalsScore(view: CanastaView, options: CanastaOptions): number {
  return sumBy(getOpponents(view), (side) => getTableScore(side, options)) / (view.sides.length - 1);
}

/** Whether the stock may run out before this player's next turn. */
export function isLastTurn(view: CanastaView, options: CanastaOptions): boolean {
  return view.stockCount < options.players * options.drawCount;
}

/** Returns the smallest hand among opponents whose side can go out, or Infinity if there is none. */
export function getShortestRivalHand(view: CanastaView, options: CanastaOptions): number {
  const ready = getOpponents(view).filter(
    (side) => getSideNeeds(side, options).canastas === 0 && !side.seats.some((seat) => isOnHand(view, seat)),
  );
  return Math.min(...ready.flatMap((side) => side.seats.map((seat) => at(view.handCounts, seat))));
}

/** Whether the round is likely to end before this player's next turn. */
export function isRoundEnding(view: CanastaView, options: CanastaOptions): boolean {
  return isLastTurn(view, options) || getShortestRivalHand(view, options) <= SHORT_HAND;
}

/**
 * Predicts the game's result if the player on turn goes out now, estimating unseen hands; `null` if the game would
 * continue. `groups` are the viewer's melds for going out, empty for an asked partner.
 */
export function predictResultIfOut(
  view: CanastaView,
  options: CanastaOptions,
  groups: readonly Meld[],
): "won" | "lost" | null {
  const ownSide = getOwnSide(view);
  const estimateHandPoints = (seat: number): number => {
    if (seat === view.turn) return 0;
    return seat === view.seat
      ? sumPoints(removeCards(view.hand, getMeldCards(groups)))
      : (at(view.handCounts, seat) + (view.footCounts?.[seat] ?? 0)) * POINTS_PER_CARD;
  };
  const { scoring, match } = getRuleSet(options);
  const estimateTotal = (side: SideView, wentOut: "out" | null): number =>
    side.total + sumScoreLines(scoring.lines({ ...side, hands: [] }, wentOut)) - sumBy(side.seats, estimateHandPoints);
  const ours = estimateTotal({ ...ownSide, melds: placeGroups(ownSide.melds, groups, options).melds }, "out");
  const theirs = Math.max(...getOpponents(view).map((side) => estimateTotal(side, null)));
  const ends = view.round >= (match.rounds ?? Infinity) || Math.max(ours, theirs) >= (match.target ?? Infinity);
  if (!ends) return null;
  return ours > theirs ? "won" : "lost";
}

/** Whether to ask the partner before going out with `groups`: the partner holds many cards, and there is time. */
export function shouldAskPartner(view: CanastaView, options: CanastaOptions, groups: readonly Meld[]): boolean {
  return (
    countSideCards(view, getOwnSide(view)) - view.hand.length >= FULL_HAND &&
    !isRoundEnding(view, options) &&
    !predictResultIfOut(view, options, groups) &&
    canAskPartner(view, options)
  );
}

/** Returns the card in `hand` with the lowest `getCost`. */
export function findCheapest(hand: readonly Card[], getCost: (card: Card) => number): Card {
  const rated = getDistinctCards(hand).map((card) => ({ card, cost: getCost(card) }));
  return rated.reduce((best, each) => (each.cost < best.cost ? each : best)).card;
}
