import {
  type BlindRunAction,
  type BlindRunOptions,
  type BlindRunView,
  hasRun,
} from "../../engine/blind-run/rules/index.ts";
import { HINT_LEVEL } from "../bot.ts";
import type { Coach } from "../coach.ts";
import { ExpertEvaluator } from "./expert/evaluator.ts";
import { getWeights } from "./expert/weights.ts";
import { blindRunBot } from "./index.ts";
import { evaluateBetweenRounds } from "./review/between-rounds.ts";
import { getVersusChance } from "./review/chances.ts";
import { evaluateInRound } from "./review/in-round.ts";

export type { BlindRunReasonCode } from "./review/reasons.ts";

/** Returns a key that is equal for actions that differ only in the order of the selected cards. */
function getActionKey(action: BlindRunAction): string {
  const cards = "cards" in action ? action.cards : undefined;
  return JSON.stringify([action.type, "item" in action && action.item, cards?.toSorted((a, b) => a - b) ?? []]);
}

export const blindRunCoach: Coach<BlindRunOptions, BlindRunAction, BlindRunView, null> = {
  evaluateMove(situation, played) {
    const { view } = situation;
    if (!hasRun(view)) throw new Error("evaluateMove requires a seat's view, but view.run is null");
    // A won run stays won in endless play.
    if (view.run.won) return { chance: 1 };
    const evaluator = new ExpertEvaluator(view, getWeights(view.run.stake));
    if (view.phase === "lost") return { chance: view.versus ? getVersusChance(evaluator, 0) : 0 };
    const { chance, better } = (view.phase === "playing" ? evaluateInRound : evaluateBetweenRounds)(evaluator, played);
    if (!better) return { chance };
    const hint = blindRunBot.decide({ ...situation, level: HINT_LEVEL });
    return getActionKey(hint) === getActionKey(played) ? { chance } : { chance, better };
  },
};
