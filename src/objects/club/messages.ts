import type { ClubTask } from "../../domain/club/club.ts";
import { formatTableTag } from "../../domain/club/rounds.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import type { Envelope } from "../../runtime/outbox.ts";

export interface WebhookMessage {
  readonly type: "webhook";
  readonly webhook: string;
  readonly body: string;
}

/** What a club's outbox holds. */
export type ClubMessage = ClubTask | WebhookMessage;

export function getPlayerDestination(player: string): string {
  return `player:${player}`;
}

export function getWebhookDestination(webhook: string): string {
  return `webhook:${webhook}`;
}

export function isRoomDestination(destination: string): boolean {
  return destination.startsWith("room:");
}

export function toEnvelope(message: ClubMessage): Envelope<ClubMessage> {
  if (message.type === "webhook")
    return { destination: getWebhookDestination(message.webhook), maxAttempts: CLUB_LIMITS.webhookAttempts, message };
  if (message.type === "linkPlayer")
    return { destination: getPlayerDestination(message.player), replaceKey: "link", message };
  return { destination: `room:${"code" in message ? message.code : formatTableTag(message.at)}`, message };
}
