import type { Seat, Viewer } from "../../engine/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { PersonInfo } from "../../protocol/server-frames.ts";
import type { Change } from "./change.ts";
import type { Participant } from "./match-spec.ts";
import type { Occupant, Person, RoomState } from "./state.ts";

export function getPerson(occupant: Occupant | null | undefined): Person | undefined {
  return occupant?.kind === "human" ? occupant.person : undefined;
}

export function hasStandIn(occupant: Occupant | null | undefined): boolean {
  return occupant?.kind === "human" && occupant.standIn === true;
}

/** Returns the person of `occupant`, unless a bot or a stand-in plays the seat. */
export function getActivePerson(occupant: Occupant | null | undefined): Person | undefined {
  return hasStandIn(occupant) ? undefined : getPerson(occupant);
}

export function listSeatedPeople(room: RoomState): Person[] {
  return room.seats.flatMap((occupant) => getPerson(occupant) ?? []);
}

export function listPeople(room: RoomState): Person[] {
  return [...listSeatedPeople(room), ...room.cold.watchers];
}

export function getSeatIndex(room: RoomState, personId: number): Viewer {
  const seat = room.seats.findIndex((occupant) => getPerson(occupant)?.id === personId);
  return seat < 0 ? null : seat;
}

export function findPerson(room: RoomState, personId: number): Person | undefined {
  const seat = getSeatIndex(room, personId);
  return seat === null ? room.cold.watchers.find(({ id }) => id === personId) : getPerson(room.seats[seat]);
}

export function toPersonInfo({ id, name, twin }: Person): PersonInfo {
  return { id, name, twin };
}

export function toParticipant(occupant: Occupant, seat: Seat): Participant {
  if (occupant.kind === "bot") return { seat, name: `Bot ${seat + 1}`, kind: "bot", level: occupant.level };
  const { id, name, twin, bot, player } = occupant.person;
  return { seat, name, twin, kind: "human", bot, person: id, player };
}

/** Returns everyone who has held a seat in the current match. */
export function listParticipants({ cold }: RoomState): Participant[] {
  return [...(cold.spec?.participants ?? []), ...cold.latecomers];
}

/** Returns the id of the host, or of their substitute while `hostLent`. */
export function getActingHost(room: RoomState, present: ReadonlySet<number>): number | null {
  if (!room.hostLent) return room.host;
  return listSeatedPeople(room).find(({ id }) => present.has(id))?.id ?? room.host;
}

/** Returns whether any seated person is connected. */
export function isAttended(room: RoomState, present: ReadonlySet<number>): boolean {
  return listSeatedPeople(room).some(({ id }) => present.has(id));
}

/** Returns whether there is no host, or nobody is seated and the host is offline. Anyone may then send `rematch`. */
export function isDeserted(room: RoomState, present: ReadonlySet<number>): boolean {
  return room.host === null || (listSeatedPeople(room).length === 0 && !present.has(room.host));
}

export function allocatePersonId(change: Change): number {
  change.set({ lastPersonId: change.room.lastPersonId + 1 });
  return change.room.lastPersonId;
}

export function updatePerson(change: Change, personId: number, fields: Partial<Person>): void {
  const { room } = change;
  const seat = getSeatIndex(room, personId);
  const occupant = seat === null ? null : room.seats[seat];
  if (seat !== null && occupant?.kind === "human") {
    change.setSeat(seat, { ...occupant, person: { ...occupant.person, ...fields } });
    return;
  }
  change.updateCold({ watchers: room.cold.watchers.map((old) => (old.id === personId ? { ...old, ...fields } : old)) });
}

/** At `LIMITS.sockets` watchers, evicts the oldest one who is neither connected nor the host. */
export function addWatcher(change: Change, person: Person): void {
  const { cold, host } = change.room;
  const isEvictable = ({ id }: Person): boolean => id !== host && !change.context.present.has(id);
  const evicted = cold.watchers.length >= LIMITS.sockets ? cold.watchers.find(isEvictable) : undefined;
  change.updateCold({ watchers: [...cold.watchers.filter((watcher) => watcher !== evicted), person] });
}

export function dropWatcher(change: Change, personId: number): void {
  change.updateCold({ watchers: change.room.cold.watchers.filter(({ id }) => id !== personId) });
}

/** Seats `person`, who may be new, a watcher, or moving from another seat. */
export function seatPerson(change: Change, seat: Seat, person: Person): void {
  if (change.room.cold.watchers.some(({ id }) => id === person.id)) {
    dropWatcher(change, person.id);
    change.seated.push(person.id);
  }
  change.setSeat(seat, { kind: "human", person: { ...person, left: undefined, wantsSeat: undefined } });
  if (change.room.host === null && !person.expected) change.set({ host: person.id });
}

/** Replaces the occupant of `seat` with `successor`, and drops their stir. */
export function clearSeat(change: Change, seat: Seat, successor: Occupant | null): void {
  const leaver = getPerson(change.room.seats[seat]);
  change.setSeat(seat, successor);
  if (leaver) change.updateCold({ stirs: change.room.cold.stirs.filter(({ person }) => person !== leaver.id) });
}

/** If `personId` is the host, transfers the role permanently to a seated person. */
export function transferHost(change: Change, personId: number): void {
  if (change.room.host !== personId) return;
  const candidates = listSeatedPeople(change.room).filter(({ expected }) => !expected);
  const successor = candidates.find(({ id }) => change.context.present.has(id)) ?? candidates[0];
  // Without a host, a locked room could never be unlocked.
  change.set({ host: successor?.id ?? null, hostLent: false, locked: change.room.locked && successor !== undefined });
  change.updateCold({ arrangement: { ...change.room.cold.arrangement, namedHost: undefined } });
}

export function findPersonByPlayer(room: RoomState, player: string | undefined): Person | undefined {
  return player === undefined ? undefined : listPeople(room).find((person) => person.player === player);
}
