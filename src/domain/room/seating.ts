import type { BotLevel } from "../../bots/bot.ts";
import type { Refusal, Seat } from "../../engine/game.ts";
import { at, range } from "../../engine/lists.ts";
import { Stream } from "../../engine/random.ts";
import { createRefusal } from "../../protocol/errors.ts";
import { DEFAULT_LEVEL } from "./autoplay.ts";
import type { Change } from "./change.ts";
import { addWatcher, clearSeat, getPerson, getSeatIndex, listSeatedPeople, seatPerson } from "./people.ts";
import type { Person, RoomState } from "./state.ts";

// Seat changes in the lobby.

export function validateSeat({ seats }: RoomState, seat: Seat, expected?: "free" | "filled"): Refusal | undefined {
  if (seat >= seats.length) return createRefusal("no-such-seat", { seats: seats.length });
  if (expected === "free" && seats[seat]) return createRefusal("seat-taken");
  return expected === "filled" && !seats[seat] ? createRefusal("seat-empty") : undefined;
}

export function takeSeat(change: Change, person: Person, seat: Seat): Refusal | undefined {
  const from = getSeatIndex(change.room, person.id);
  if (from === seat) return undefined;
  if (from !== null && change.room.cold.settings.fixed) return createRefusal("fixed");
  const error = validateSeat(change.room, seat, "free");
  if (error) return error;
  if (from !== null) change.setSeat(from, null);
  seatPerson(change, seat, person);
  return undefined;
}

/** Frees `seat`, and makes `person` a watcher. */
export function leaveSeat(change: Change, seat: Seat, person: Person): void {
  clearSeat(change, seat, null);
  addWatcher(change, { ...person, reserved: undefined });
}

export function addBot(change: Change, seat: Seat, level: BotLevel = DEFAULT_LEVEL): Refusal | undefined {
  const error = validateSeat(change.room, seat, "free");
  if (!error) change.setSeat(seat, { kind: "bot", level });
  return error;
}

export function swapSeats(change: Change, a: Seat, b: Seat): Refusal | undefined {
  const { seats } = change.room;
  const error = validateSeat(change.room, Math.max(a, b));
  if (!error) change.set({ seats: seats.with(a, seats[b] ?? null).with(b, seats[a] ?? null) });
  return error;
}

export function shuffleSeats(change: Change): void {
  change.set({ seats: new Stream(change.context.drawSeed(), "seats").shuffled(change.room.seats) });
}

/** Resizes the lobby to `count` seats. People in removed seats move to free ones, or else replace bots. */
export function resizeSeats(change: Change, count: number): Refusal | undefined {
  const { room } = change;
  const people = listSeatedPeople(room).length;
  if (people > count) return createRefusal("too-few-seats", { people, seats: count });
  const seats = range(count).map((seat) => room.seats[seat] ?? null);
  for (const occupant of room.seats.slice(count).filter(getPerson)) {
    seats[seats.includes(null) ? seats.indexOf(null) : seats.findLastIndex((other) => other?.kind === "bot")] =
      occupant;
  }
  change.set({ seats, steps: seats.map(() => at(room.steps, 0)) });
  return undefined;
}
