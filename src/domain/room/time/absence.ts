import { LIMITS } from "../../../protocol/limits.ts";
import type { Change } from "../change.ts";
import { isAttended, listSeatedPeople } from "../people.ts";
import type { RoomState } from "../state.ts";

/** Returns when the absence of `personId` began, or Infinity if they are not in `away`. */
export function getAwaySince({ away }: RoomState, personId: number | null): number {
  return away.find(({ person }) => person === personId)?.since ?? Number.POSITIVE_INFINITY;
}

export function getHostLentTime(room: RoomState): number {
  return getAwaySince(room, room.host) + LIMITS.hostAwayMs;
}

/** Updates `away` and `hostLent` from `context.present`. */
export function trackAbsences(change: Change): void {
  const { room } = change;
  const { present, now } = change.context;
  const needed = listSeatedPeople(room).map(({ id }) => id);
  if (room.host !== null && !needed.includes(room.host)) needed.push(room.host);
  const isAwaited = isAttended(room, present) || (room.host !== null && present.has(room.host));
  const awaited = isAwaited ? needed.filter((id) => !present.has(id)) : [];
  if (awaited.length !== room.away.length || awaited.some((id) => getAwaySince(room, id) > now)) {
    change.set({ away: awaited.map((id) => ({ person: id, since: Math.min(now, getAwaySince(room, id)) })) });
  }
  const hostLent = now >= getHostLentTime(change.room);
  if (hostLent !== room.hostLent) change.set({ hostLent });
}
