import { BAD_CODE } from "../protocol/early-refusals.ts";
import type { CreatedRoom, GameList, MatchRecord, NewRoom, RoomSummary } from "../protocol/http.ts";
import { parseRoomCode } from "../protocol/room-code.ts";
import { callRoute, type RequestOptions } from "./call-api.ts";
import { RefusedError } from "./errors.ts";
import type { GameId, OptionsInputOf } from "./types.ts";

/** `typed` may be a code as a person typed it, or a whole link. */
export function requireRoomCode(typed: string): string {
  const code = parseRoomCode(typed);
  if (!code) throw new RefusedError(BAD_CODE);
  return code;
}

export function listGames(server: string): Promise<GameList> {
  return callRoute({ server }, "GET /games", {});
}

/** `playerKey` is needed only if the operator has restricted who may create rooms. */
export function createRoom<Id extends string = GameId>(
  server: string,
  room: Omit<NewRoom, "game" | "options"> & { game: Id; options?: OptionsInputOf<Id> },
  playerKey?: string,
): Promise<CreatedRoom> {
  const options = room.options === undefined ? undefined : Object(room.options);
  return callRoute({ server, key: playerKey }, "POST /rooms", { body: { ...room, options } });
}

export async function getRoom(server: string, code: string, options?: RequestOptions): Promise<RoomSummary> {
  return callRoute({ server, ...options }, "GET /rooms/{code}", { code: requireRoomCode(code) });
}

/** Returns the record of a finished match. `match` counts from 1. A locked room needs `key`: a token or a player key. */
export async function getRecord(
  server: string,
  code: string,
  match: number,
  options?: RequestOptions & { readonly key?: string },
): Promise<MatchRecord> {
  return callRoute({ server, ...options }, "GET /rooms/{code}/matches/{n}", { code: requireRoomCode(code), n: match });
}
