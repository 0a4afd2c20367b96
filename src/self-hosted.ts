// The entry point of `baize serve`: the same app, with the functions of Cloudflare's edge.

import { timingSafeEqual } from "hono/utils/buffer";
import { ADDRESS_HEADER } from "./http/rate-limits.ts";
import { setDiskFull } from "./objects/base/disk.ts";
import type { Env } from "./objects/env.ts";
import app from "./worker.ts";

export * from "./worker.ts";

interface LocalEnv extends Env {
  /** `on` behind a reverse proxy. */
  readonly TRUST_PROXY?: string;
  /** Generated at each start, and known only to the supervising process. */
  readonly SUPERVISOR_KEY: string;
}

/** Sets `ADDRESS_HEADER` to the client's address, overwriting any value that the client sent. */
function addEdgeHeaders(request: Request, trustProxy: boolean): Request {
  const getForwarded = (name: string): string | undefined =>
    trustProxy ? request.headers.get(name)?.split(",").at(-1)?.trim() : undefined;
  const url = new URL(request.url);
  if (getForwarded("X-Forwarded-Proto") === "https") url.protocol = "https:";
  // workerd reports the peer as `1.2.3.4:5678` or `[::1]:5678`.
  const peer = String(request.cf?.clientIp ?? "").replace(/^\[?(.*?)\]?:\d+$/, "$1");
  const edgeRequest = new Request(url, request);
  edgeRequest.headers.set(ADDRESS_HEADER, getForwarded("X-Forwarded-For") ?? peer);
  return edgeRequest;
}

function compressResponse(request: Request, response: Response): Response {
  const isText = /^text\/|json|svg/.test(response.headers.get("Content-Type") ?? "");
  if (response.status !== 200 || !isText || !request.headers.get("Accept-Encoding")?.includes("gzip")) return response;
  // The runtime encodes a body to match this header.
  const encoded = new Response(response.body, response);
  encoded.headers.set("Content-Encoding", "gzip");
  encoded.headers.append("Vary", "Accept-Encoding");
  return encoded;
}

export default {
  async fetch(request, env, ctx) {
    const claimedKey = request.headers.get("Baize-Supervisor");
    if (claimedKey && (await timingSafeEqual(claimedKey, env.SUPERVISOR_KEY))) {
      setDiskFull(request.url.endsWith("/disk-full"));
      return new Response(null, { status: 204 });
    }
    return compressResponse(request, await app.fetch(addEdgeHeaders(request, env.TRUST_PROXY === "on"), env, ctx));
  },
} satisfies ExportedHandler<LocalEnv>;
