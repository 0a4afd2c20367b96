import type { BotLevel } from "../bots/bot.ts";
import { bots } from "../bots/registry.ts";
import type { ActionOf, EventOf, OptionsOf, ViewOf } from "../client/types.ts";
import type { Game, Refusal, Seat, Tagged } from "../engine/game.ts";
import { findGame, type GameId, type games } from "../engine/registry.ts";
import { describeIssues } from "../protocol/client-frames.ts";
import { createRefusal } from "../protocol/errors.ts";
import { hashTypedSeed } from "../records/seed.ts";

/** The information available to the seat to act. Pass the game id to type it: `Turn<"canasta">`. */
export interface Turn<Id = unknown> {
  readonly game: Id extends string ? Id : string;
  readonly seat: Seat;
  readonly options: OptionsOf<Id>;
  readonly view: ViewOf<Id>;
  /** All events of the match so far, redacted as for a watcher. */
  readonly events: readonly EventOf<Id>[];
  /** The built-in bot's memory, reduced from `events`. */
  readonly memory: unknown;
}

export type Player<Id = unknown> = (turn: Turn<Id>) => ActionOf<Id> | Promise<ActionOf<Id>>;

type StateOf<Id> = Id extends GameId ? ReturnType<(typeof games)[Id]["setup"]>["state"] : unknown;

export function requireGame(id: string): Game {
  const game = findGame(id);
  if (!game) throw new TypeError(`Unknown game id ${JSON.stringify(id)}`);
  return game;
}

/** Accumulates the public events of one match and the bot memory derived from them. */
export class MatchObserver {
  readonly #game: Game;
  readonly #events: Tagged[] = [];
  #memory: unknown;

  constructor(game: Game) {
    this.#game = game;
    this.#memory = bots[game.id]?.blankMemory;
  }

  recordEvents(events: readonly Tagged[]): void {
    for (const event of events.flatMap((whole) => this.#game.viewEvent(whole, null) ?? [])) {
      this.#events.push(event);
      this.#memory = bots[this.#game.id]?.remember(this.#memory, event);
    }
  }

  buildTurn(seat: Seat, options: unknown, view: unknown): Turn {
    return { game: this.#game.id, seat, options, view, events: this.#events, memory: this.#memory };
  }
}

/** Returns the refusal that the server would send for `action`, or undefined if it is legal. */
export function checkMove<Id>(turn: Turn<Id>, action: ActionOf<Id>): Refusal | undefined;
export function checkMove({ game: id, options, view }: Turn, action: Tagged): Refusal | undefined {
  const game = requireGame(id);
  if (!game.whyNot) throw new TypeError(`Game "${id}" does not implement whyNot, which checkMove requires`);
  const parsed = game.actionSchema.safeParse(action);
  if (!parsed.success) return createRefusal("bad-action", { detail: describeIssues(parsed.error, ["action"]) });
  return game.whyNot(options, view, parsed.data);
}

/** Returns a full state consistent with `turn`, for simulation with `baize/engine`. `draw` seeds the hidden cards. */
export function sample<Id>(turn: Turn<Id>, draw: number | string): StateOf<Id>;
export function sample({ game: id, options, view, events }: Turn, draw: number | string): unknown {
  const game = requireGame(id);
  if (!game.sample) throw new TypeError(`Game "${id}" does not implement sample`);
  return game.sample(options, view, events, hashTypedSeed(`sample ${draw}`));
}

/** Returns the action that the built-in bot of `level` chooses for `turn`. */
export function ourMove<Id>(turn: Turn<Id>, level: BotLevel): ActionOf<Id>;
export function ourMove({ game, seat, options, view, memory }: Turn, level: BotLevel): Tagged {
  const bot = bots[game];
  if (!bot) throw new TypeError(`Game "${game}" has no built-in bot`);
  return bot.decide({ seat, level, options, view, memory });
}
