import type { Seat, Timer } from "../../../engine/game.ts";
import { isCorrespondenceClock } from "../../../protocol/limits.ts";
import type { Change } from "../change.ts";
import { getActivePerson, isAttended } from "../people.ts";
import type { Clock, Play, RoomContext, RoomState } from "../state.ts";

/** The id of the room's own turn clock. All other ids are the game's. */
export const TURN_CLOCK_ID = "turn";

/**
 * Some house rules allow a match that never ends, which would fill the storage. Past `rev`, a room stops running
 * unattended, and with only watchers its bots pause for `pauseMs` between events.
 */
export const RUNAWAY = { rev: 30_000, pauseMs: 10_000 };

export function isByCorrespondence({ cold }: RoomState): boolean {
  return isCorrespondenceClock(cold.settings.turnSeconds);
}

/** Returns whether the turn clock of `seat` must run out before a stand-in may take it. */
export function isTurnClockPending(room: RoomState, seat: number): boolean {
  if (!room.play || room.cold.settings.turnSeconds === null) return false;
  const { timedOut, unseen } = room.play.tallies[seat] ?? {};
  // In a live game no clock runs against someone who has never connected, so there is none to wait for.
  return !timedOut && (!unseen || isByCorrespondence(room));
}

/** Returns whether clocks run and bots move while nobody is connected. */
export function canRunUnattended(room: RoomState): boolean {
  if (room.rev > RUNAWAY.rev) return false;
  return (
    room.cold.arrangement.idleTimeoutMs !== undefined || (isByCorrespondence(room) && room.seats.some(getActivePerson))
  );
}

export function getRemainingMs(clock: Clock, now: number): number {
  return Math.max(0, clock.ms - clock.usedMs - (clock.since === null ? 0 : now - clock.since));
}

/** Returns when the clock expires, or Infinity if it is stopped or has expired. */
export function getClockDeadline({ since, ms, usedMs, expired }: Clock): number {
  return since === null || expired ? Number.POSITIVE_INFINITY : since + ms - usedMs;
}

function getTurnTimers(room: RoomState, play: Play, now: number): Timer[] {
  const { turnSeconds } = room.cold.settings;
  if (turnSeconds === null) return [];
  return play.toAct.flatMap((seat) => {
    if (!getActivePerson(room.seats[seat])) return [];
    const existing = play.clocks.find((clock) => clock.id === TURN_CLOCK_ID && clock.seat === seat);
    const running = play.tallies[seat]?.unseen !== "awaited" || isByCorrespondence(room);
    return {
      id: TURN_CLOCK_ID,
      seat,
      running,
      ms: existing?.ms ?? turnSeconds * 1000 + Math.max(0, play.shownAt - now),
    };
  });
}

function getGameTimers({ seats }: RoomState, play: Play, { game, present }: RoomContext): readonly Timer[] {
  if (!game.timers) return [];
  const absent = seats.flatMap((occupant, seat): Seat[] => {
    const person = getActivePerson(occupant);
    return person && !present.has(person.id) ? [seat] : [];
  });
  const timers = game.timers(play.state, absent);
  const isAwaited = play.tallies.some(({ unseen }) => unseen === "awaited");
  return isAwaited ? timers.map((timer) => ({ ...timer, running: timer.running && timer.seat === null })) : timers;
}

function reconcileClock({ id, seat, ms }: Timer, running: boolean, old: Clock | undefined, now: number): Clock {
  if (!old) return { id, seat, ms, usedMs: 0, since: running ? now : null, expired: false };
  if (running === (old.since !== null)) return old.ms === ms ? old : { ...old, ms };
  return { ...old, ms, usedMs: old.usedMs + now - (old.since ?? now), since: running ? now : null };
}

/**
 * Reconciles the clocks with the turn timers and `Game.timers`. In a live game they stop while no seated person is
 * connected.
 */
export function syncClocks(change: Change): void {
  const { room, context } = change;
  const { play } = room;
  if (!play) return;
  const timers = play.outcome ? [] : [...getTurnTimers(room, play, context.now), ...getGameTimers(room, play, context)];
  if (timers.length === 0 && play.clocks.length === 0) return;
  const isTimeRunning = isAttended(room, context.present) || canRunUnattended(room);
  const clocks = timers.map((timer) => {
    const old = play.clocks.find(({ id, seat }) => id === timer.id && seat === timer.seat);
    return reconcileClock(timer, timer.running && isTimeRunning, old, context.now);
  });
  const same = clocks.length === play.clocks.length && clocks.every((clock, index) => clock === play.clocks[index]);
  if (!same) change.updatePlay({ clocks });
}
