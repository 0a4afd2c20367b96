import type { FunctionComponent } from "preact";
import type { MatchRecord } from "../../src/protocol/record.ts";
import type { RoomInfo } from "../../src/protocol/server-frames.ts";
import type { RoomRequest } from "./room/room-request.ts";
import type { PendingAction } from "./room/stored-rooms.ts";
import type { Routes } from "./routing/routes.ts";

/** The extension points of the page, and the props that each passes to its components. */
export interface SlotProps {
  /** On the home page, above the games. */
  homeTop: object;
  /** On the home page, below the games. */
  homeBottom: object;
  /** Beside a game's title on the home page. Rendered only if this browser has a player. */
  gameStanding: { readonly game: string };
  /** In a room that belongs to a club. `ended` is true after the match. */
  clubLink: { readonly club: NonNullable<RoomInfo["club"]>; readonly code: string; readonly ended?: boolean };
  /** In the lobby and the table's menu, for a seated player who may have to wait for others. `owner` is the seat's player id. */
  turnAlerts: { readonly owner?: string };
  /** On the end screen, once the record has loaded. */
  recordCheck: { readonly record: MatchRecord; readonly code: string; readonly match: number };
}

/** Hosts rooms in the browser. */
export interface LocalRoomHost {
  /** Whether the player has chosen to play locally even when the server is reachable. */
  isPreferred(): boolean;
  /** Returns the new room's path. `isFallback` is true if the server was tried first and was unavailable. */
  createRoom(request: RoomRequest, pendingAction: PendingAction, isFallback: boolean): Promise<string>;
}

/** A feature's `index.ts` exports one. It is part of the entry bundle, so it imports its components dynamically. */
export interface Feature {
  readonly routes?: Routes;
  readonly slots?: { readonly [Name in keyof SlotProps]?: FunctionComponent<SlotProps[Name]> };
  readonly localRoomHost?: LocalRoomHost;
  /** Called once, before the first render. */
  start?(): void;
  /** Uploads what the feature holds for the player. Called before a voluntary sign-out. */
  flushPlayerData?(): Promise<void>;
  /** Deletes what the feature holds for the player outside `localStorage`. Called during every sign-out. */
  clearPlayerData?(): Promise<void>;
}
