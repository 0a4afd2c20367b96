import type { ZodType } from "zod";

/** A seat index, clockwise from 0. */
export type Seat = number;
/** A seat, or `null` for a watcher. Anyone may watch, so a watcher's view contains no more than any seat's. */
export type Viewer = Seat | null;

/** A rejected operation. `message` is English; the page localizes it from `code` and `params`. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
  readonly params?: Readonly<Record<string, string | number>>;
}

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
}

/** The result of an atomic move. Discriminate with `"error" in result`. */
export type Result<State, Event> = Step<State, Event> | { readonly error: Refusal };

/** An action issued by the room. It is logged like a player's action, so a record replays without a clock. */
export type RoomAction =
  | { readonly type: "resign"; readonly seat: Seat }
  | { readonly type: "timeout"; readonly timer: string }
  /**
   * The nudge of a seat in `toAct` expired. If the game refuses this, `leaving` decides between resignation and a
   * stand-in.
   */
  | { readonly type: "idle"; readonly seat: Seat }
  /** Upgrades a running match to a later rules `revision`. Emits no event. */
  | { readonly type: "revise"; readonly revision: number };

/** A countdown requested by a game. The room tracks its elapsed time while `timers` keeps returning its `id`. */
export interface Timer {
  /** Public. Must be unique per occurrence (`duel-start:3:9`), so that a late expiry can't match a later timer. */
  readonly id: string;
  /** The seat that the timer belongs to, or `null`. */
  readonly seat: Seat | null;
  /** The total duration. It may increase while the timer runs. */
  readonly ms: number;
  /** A stopped timer retains its elapsed time. */
  readonly running: boolean;
}

export interface Outcome {
  /** Empty for a draw or a lost solo run. */
  readonly winners: readonly Seat[];
  /** A short id of the ending, such as `target` or `resigned`. */
  readonly reason: string;
}

export interface Tagged {
  readonly type: string;
}

/** Option overrides for competitive play: club events and the daily. */
export interface Contest<OptionsInput> {
  /** Options for one human in seat 0, with bots in any other seats. If absent, the game has no daily. */
  readonly daily?: OptionsInput;
  /** Overrides a club's house rules for an event without options, so that its tables finish at about the same time. */
  readonly suggested?: OptionsInput;
  /** Overrides single-side options in a format that needs opponents. */
  readonly opposed?: OptionsInput;
  /** Overrides the options of every event. */
  readonly required?: OptionsInput;
}

/**
 * The rules of one game. Every method is pure and does not mutate its arguments. Options, states, views and events are
 * plain JSON. `Game` without type arguments accepts any game.
 */
export interface Game<
  Options = unknown,
  State = unknown,
  Action extends Tagged = Tagged,
  View = unknown,
  Event extends Tagged = Tagged,
  OptionsInput = unknown,
