import {
  type BlindRunAction,
  getJokerDefinition,
  getViewRules,
  type SeatView,
  scoreEstimator,
} from "../../engine/blind-run/rules/index.ts";
import { countWhere } from "../../engine/lists.ts";
import { computeAims, type Estimate } from "./aims.ts";
import { getCardPower, getIds } from "./cards.ts";
import { Turn } from "./round.ts";
import { ScriptedEvaluator } from "./scripted-evaluator.ts";
import { choosePick, chooseShopAction, findWeakestJokers } from "./shop.ts";
import type { Skills } from "./skills.ts";
import type { Strategy } from "./strategy.ts";
import { WEIGHTS } from "./weights.ts";

function createEstimate(view: SeatView): Estimate {
  const ofOwnHand = scoreEstimator(view);
  return (cards, hand) => {
    if (hand === view.playerState.hand) return ofOwnHand(getIds(cards));
    return scoreEstimator({ ...view, playerState: { ...view.playerState, hand: [...hand] } })(getIds(cards));
  };
}

function choosePlayOrDiscard(view: SeatView, { digs }: Skills): BlindRunAction {
  const rules = getViewRules(view);
  const jokers = view.run.jokers.flatMap((slot) => (slot.joker === null ? [] : [getJokerDefinition(slot)]));
  // Counts jokers whose value decreases permanently with each discard.
  const penalizedJokerCount = countWhere(jokers, ({ growth, numbers }) => Boolean(growth?.discard && numbers.loss));
  const { type, cards } = new Turn(view, {
    rules,
    digs,
    spareHand: WEIGHTS.spareHand,
    estimate: createEstimate(view),
    getAims: (after, hand) => computeAims(after, rules, hand, createEstimate(after)),
    getKeepValue: (card) => getCardPower(card, undefined),
    getSideValue: (move) => (move === "discard" ? -WEIGHTS.costlyDiscard * penalizedJokerCount : 0),
  }).decide();
  return { type, cards: getIds(cards) };
}

/** Creates the strategy of a level below `expert`. */
export function createBasicStrategy(view: SeatView, skills: Skills): Strategy {
  const evaluator = new ScriptedEvaluator(view, skills);
  return {
    evaluator,
    getJokerOrder: () => (skills.manages ? evaluator.findBestOrder() : evaluator.run.jokers),
    findWeakestJoker: () => findWeakestJokers(evaluator)[0],
    shouldSkip: () => false,
    choosePlayOrDiscard: () => choosePlayOrDiscard(view, skills),
    chooseShopAction: (stock) => chooseShopAction(evaluator, stock),
    choosePick: (items) => choosePick(evaluator, items),
  };
}
