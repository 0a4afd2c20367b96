import type { WatchedRoom } from "../../protocol/operator.ts";
import { displayName } from "../../protocol/text.ts";
import { listSeatedPeople } from "../room/people.ts";
import { getRoomStatus, type RoomState } from "../room/state.ts";
import type { Counts } from "./days.ts";

/** The operator's view of a room. Only the move that ends a match changes it. */
export type RoomStatusSummary = Omit<WatchedRoom, "heardAt">;

export function summarizeRoom(room: RoomState, present: ReadonlySet<number>): RoomStatusSummary {
  return {
    code: room.code,
    game: room.game,
    name: room.cold.name,
    status: room.closed ? "closed" : getRoomStatus(room),
    match: room.match,
    people: listSeatedPeople(room).map((person) => ({
      name: displayName(person),
      player: person.player,
      online: present.has(person.id),
    })),
  };
}

const countStartedMatches = ({ match, play }: RoomState): number => match - Number(!play);
const countEndedMatches = ({ match, play }: RoomState): number => match - Number(!play?.outcome);

/** Returns the increments of the day's counts. `before` is undefined for a new room. */
export function computeCountChanges(before: RoomState | undefined, room: RoomState): Partial<Counts> {
  const ended = countEndedMatches(room) - (before ? countEndedMatches(before) : 0);
  const people = ended * listSeatedPeople(room).length;
  return {
    rooms: Number(!before),
    started: countStartedMatches(room) - (before ? countStartedMatches(before) : 0),
    ended,
    results: people,
    // Bot moves are committed with the preceding human move, so only the human share of the actions
    // costs rows.
    moves: Math.round(((room.play?.actions ?? 0) * people) / room.seats.length),
  };
}
