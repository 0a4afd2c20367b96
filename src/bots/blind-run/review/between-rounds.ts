import type { BlindRunAction, OpenPack, ShopView } from "../../../engine/blind-run/rules/index.ts";
import type { MoveEvaluation } from "../../coach.ts";
import { getIds, sortDescending } from "../cards.ts";
import type { Offer } from "../evaluator.ts";
import type { ExpertEvaluator } from "../expert/evaluator.ts";
import { OfferEvaluator } from "../expert/offer-evaluator.ts";
import { getSkipGain } from "../expert/skipping.ts";
import { estimateWinChance } from "./chances.ts";
import type { BlindRunReason } from "./reasons.ts";

/** An alternative move, with its `gain` in dollars over the played one. */
type Improvement = Offer & { readonly reason: BlindRunReason };

/** Mistakes below this many dollars are ignored. */
const MIN_IMPROVEMENT = 3;
/** The assumed half-width of a valuation's error interval, in power. */
const VALUATION_ERROR = 0.15;

const findBestOffer = (offers: readonly Offer[], otherwise: BlindRunAction): Offer =>
  sortDescending(offers, ({ gain }) => gain).find(({ gain }) => gain > 0) ?? { action: otherwise, gain: 0 };

/** Returns the gain of the offer that matches `played`, or undefined if the expert did not evaluate it. */
function findPlayedGain(offers: readonly Offer[], played: BlindRunAction): number | undefined {
  const isSame = ({ action }: Offer): boolean =>
    "item" in played ? "item" in action && action.item === played.item : action.type === played.type;
  return offers.find(isSame)?.gain;
}

function findShopImprovement(
  evaluator: ExpertEvaluator,
  shop: ShopView,
  played: BlindRunAction,
): Improvement | undefined {
  const offerEvaluator = new OfferEvaluator(evaluator);
  const purchases = offerEvaluator.getShopOffers(shop);
  const reroll = offerEvaluator.getRerollOffers(shop);
  const best = findBestOffer(purchases, { type: "leaveShop" });
  const passesOver = played.type === "leaveShop" || played.type === "reroll";
  if (passesOver && best.gain > MIN_IMPROVEMENT) return { ...best, reason: { code: "missed-purchase", params: {} } };
  if (played.type === "leaveShop") {
    return { ...findBestOffer(reroll, played), reason: { code: "idle-money", params: { money: evaluator.run.money } } };
  }
  // A sale is the first half of a swap, so it is not evaluated. The order of good purchases doesn't matter.
  const gain = played.type === "sell" ? undefined : findPlayedGain([...purchases, ...reroll], played);
  const price = "item" in played ? shop.wares.find(({ id }) => id === played.item)?.price : shop.rerollPrice;
  if (gain === undefined || price === undefined) return undefined;
  return { action: best.action, gain: -gain, reason: { code: "poor-purchase", params: { price } } };
}

function findPackImprovement(
  evaluator: ExpertEvaluator,
  pack: OpenPack,
  played: BlindRunAction,
): Improvement | undefined {
  if (played.type !== "skipPack" && (played.type !== "pick" || pack.picksLeft > 1)) return undefined;
  const offers = new OfferEvaluator(evaluator).getPickOffers(pack.items);
  const best = findBestOffer(offers, { type: "skipPack" });
  const gain = played.type === "skipPack" ? 0 : findPlayedGain(offers, played);
  return gain === undefined
    ? undefined
    : { ...best, gain: best.gain - gain, reason: { code: "better-pick", params: {} } };
}

function findBlindImprovement(evaluator: ExpertEvaluator, played: BlindRunAction): Improvement | undefined {
  const gain = getSkipGain(evaluator, new OfferEvaluator(evaluator)) ?? 0;
  if (played.type === "skipBlind") {
    return { action: { type: "selectBlind" }, gain: -gain, reason: { code: "poor-skip", params: {} } };
  }
  if (played.type !== "selectBlind" && played.type !== "ready") return undefined;
  const { run, forecaster, style } = evaluator;
  const jokers = evaluator.findBestOrder(run.jokers);
  const ratio = forecaster.forecastScore({ ...run, jokers }, style) / forecaster.forecastScore(run, style);
  // The order can be fixed in the next round, so only this round's risk counts.
  const reordered = evaluator.toDollars(Math.log(ratio)) - evaluator.weights.laterRate * Math.log(ratio);
  if (gain >= reordered) return { action: { type: "skipBlind" }, gain, reason: { code: "missed-tag", params: {} } };
  const reason = { code: "joker-order", params: { percent: Math.round(100 * (ratio - 1)) } } as const;
  return { action: { type: "orderJokers", jokers: getIds(jokers) }, gain: reordered, reason };
}

function findImprovement(evaluator: ExpertEvaluator, played: BlindRunAction): Improvement | undefined {
  const { phase, run } = evaluator.view;
  if (run.pack) return findPackImprovement(evaluator, run.pack, played);
  if (run.shop) return findShopImprovement(evaluator, run.shop, played);
  return phase === "choose-blind" ? findBlindImprovement(evaluator, played) : undefined;
}

export function evaluateBetweenRounds(
  evaluator: ExpertEvaluator,
  played: BlindRunAction,
): MoveEvaluation<BlindRunAction> {
  const passed = evaluator.view.phase === "cash-out" ? 1 : 0;
  const chance = estimateWinChance(evaluator, passed);
  const improvement = findImprovement(evaluator, played);
  if (!improvement || improvement.gain < MIN_IMPROVEMENT) return { chance };
  const getCost = (power: number): number =>
    estimateWinChance(evaluator, passed, power / 2) - estimateWinChance(evaluator, passed, -power / 2);
  const cost = getCost(improvement.gain / evaluator.toDollars(1));
  return {
    chance,
    better: { action: improvement.action, cost, margin: getCost(VALUATION_ERROR), reason: improvement.reason },
  };
}
