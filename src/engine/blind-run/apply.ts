import type { Refusal, Result, RoomAction, Seat, Step } from "../game.ts";
import { range } from "../lists.ts";
import { findRunningTimer } from "./clocks.ts";
import { Match } from "./match.ts";
import type { BlindRunAction } from "./rules/actions.ts";
import { whyNot } from "./rules/checks.ts";
import type { BlindRunEvent } from "./rules/events.ts";
import { beginRun, createEmptyRun } from "./rules/flow/new-run.ts";
import { applyRunAction } from "./rules/flow/run-actions.ts";
import type { BlindRunOptions } from "./rules/options.ts";
import { isProgressAction } from "./rules/progress.ts";
import { refuse } from "./rules/refusals.ts";
import { LATEST_REVISION } from "./rules/revisions.ts";
import { parseTimer } from "./rules/timers.ts";
import { summarizeLastHand } from "./rules/trace.ts";
import { endSolo, resolveSolo } from "./solo.ts";
import { type BlindRunState, getRivalSeat } from "./state.ts";
import { getSeatsToAct } from "./turns.ts";
import { createVersus, VersusController } from "./versus.ts";
import { buildView } from "./views.ts";

type BlindRunResult = Result<BlindRunState, BlindRunEvent>;

const createController = (match: Match): VersusController | undefined =>
  match.state.versus && new VersusController(match, match.state.versus);

export function setup(
  options: BlindRunOptions,
  key: string,
  revision = LATEST_REVISION,
): Step<BlindRunState, BlindRunEvent> {
  const seats = range(options.players);
  const versus = options.players === 2 ? createVersus(options) : undefined;
  const match = new Match({ key, runs: seats.map(() => createEmptyRun(options, revision)), versus });
  for (const seat of seats) beginRun(match.getEditor(seat));
  return match.toStep();
}

function applySeatAction(match: Match, seat: Seat, action: BlindRunAction): void {
  const controller = createController(match);
  const game = match.getEditor(seat);
  if (isProgressAction(action)) controller?.recordProgress(seat);
  if (action.type === "finish") match.end([seat], "won");
  else if (action.type === "rivalClock") controller?.setClock(getRivalSeat(seat), action.running);
  else if (action.type === "unready") controller?.setReady(seat, false);
  else if (action.type === "ready") {
    controller?.setReady(seat, true);
    if (action.runClock) controller?.keepClockRunning(getRivalSeat(seat));
  } else if (action.type === "selectBlind" && game.run.blindState.duel) controller?.setReady(seat, true);
  else {
    applyRunAction(game, action);
    if (action.type === "skipBlind") controller?.recordSkip(seat);
    if (controller) controller.resolve(seat, action.type === "play");
    else resolveSolo(match);
  }
}

export function apply(state: BlindRunState, seat: Seat, action: BlindRunAction): BlindRunResult {
  const error = state.runs[seat] ? whyNot(buildView(state, seat), action) : refuse("not-seated", {});
  if (error) return { error };
  const match = new Match(state);
  applySeatAction(match, seat, action);
  return match.toStep();
}

function expireTimer(match: Match, id: string): Refusal | undefined {
  const controller = createController(match);
  const timer = findRunningTimer(match.state, id);
  if (!timer || !controller) return refuse("unknown-timer", { timer: id });
  const { kind } = parseTimer(timer.id);
  if (timer.seat === null) controller.startDuel();
  else if (kind === "clock") controller.expireClock(timer.seat);
  else if (kind === "overtime") match.end([getRivalSeat(timer.seat)], "overtime");
  else if (kind === "duel-clock") controller.expireDuelClock(timer.seat);
  else match.end([getRivalSeat(timer.seat)], "disconnected");
  return undefined;
}

function expireNudge(match: Match, seat: Seat): Refusal | undefined {
  const controller = createController(match);
  if (!controller || !getSeatsToAct(match.state).includes(seat)) {
    return { code: "not-awaited", message: `No rival is waiting for seat ${seat}.` };
  }
  controller.expireNudge(seat);
  return undefined;
}

function upgradeRevision({ state: { runs } }: Match, revision: number): Refusal | undefined {
  if (revision > LATEST_REVISION || runs.some((run) => revision < run.revision)) {
    return { code: "bad-revision", message: `This match can't go on under revision ${revision} of the rules.` };
  }
  for (const run of runs) {
    run.revision = revision;
    summarizeLastHand(run);
  }
  return undefined;
}

function dispatchRoomAction(match: Match, action: RoomAction): Refusal | undefined {
  switch (action.type) {
    case "resign":
      if (match.state.versus) match.end([getRivalSeat(action.seat)], "resigned");
      else endSolo(match, "resigned");
      return undefined;
    case "timeout":
      return expireTimer(match, action.timer);
    case "idle":
      return expireNudge(match, action.seat);
    case "revise":
      return upgradeRevision(match, action.revision);
  }
}

export function applyRoomAction(state: BlindRunState, action: RoomAction): BlindRunResult {
  if (state.outcome) return { error: refuse("game-over", {}) };
  const match = new Match(state);
  const error = dispatchRoomAction(match, action);
  return error ? { error } : match.toStep();
}
