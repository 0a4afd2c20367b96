import { blindRunBot } from "../../src/bots/blind-run/index.ts";
import type { BotLevel } from "../../src/bots/bot.ts";
import { type BlindRunState, blindRun } from "../../src/engine/blind-run/index.ts";
import type { BlindRunAction, BlindRunOptionsInput, BlindRunView } from "../../src/engine/blind-run/rules/index.ts";
import { at } from "../../src/engine/lists.ts";
import { deriveDealKey, hashTypedSeed } from "../../src/records/seed.ts";
import { createKey } from "./match.ts";

/** A won run takes a few hundred actions; reaching this limit counts as a stall. */
const MAX_ACTIONS = 5_000;

export interface PlayedRun {
  readonly state: BlindRunState;
  readonly actions: readonly BlindRunAction[];
  /** Number of refused actions. Each is replaced by the game's `fallback`, as in a room. */
  readonly illegal: number;
  /** Duration of each `decide` call. */
  readonly cpuMs: readonly number[];
  /** Duration of each move, including `decide` and `apply`: most of a room's work for it. */
  readonly moveMs: readonly number[];
}

function measureTime<Result>(times: number[], work: () => Result): Result {
  const [start, cpuStart] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpuStart);
  // Wall time includes other processes and CPU time includes compiler threads. Both are upper bounds, so use the
  // minimum.
  times.push(Math.min(performance.now() - start, (user + system) / 1000));
  return result;
}

export type Contestant = BotLevel | ((view: BlindRunView) => BlindRunAction);

/**
 * Plays a match until it ends or stalls. A duel countdown expires immediately. `input.seed`, if set, replaces `seed`.
 */
export function playRun(input: BlindRunOptionsInput, seed: number, seats: readonly Contestant[]): PlayedRun {
  const options = blindRun.optionsSchema.parse(input);
  const typed = blindRun.typedSeed?.(options);
  let { state } = blindRun.setup(options, typed ? deriveDealKey(hashTypedSeed(typed), []) : createKey(seed));
  const actions: BlindRunAction[] = [];
  let illegal = 0;
  const cpuMs: number[] = [];
  const moveMs: number[] = [];

  function playMove(seat: number): ReturnType<typeof blindRun.apply> {
    const [level, view] = [at(seats, seat), blindRun.view(state, seat)];
    const action = measureTime(cpuMs, () =>
      typeof level === "string" ? blindRunBot.decide({ seat, level, options, view, memory: null }) : level(view),
    );
    actions.push(action);
    const result = blindRun.apply(state, seat, blindRun.actionSchema.parse(action));
    if (!("error" in result)) return result;
    illegal++;
    return blindRun.apply(state, seat, blindRun.fallback(state, seat));
  }

  for (let step = 0; step < MAX_ACTIONS && !state.outcome; step++) {
    const awaited = blindRun.toAct(state);
    const seat = awaited[step % awaited.length];
    const timer = seat === undefined ? blindRun.timers?.(state, []).find(({ running }) => running) : undefined;
    const result =
      seat === undefined
        ? timer && blindRun.applyRoomAction(state, { type: "timeout", timer: timer.id })
        : measureTime(moveMs, () => playMove(seat));
    if (!result || "error" in result) break;
    state = result.state;
  }
  return { state, actions, illegal, cpuMs, moveMs };
}
