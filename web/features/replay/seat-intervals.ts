import type { Game, Seat } from "../../../src/engine/game.ts";
import type { MatchRecord } from "../../../src/protocol/record.ts";
import type { MatchNote } from "../../../src/protocol/server-frames.ts";

export type Occupant = MatchRecord["seats"][number];

/** The range of moves during which one human or bot occupied a seat. Move numbers start at 1. */
export interface SeatInterval {
  readonly seat: Seat;
  readonly occupant: Occupant;
  /** The number of actions before the interval started. */
  readonly from: number;
  readonly moves: readonly number[];
  /** The number of `moves` made by a clock or a stand-in. */
  readonly playedFor: number;
  readonly ended?: "left" | "removed";
}

function getNextOccupant(game: Game, note: Exclude<MatchNote, { type: "settings" }>): Occupant | undefined {
  if (note.type === "seated") return { name: note.name, twin: note.twin, kind: "human" };
  return game.leaving === "bot-takes-over" ? { name: `Bot ${note.seat + 1}`, kind: "bot" } : undefined;
}

/** Returns one interval for each occupant of each seat, ordered by start. */
export function buildSeatIntervals(game: Game, { seats, notes = [], actions }: MatchRecord): SeatInterval[] {
  const intervals: Omit<SeatInterval, "moves" | "playedFor">[] = seats.map((occupant, seat) => ({
    seat,
    occupant,
    from: 0,
  }));
  for (const note of notes) {
    if (note.type === "settings") continue;
    const held = intervals.findLastIndex(({ seat }) => seat === note.seat);
    const previous = intervals[held];
    if (previous && note.type !== "seated") intervals[held] = { ...previous, ended: note.type };
    const occupant = getNextOccupant(game, note);
    if (occupant) intervals.push({ seat: note.seat, occupant, from: note.at });
  }
  return intervals.map((interval, index) => {
    const until = intervals.slice(index + 1).find(({ seat }) => seat === interval.seat)?.from ?? actions.length;
    const recorded = [...actions.entries()]
      .slice(interval.from, until)
      .filter(([, { seat }]) => seat === interval.seat);
    const playedFor = recorded.filter(([, { by }]) => by === "clock" || by === "stand-in").length;
    return { ...interval, moves: recorded.map(([index]) => index + 1), playedFor };
  });
}

/** Returns the occupants by seat at `move`. For `Infinity`, returns the final occupants with `left` set. */
export function getOccupantsAt(intervals: readonly SeatInterval[], move: number): Occupant[] {
  const occupants: Occupant[] = [];
  for (const { seat, occupant, from, ended } of intervals) {
    if (from < move || !occupants[seat])
      occupants[seat] = { ...occupant, left: move === Infinity && ended !== undefined };
  }
  return occupants;
}
