import {
  addTopCard,
  CANASTA_SIZE,
  type Card,
  countCanastas,
  countWilds,
  type Group,
  getCardRank,
  getCardValue,
  getMeldCards,
  getPartnerSeat,
  getRankValue,
  isCanasta,
  isNatural,
  isThree,
  isWild,
  placeGroups,
  removeCards,
} from "../../../engine/canasta/rules/index.ts";
import type { Rank } from "../../../engine/cards/faces.ts";
import { at, countWhere, sumBy } from "../../../engine/lists.ts";
import {
  countRank,
  getNextSeat,
  getNextSide,
  getOpponents,
  getRivalsScore,
  getTableScore,
  sumMeldProgress,
} from "../estimates.ts";
import { countUnseen, getCoveredCards, getHoldingChances, type Position } from "../position.ts";
import { getHeldPenalty, hasRoomFor } from "../turn/heuristics.ts";
import { countStrays, findOpenMeld, getMeldAfter } from "../turn/planning.ts";
import type { Plan, Step } from "../turn/policy.ts";
import { countPairs, squashCount, toFlag } from "./table-inputs.ts";

/** Returns 1 if `rank` is first in `cards`, less for each later index, and 0 if it is absent. */
function getRecency(cards: readonly Card[] | undefined, rank: Rank): number {
  const index = cards?.findIndex((card) => getCardRank(card) === rank) ?? -1;
  return index < 0 ? 0 : 1 - index * 0.15;
}

function isSpecialRank({ rules }: Position, rank: Rank): number {
  return toFlag(rules.goingOut.isBlockedBy?.({ rank, cards: [] }));
}

/** Returns the input vector of the network that predicts whether the next player can take a discard of `rank`. */
export function getRiskInputs(position: Position, rank: Rank): number[] {
  const { view, memory, rules } = position;
  const seat = getNextSeat(view);
  const side = getNextSide(view);
  const known = at(memory.known, seat);
  const target = findOpenMeld(position, side.melds, rank);
  const [one, two] = getHoldingChances(position, rank);
  const isEasy = rules.pile.freezes && !view.pile.frozen && side.melds.length > 0;
  return [
    1,
    toFlag(isEasy),
    toFlag(isEasy && target) * 2,
    isEasy ? one * getHoldingChances(position, "2")[0] : 0,
    side.melds.length === 0 ? side.minimum / 100 : 0,
    toFlag(target),
    (target?.cards.length ?? 0) / CANASTA_SIZE,
    toFlag(!rules.melds.grow && !hasRoomFor(position, side, rank, 3)) * 2,
    one,
    two,
    Math.log(two + 0.002) / 3,
    toFlag(countRank(known, rank) === 1),
    toFlag(countRank(known, rank) > 1) * 2,
    squashCount(at(view.handCounts, seat) - known.length, 6),
    squashCount(countWhere(known, isWild), 1),
    getRecency(memory.passed[seat], rank),
    getRecency(memory.thrown?.[seat], rank),
    (memory.thrown?.[seat]?.length ?? 0) / 5,
    squashCount(countRank(memory.pile, rank), 2),
    squashCount(view.pile.count, 8),
    getRankValue(rank) / 10,
    isSpecialRank(position, rank),
  ];
}

/** Returns the features relevant to keeping cards of `rank`. */
function getRankInputs(position: Position, hand: readonly Card[], rank: Rank): number[] {
  const { view, options, memory } = position;
  const copies = countRank(hand, rank);
  const partner = getPartnerSeat(view.turn, options.players);
  const feeder = (view.turn + options.players - 1) % options.players;
  const theirs = findOpenMeld(position, getNextSide(view).melds, rank);
  return [
    toFlag(copies === 1),
    toFlag(copies === 2),
    toFlag(copies === 3),
    toFlag(copies > 3),
    squashCount(countUnseen(position, rank), 4),
    toFlag(countUnseen(position, rank) === 0),
    squashCount(countRank(memory.pile, rank), 2),
    partner === null ? 0 : squashCount(countRank(at(memory.known, partner), rank), 1),
    squashCount(countRank(at(memory.known, feeder), rank), 1),
    getRecency(memory.thrown?.[feeder], rank),
    toFlag(theirs),
    theirs ? sumMeldProgress([theirs]) : 0,
    getRankValue(rank) / 10,
    isSpecialRank(position, rank),
  ];
}

