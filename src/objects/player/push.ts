import { buildPushPayload } from "@block65/webcrypto-web-push";
import * as z from "zod";
import type { Subscription } from "../../domain/player/push.ts";
import type { PushMessage } from "../../protocol/players.ts";
import { hashSecret } from "../../records/hash.ts";
import type { ServerSecrets } from "../interfaces.ts";

type PushKeys = ServerSecrets["push"];

const DAY_SECONDS = 86_400;
/** Statuses for a subscription that has expired, or that belongs to other VAPID keys. */
const EXPIRED_STATUSES = [403, 404, 410];

const jwkSchema = z.object({ x: z.string(), y: z.string(), d: z.string() });

export async function generatePushKeys(): Promise<PushKeys> {
  const pair = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, true, ["sign"]);
  const { x, y, d } = jwkSchema.parse(
    await crypto.subtle.exportKey("jwk", "privateKey" in pair ? pair.privateKey : pair),
  );
  const point = Uint8Array.of(
    4,
    ...[x, y].flatMap((half) => [...Uint8Array.fromBase64(half, { alphabet: "base64url" })]),
  );
  return { publicKey: point.toBase64({ alphabet: "base64url", omitPadding: true }), privateKey: d };
}

/** Rejects if the push must be retried. */
export async function sendPush(
  keys: PushKeys,
  to: Subscription,
  message: PushMessage,
  signal: AbortSignal,
): Promise<"sent" | "expired"> {
  const secondsLeft = message.dueAt ? Math.ceil((Date.parse(message.dueAt) - Date.now()) / 1000) : DAY_SECONDS;
  // The service replaces a queued message with the same topic. It is hashed, since the room's code
  // lets anyone spectate.
  const topic = hashSecret(keys.privateKey + message.room).slice(0, 32);
  const request = await buildPushPayload(
    {
      data: JSON.stringify({ ...message, language: to.language }),
      options: { ttl: Math.max(60, secondsLeft), topic, urgency: "high" },
    },
    // The library signs only https endpoints, and `BAIZE_PUSH_ORIGIN` may be a local http server.
    { endpoint: to.endpoint.replace(/^http:/, "https:"), keys: to.keys, expirationTime: null },
    { ...keys, subject: to.sender },
  );
  const response = await fetch(to.endpoint, { ...request, redirect: "manual", signal });
  await response.body?.cancel();
  if (response.ok) return "sent";
  if (EXPIRED_STATUSES.includes(response.status)) return "expired";
  throw new Error(`The push service responded with status ${response.status}`);
}
