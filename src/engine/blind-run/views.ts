import type { Seat, Viewer } from "../game.ts";
import { at } from "../lists.ts";
import { copyConsumable, copyHands, copyJoker, copyOutcome, copyTally } from "./rules/copies.ts";
import type { DuelResult } from "./rules/events.ts";
import { createBlindState } from "./rules/flow/antes.ts";
import { buildRunProgress, buildRunView, type ViewerRole } from "./rules/flow/run-view.ts";
import { isDuel } from "./rules/flow/targets.ts";
import type { Run } from "./rules/run.ts";
import type { BlindRunView, Build, Ending, Progress, VersusView } from "./rules/view.ts";
import { type BlindRunState, getRivalSeat, type Standing, type Versus } from "./state.ts";

function buildProgress(run: Run, standing: Standing, seat: Seat): Progress {
  return {
    seat,
    lives: standing.lives,
    ...buildRunProgress(run),
    ready: standing.readyFor === run.blindState.round,
    clock: standing.clock?.status ?? null,
    overtime: standing.clock?.overtime,
    idle: standing.idle,
  };
}

function summarizeBuild(run: Run): Build {
  return {
    jokers: run.jokers.map((joker) => ({ ...copyJoker(joker), faceDown: undefined })),
    consumables: run.consumables.map(copyConsumable),
    vouchers: [...run.vouchers],
    hands: copyHands(run.hands),
    money: run.money,
    tally: copyTally(run.tally),
    story: run.story?.map(copyOutcome),
  };
}

function copyDuelResult({ ante, round, totals, loser }: DuelResult): DuelResult {
  return { ante, round, totals: [...totals], loser };
}

function buildVersusView({ runs, outcome }: BlindRunState, versus: Versus): VersusView {
  const { format, startingLives, standings, duel, lastDuel, duels } = versus;
  return {
    format,
    startingLives,
    runs: runs.map((run, seat) => buildProgress(run, at(standings, seat), seat)),
    duel: duel && { ante: duel.ante, round: duel.round, stage: duel.stage },
    lastDuel: lastDuel && copyDuelResult(lastDuel),
    duels: duels?.map(copyDuelResult),
    builds: outcome && runs.map(summarizeBuild),
  };
}

function buildEnding({ outcome }: BlindRunState, run?: Run): Ending | undefined {
  return outcome && { winners: [...outcome.winners], reason: outcome.reason, phase: run?.endedIn };
}

function buildSeatView(state: BlindRunState, seat: Seat, role: ViewerRole): BlindRunView {
  const run = at(state.runs, seat);
  const versus = state.versus && buildVersusView(state, state.versus);
  return {
    ...buildRunView(run, role),
    over: state.outcome && true,
    ending: buildEnding(state, run),
    versus,
    rival: versus?.runs[getRivalSeat(seat)],
  };
}

/** A watcher could be either player in another tab, so this view contains only what both may see. */
function buildVersusWatcherView(state: BlindRunState, versus: VersusView): BlindRunView {
  const first = at(versus.runs, 0);
  const duel = isDuel(versus.format, first.ante, first.blindType) || undefined;
  return {
    phase: first.phase,
    playerState: null,
    blindState: { ...createBlindState(first), currentBlindScore: first.total ?? 0, duel },
    run: null,
    over: state.outcome && true,
    ending: buildEnding(state),
    versus,
  };
}

export function buildView(state: BlindRunState, viewer: Viewer): BlindRunView {
  if (viewer !== null) return buildSeatView(state, viewer, "player");
  return state.versus
    ? buildVersusWatcherView(state, buildVersusView(state, state.versus))
    : buildSeatView(state, 0, "watcher");
}

export function buildOpenView(state: BlindRunState, viewer: Viewer): BlindRunView {
  const seat = viewer ?? 0;
  return {
    ...buildSeatView(state, seat, "replay"),
    rivalView: state.versus && buildSeatView(state, getRivalSeat(seat), "replay"),
  };
}
