import type { Refusal, Seat } from "../../engine/game.ts";
import { createRefusal, createTooSoonRefusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { getNameKey } from "../../protocol/name-key.ts";
import { displayName } from "../../protocol/text.ts";
import type { Change } from "./change.ts";
import { vacateSeat } from "./departures.ts";
import type { Participant } from "./match-spec.ts";
import {
  findPersonByPlayer,
  getPerson,
  getSeatIndex,
  hasStandIn,
  listParticipants,
  seatPerson,
  toParticipant,
} from "./people.ts";
import { createExpectedPerson, type Reservation } from "./plan.ts";
import { validateSeat } from "./seating.ts";
import { getRoomStatus, type Person, type RoomState } from "./state.ts";
import { getAwaySince } from "./time/absence.ts";
import { isTurnClockPending } from "./time/clocks.ts";
import { assignStandIn, getSeatClockEnd, restartWait } from "./time/waits.ts";

// Replacing a seat's occupant: temporarily by a stand-in, or permanently by another person.

export function requestStandIn(change: Change, seat: Seat): Refusal | undefined {
  const { room, context } = change;
  const error = validateSeat(room, seat, "filled");
  if (error) return error;
  const person = getPerson(room.seats[seat]);
  if (!person || context.present.has(person.id)) return createRefusal("not-absent");
  if (hasStandIn(room.seats[seat])) return undefined;
  // In a person's own run or a fixed room, a reload must not be long enough for a rival to start a stand-in.
  const earlyMs = getAwaySince(room, person.id) + LIMITS.standInAfterMs - context.now;
  if ((context.game.leaving === "resigns" || room.cold.settings.fixed) && earlyMs > 0)
    return createTooSoonRefusal("stand-in", Math.min(earlyMs, LIMITS.standInAfterMs));
  const { turnSeconds } = room.cold.settings;
  if (turnSeconds !== null && isTurnClockPending(room, seat))
    return createTooSoonRefusal(
      "turn-clock",
      Math.min(Math.max(0, getSeatClockEnd(room, seat) - context.now) || turnSeconds * 1000, turnSeconds * 1000),
    );
  assignStandIn(change, seat);
  return undefined;
}

/** A person who left returns with a new token, so they are also matched by player and by name. */
function hasHeldAnotherSeat(room: RoomState, candidate: Pick<Person, "name" | "player">, seat: Seat): boolean {
  const filterOtherSeats = (held: readonly Participant[]): Participant[] => held.filter((other) => other.seat !== seat);
  const { leavers } = room.cold;
  const byPlayer = filterOtherSeats([...listParticipants(room), ...leavers]).some(
    ({ player }) => player && player === candidate.player,
  );
  return byPlayer || filterOtherSeats(leavers).some(({ name }) => getNameKey(name) === getNameKey(candidate.name));
}

function takeOverSeat(change: Change, seat: Seat, person: Person, host?: Person): void {
  seatPerson(change, seat, person);
  if (getRoomStatus(change.room) !== "playing") return;
  const { steps, cold } = change.room;
  change.set({ steps: steps.map((step, index) => (index === seat ? step + 1 : step)) });
  const earlierMoveCount = change.room.play?.tallies[seat]?.moveCount;
  const latecomer = { ...toParticipant({ kind: "human", person }, seat), earlierMoveCount };
  change.updateCold({ latecomers: [...cold.latecomers, latecomer] });
  change.addNote({ type: "seated", seat, name: person.name, twin: person.twin, by: host && displayName(host) });
  if (!change.context.present.has(person.id)) change.updateTally(seat, () => ({ unseen: "awaited" }));
  restartWait(change, seat);
}

export function seatWatcher(change: Change, host: Person, id: number, seat: Seat): Refusal | undefined {
  const { room, context } = change;
  const watcher = room.cold.watchers.find((person) => person.id === id);
  if (!watcher) return createRefusal("no-such-watcher");
  const error = validateSeat(room, seat);
  if (error) return error;
  if (getPerson(room.seats[seat])) return createRefusal("seat-taken");
  if (!context.present.has(id)) return createRefusal("watcher-offline");
  if (getRoomStatus(room) === "playing") {
    if (hasHeldAnotherSeat(room, watcher, seat)) return createRefusal("held-another-seat");
    if (room.cold.notes.length >= LIMITS.matchNotes)
      return createRefusal("too-many-changes", { limit: LIMITS.matchNotes });
  }
  takeOverSeat(change, seat, watcher, host);
  return undefined;
}

/** Reserves `seat` for `reservation`, and removes its current occupant. It is idempotent. */
export function reassignSeat(change: Change, seat: Seat, reservation: Reservation): Refusal | undefined {
  const { room } = change;
  const known = findPersonByPlayer(room, reservation.player);
  const held = known ? getSeatIndex(room, known.id) : null;
  if (held === seat) return undefined;
  const error = validateSeat(room, seat);
  if (error) return error;
  if (getRoomStatus(room) === "finished") return createRefusal("not-playing");
  if (held !== null || hasHeldAnotherSeat(room, { name: "", ...reservation }, seat))
    return createRefusal("held-another-seat");
  const holder = getPerson(room.seats[seat]);
  if (holder) vacateSeat(change, seat, holder, "removed");
  // The player may have been replaced in this room earlier.
  change.updateCold({
    revokedTokens: change.room.cold.revokedTokens.filter(({ player }) => !player || player !== reservation.player),
  });
  takeOverSeat(change, seat, { ...(known ?? createExpectedPerson(change, reservation)), reserved: true });
  return undefined;
}
