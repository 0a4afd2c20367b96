import { Hono } from "hono";
import type { Game } from "../engine/game.ts";
import { logError } from "../objects/base/log.ts";
import type { Env } from "../objects/env.ts";
import { ApiError, createError, isQuotaError } from "../protocol/errors.ts";
import { API_PREFIX } from "../protocol/limits.ts";
import { parseRoomCode } from "../protocol/room-code.ts";
import { fetchAsset } from "./assets.ts";
import type { HttpContext } from "./handler.ts";
import { linkPreviews } from "./link-previews.ts";
import { createApi } from "./router.ts";

function createErrorResponse(c: HttpContext, { refusal, status }: ApiError): Response {
  if (status === 401) c.header("WWW-Authenticate", "Bearer");
  if (status === 429) c.header("Retry-After", "60");
  return c.json({ error: refusal }, status);
}

/** Returns the worker's HTTP application: the API, link previews and the page. */
export function createApp(games: readonly Game[]): Hono<{ Bindings: Env }> {
  const app = new Hono<{ Bindings: Env }>({ strict: false });
  app.route(API_PREFIX, createApi(games));
  app.all("/api/*", (c) => createErrorResponse(c, createError("no-such-route")));
  app.route("/", linkPreviews);
  app.all("*", (c) => fetchAsset(c.env, c.req.raw));
  app.onError((error, c) => {
    if (error instanceof ApiError) return createErrorResponse(c, error);
    logError({ code: "server-fault", room: parseRoomCode(c.req.param("code") ?? ""), during: "http" }, error);
    return createErrorResponse(c, createError(isQuotaError(error) ? "over-quota" : "server-fault"));
  });
  return app;
}
