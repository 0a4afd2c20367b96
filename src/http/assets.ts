import type { Env } from "../objects/env.ts";

/** `index.html`, which draws whatever address it is opened at. */
export function fetchPage(env: Env, request: Request): Promise<Response> {
  return env.ASSETS.fetch(new Request(new URL("/", request.url), request));
}

/** A file of the page, or else the page itself. A script that is gone must not be answered with HTML, nor be cached. */
export async function fetchAsset(env: Env, request: Request): Promise<Response> {
  const file = await env.ASSETS.fetch(request);
  if (file.status !== 404) return file;
  const isSubresource = /^(script|style|image|font|manifest|\w*worker)$/.test(
    request.headers.get("Sec-Fetch-Dest") ?? "",
  );
  if (!isSubresource && !new URL(request.url).pathname.startsWith("/assets/")) return fetchPage(env, request);
  return new Response("There is no such file.", { status: 404, headers: { "Cache-Control": "no-store" } });
}
