import type { SeatView } from "../../../engine/blind-run/rules/index.ts";
import { chooseBestAction } from "../evaluator.ts";
import type { Strategy } from "../strategy.ts";
import { ExpertEvaluator } from "./evaluator.ts";
import { choosePlayOrDiscard } from "./hands.ts";
import { OfferEvaluator } from "./offer-evaluator.ts";
import { getSkipGain } from "./skipping.ts";
import { getWeights } from "./weights.ts";

export function createExpertStrategy(view: SeatView, weights = getWeights(view.run.stake)): Strategy {
  const evaluator = new ExpertEvaluator(view, weights);
  const offerEvaluator = new OfferEvaluator(evaluator);
  return {
    evaluator,
    getJokerOrder: () => evaluator.findBestOrder(evaluator.run.jokers),
    findWeakestJoker: () => offerEvaluator.owned[0]?.joker,
    shouldSkip: () => (getSkipGain(evaluator, offerEvaluator) ?? 0) > 0,
    choosePlayOrDiscard: () => choosePlayOrDiscard(view, weights),
    chooseShopAction: (stock) =>
      chooseBestAction(offerEvaluator.getShopOffers(stock)) ??
      chooseBestAction(offerEvaluator.getRerollOffers(stock)) ?? { type: "leaveShop" },
    choosePick: (items) => chooseBestAction(offerEvaluator.getPickOffers(items)) ?? { type: "skipPack" },
  };
}
