import { getTarget } from "../../../engine/blind-run/rules/flow/targets.ts";
import { BLIND_TYPES, FINAL_ANTE, getOwnProgress, PRESETS } from "../../../engine/blind-run/rules/index.ts";
import { range } from "../../../engine/lists.ts";
import { addPower, type ExpertEvaluator } from "../expert/evaluator.ts";

/** The expected power gained per round, and the extra gain in early rounds. */
const GROWTH = { perRound: 0.19, perEarlyRound: 0.28, earlyUntil: 20 };
/** The spread of the forecast for the final boss: a minimum, plus a term per square root of the remaining rounds. */
const SPREAD = { min: 0.25, perRootRound: 0.15 };
/** In versus, the change in log odds per life and per unit of power. */
const ODDS = { perLife: 0.7, perPower: 1 };

const computeLogistic = (value: number): number => 1 / (1 + Math.exp(-value));

function getDemand({ run, rules }: ExpertEvaluator, roundsFromEnd: number): number {
  const ante = FINAL_ANTE - Math.floor(roundsFromEnd / BLIND_TYPES.length);
  const type = BLIND_TYPES.at(-1 - (roundsFromEnd % BLIND_TYPES.length)) ?? "boss";
  return Math.log(getTarget({ ...run, blindState: { ...run.blindState, ante } }, rules, type));
}

export function getVersusChance(evaluator: ExpertEvaluator, livesGained: number, extraPower = 0): number {
  const lead = (getOwnProgress(evaluator.view)?.lives ?? 0) + livesGained - (evaluator.view.rival?.lives ?? 0);
  return computeLogistic(lead * ODDS.perLife + extraPower * ODDS.perPower);
}

/**
 * Estimates the win probability with `extraPower` added and the next `passed` blinds already beaten. It is a
 * closed-form model of the expert's runs, not a simulation.
 */
export function estimateWinChance(evaluator: ExpertEvaluator, passed: number, extraPower = 0): number {
  const { view, weights } = evaluator;
  if (view.versus) return getVersusChance(evaluator, 0, extraPower);
  const rounds = evaluator.roundsLeft - passed;
  if (rounds <= 0) return 1;
  const power = evaluator.getPowers().now + extraPower;
  if (!PRESETS[view.run.preset].extras) {
    return range(rounds).reduce(
      (chance, left) => chance * computeLogistic((power - getDemand(evaluator, left)) / SPREAD.min),
      1,
    );
  }
  const near = evaluator.demands.slice(view.phase === "cash-out" ? 0 : passed);
  const nearChance = Math.exp(
    -evaluator.sumHazards(addPower(evaluator.getPowers(), extraPower + passed * weights.shopGrowth), near),
  );
  if (view.blindState.ante >= FINAL_ANTE) return nearChance;
  const growth = GROWTH.perRound * (rounds - 1) + GROWTH.perEarlyRound * Math.max(0, rounds - GROWTH.earlyUntil);
  const spread = SPREAD.min + SPREAD.perRootRound * Math.sqrt(rounds);
  return nearChance * computeLogistic((power + growth - getDemand(evaluator, 0)) / spread);
}
