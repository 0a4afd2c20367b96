import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import { createError } from "../../protocol/errors.ts";
import type { Change } from "./change.ts";

/** The fields of a parsed `URL`: in lower case, and with IP addresses in canonical form. */
export interface WebhookAddress {
  readonly href: string;
  readonly protocol: string;
  readonly hostname: string;
  readonly username: string;
  readonly password: string;
}

/** Top-level names that are reserved, or commonly used, for private networks. */
const PRIVATE_ENDING =
  /\.(localhost|local|localdomain|internal|intranet|private|lan|home|corp|arpa|test|example|invalid|onion|alt)$/;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/**
 * Checks the host name only. The runtime blocks a public name that resolves to a private address.
 */
export function isWebhookAllowed({ protocol, hostname, username, password }: WebhookAddress, local: boolean): boolean {
  if (username || password) return false;
  if (LOOPBACK.includes(hostname)) return local && /^https?:$/.test(protocol);
  const name = hostname.replace(/\.$/, "");
  return protocol === "https:" && /^([\w-]+\.)+[a-z][\w-]*$/.test(name) && !PRIVATE_ENDING.test(name);
}

export function addWebhook(change: Change, address: WebhookAddress): void {
  const { webhooks } = change.club;
  if (!isWebhookAllowed(address, change.context.localWebhooks)) throw createError("bad-webhook");
  if (webhooks.length >= CLUB_LIMITS.webhooks) throw createError("too-many-webhooks", { limit: CLUB_LIMITS.webhooks });
  const id = change.allocateId("webhooks");
  change.update({ webhooks: [...webhooks, { id, url: address.href }] });
}

export function removeWebhook(change: Change, id: string): void {
  const webhooks = change.club.webhooks.filter((webhook) => webhook.id !== id);
  if (webhooks.length === change.club.webhooks.length) throw createError("no-such-webhook");
  change.update({ webhooks });
}
