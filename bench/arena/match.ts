import { createHash } from "node:crypto";
import type { BotLevel } from "../../src/bots/bot.ts";
import type { Player } from "../../src/bots/canasta/families.ts";
import { canastaBot } from "../../src/bots/canasta/index.ts";
import { canasta } from "../../src/engine/canasta/index.ts";
import type { CanastaState, CanastaStep } from "../../src/engine/canasta/state.ts";
import { at } from "../../src/engine/lists.ts";

/** A game takes about 1,000 actions; reaching this limit counts as a stall. */
const MAX_ACTIONS = 50_000;

export function createKey(seed: number): string {
  return createHash("sha256").update(String(seed)).digest("hex");
}

export function createPlayer(level: BotLevel): Player {
  return (view, options, memory) => canastaBot.decide({ seat: view.seat ?? view.turn, level, options, view, memory });
}

export interface Played {
  readonly state: CanastaState;
  /** Number of refused actions. Each is replaced by the game's `fallback`, as in a room. */
  readonly illegal: number;
  /** Whether the match stopped because `fallback` was refused too. */
  readonly deadEnd: boolean;
}

/** Plays from `start` with one player per entry of `sides`, until the game ends or stalls, or `lastRound` is scored. */
export function playMatch(start: CanastaStep, sides: readonly Player[], lastRound = Infinity): Played {
  let { state, events } = start;
  let memory = canastaBot.blankMemory;
  let illegal = 0;
  for (let actions = 0; actions < MAX_ACTIONS && state.round <= lastRound; actions++) {
    for (const event of events) {
      const seen = canasta.viewEvent(event, null);
      if (seen) memory = canastaBot.remember(memory, seen);
    }
    const [seat] = canasta.toAct(state);
    if (seat === undefined) break;
    const player = at(sides, seat % sides.length);
    let result = canasta.apply(state, seat, player(canasta.view(state, seat), state.options, memory));
    if ("error" in result) {
      illegal++;
      result = canasta.apply(state, seat, canasta.fallback(state, seat));
      if ("error" in result) return { state, illegal, deadEnd: true };
    }
    ({ state, events } = result);
  }
  return { state, illegal, deadEnd: false };
}
