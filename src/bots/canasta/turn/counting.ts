import {
  CANASTA_SIZE,
  type Card,
  countWilds,
  type Group,
  getCardRank,
  getMeldCards,
  isNatural,
  isOnHand,
  isThree,
  isWild,
  MIN_MELD_SIZE,
  placeGroups,
} from "../../../engine/canasta/rules/index.ts";
import { countWhere } from "../../../engine/lists.ts";
import { countRank, getNextSide, isRoundEnding, sumMeldProgress } from "../estimates.ts";
import { countUnseen, getCoveredCards, getHoldingChances, type Position } from "../position.ts";
import {
  createDiscardPolicy,
  createStandardPolicy,
  getStandardDiscardCost,
  hasRoomFor,
  isSoundStep,
  isUnloading,
  toPreference,
} from "./heuristics.ts";
import type { Plan, Policy, Step } from "./policy.ts";

// The `strong` level for variants in which every take needs a natural pair. Its weights were tuned against `easy`.

/** Estimates the probability that the next player takes `card`. Players collect pairs, and may be unable to open. */
function estimateTakeChance(position: Position, card: Card): number {
  const side = getNextSide(position.view);
  if (!hasRoomFor(position, side, getCardRank(card), MIN_MELD_SIZE)) return 0;
  const [, pair] = getHoldingChances(position, getCardRank(card));
  return Math.min(1, pair * 1.5) * (side.melds.length > 0 ? 1 : 0.5);
}

/** Extends the `standard` policy: evaluates a pile by its contents, and a discard by the risk that it is taken. */
function createCountingPolicy(
  position: Position,
  weights: { readonly take: number; readonly giftPerCard: number },
): Policy {
  const { view, options, rules, ownSide } = position;
  const takenPileCost = Math.min(view.pile.count + 1, rules.pile.reach) * weights.giftPerCard;
  const getRisk = (card: Card): number =>
    isNatural(card)
      ? estimateTakeChance(position, card) * takenPileCost + countUnseen(position, getCardRank(card)) / 2
      : 0;
  return {
    ...createStandardPolicy(position),
    take(_top, groups) {
      if (ownSide.melds.length === 0) return 2;
      const received = getCoveredCards(position);
      const useful = received.length - 2 * countWhere(received, isThree) - 2 * countWhere(getMeldCards(groups), isWild);
      return (weights.take + useful - options.drawCount * 1.2) / 2;
    },
    discard: createDiscardPolicy((card) => getStandardDiscardCost(position, card) + getRisk(card)),
  };
}

/** Whether the step would break a pair that could take the pile onto its meld. */
function isBreakingTakePair({ hand }: Plan, { kind, rank, target }: Step): boolean {
  const hasRoom = target !== undefined && target.cards.length + MIN_MELD_SIZE <= CANASTA_SIZE;
  return kind === "add" && hasRoom && countRank(hand, rank) === 2;
}

export function createAmericanPolicy(position: Position): Policy {
  const isWorthWaiting = (plan: Plan, { rank }: Step): boolean =>
    countUnseen(position, rank) > 0 && position.view.pile.count > 2 && !isUnloading(position, plan);
  return {
    ...createCountingPolicy(position, { take: 2, giftPerCard: 8 }),
    lay: (plan, step) =>
      toPreference(
        isSoundStep(position, plan, step) && !(isBreakingTakePair(plan, step) && isWorthWaiting(plan, step)),
      ),
  };
}

const BOOKS = {
  take: 5,
  giftPerCard: 20,
  straysToRun: 5,
  stockToHopeForClean: 20,
  wildsToMeldPair: 3,
  /** It plays on while its meld progress exceeds the next side's by at least this much. */
  leadToStay: 0.7,
};

/** Whether to postpone `step` although `isSoundStep` allows it. */
function shouldPostpone(position: Position, plan: Plan, step: Step): boolean {
  const { view, rules } = position;
  if (step.rank === "2" || isUnloading(position, plan, BOOKS.straysToRun)) return false;
  if (step.kind !== "finish") return !isOnHand(view) && isBreakingTakePair(plan, step);
  const wilds = countWhere(step.cards, isWild);
  const isClean = !step.target || countWilds(step.target) === 0;
  const canWait = rules.goingOut.missing(plan.melds).books?.mixed === 0 && view.stockCount > BOOKS.stockToHopeForClean;
  return wilds > 1 || (wilds === 1 && isClean && canWait);
}

export function createHandAndFootPolicy(position: Position): Policy {
  const { view, options, ownSide } = position;
  const hasWildToSpare = ({ hand }: Plan, { kind }: Step): boolean =>
    kind === "pair" && countWhere(hand, isWild) >= BOOKS.wildsToMeldPair;
  const getLeadAfter = (groups: readonly Group[]): number =>
    sumMeldProgress(placeGroups(ownSide.melds, groups, options).melds) - sumMeldProgress(getNextSide(view).melds);
  return {
    ...createCountingPolicy(position, BOOKS),
    lay: (plan, step) =>
      toPreference(
        hasWildToSpare(plan, step) ||
          (isSoundStep(position, plan, step, BOOKS.straysToRun) && !shouldPostpone(position, plan, step)),
      ),
    goOut: (groups) => toPreference(isRoundEnding(view, options) || getLeadAfter(groups) < BOOKS.leadToStay),
  };
}
