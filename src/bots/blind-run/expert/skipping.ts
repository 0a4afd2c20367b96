import { createEditorFromView } from "../../../engine/blind-run/rules/from-view.ts";
import { INTEREST_STEP, STICKERS, TAGS, type Tag, type TagDefinition } from "../../../engine/blind-run/rules/index.ts";
import { sumBy } from "../../../engine/lists.ts";
import type { ExpertEvaluator } from "./evaluator.ts";
import { HANDS_PER_ROUND, projectJoker } from "./joker-profile.ts";
import type { OfferEvaluator } from "./offer-evaluator.ts";

/** Dollar values of a tag that only improves the next shop, and of a joker created by a tag. */
const SHOP_TAG = 6;
const MADE_JOKER = 5;

function getTagValue(evaluator: ExpertEvaluator, offerEvaluator: OfferEvaluator, tag: Tag): number {
  const { pays, bossPayout, opens, now }: TagDefinition = TAGS[tag.tag];
  const { run, roundsLeft } = evaluator;
  if (pays)
    return roundsLeft > 2
      ? evaluator.getMoneyValue(pays({ ...run, tally: { ...run.tally, skips: run.tally.skips + 1 } }))
      : 0;
  if (bossPayout) return roundsLeft > 3 ? evaluator.getMoneyValue(bossPayout) * 0.85 : 0;
  if (opens) return offerEvaluator.getPackValue(opens, 0);
  if (!now) return SHOP_TAG;
  const game = createEditorFromView(evaluator.view);
  now(game, tag);
  return evaluator.estimateGain({ hands: game.run.hands }) + MADE_JOKER * (game.run.jokers.length - run.jokers.length);
}

/** Returns the value of playing the blind on offer: its money, a shop, and one round of joker growth or decay. */
function getRoundValue(evaluator: ExpertEvaluator, reward: number): number {
  const { run, rules, weights } = evaluator;
  const interest = rules.paysInterest
    ? Math.min(rules.interestCap, Math.floor(Math.max(0, run.money) / INTEREST_STEP))
    : 0;
  const jokerIncome = sumBy(
    run.jokers,
    (joker) => evaluator.getProfile(joker).money - (joker.rental ? STICKERS.rental.numbers.rent : 0),
  );
  const spareHands = Math.max(0, rules.plays - HANDS_PER_ROUND) * rules.moneyPerPlay;
  const jokers = run.jokers.map((joker) => projectJoker(joker, evaluator.getProfile(joker), 1) ?? joker);
  const income = reward + spareHands + interest * rules.interestPerStep + jokerIncome;
  return evaluator.getMoneyValue(income) + weights.shopVisit + evaluator.estimateGain({ jokers });
}

/** Returns the gain of skipping the blind on offer over playing it, or undefined if it can't be skipped. */
export function getSkipGain(evaluator: ExpertEvaluator, offerEvaluator: OfferEvaluator): number | undefined {
  const blind = evaluator.view.run.blinds.find(({ status }) => status === "current");
  if (!blind?.tag) return undefined;
  // Skipping avoids this blind's hazard, but later blinds are reached with one shop fewer.
  const added =
    evaluator.sumHazards(evaluator.getPowers(), evaluator.demands.slice(1)) -
    evaluator.sumHazards(evaluator.getPowers());
  return (
    getTagValue(evaluator, offerEvaluator, blind.tag) -
    getRoundValue(evaluator, blind.reward) +
    evaluator.getHazardValue(Math.max(0, added))
  );
}
