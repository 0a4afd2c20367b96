import { FINAL_ANTE } from "./rules/base-rules.ts";
import { getBlindIndex } from "./rules/flow/targets.ts";
import { BLIND_TYPES } from "./rules/ids.ts";
import { POINTS } from "./rules/points.ts";
import type { Run } from "./rules/run.ts";
import type { BlindRunState } from "./state.ts";

const BLINDS_TO_WIN = FINAL_ANTE * BLIND_TYPES.length;
const MAX_COMPONENT = 999;

/** Returns the ordinal of the last finished blind. A skipped blind counts only after a later blind is passed. */
function countBlindsPassed({ blindState, anteState, cashOut, won }: Run): number {
  const index = BLIND_TYPES.indexOf(blindState.blindType);
  const lastPlayed = BLIND_TYPES.slice(0, index).findLastIndex((type) => !anteState.skipped.includes(type));
  const earlierAntes = getBlindIndex({ ante: blindState.ante - 1, blindType: "small" });
  const passed = earlierAntes + (cashOut ? index : lastPlayed) + 1;
  return won
    ? Math.min(Math.max(passed, BLINDS_TO_WIN), MAX_COMPONENT)
    : Math.min(Math.max(passed, 0), BLINDS_TO_WIN - 1);
}

/** Returns the percentage of `targetScore` reached in the blind where the run ended. */
function getTargetPercent({ blindState: { currentBlindScore, targetScore } }: Run): number {
  return currentBlindScore < targetScore ? Math.min(99, Math.floor((currentBlindScore * 100) / targetScore)) : 0;
}

/**
 * Maps `score` monotonically to 90 steps per decimal digit. Avoids `Math.log`, whose results differ between runtimes.
 */
function getMagnitude(score: number): number {
  if (score === 0) return 0;
  const [mantissa, exponent] = score.toExponential(1).replace(".", "").split("e");
  return Math.min(MAX_COMPONENT, Number(exponent) * 90 + Number(mantissa) - 9);
}

function scoreRun(run: Run): number {
  const bestHand = getMagnitude(run.tally.best?.score ?? 0);
  return countBlindsPassed(run) * POINTS.blind + getTargetPercent(run) * POINTS.percent + bestHand;
}

/** Ranks runs by blinds passed, then by percentage of the next target, then by best hand. A draw gives equal scores. */
export function getScores({ runs, versus, outcome }: BlindRunState): number[] {
  const points = runs.map(scoreRun);
  if (!versus || !outcome) return points;
  if (outcome.winners.length === 0) return points.map(() => Math.min(...points));
  return points.map((own, seat) => own + (outcome.winners.includes(seat) ? POINTS.versusWin : 0));
}
