import type { AddressedNotice } from "../../protocol/notices.ts";
import type { Envelope } from "../../runtime/outbox.ts";

/** A seat or table notice replaces the previous one for its receiver. Every result is delivered. */
export function toEnvelope(message: AddressedNotice): Envelope<AddressedNotice> {
  const { type } = message.notice;
  const destination = "player" in message ? `player:${message.player}` : `club:${message.club}`;
  return { destination, replaceKey: type === "result" ? undefined : type, message };
}
