import { isRefusal } from "../network/errors.ts";
import { player } from "../session/identity.ts";
import { loadRoom } from "./stored-rooms.ts";

/**
 * Runs `request` with the player's key, and again with the token of room `code` if that room is locked to the key. The
 * two can belong to different participants, as after a seat was moved here by a pass.
 */
export function withRoomCredential<Value>(
  code: string | undefined,
  request: (key: string | undefined) => Promise<Value>,
): Promise<Value> {
  return request(player.peek()?.key).catch((error: unknown) => {
    const token = code && loadRoom(code)?.token;
    if (!token || !isRefusal(error, "room-locked")) throw error;
    return request(token);
  });
}
