import { LIMITS } from "../../../protocol/limits.ts";
import { findAutomaticSeat, playAutomaticSeats } from "../autoplay.ts";
import type { Change } from "../change.ts";
import { playRoomAction } from "../match.ts";
import { isAttended } from "../people.ts";
import { startIfDue } from "../start.ts";
import type { RoomContext, RoomState } from "../state.ts";
import { getHostLentTime, trackAbsences } from "./absence.ts";
import { canRunUnattended, getClockDeadline, RUNAWAY, syncClocks, TURN_CLOCK_ID } from "./clocks.ts";
import { endOverdueWaits, getWaitDeadline, listHumanWaits } from "./waits.ts";

// `settleRoom` does all time-dependent work, and `getNextDeadline` returns when it is next needed.

const NEVER = Number.POSITIVE_INFINITY;

function expireClocks(change: Change): void {
  for (;;) {
    const { play } = change.room;
    const [first] = play?.clocks.toSorted((a, b) => getClockDeadline(a) - getClockDeadline(b)) ?? [];
    if (!play || !first || getClockDeadline(first) > change.context.now) return;
    change.updatePlay({ clocks: play.clocks.map((clock) => (clock === first ? { ...clock, expired: true } : clock)) });
    if (first.id === TURN_CLOCK_ID) {
      if (first.seat !== null) change.updateTally(first.seat, () => ({ timedOut: true }));
      continue;
    }
    const error = playRoomAction(change, { type: "timeout", timer: first.id });
    if (error) change.errorCodes.push(`timeout-refused:${error.code}`);
  }
}

function shouldAdvance(room: RoomState, { present }: RoomContext): boolean {
  return present.size > 0 || canRunUnattended(room);
}

export function unsealRoom(change: Change): void {
  const { arrangement } = change.room.cold;
  if (arrangement.sealed) change.updateCold({ arrangement: { ...arrangement, sealed: undefined } });
}

function getUnsealTime({ cold }: RoomState): number {
  return cold.arrangement.sealed?.until ?? NEVER;
}

/** Returns whether records are withheld at `now`, even if the alarm that unseals the room has not fired yet. */
export function isSealed(room: RoomState, now: number): boolean {
  return room.cold.arrangement.sealed !== undefined && now < getUnsealTime(room);
}

/** Applies all consequences of the current time and presence. It is idempotent, and every input ends with it. */
export function settleRoom(change: Change): void {
  if (change.context.now >= getUnsealTime(change.room)) unsealRoom(change);
  trackAbsences(change);
  startIfDue(change);
  syncClocks(change);
  if (!shouldAdvance(change.room, change.context)) return;
  expireClocks(change);
  endOverdueWaits(change);
  playAutomaticSeats(change);
}

export function getExpiryTime({ match, play, changedAt, cold }: RoomState): number {
  if (match > 1 || play) return changedAt + LIMITS.idleRoomMs;
  return changedAt + (cold.name || cold.arrangement.club ? LIMITS.namedLobbyMs : LIMITS.unusedRoomMs);
}

function getNextMoveTime(room: RoomState, context: RoomContext): number {
  const { now, present } = context;
  if (!room.play) {
    const canStart = isAttended(room, present) && !room.seats.includes(null);
    return canStart ? (room.cold.arrangement.startBy ?? NEVER) : NEVER;
  }
  if (!shouldAdvance(room, context)) return NEVER;
  if (findAutomaticSeat(room) === undefined)
    return Math.min(
      ...room.play.clocks.map(getClockDeadline),
      ...listHumanWaits(room).map((wait) => getWaitDeadline(room, wait)),
    );
  const runaway = room.rev > RUNAWAY.rev && !isAttended(room, present);
  return runaway ? Math.max(now, room.changedAt + RUNAWAY.pauseMs) : now;
}

/** Returns when the room next needs its alarm, or Infinity. */
export function getNextDeadline(room: RoomState, context: RoomContext): number {
  if (room.closed) return NEVER;
  const hostLentTime = room.hostLent ? NEVER : getHostLentTime(room);
  return Math.min(getExpiryTime(room), getUnsealTime(room), hostLentTime, getNextMoveTime(room, context));
}

/** Returns how long a socket that pings may be silent. It is shorter while a game's own clock runs against a seat. */
export function getSilenceTimeoutMs({ play }: RoomState): number {
  const onTheClock = play?.clocks.some(
    ({ id, seat, since }) => id !== TURN_CLOCK_ID && seat !== null && since !== null,
  );
  return onTheClock ? LIMITS.silenceOnTheClockMs : LIMITS.silenceMs;
}
