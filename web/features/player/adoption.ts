import type { Credentials } from "../../../src/protocol/players.ts";
import { loadServerRooms, type StoredRoom } from "../../kit/room/stored-rooms.ts";
import { createPlayerClient } from "../../kit/session/client.ts";

/** Stays below the rate limit on room lookups. Remaining seats are adopted on the next page load. */
const MAX_BATCH_SIZE = 60;

export function listHeldSeats(): [string, StoredRoom][] {
  return loadServerRooms().filter(([, { seat }]) => typeof seat === "number");
}

/** Returns the stored seats that have a token but no player. Most were taken with release 1.0. */
export function listUnclaimedSeats(): [string, StoredRoom][] {
  return listHeldSeats().filter(([, { room, seat }]) => !room?.seats[seat ?? 0]?.player);
}

/** Links `seats` and their finished matches to `me`. Returns the codes of rooms whose token no longer holds a seat. */
export async function adoptSeats(me: Credentials, seats: readonly [string, StoredRoom][]): Promise<string[]> {
  const adoptSeat = async ([code, { token }]: [string, StoredRoom]): Promise<string[]> =>
    (await createPlayerClient(me).adoptSeat(code, token)) ? [] : [code];
  const lost = await Promise.all(seats.slice(0, MAX_BATCH_SIZE).map((seat) => adoptSeat(seat).catch(() => [])));
  return lost.flat();
}