> {
  readonly id: string;
  /**
   * The latest rules revision. Increment it whenever the same key and actions could produce a different state or
   * events; earlier revisions must stay playable. A new field of a view or an event goes in `addedFields` instead.
   */
  readonly version: number;
  /**
   * Maps a release to the fields that it added to events and to `openView`, which records of earlier releases lack. Each
   * is the end of a dotted path without array indexes. An event's path starts with its type.
   */
  readonly addedFields?: Readonly<Record<string, readonly string[]>>;
  /** The first is the default. */
  readonly presets: readonly string[];
  readonly playerCounts: readonly number[];
  /**
   * Parses partial options (`{}` is valid) into complete ones. Must be strict, reject unplayable options, and be
   * idempotent.
   */
  readonly optionsSchema: ZodType<Options, OptionsInput>;
  /** Must be strict, with every array and string bounded. */
  readonly actionSchema: ZodType<Action>;
  /** Whether players wait for each other's turns, so that the room's turn clock applies. */
  readonly takesTurns: boolean;
  /** What happens to the seat of a player who leaves a match. */
  readonly leaving: "bot-takes-over" | "resigns";
  readonly contest?: Contest<OptionsInput>;

  seats(options: Options): number;
  /** Returns the teams as lists of seats. Default: one seat per side. */
  sides?(options: Options): readonly (readonly Seat[])[];
  /**
   * Returns an English error that starts with the field name if a new match may not use `options`. Not called for
   * stored matches.
   */
  whyUnplayable?(options: Options): string | undefined;
  /** Returns the user-supplied seed, if any. It replaces the match's random seed and is equally secret. */
  typedSeed?(options: Options): string | undefined;
  /** Returns `options` without secrets. Required only if `typedSeed` is defined. */
  publicOptions?(options: Options): Options;

  /**
   * `key` is 32 secret bytes in hex, the source of all randomness in the match (see `random.ts`). `revision` ranges
   * from 1 to `version`, the default.
   */
  setup(options: Options, key: string, revision?: number): Step<State, Event>;
  /** Returns the cards that `setup` dealt, to compare the deals of different options. Default: the whole state. */
  dealOf?(state: State): unknown;
  /** Validates `action` fully, including the turn. A refusal may depend only on the view of `seat`. */
  apply(state: State, seat: Seat, action: Action): Result<State, Event>;
  /** Returns the refusal that `apply` would return to the seat that has `view`. */
  whyNot?(options: Options, view: View, action: Action): Refusal | undefined;
  /**
   * `resign` must succeed in a running match. `timeout` must be refused for a timer that `timers` no longer returns.
   */
  applyRoomAction(state: State, action: RoomAction): Result<State, Event>;

  /** Must be built field by field from what `viewer` may see, never by copying `state` and deleting fields. */
  view(state: State, viewer: Viewer): View;
  /** Returns the view with all hands revealed. Used only in replays of finished matches. */
  openView(state: State, viewer: Viewer): View;
  /**
   * Returns a full state consistent with `view` and with `events`, the watcher-visible history. `key` seeds the hidden
   * information and all later randomness. It is never the match's own key.
   */
  sample?(options: Options, view: View, events: readonly Event[], key: string): State;
  /** Redacts `event` for `viewer`, or returns `null` to hide it. Must return the same object if nothing is redacted. */
  viewEvent(event: Event, viewer: Viewer): Event | null;
  /** Whether the room retains `event` for the whole match and sends its watcher form to clients that connect later. */
  isHistory?(event: Event): boolean;
  /** Returns the display duration of `event` for a player who did not cause it. The turn clock is extended by it. */
  showMs?(event: Event): number;

  /** Returns the seats that the game is waiting for. Empty only after the end, or while a timer runs. */
  toAct(state: State): readonly Seat[];
  /** Returns a legal action for `seat`, which is in `toAct`. Repeated calls must end the seat's turn. */
  fallback(state: State, seat: Seat): Action;
  /** `absent` lists the seats whose players are not connected. */
  timers?(state: State, absent: readonly Seat[]): readonly Timer[];
  outcome(state: State): Outcome | null;
  /** Returns each seat's score in a finished match; higher is better. Default: 1 for winners and 0 for others. */
  scores?(state: State): readonly number[];
  /**
   * False for an action that can be repeated indefinitely, and so does not cancel a nudge. `state` is before the
   * action.
   */
  makesHeadway?(state: State, seat: Seat, action: Action): boolean;
  /** Whether `action` reverts the most recent action of the match that has not been reverted yet. */
  isUndo?(action: Action): boolean;
  /**
   * Whether `action` is guaranteed to reveal no hidden information, so that another may follow it in the same frame.
   */
  revealsNothing?(view: View, action: Action): boolean;
  /**
   * Converts a stored `state` to the current shape, including new options, without changing its rules revision `from`.
   * Called on every load, so it must be idempotent.
   */
  migrate?(state: unknown, from: number): State;
}
