import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { except } from "hono/combine";
import { cors } from "hono/cors";
import type * as z from "zod";
import { METRICS_TYPE } from "../domain/operator/metrics.ts";
import type { Game } from "../engine/game.ts";
import type { Env } from "../objects/env.ts";
import { describeIssues } from "../protocol/client-frames.ts";
import { createBadRequest, createError } from "../protocol/errors.ts";
import { LIMITS } from "../protocol/limits.ts";
import { OPERATIONS } from "../protocol/operations/index.ts";
import { buildOpenApiDocument } from "../protocol/operations/openapi.ts";
import { type Operation, parseRoute } from "../protocol/operations/operation.ts";
import { authorizeRequest } from "./access.ts";
import type { Handler, HttpContext } from "./handler.ts";
import { CLUB_HANDLERS } from "./handlers/clubs.ts";
import { DAILY_HANDLERS } from "./handlers/daily.ts";
import { OPERATOR_HANDLERS } from "./handlers/operator.ts";
import { PLAYER_HANDLERS } from "./handlers/players.ts";
import { ROOM_HANDLERS } from "./handlers/rooms.ts";
import { enforceLimit } from "./rate-limits.ts";

const HANDLERS: Readonly<Record<string, Handler>> = {
  ...ROOM_HANDLERS,
  ...PLAYER_HANDLERS,
  ...CLUB_HANDLERS,
  ...DAILY_HANDLERS,
  ...OPERATOR_HANDLERS,
};

const CONTENT_TYPES = { "text/csv": "text/csv; charset=utf-8", "text/plain": METRICS_TYPE };
const JSON_HEADERS = { "Content-Type": "application/json" };

function isUpgrade(c: HttpContext): boolean {
  return c.req.header("Upgrade")?.toLowerCase() === "websocket";
}

function parseInput(schema: z.ZodType, input: unknown): unknown {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw createBadRequest(describeIssues(parsed.error));
  return parsed.data;
}

function readParams(c: HttpContext, { params }: Operation): unknown {
  if (params) return parseInput(params, c.req.param());
  return Object.fromEntries(Object.entries(c.req.param()).map(([name, value]) => [name, value.trim().toLowerCase()]));
}

/** An empty value counts as absent, since a form or the first `after=` of a loop sends one. */
function readQuery(c: HttpContext, { query }: Operation): unknown {
  return query && parseInput(query, Object.fromEntries(Object.entries(c.req.query()).filter(([, value]) => value)));
}

/** Ignores the content type, which `curl -d` does not set to JSON. */
async function readBody(c: HttpContext, { body, largeBodyBytes }: Operation): Promise<unknown> {
  if (!body) return undefined;
  if (largeBodyBytes) return c.req.text();
  return parseInput(body, await c.req.json().catch(() => Promise.reject(createBadRequest("the body is not JSON"))));
}

function createResponse(c: HttpContext, { response, status }: Operation, output: unknown): Response {
  if (output instanceof Response) return output;
  if (!response || output === undefined) return c.body(null, 204);
  if (response === "text/csv" || response === "text/plain")
    return c.body(String(output), 200, { "Content-Type": CONTENT_TYPES[response] });
  return c.body(output instanceof ReadableStream ? output : JSON.stringify(output), status ?? 200, JSON_HEADERS);
}

function addRoute(api: Hono<{ Bindings: Env }>, games: readonly Game[], route: string, operation: Operation): void {
  const { method, path } = parseRoute(route);
  const handle = HANDLERS[route];
  if (!handle) throw new Error(`No handler for ${route}`);
  const maxSize = operation.largeBodyBytes ?? LIMITS.bodyBytes;
  api.on(
    method,
    path.replace(/\{(\w+)\}/g, ":$1"),
    async (c, next) => {
      if (operation.access !== "public") await enforceLimit(c, "KEYED_LIMIT");
      if (operation.rateLimit) await enforceLimit(c, operation.rateLimit);
      await next();
    },
    bodyLimit({ maxSize, onError: () => Promise.reject(createError("too-large", { limit: maxSize })) }),
    async (c) => {
      if (operation.response === "websocket" && !isUpgrade(c)) throw createError("upgrade-required");
      // The body is received first: a client could otherwise delay it until after its key is revoked.
      if (operation.body) await c.req.text();
      const caller = await authorizeRequest(c, operation);
      const [params, query, body] = [readParams(c, operation), readQuery(c, operation), await readBody(c, operation)];
      return createResponse(c, operation, await handle({ c, env: c.env, games, params, query, body, caller }));
    },
  );
}

/** Returns the routes under `API_PREFIX`. */
export function createApi(games: readonly Game[]): Hono<{ Bindings: Env }> {
  const api = new Hono<{ Bindings: Env }>();
  // The response to an upgrade must not be modified.
  api.use(
    except(isUpgrade, cors({ exposeHeaders: ["Retry-After"], maxAge: 86_400 }), async (c, next) => {
      c.header("Cache-Control", "no-store");
      c.header("X-Content-Type-Options", "nosniff");
      await next();
    }),
  );
  for (const operations of Object.values(OPERATIONS))
    for (const [route, operation] of Object.entries<Operation>(operations)) addRoute(api, games, route, operation);
  let openApiJson: string | undefined;
  api.get("/openapi.json", (c) => {
    // Built on first request, and once for each isolate.
    openApiJson ??= buildOpenApiDocument();
    return c.body(openApiJson, 200, JSON_HEADERS);
  });
  return api;
}
