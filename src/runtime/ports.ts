// What a room's host needs from its platform: a Durable Object, or a worker in a browser.

import type { Bot } from "../bots/bot.ts";
import type { LogEntry } from "../domain/room/change.ts";
import type { DispatchResult } from "../domain/room/reducer.ts";
import type { RoomState } from "../domain/room/state.ts";
import type { Game, Tagged } from "../engine/game.ts";
import type { Closing } from "../protocol/errors.ts";
import type { KeyChecker } from "./key-checker.ts";

export interface RoomStore {
  /**
   * Stores all of `result`, or throws and stores none of it. No frame sent afterwards may arrive unless the write is
   * durable. `previous` is the state stored last, and undefined for a new room.
   */
  save(result: DispatchResult, previous: RoomState | undefined): void;
  /** Returns the events of `match` for which `Game.isHistory` holds. */
  readHistory(match: number): readonly Tagged[];
  /** Returns at least the last `count` entries of the log of `match`, or all if it has fewer. */
  readLastEntries(match: number, count: number): readonly Pick<LogEntry, "move" | "events">[];
}

/** The state that a socket retains through hibernation and deploys, so its field names are stored names. */
export interface Attachment<Identity = unknown> {
  /** Null until its hello is accepted. */
  readonly identity: Identity | null;
  /** When it opened; after hello, approximately when it last sent a frame. */
  readonly heardAt: number;
}

/** No method throws, even after the socket has closed. */
export interface Socket {
  send(text: string): void;
  close(closing: Closing): void;
  attach(attachment: Attachment): void;
  /** Returns the number of bytes passed to `send` that the network has not accepted yet. */
  getBacklogBytes(): number;
  /** Returns when it last sent `ping`, which the platform answers without the host. */
  getLastPingTime(): number | undefined;
}

export interface ErrorContext {
  readonly code: string;
  readonly room?: string;
  /** The operation that failed. */
  readonly during?: string;
}

export interface RoomPorts {
  readonly game: Game;
  readonly bot: Bot | undefined;
  readonly store: RoomStore;
  readonly rateLimited: boolean;
  now(): number;
  /** Has `RoomHost.handleAlarm` called at `deadline` or earlier. */
  scheduleAlarm(deadline: number): void;
  readonly keyChecker: KeyChecker;
  /** Called after every input, whether or not it changed `room`. */
  observe?(room: RoomState): void;
  logError(context: ErrorContext, error?: unknown): void;
}
