import type { ComponentChildren } from "preact";
import type { Reason } from "../../../src/bots/coach.ts";
import type { Game, Outcome, Refusal, Seat, Tagged, Viewer } from "../../../src/engine/game.ts";
import type { MatchRecord } from "../../../src/protocol/record.ts";
import type { PlayedBy } from "../../../src/protocol/server-frames.ts";
import type { Routes } from "../routing/routes.ts";
import type { Clock } from "../ui/countdown.tsx";
import type { GameStatistics } from "./statistics.ts";

// The contract between a game and the page. Components are declared as methods, whose parameters are bivariant, so a
// game's specific types are assignable to the defaults.

/** Part of the entry bundle, so it may import only types from the game's rules. */
export interface GameEntry {
  readonly id: string;
  /** In the current language. */
  getText(): GameText;
  /** Decorative artwork. It fills a box of about 2:1, on a felt background. */
  Art(): ComponentChildren;
  /** Rendered above the home page's buttons, for a choice that changes `quickStart` and `withFriends`. */
  Setup?(): ComponentChildren;
  /**
   * The options of a match that starts immediately. If `bots` is false it is solo, and the home page offers to resume
   * it.
   */
  readonly quickStart: { readonly options: Readonly<Record<string, unknown>>; readonly bots: boolean };
  /** The initial options of a room for friends. */
  readonly withFriends: Readonly<Record<string, unknown>>;
  readonly friendsSettings?: { readonly hints: boolean };
  /** The game's own pages. */
  readonly routes?: Routes;
  /** Links to those pages, shown on the home page. */
  readonly links?: readonly { readonly path: string; getLabel(): string }[];
  /** Whether the lobby offers the turn clock, and the document title shows "Your turn". */
  readonly takesTurns: boolean;
  /** Whether the game's `contest` has a `daily`, which the home page then links to. */
  readonly hasDaily?: boolean;
  readonly leaving: Game["leaving"];
  loadLobby(): Promise<GameLobby>;
  loadTable(): Promise<GameTable>;
  loadRules(): Promise<GameRules>;
  /** Without it, the player's pages show only wins, streaks and scores. */
  loadStatistics?(): Promise<GameStatistics>;
  /** Loads the messages for the game's coach. Without it, a replay has no review. */
  loadReview?(): Promise<GameReview>;
}

export interface GameText {
  readonly title: string;
  /** One sentence. */
  readonly blurb: string;
  /** The label of the button for `quickStart`. */
  readonly quickStart: string;
  /** The label of the button for `withFriends`. */
  readonly withFriends: string;
}

export interface OptionsFormProps<Options> {
  readonly options: Options;
  /**
   * Replaces the room's options with input for the game's schema. Returns false, after showing the error, if refused.
   */
  onChange(options: object): Promise<boolean>;
  /** The deal comes from a typed seed, which the room omits from `options`. */
  readonly seeded: boolean;
  /** Sets the room's `hints` setting, for an option that implies another default. */
  onHints(allowed: boolean): void;
}

/** Counts towards the lobby's script budget, so it must import neither a schema nor the table. */
export interface GameLobby<Options = unknown> {
  /** Shown to the host. */
  OptionsForm(props: OptionsFormProps<Options>): ComponentChildren;
  /** Describes the house rules to all participants, one short line each. */
  summarize(options: Options, seeded?: boolean): readonly string[];
  /** Formats an entry of `outcome.scores` whose raw number is not meaningful to a player. */
  scoreText?(score: number): string;
  /** The inverse of `scoreText`, for a typed result. Returns undefined for invalid `text`. */
  parseScore?(text: string): number | undefined;
  /** Returns `score` for a side that `hasWon` or not, in a game whose score includes the win. */
  applyOutcome?(score: number, hasWon: boolean): number;
}

export interface GameRules<Options = unknown> {
  /** The body of a dialog; its headings start at `h3`. `options` is undefined on the home page. */
  Rules(props: { readonly options: Options | undefined }): ComponentChildren;
}

/** Each `position` is the one before the move, from the mover's view. */
export interface GameReview<Options = unknown, Action = Tagged, View = unknown> {
  /** Returns a short name for `action`, such as "Discard the nine of clubs". */
  nameMove(action: Action, position: Position<Options, View>): string;
  /** Returns one sentence on why the coach prefers its move. */
  explain(reason: Reason, position: Position<Options, View>): string | undefined;
  /** Describes what the coach does not evaluate under `options`. */
  limits?(options: Options): string | undefined;
}

export interface Player {
  /** The display name, with a suffix if two participants share a name. */
  readonly name: string;
  readonly bot: boolean;
  /** The seat is held by an external client that declared itself a bot. */
  readonly program?: boolean;
  /** Always true for a bot. */
  readonly online: boolean;
  /** A bot plays until this player returns. */
  readonly standIn: boolean;
  /** The player has left the match, and the seat has no new occupant. */
  readonly left?: boolean;
}