/** `risk` is the probability that the next player can take `card`. */
export function getDiscardInputs(position: Position, card: Card, risk: number): number[] {
  const { view, ownSide, rules } = position;
  const rank = getCardRank(card);
  const target = findOpenMeld(position, ownSide.melds, rank);
  const stake = squashCount(Math.min(view.pile.count + 1, rules.pile.reach), 12);
  const theirs = findOpenMeld(position, getNextSide(view).melds, rank);
  const ofRank = getRankInputs(position, view.hand, rank);
  return [
    toFlag(isThree(card)),
    toFlag(isWild(card)),
    toFlag(isWild(card) && !view.pile.frozen),
    toFlag(getCardValue(card) > getRankValue("2")),
    isNatural(card) ? 0 : stake,
    risk,
    risk * stake * 2,
    theirs ? risk * sumMeldProgress([theirs]) * 2 : 0,
    toFlag(countRank(view.hand, rank) === 2) * stake,
    toFlag(target),
    target ? sumMeldProgress([target]) : 0,
    toFlag(!rules.melds.grow && isNatural(card) && !hasRoomFor(position, ownSide, rank, target ? 1 : 3)),
    rules.threes === "automatic" ? 0 : squashCount(getHeldPenalty(position, card), 300),
    ...(isNatural(card) ? ofRank : ofRank.map(() => 0)),
  ];
}

const KINDS: readonly Step["kind"][] = ["finish", "start", "add", "pair", "wild"];

export function getStepInputs(position: Position, { hand, melds }: Plan, step: Step): number[] {
  const { kind, rank, cards, target } = step;
  const after = getMeldAfter(step);
  const wilds = countWhere(cards, isWild);
  const left = removeCards(hand, cards);
  const isClean = !target || countWilds(target) === 0;
  return [
    ...KINDS.map((each) => toFlag(kind === each)),
    wilds / 2,
    toFlag(wilds > 0 && isClean),
    toFlag(isClean),
    toFlag(rank === "2"),
    toFlag(target && isCanasta(target)),
    Math.min(after.cards.length, CANASTA_SIZE) / CANASTA_SIZE,
    toFlag(after.cards.length === CANASTA_SIZE - 2),
    toFlag(after.cards.length === CANASTA_SIZE - 1),
    squashCount(left.length, 6),
    toFlag(left.length <= 2),
    squashCount(countWhere(left, isWild), 2),
    squashCount(countStrays(position, left, [...melds, after]), 3),
    toFlag(countRank(hand, rank) >= 2 && countRank(left, rank) < 2),
    toFlag(position.rules.goingOut.missing(melds).canastas === 0),
    ...getRankInputs(position, hand, rank),
  ];
}

/** Returns the features of a move that lays `groups`: an opening, going out, or a take if `top` is set. */
export function getMoveInputs(position: Position, groups: readonly Group[], top?: Card): number[] {
  const { view, options, ownSide } = position;
  const received = top ? getCoveredCards(position) : [];
  const { melds } = placeGroups(ownSide.melds, top ? addTopCard(groups, top) : groups, options);
  const spent = getMeldCards(groups);
  const hand = [...removeCards(view.hand, spent), ...received];
  const rivals = getOpponents(view);
  const target = top && findOpenMeld(position, ownSide.melds, getCardRank(top));
  return [
    squashCount(spent.length, 5),
    countWhere(spent, isWild) / 2,
    squashCount(received.length, 4),
    toFlag(received.length === 0),
    squashCount(countWhere(received, isThree), 2),
    squashCount(countWhere(received, isWild), 1),
    squashCount(hand.length, 6),
    (countPairs(hand) - countPairs(view.hand)) / 2,
    (countStrays(position, hand, melds) - countStrays(position, view.hand, ownSide.melds)) / 4,
    countCanastas(melds) - countCanastas(ownSide.melds),
    (melds.length - ownSide.melds.length) / 2,
    sumMeldProgress(melds) / 2,
    target ? sumMeldProgress([target]) : 0,
    toFlag(target && countWilds(target) === 0),
    Math.tanh((getTableScore({ ...ownSide, melds }, options) - getRivalsScore(view, options)) / 1500),
    sumBy(rivals, (side) => sumMeldProgress(side.melds)) / 2,
    countWhere(rivals, (side) => countCanastas(side.melds) === 0),
  ];
}
