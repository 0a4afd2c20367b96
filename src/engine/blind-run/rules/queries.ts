// Facts that follow from a view by the rules, so that a client need not know those rules.
import { FINAL_ANTE } from "./base-rules.ts";
import { PRESETS } from "./catalogue/presets.ts";
import { getOwnProgress } from "./checks.ts";
import type { DuelResult } from "./events.ts";
import type { BlindRunView, Build, RunView } from "./view.ts";

/** Returns false for a preset that has no money, shop or inventory. */
export function hasEconomy({ preset }: Pick<RunView, "preset">): boolean {
  return PRESETS[preset].extras;
}

/** Returns true if no ante ends the run: in a versus match, and past `FINAL_ANTE`. */
export function isEndless({ blindState, versus }: BlindRunView): boolean {
  return versus !== undefined || blindState.ante > FINAL_ANTE;
}

/** Returns the total that beats the current blind. In a duel it is the total that takes the lead, or Infinity until the rival scores. */
export function getTotalToBeat({ blindState, rival }: BlindRunView): number {
  if (!blindState.duel) return blindState.targetScore;
  return rival?.total ? rival.total + 1 : Number.POSITIVE_INFINITY;
}

/** Returns true at the cash-out of a final boss that a joker saved the run from, which does not win it. */
export function isWinWithheld({ blindState, run, versus }: BlindRunView): boolean {
  const isFinalBoss = blindState.blindType === "boss" && blindState.ante >= FINAL_ANTE;
  return isFinalBoss && !versus && run?.cashOut?.result === "saved" && !run.won;
}

/** Returns the points missing from the target, if the run ended by running out of plays outside a duel. */
export function getShortfall({ phase, ending, blindState, playerState }: BlindRunView): number | undefined {
  const isOutOfPlays = phase === "lost" && (ending?.phase ?? phase) === "lost" && playerState?.playsLeft === 0;
  const shortfall = blindState.targetScore - blindState.currentBlindScore;
  return isOutOfPlays && !blindState.duel && shortfall > 0 ? shortfall : undefined;
}

/** Returns true from the seat's `ready` action until the duel starts. */
export function isAwaitingDuel(view: BlindRunView): boolean {
  return view.versus?.duel?.stage === "countdown" || getOwnProgress(view)?.ready === true;
}

/** Returns the duel that the view's run has just finished, until the run moves on from it. */
export function getLatestDuelResult({ versus, phase, blindState, run }: BlindRunView): DuelResult | undefined {
  const last = versus?.lastDuel;
  if (!last || !run) return undefined;
  // A preset without a cash-out phase goes directly to the next blind.
  const isOnNextBlind = !hasEconomy(run) && phase === "choose-blind" && last.round === blindState.round - 1;
  return isOnNextBlind || (last.round === blindState.round && phase !== "playing") ? last : undefined;
}

/** What ranks a finished run against another on the same deal. */
export interface RunResult extends Pick<Build, "story"> {
  readonly won: boolean;
  readonly reached: { readonly round: number };
}

function getLastScore({ story, reached }: RunResult): number {
  return story?.find(({ round }) => round === reached.round)?.score ?? 0;
}

/** Returns a positive number if `one` is better: by win, then by round reached, then by the score in that round. */
export function compareRuns(one: RunResult, other: RunResult): number {
  return (
    Number(one.won) - Number(other.won) ||
    one.reached.round - other.reached.round ||
    getLastScore(one) - getLastScore(other)
  );
}
