import * as z from "zod";
import { logError } from "../../objects/base/log.ts";
import { refuseSocket } from "../../objects/base/sockets.ts";
import { createRoom, findRoom } from "../../objects/stubs.ts";
import { CLOSE } from "../../protocol/closings.ts";
import { createError, isQuotaError } from "../../protocol/errors.ts";
import type { CreatedRoom } from "../../protocol/http.ts";
import { API_PREFIX, PROTOCOL } from "../../protocol/limits.ts";
import { parseRoomCode } from "../../protocol/room-code.ts";
import { generateCode } from "../../runtime/generate-code.ts";
import { getBearerKey } from "../access.ts";
import type { Handlers, HttpContext } from "../handler.ts";
import { buildRoomPlan } from "../room-plans.ts";

export function requireRoomCode(typed: string): string {
  const code = parseRoomCode(typed);
  if (!code) throw createError("bad-code");
  return code;
}

/** Returns the addresses of room `code` on the origin of the request. */
export function getRoomUrls(c: HttpContext, code: string): CreatedRoom {
  const { origin } = new URL(c.req.url);
  const socketUrl = `${origin.replace(/^http/, "ws")}${API_PREFIX}/rooms/${code}/socket`;
  return { code, url: `${origin}/r/${code}`, socketUrl };
}

/** Forwards the upgrade to `object`. If that fails, the client gets a close code, which unlike a status it can read. */
export function connectSocket(
  c: HttpContext,
  object: { connect(request: Request): Promise<Response> },
  room?: string,
): Promise<Response> {
  return object.connect(c.req.raw).catch((error: unknown) => {
    logError({ code: "server-fault", room, during: "connect" }, error);
    return refuseSocket(isQuotaError(error) ? CLOSE.overQuota : CLOSE.fault);
  });
}

export const ROOM_HANDLERS: Handlers<"Rooms"> = {
  "GET /health": () => ({ protocol: PROTOCOL }),

  "GET /games": ({ games }) => ({
    games: games.map((game) => ({
      id: game.id,
      rulesVersion: game.version,
      presets: game.presets,
      players: game.playerCounts,
      options: { ...z.toJSONSchema(game.optionsSchema, { io: "input" }) },
    })),
  }),

  "POST /rooms": async ({ c, env, games, body }) =>
    getRoomUrls(c, await createRoom(env, await buildRoomPlan(c, games, body), generateCode, body.locationHint)),

  "GET /rooms/{code}": ({ env, params }) => findRoom(env, requireRoomCode(params.code)).call("getSummary"),

  "GET /rooms/{code}/socket": ({ c, env, params }) => {
    const code = parseRoomCode(params.code);
    return code ? connectSocket(c, findRoom(env, code), code) : refuseSocket(CLOSE.noRoom);
  },

  "GET /rooms/{code}/matches/{n}": ({ c, env, params }) =>
    findRoom(env, requireRoomCode(params.code)).call("getRecord", params.n, getBearerKey(c) ?? ""),
};