/** The state of a match at one step, from one viewer's perspective. */
export interface Position<Options = unknown, View = unknown, Event = Tagged> {
  readonly options: Options;
  readonly view: View;
  /** The match's lasting events up to this step, such as score sheets. */
  readonly history: readonly Event[];
  /** `null` for a watcher. */
  readonly seat: Viewer;
  readonly seats: readonly Player[];
  readonly toAct: readonly Seat[];
  readonly outcome: Outcome | null;
  /** The last move was made on this seat's behalf, so no message may attribute it to "you". */
  readonly playedFor?: { readonly seat: Seat; readonly by: PlayedBy };
}

/** A seated player's chat line, translated if it is a quick phrase. */
export interface Remark {
  readonly key: number;
  readonly seat: Seat;
  readonly text: string;
}

export interface TableTalk {
  readonly phrases: readonly { readonly id: string; readonly text: string }[];
  say(id: string): void;
}

/** The certain part of the server's response. `events` is a prefix of the events that it will send. */
export interface Prediction<View = unknown, Event = Tagged> {
  readonly view: View;
  readonly events: readonly Event[];
  /** Set if the move passes the turn. */
  readonly toAct?: readonly Seat[];
}

export interface Ending<Options = unknown, View = unknown, Event = Tagged> extends Position<Options, View, Event> {
  /** Undefined in a replay. */
  readonly live?: {
    readonly code: string;
    readonly match: number;
    /** Whether the record is on the server, and so has a shareable URL. */
    readonly shared: boolean;
    record(): Promise<MatchRecord>;
    /** Fetches the record of another match through the same transport. */
    fetchRecord(code: string, match: number): Promise<MatchRecord>;
  };
}

export interface TableProps<Options = unknown, Action = Tagged, View = unknown, Event = Tagged>
  extends Position<Options, View, Event> {
  /**
   * The events that led to `view`. The array's identity changes exactly once a step, so animate in an effect on
   * `[events]`.
   */
  readonly events: readonly Event[];
  /** The position jumped (a reload, a reconnection, a seek in a replay), so render it without animation. */
  readonly resync: boolean;
  /** After a reload or a reconnection: the events since the last lasting one, in a watcher's view. */
  readonly recent?: readonly Event[];
  /** True in a replay, where nothing can be sent. With all hands open, `view` is the game's `openView`. */
  readonly readOnly: boolean;
  /** Later steps are queued. */
  readonly behind: boolean;
  /** An action is unacknowledged. It is resent after a reconnection. */
  readonly pending: boolean;
  /** The game's timers and the room's turn clock, whose id is `turn`. Render one with `Countdown`. */
  readonly timers: readonly Clock[];
  /** The latest lines from `describe`, oldest first. The room's menu shows the full log. */
  readonly log: readonly string[];
  /** The strong bot's move, once the player has requested it. The table highlights it. */
  readonly hint: Action | undefined;
  /** Requests `hint`. Undefined when hints are unavailable. */
  readonly askHint: (() => void) | undefined;
  /** The unmuted chat lines of the last few seconds. A table that renders them sets `showsRemarks`. */
  readonly said?: readonly Remark[];
  /** The quick phrases. Undefined for a watcher, and when no other human is present. */
  readonly talk?: TableTalk;
  /**
   * Resolves to true once the resulting step is shown, or to false, after showing the error, if it was refused. Several
   * actions are applied atomically as one step; only the last may reveal a hidden card.
   */
  send(action: Action | readonly Action[]): Promise<boolean>;
  /** Delays later steps and the end screen until the returned function is called. See `useHold`. */
  hold(): () => void;
}

export interface GameTable<Options = unknown, Action = Tagged, View = unknown, Event = Tagged> {
  /**
   * Fills the CSS size container `table`. It is mounted once for a match and a seat, and stays mounted through
   * reconnections and after the end.
   */
  Table(props: TableProps<Options, Action, View, Event>): ComponentChildren;
  /** Returns a step's display time at normal speed. The player's own next move ends it early. */
  showMs(events: readonly Event[], position: Position<Options, View, Event>): number;
  /**
   * Returns the result of `action`, if the view determines it. The table receives it immediately, with `pending` set;
   * then the server's view with any further events; or, after a refusal, the old view with `resync` set.
   */
  predict?(action: Action, position: Position<Options, View, Event>): Prediction<View, Event> | undefined;
  /** The table renders `said` at the seats, so the room shows no toast for those lines. */
  readonly showsRemarks?: boolean;
  /**
   * Returns a sentence for the log and the screen reader. `position` is the one after `event`. Its `seat` is null
   * wherever "you" would be wrong: in a replay, and for a move made on the viewer's behalf.
   */
  describe(event: Event, position: Position<Options, View, Event>): string | undefined;
  /** Overrides the end screen's default title, which is "You win" or the winners' names. */
  headline?(position: Position<Options, View, Event>): string | undefined;
  /** The end screen's body, on a paper background. */
  Summary(props: Ending<Options, View, Event>): ComponentChildren;
  /** Small buttons that are added to the end screen's actions. */
  EndActions?(props: Ending<Options, View, Event>): ComponentChildren;
  /** Translates one of the game's refusals. Returns undefined for any other code. */
  refusalText(refusal: Refusal): string | undefined;
}
