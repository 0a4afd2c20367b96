import { getRoom } from "../../../src/client/http.ts";
import { PLAYER_LIMITS } from "../../../src/protocol/player-limits.ts";
import type { MySeat } from "../../../src/protocol/players.ts";
import type { RoomInfo } from "../../../src/protocol/server-frames.ts";
import { displayName } from "../../../src/protocol/text.ts";
import { isRefusal } from "../../kit/network/errors.ts";
import { t as shell } from "../../kit/page/locales/index.ts";
import {
  createStoredRoom,
  deleteStoredRoom,
  loadRoom,
  type StoredRoom,
  updateStoredRoom,
} from "../../kit/room/stored-rooms.ts";
import { createPlayerClient } from "../../kit/session/client.ts";
import { ensurePlayer, findOwnSeat, loadName, loadPlayer } from "../../kit/session/identity.ts";
import { detectRevocation } from "../../kit/session/revocation.ts";
import { adoptSeats, listHeldSeats, listUnclaimedSeats } from "./adoption.ts";

/** Stays below the rate limit on room lookups. The server lists rooms that await the player first. */
const MAX_REFRESHED_ROOMS = 24;

/** Returns the player's seats from all devices, or an empty array on failure. */
async function fetchSeats(signal: AbortSignal): Promise<readonly MySeat[]> {
  const me = await loadPlayer();
  if (!me) return [];
  try {
    return (await detectRevocation(createPlayerClient(me, signal).seats({ limit: PLAYER_LIMITS.seats }))).items;
  } catch {
    return [];
  }
}

/** Returns the current index of the stored seat's occupant, matched by name, or null if they were removed. */
function findSeatByName({ room: before, seat }: StoredRoom, room: RoomInfo): number | null {
  const me = typeof seat === "number" && before?.seats[seat];
  const index = room.seats.findIndex(
    (other) => me && other?.kind === "human" && displayName(other) === displayName(me),
  );
  return index < 0 ? null : index;
}

async function refreshRoom(code: string, signal: AbortSignal): Promise<void> {
  try {
    const room = await getRoom(location.origin, code, { signal });
    const [storedRoom, seat] = [loadRoom(code), findOwnSeat(room)];
    if (storedRoom) updateStoredRoom(code, { room, seat: seat ?? findSeatByName(storedRoom, room) });
    else if (seat !== undefined) createStoredRoom(code, { room, seat });
  } catch (error) {
    if (isRefusal(error, "no-such-room")) deleteStoredRoom(code);
  }
}

/** Returns the codes of the rooms whose seats it tried to adopt. */
async function adoptUnclaimedSeats(): Promise<string[]> {
  const seats = listUnclaimedSeats();
  const me = seats.length > 0 && (await ensurePlayer(loadName() ?? shell("defaultName")));
  if (!me) return [];
  for (const code of await adoptSeats(me, seats)) updateStoredRoom(code, { seat: null });
  return seats.map(([code]) => code);
}

/** Synchronizes the stored rooms with the server, including seats taken on the player's other devices. */
export async function refreshRooms(signal: AbortSignal): Promise<readonly MySeat[]> {
  const adopted = await adoptUnclaimedSeats();
  const serverSeats = await fetchSeats(signal);
  const localSeats = listHeldSeats().map(([room, storedRoom]) => ({ room, status: storedRoom.room?.status }));
  const open = [...serverSeats, ...localSeats].filter(
    ({ room, status }) => status !== "finished" && !loadRoom(room)?.hidden,
  );
  const codes = new Set([...open.map(({ room }) => room), ...adopted]);
  await Promise.all([...codes].slice(0, MAX_REFRESHED_ROOMS).map((code) => refreshRoom(code, signal)));
  return serverSeats;
}
