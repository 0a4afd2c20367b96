import { Stream } from "../../engine/random.ts";
import { drawCode } from "../../protocol/room-code.ts";
import { computeSignature } from "../player/keys.ts";
import type { RoomPlan } from "../room/plan.ts";
import type { Club } from "./club.ts";

export function deriveInvite({ secret, made }: Club): string {
  return computeSignature(secret, "invite", String(made.invites)).slice(0, 20);
}

/** `typed` may be in any case, or the whole link with a chat app's punctuation after it. */
export function isInvite(club: Club, typed: string): boolean {
  return (
    typed
      .toLowerCase()
      .match(/[\da-f]{20}/g)
      ?.at(-1) === deriveInvite(club)
  );
}

/**
 * Generates a deterministic sequence of codes for one room, so that a retry finds the room already
 * created.
 */
export function createRoomCodeGenerator(secret: string, { club }: RoomPlan): () => string {
  const random = new Stream(computeSignature(secret, "room", `${club?.id} ${club?.tag}`), "code");
  return () => drawCode(random);
}

/** Depends only on the club's `secret`, `event` and `round`, so no table can influence it. */
export function deriveRoundSeed({ secret }: Club, event: string, round: number): string {
  return computeSignature(secret, "deal", `${event}:${round}`);
}
