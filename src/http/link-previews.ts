import { Hono } from "hono";
import { html } from "hono/html";
import type { Env } from "../objects/env.ts";
import { findClub, findRoom } from "../objects/stubs.ts";
import { parseRoomCode } from "../protocol/room-code.ts";
import { fetchPage } from "./assets.ts";
import type { HttpContext } from "./handler.ts";
import { isWithinLimit } from "./rate-limits.ts";

// Chat apps run no scripts, so the preview tags of an invite link must be in the served HTML.

interface Preview {
  readonly title: string;
  readonly description: string;
}

async function previewRoom(c: HttpContext): Promise<Preview | undefined> {
  const code = parseRoomCode(c.req.param("code") ?? "");
  if (!code) return undefined;
  const { name, game } = await findRoom(c.env, code).call("getSummary");
  const gameTitle = game.replaceAll("-", " ").replace(/\b\w/g, (initial) => initial.toUpperCase());
  return { title: name ?? `${gameTitle}, room ${code}`, description: `Come and play ${gameTitle}. No account needed.` };
}

/** A private club has no preview without a valid invite. */
async function previewClub(c: HttpContext): Promise<Preview | undefined> {
  const { id = "", invite = "" } = c.req.param();
  const { name } = await findClub(c.env, id.toLowerCase()).call("previewInvite", invite);
  return { title: name, description: "Join this card club. No account needed." };
}

/** Serves the page without preview tags if the lookup fails or is rate-limited. */
async function servePageWithPreview(
  c: HttpContext,
  findPreview: (c: HttpContext) => Promise<Preview | undefined>,
): Promise<Response> {
  const preview = (await isWithinLimit(c, "LOOKUP_LIMIT")) ? await findPreview(c).catch(() => undefined) : undefined;
  if (!preview) return fetchPage(c.env, c.req.raw);
  const { origin, pathname } = new URL(c.req.url);
  const properties = {
    ...preview,
    type: "website",
    site_name: "Baize",
    url: origin + pathname,
    image: `${origin}/icon-512.png`,
  };
  const tags = Object.entries(properties).map(([name, text]) => html`<meta property="og:${name}" content="${text}" />`);
  // Uses a new request without headers, since the asset's ETag and encoding don't apply to the
  // rewritten page.
  const page = await fetchPage(c.env, new Request(origin));
  const tagged = new HTMLRewriter()
    .on("head", { element: (head) => void head.append(tags.join(""), { html: true }) })
    .transform(page);
  const response = new Response(tagged.body, tagged);
  response.headers.delete("ETag");
  return response;
}

export const linkPreviews = new Hono<{ Bindings: Env }>()
  .get("/r/:code", (c) => servePageWithPreview(c, previewRoom))
  .get("/c/:id", (c) => servePageWithPreview(c, previewClub))
  .get("/c/:id/join/:invite", (c) => servePageWithPreview(c, previewClub));
