import { formatMetrics } from "../../domain/operator/metrics.ts";
import type { PlayerList } from "../../domain/operator/settings.ts";
import type { Metrics } from "../../domain/operator/status.ts";
import { buildServerStatus } from "../../domain/operator/status.ts";
import type { ProfileChange } from "../../domain/player/profile.ts";
import { ignoreErrors } from "../../objects/base/rpc.ts";
import type { Env } from "../../objects/env.ts";
import { findPlayer, findRoom, getDaily, getOperator } from "../../objects/stubs.ts";
import { sendTelemetry } from "../../objects/telemetry.ts";
import { createBadRequest, createError } from "../../protocol/errors.ts";
import { OPERATOR_LIMITS } from "../../protocol/operator-limits.ts";
import type { Me } from "../../protocol/players.ts";
import { cleanText, countGraphemes } from "../../protocol/text.ts";
import type { Handlers } from "../handler.ts";
import { paginateList } from "../paginate.ts";
import { changeSettings, fetchSettings, getCachedSettings } from "../server-settings.ts";
import { requireDaily } from "./daily.ts";
import { requireRoomCode } from "./rooms.ts";

const RESET_NAME = "Player";

async function fetchMetrics(env: Env): Promise<Metrics> {
  await sendTelemetry();
  return getOperator(env).call("getMetrics");
}

/** Resolves with undefined if there is no player `id`. */
async function changePlayer(env: Env, id: string, change: ProfileChange): Promise<Me | undefined> {
  return (await findPlayer(env, id))?.call("changeProfile", change).catch(ignoreErrors("wrong-key"));
}

async function addToList(env: Env, list: PlayerList, id: string): Promise<void> {
  const player = await (await findPlayer(env, id))?.call("findMe");
  if (!player) throw createError("no-such-player");
  await changeSettings(env, { type: "list", list, player });
}

export const OPERATOR_HANDLERS: Handlers<"Operator"> = {
  "GET /notice": async ({ env }) => ({ notice: env.BAIZE_ADMIN_KEY ? (await getCachedSettings(env)).notice : null }),
  "GET /admin/status": async ({ env }) => buildServerStatus(await fetchMetrics(env), Date.now()),
  "GET /admin/metrics": async ({ env }) => formatMetrics(await fetchMetrics(env), Date.now()),
  "GET /admin/rooms": async ({ env, query }) => paginateList((await fetchMetrics(env)).rooms, query),
  "DELETE /admin/rooms/{code}": ({ env, params }) =>
    findRoom(env, requireRoomCode(params.code)).call("execute", { type: "close" }),
  "GET /admin/settings": ({ env }) => fetchSettings(env),

  "PATCH /admin/settings": ({ env, body: change }) => {
    if (typeof change.notice === "string") change.notice = cleanText(change.notice) || null;
    const limit = OPERATOR_LIMITS.noticeLength;
    if (countGraphemes(change.notice ?? "") > limit)
      throw createBadRequest(`notice: it can have at most ${limit} characters`);
    return changeSettings(env, { type: "set", change });
  },

  // A ban has two steps. The list is written first and cleared last, so that it never lacks a banned player.
  "PUT /admin/bans/{player}": async ({ env, params }) => {
    await addToList(env, "bans", params.player);
    await changePlayer(env, params.player, { type: "setBanned", banned: true });
  },

  "DELETE /admin/bans/{player}": async ({ env, params }) => {
    await changePlayer(env, params.player, { type: "setBanned", banned: false });
    await changeSettings(env, { type: "unlist", list: "bans", id: params.player });
  },

  "PUT /admin/room-makers/{player}": ({ env, params }) => addToList(env, "roomMakers", params.player),

  "DELETE /admin/room-makers/{player}": async ({ env, params }) => {
    await changeSettings(env, { type: "unlist", list: "roomMakers", id: params.player });
  },

  "DELETE /admin/players/{player}/name": async ({ env, params }) => {
    if (!(await changePlayer(env, params.player, { type: "rename", name: RESET_NAME })))
      throw createError("no-such-player");
  },

  "DELETE /admin/daily/{game}/players/{player}": ({ env, games, params, query }) =>
    getDaily(env, requireDaily(games, params.game, query.day)).call("removeEntry", params.player),
};
