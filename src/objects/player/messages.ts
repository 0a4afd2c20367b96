import type { AccessEvent } from "../../protocol/notices.ts";
import type { PushMessage } from "../../protocol/players.ts";
import type { Envelope } from "../../runtime/outbox.ts";
import type { Subscriber } from "../interfaces.ts";

/** What a player's outbox holds. The field names are stored names. */
export type PlayerMessage =
  | { readonly type: "push"; readonly device: number; readonly message: PushMessage }
  /** `name` is null once the player is deleted. */
  | { readonly type: "club"; readonly club: string; readonly player: string; readonly name: string | null }
  | { readonly type: "forgetCodes"; readonly player: string }
  | { readonly type: "access"; readonly subscriber: Subscriber; readonly event: AccessEvent }
  /** Sends the next batch of this player's data to the player that it is being merged into. */
  | { readonly type: "transfer" }
  | { readonly type: "deleteRedirect"; readonly player: string };

/** About an hour of retries, after which the turn has probably been played. */
const MAX_PUSH_ATTEMPTS = 12;

export function toEnvelope(message: PlayerMessage): Envelope<PlayerMessage> {
  switch (message.type) {
    case "push":
      return {
        destination: `push:${message.device}`,
        replaceKey: message.message.room,
        maxAttempts: MAX_PUSH_ATTEMPTS,
        message,
      };
    case "club":
      return { destination: `club:${message.club}`, replaceKey: message.player, message };
    case "access":
      return { destination: message.subscriber, message };
    case "transfer":
      return { destination: "transfer", message };
    case "deleteRedirect":
      return { destination: `player:${message.player}`, message };
    case "forgetCodes":
      return { destination: "key-store", message };
  }
}
