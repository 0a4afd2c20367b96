import { Webhook } from "standardwebhooks";
import type { Club } from "../../domain/club/club.ts";
import { isWebhookAllowed } from "../../domain/club/webhooks.ts";
import { computeSignature } from "../../domain/player/keys.ts";
import type { WebhookMessage } from "./messages.ts";

export function deriveWebhookSecret({ secret }: Club, webhook: string): string {
  // Standard Webhooks requires 24 to 64 bytes, in base64.
  return `whsec_${btoa(computeSignature(secret, "webhook", webhook).slice(0, 48))}`;
}

/** Returns one message for each webhook of `club`. */
export function buildWebhookMessages(
  club: Club,
  type: "match.ended" | "match.corrected" | "event.ended",
  data: object,
): WebhookMessage[] {
  const body = JSON.stringify({ type, timestamp: new Date().toISOString(), data: { club: club.id, ...data } });
  return club.webhooks.map(({ id }) => ({ type: "webhook", webhook: id, body }));
}

/** Rejects unless the response is 2xx. A redirect counts as a failure, and is not followed. */
export async function callWebhook(
  club: Club,
  id: string,
  { webhook, body }: WebhookMessage,
  { allowLoopback, signal }: { allowLoopback: boolean; signal: AbortSignal },
): Promise<void> {
  const url = club.webhooks.find((candidate) => candidate.id === webhook)?.url;
  // It may have been removed, or added while the server allowed loopback addresses.
  if (!url || !isWebhookAllowed(new URL(url), allowLoopback)) return;
  const now = new Date();
  const response = await fetch(url, {
    method: "POST",
    redirect: "manual",
    signal,
    headers: {
      "Content-Type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Webhook(deriveWebhookSecret(club, webhook)).sign(id, now, body),
    },
    body,
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`The webhook responded with status ${response.status}`);
}
