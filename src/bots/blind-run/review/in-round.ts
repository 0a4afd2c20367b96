import type { ActionOf, BlindRunAction } from "../../../engine/blind-run/rules/index.ts";
import type { MoveEvaluation } from "../../coach.ts";
import { getIds } from "../cards.ts";
import type { ExpertEvaluator } from "../expert/evaluator.ts";
import { ExpertTurn } from "../expert/hands.ts";
import { estimateWinChance, getVersusChance } from "./chances.ts";
import { type Comparison, compareMoves } from "./playouts.ts";
import type { BlindRunReason } from "./reasons.ts";

/** A move is simulated only if the fast estimate says that it lost at least this much win probability. */
const MIN_SUSPECTED_LOSS = 0.05;

const clampToProbability = (value: number): number => Math.min(1, Math.max(0, value));

function getReason(
  expert: ExpertTurn,
  played: string,
  better: ActionOf<"play" | "discard">,
  odds: Comparison,
): BlindRunReason {
  const percents = { better: Math.round(100 * odds.better), played: Math.round(100 * odds.played) };
  if (better.type === "discard")
    return { code: played === "play" ? "should-discard" : "better-draw", params: percents };
  const held = expert.view.playerState.hand;
  const { hand, score } = expert.tactics.estimate(
    held.filter(({ id }) => better.cards.includes(id)),
    held,
  );
  const code = score >= expert.need ? "had-winning-hand" : played === "play" ? "better-hand" : "should-play";
  return { code, params: { ...percents, hand, score } };
}

/** In a duel, returns only `chance`: the required score depends on the rival's hidden cards. */
export function evaluateInRound(evaluator: ExpertEvaluator, played: BlindRunAction): MoveEvaluation<BlindRunAction> {
  const { view } = evaluator;
  if (view.blindState.duel) return { chance: getVersusChance(evaluator, 0) };
  const expert = new ExpertTurn(view, evaluator.weights);
  const { getMoveValue: worthOf, moves } = expert.turn.evaluateMoves(expert.need);
  const roundChance = clampToProbability(Math.max(...moves.map(({ type, cards }) => worthOf(type, cards))));
  const ifBeaten = estimateWinChance(evaluator, 1);
  const ifFailed = view.versus && view.versus.format !== "survival" ? getVersusChance(evaluator, -1) : 0;
  const chance = ifFailed + roundChance * (ifBeaten - ifFailed);
  if (played.type !== "play" && played.type !== "discard") return { chance };

  const cards = expert.view.playerState.hand.filter(({ id }) => played.cards.includes(id));
  if (roundChance - clampToProbability(worthOf(played.type, cards)) < MIN_SUSPECTED_LOSS) return { chance };
  const choice = expert.choose();
  const action = { type: choice.type, cards: getIds(choice.cards) };
  const odds = compareMoves(view, played, action);
  if (odds.better <= odds.played) return { chance };
  const atStake = ifBeaten - ifFailed;
  const reason = getReason(expert, played.type, action, odds);
  return {
    chance,
    better: { action, cost: (odds.better - odds.played) * atStake, margin: odds.margin * atStake, reason },
  };
}
