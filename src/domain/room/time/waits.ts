import type { Refusal, Seat } from "../../../engine/game.ts";
import { createRefusal, createTooSoonRefusal } from "../../../protocol/errors.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import type { Change } from "../change.ts";
import { playRoomAction } from "../match.ts";
import { getActivePerson, getPerson, hasStandIn } from "../people.ts";
import type { RoomState, Wait } from "../state.ts";
import { getClockDeadline, isByCorrespondence, syncClocks, TURN_CLOCK_ID } from "./clocks.ts";

/** Returns the waits of seats that a person plays, without bots and stand-ins. */
export function listHumanWaits({ play, seats }: RoomState): Wait[] {
  return play?.waits.filter(({ seat }) => getActivePerson(seats[seat])) ?? [];
}

/** Returns when the last running clock of `seat` expires, or 0 if it has none. Nothing is done for the seat before that. */
export function getSeatClockEnd({ play }: RoomState, seat: Seat): number {
  const isPaused = play?.clocks.some(
    ({ id, ...clock }) => id === TURN_CLOCK_ID && clock.seat === seat && clock.since === null,
  );
  if (isPaused && play?.tallies[seat]?.unseen === undefined) return Number.POSITIVE_INFINITY;
  const running = play?.clocks.filter((clock) => clock.seat === seat && clock.since !== null) ?? [];
  return Math.max(0, ...running.map((clock) => getClockDeadline({ ...clock, expired: false })));
}

/** Returns when the game continues without the seat of `wait`. By correspondence, only the turn clock does that. */
export function getWaitDeadline(room: RoomState, { seat, since, nudgedAt }: Wait): number {
  if (isByCorrespondence(room)) return Number.POSITIVE_INFINITY;
  const afterNudge = (nudgedAt ?? Number.POSITIVE_INFINITY) + LIMITS.nudgeGraceMs;
  const afterIdle = since + (room.cold.arrangement.idleTimeoutMs ?? Number.POSITIVE_INFINITY);
  return Math.max(Math.min(afterNudge, afterIdle), getSeatClockEnd(room, seat));
}

function setWait(change: Change, wait: Wait): void {
  change.updatePlay({ waits: change.room.play?.waits.map((old) => (old.seat === wait.seat ? wait : old)) });
}

export function restartWait(change: Change, seat: Seat): void {
  setWait(change, { seat, since: change.context.now });
}

export function nudgeSeat(change: Change, from: Seat, seat: Seat): Refusal | undefined {
  const { room, context } = change;
  if (seat === from) return createRefusal("nudge-self");
  const wait = listHumanWaits(room).find((old) => old.seat === seat);
  if (!wait) return createTooSoonRefusal("not-waiting", LIMITS.nudgeAfterMs);
  const earlyMs = wait.since + LIMITS.nudgeAfterMs - context.now;
  if (earlyMs > 0) return createTooSoonRefusal("nudge", earlyMs);
  if (wait.nudgedAt === undefined) setWait(change, { ...wait, nudgedAt: context.now });
  return undefined;
}

function stopAwaiting(change: Change, seat: Seat): void {
  if (change.room.play?.tallies[seat]?.unseen === "awaited") change.updateTally(seat, () => ({ unseen: "given-up" }));
}

export function assignStandIn(change: Change, seat: Seat): void {
  const person = getPerson(change.room.seats[seat]);
  if (person) change.setSeat(seat, { kind: "human", person, standIn: true });
  stopAwaiting(change, seat);
}

/** Assigns a stand-in to `seat`. With `forfeits`, a seat that is a person's own run resigns instead. */
export function continueWithoutSeat(change: Change, seat: Seat, forfeits: boolean): void {
  if (forfeits && change.context.game.leaving === "resigns") playRoomAction(change, { type: "resign", seat });
  else {
    assignStandIn(change, seat);
    syncClocks(change);
    change.publish();
  }
}

/** Continues the game without each seat whose `getWaitDeadline` has passed. */
export function endOverdueWaits(change: Change): void {
  for (const { seat } of listHumanWaits(change.room)) {
    const wait = listHumanWaits(change.room).find((old) => old.seat === seat);
    if (!wait || getWaitDeadline(change.room, wait) > change.context.now) continue;
    stopAwaiting(change, seat);
    restartWait(change, seat);
    if (playRoomAction(change, { type: "idle", seat })) continueWithoutSeat(change, seat, true);
  }
}

/** Records that the person of `seat` is active: ends any stand-in, and restarts a nudge that expired unseen. */
export function recordReturn(change: Change, seat: Seat): void {
  const { room, context } = change;
  const person = getPerson(room.seats[seat]);
  if (!person || !room.play) return;
  const { unseen, timedOut } = room.play.tallies[seat] ?? {};
  if ((unseen || timedOut) && !room.play.outcome)
    change.updateTally(seat, () => ({ unseen: undefined, timedOut: undefined }));
  const wait = room.play.waits.find((old) => old.seat === seat);
  if (hasStandIn(room.seats[seat])) {
    change.setSeat(seat, { kind: "human", person });
    restartWait(change, seat);
  } else if (wait?.nudgedAt !== undefined && wait.nudgedAt + LIMITS.nudgeGraceMs <= context.now) {
    setWait(change, { ...wait, nudgedAt: isByCorrespondence(room) ? undefined : context.now });
  }
}
