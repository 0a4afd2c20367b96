import {
  CANASTA_SIZE,
  type Card,
  checkPlaced,
  countWilds,
  filterByRank,
  findMeldSlip,
  getCardRank,
  getCardValue,
  isCanasta,
  isNatural,
  isOnHand,
  isThree,
  isWild,
  type Meld,
  MIN_MELD_SIZE,
  placeGroups,
  type SideView,
  sumScoreLines,
} from "../../../engine/canasta/rules/index.ts";
import { createFace, type Rank } from "../../../engine/cards/faces.ts";
import { countWhere, range } from "../../../engine/lists.ts";
import { countRank, getNextSide, isRoundEnding } from "../estimates.ts";
import type { Position } from "../position.ts";
import { countStrays, findOpenMeld, getMeldAfter } from "./planning.ts";
import type { Plan, Policy, Step } from "./policy.ts";
import { isRiskyMeld } from "./special.ts";

// The `easy` and `standard` levels for variants in which every take needs a natural pair.

/** The discard cost that corresponds to a policy preference of 1. */
const DISCARD_SCALE = 12;
const USUAL_STRAYS = 3;

export const toPreference = (yes: boolean): number => (yes ? 1 : -1);

/** Whether `side` could meld `count` more naturals of `rank`. */
export function hasRoomFor({ view, options, rules }: Position, side: SideView, rank: Rank, count: number): boolean {
  const theirs = view.sides.flatMap((other) => (other === side ? [] : other.melds));
  const { melds } = placeGroups(side.melds, [{ rank, cards: range(count).map(() => createFace(rank, "S")) }], options);
  return !checkPlaced(rules, { ours: side.melds, theirs }, melds);
}

/**
 * Returns the penalty beyond card value for ending a round with `card`: a red three, or one of three sevens or aces.
 */
export function getHeldPenalty({ view, rules }: Position, card: Card): number {
  const sameRank = isThree(card) ? [card] : filterByRank(view.hand, getCardRank(card)).slice(0, MIN_MELD_SIZE);
  if (isWild(card) || (!isThree(card) && sameRank.length < MIN_MELD_SIZE)) return 0;
  const lines = rules.scoring.lines({ melds: [], redThrees: [], hands: [sameRank] }, null);
  return -sumScoreLines(lines) - sameRank.length * getCardValue(card);
}

/** Whether `meld` is one of the longest clean melds, which the side needs for its clean books. */
function isKeptClean({ rules }: Position, { melds }: Plan, meld: Meld): boolean {
  const books = rules.goingOut.missing(melds).books;
  if (!books || meld.rank === "2" || countWilds(meld) > 0) return false;
  const isRival = (other: Meld): boolean =>
    !isCanasta(other) && countWilds(other) === 0 && other.cards.length > meld.cards.length;
  return countWhere(melds, isRival) < books.natural;
}

function isRiskyStep({ options, rules }: Position, plan: Plan, step: Step): boolean {
  const after = getMeldAfter(step);
  return step.target ? findMeldSlip(options, plan.melds, step.target, after) !== undefined : isRiskyMeld(rules, after);
}

function getKeepCost(position: Position, card: Card): number {
  const { view, ownSide } = position;
  if (isThree(card)) return -20 - getHeldPenalty(position, card);
  if (isWild(card)) return 200 + getCardValue(card);
  const rank = getCardRank(card);
  const fits = findOpenMeld(position, ownSide.melds, rank) !== undefined;
  const value = ownSide.melds.length === 0 ? getCardValue(card) : -getCardValue(card) / 5;
  return (fits ? 60 : 0) + Math.min(countRank(view.hand, rank), 4) * 20 + value;
}

export const createDiscardPolicy =
  (cost: (card: Card) => number): Policy["discard"] =>
  (cards) =>
    cards.map((card) => -cost(card) / DISCARD_SCALE);

/** Takes and melds whenever possible, and ignores the opponents. */
export function createEasyPolicy(position: Position): Policy {
  return {
    take: () => 1,
    open: () => 1,
    lay: (plan, step) => toPreference(!isRiskyStep(position, plan, step)),
    goOut: () => 1,
    discard: createDiscardPolicy((card) => getKeepCost(position, card)),
  };
}

/**
 * Whether to spend wild cards freely: the round is ending, or the foot or going out is close. With a wild card in hand,
 * close means at most `strays` unmeldable cards.
 */
export function isUnloading(position: Position, { hand, melds }: Plan, strays = USUAL_STRAYS): boolean {
  const { view, options, rules } = position;
  if (isRoundEnding(view, options)) return true;
  const hasGoal = isOnHand(view) || rules.goingOut.missing(melds).canastas === 0;
  return hasGoal && countStrays(position, hand, melds) <= (hand.some(isWild) ? strays : 1);
}

export function isSoundStep(position: Position, plan: Plan, step: Step, strays = USUAL_STRAYS): boolean {
  const { view, options, rules, ownSide } = position;
  const { rank, cards, target } = step;
  if (!target && isRiskyMeld(rules, step)) return false;
  if (rank === "2") return Boolean(target) || cards.length >= CANASTA_SIZE - 2;
  if (!cards.some(isWild)) return true;
  const unhelped = getMeldAfter({ ...step, cards: cards.filter(isNatural) });
  if (step.kind === "finish") return isRoundEnding(view, options) || !isKeptClean(position, plan, unhelped);
  if (isRiskyStep(position, plan, step) || (target && isKeptClean(position, plan, unhelped))) return false;
  // A5: the opening move is the last in which a short meld can take wild cards.
  const isLastChance = ownSide.melds.length === 0 && rules.opening.anchors && unhelped.cards.length >= MIN_MELD_SIZE;
  return isLastChance || isUnloading(position, plan, strays);
}

export function getStandardDiscardCost(position: Position, card: Card): number {
  if (!isNatural(card)) return getKeepCost(position, card);
  const rank = getCardRank(card);
  const { ownSide, rules, view } = position;
  const target = findOpenMeld(position, ownSide.melds, rank);
  const isUseless = !target && (!hasRoomFor(position, ownSide, rank, 3) || isRiskyMeld(rules, { rank, cards: [card] }));
  const feeds =
    findOpenMeld(position, getNextSide(view).melds, rank) && hasRoomFor(position, getNextSide(view), rank, 3);
  const value = isUseless ? 15 + Math.min(2, countRank(view.hand, rank)) * 5 : getKeepCost(position, card);
  return value + (feeds ? 10 : 0) - (target ? 0 : getHeldPenalty(position, card) / 50);
}

/** Saves wild cards for canastas, protects clean books, and discards cards that carry penalties. */
export function createStandardPolicy(position: Position): Policy {
  return {
    ...createEasyPolicy(position),
    lay: (plan, step) => toPreference(isSoundStep(position, plan, step)),
    discard: createDiscardPolicy((card) => getStandardDiscardCost(position, card)),
  };
}
