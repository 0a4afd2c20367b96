import { OVER_QUOTA } from "../protocol/early-refusals.ts";
import type { ParamName, Route, RouteInput, RouteOutput } from "../protocol/operations/index.ts";
import { RefusedError } from "./errors.ts";

export interface RequestOptions {
  /** Aborts the request. Given to a client's constructor, it aborts each of that client's requests. */
  readonly signal?: AbortSignal;
}

export interface PageQuery {
  readonly limit?: number;
  /** The `next` of the previous page. */
  readonly after?: string;
}

export interface Target extends RequestOptions {
  readonly server: string;
  /** A player's key, or the operator's. */
  readonly key?: string;
}

/** The path parameters, query and body that the declaration of route `R` requires. */
type RouteRequest<R extends Route> = { readonly [Name in ParamName<R>]: string | number } & {
  readonly query?: RouteInput<R, "query">;
} & (undefined extends RouteInput<R, "body"> ? unknown : { readonly body: RouteInput<R, "body"> | OpaqueBody<R> });

/** A WebAuthn credential comes from the browser as untyped JSON. */
type OpaqueBody<R extends Route> =
  RouteInput<R, "body"> extends { credential: object }
    ? Omit<RouteInput<R, "body">, "credential"> & { credential: object }
    : never;

export function buildApiUrl(server: string, path: string): URL {
  if (!/^\s*https?:\/\//i.test(server))
    throw new TypeError(`server must begin with http:// or https://, and is "${server}".`);
  return new URL(`/api/v1${path}`, server);
}

/** Once the day's requests are spent, Cloudflare responds in place of the worker, with its error 1027. */
async function isCloudflareQuota(response: Response): Promise<boolean> {
  return response.status === 429 && /\b1027\b/.test(await response.clone().text());
}

/** Rejects with a `RefusedError` if the response is an error of the API. */
export async function fetchOrThrow(url: URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (response.ok) return response;
  if (await isCloudflareQuota(response)) throw new RefusedError(OVER_QUOTA);
  if (!response.headers.get("content-type")?.includes("json"))
    throw new Error(`${url} responded with status ${response.status}`);
  throw new RefusedError((await response.json()).error);
}

/** Calls `route`, and resolves with the unread response. Undefined fields of `query` are omitted. */
export async function fetchRoute<R extends Route>(
  target: Target,
  route: R,
  request: RouteRequest<R>,
): Promise<Response> {
  const [method, template = ""] = route.split(" ");
  const path = template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(Reflect.get(request, name))));
  const url = buildApiUrl(target.server, path);
  for (const [name, value] of Object.entries(request.query ?? {}))
    if (value !== undefined) url.searchParams.set(name, String(value));
  const headers = { "content-type": "application/json", ...(target.key && { authorization: `Bearer ${target.key}` }) };
  return fetchOrThrow(url, {
    method,
    headers,
    body: JSON.stringify(Reflect.get(request, "body")),
    signal: target.signal,
  });
}

/**
 * Calls `route`, and resolves with the JSON that its declaration describes.
 *
 * @example const summary = await callRoute({ server }, "GET /rooms/{code}", { code });
 */
export async function callRoute<R extends Route>(
  target: Target,
  route: R,
  request: RouteRequest<R>,
): Promise<RouteOutput<R, "response">> {
  const text = await (await fetchRoute(target, route, request)).text();
  return JSON.parse(text || "null") ?? undefined;
}
