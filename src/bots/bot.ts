import type { Seat, Tagged } from "../engine/game.ts";

export const BOT_LEVELS = ["easy", "standard", "strong", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The level that answers a request for a hint. */
export const HINT_LEVEL = "strong" satisfies BotLevel;

/** The input of a bot's decision. It contains only information available to a human in `seat`. */
export interface Situation<Options, View, Memory> {
  readonly seat: Seat;
  readonly level: BotLevel;
  /** The public options: any typed seed is removed. */
  readonly options: Options;
  readonly view: View;
  readonly memory: Memory;
}

/** A pure decision function for one game. `Bot` without type arguments accepts any game's bot. */
export interface Bot<
  Options = unknown,
  Action extends Tagged = Tagged,
  View = unknown,
  Event extends Tagged = Tagged,
  Memory = unknown,
> {
  /** Maximum number of `decide` calls per room event, which has a CPU budget of 10 ms. */
  readonly actionsPerEvent: number;
  /** Levels for which one `decide` call uses the whole budget of an event. */
  readonly slowLevels?: readonly BotLevel[];
  /** The initial memory. Memory is stored with every move, so it must be small, plain JSON. */
  readonly blankMemory: Memory;
  /** Reduces a watcher-visible `event` into `memory`. Memory holds no secrets, so a room's bots share it. */
  remember(memory: Memory, event: Event): Memory;
  /** Called only when `situation.seat` is in `toAct`. */
  decide(situation: Situation<Options, View, Memory>): Action;
}
