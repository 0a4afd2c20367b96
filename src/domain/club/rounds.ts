import { at } from "../../engine/lists.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import type { MatchResult, TableUpdate } from "../../protocol/notices.ts";
import type { Change } from "./change.ts";
import type { ClubEvent, EventRound, EventTable, TableAddress } from "./club.ts";
import { isComplete, type Tournament } from "./formats/format.ts";
import { FORMATS } from "./formats/index.ts";

// An event's state machine: draw a round, collect its tables' results, draw the next.

/** The grace period in which a room that starts without its no-shows can report that it has. */
const ROLL_CALL_AFTER_MS = 3000;

export function toTournament({ sides, players, withdrawn, fill, rounds, ignoresAbsence }: ClubEvent): Tournament {
  return { sides, entrants: players.length, withdrawn, fill, rounds, ignoresAbsence };
}

export function getRoundCount(event: ClubEvent): number {
  return FORMATS[event.format].getRoundCount(toTournament(event), event.askedRounds);
}

/** Returns the `ClubLink.tag` that identifies a table's room. */
export function formatTableTag({ event, round, table }: TableAddress): string {
  return `${event}:${round}:${table}`;
}

export function parseTableTag(tag: string): TableAddress {
  const [event = "", round, table] = tag.split(":");
  return { event, round: Number(round), table: Number(table) };
}

export function findTable(event: ClubEvent, { round, table }: Omit<TableAddress, "event">): EventTable | undefined {
  return event.rounds[round - 1]?.tables[table - 1];
}

/** The tables that have no result yet. They are all in the latest round. */
export function listOpenTables({ id, rounds }: ClubEvent): (EventTable & { readonly address: TableAddress })[] {
  return (rounds.at(-1)?.tables ?? [])
    .map((table, index) => ({ ...table, address: { event: id, round: rounds.length, table: index + 1 } }))
    .filter(({ result }) => result === undefined);
}

export function updateRound(change: Change, event: string, round: number, changes: Partial<EventRound>): void {
  const { rounds } = change.getEvent(event);
  change.updateEvent(event, { rounds: rounds.with(round - 1, { ...at(rounds, round - 1), ...changes }) });
}

export function updateTable(change: Change, { event, round, table }: TableAddress, changes: Partial<EventTable>): void {
  const { tables } = at(change.getEvent(event).rounds, round - 1);
  updateRound(change, event, round, { tables: tables.with(table - 1, { ...at(tables, table - 1), ...changes }) });
}

function finishEvent(change: Change, id: string, cancelled: boolean): void {
  change.updateEvent(id, { status: "finished", cancelled });
  change.update({ openEvents: change.club.openEvents.filter((open) => open !== id) });
  change.endedEvents.push(id);
}

function drawRound(change: Change, event: ClubEvent): void {
  const { tables, byes } = FORMATS[event.format].drawNextRound(toTournament(event));
  const seated = tables.map(({ places }) => ({
    places,
    players: places.map((entrantIndex) => (entrantIndex === null ? null : at(event.players, entrantIndex))),
  }));
  const round = { tables: seated, byes, drawnAt: change.context.now, replaced: [] };
  change.updateEvent(event.id, { rounds: [...event.rounds, round] });
  for (const { address } of listOpenTables(change.getEvent(event.id)))
    change.tasks.push({ type: "createRoom", at: address });
}

function unsealRound(change: Change, { format, rounds }: ClubEvent): void {
  if (!FORMATS[format].sharesDeals) return;
  for (const { code, recorded } of rounds.at(-1)?.tables ?? [])
    if (code && recorded) change.tasks.push({ type: "unseal", code });
}

/** Draws the next round, or ends the event, if every table so far has a result. */
export function advanceEvent(change: Change, id: string): void {
  for (let event = change.getEvent(id); event.status === "playing"; event = change.getEvent(id)) {
    if (!event.rounds.every(isComplete)) return;
    unsealRound(change, event);
    if (event.rounds.length < getRoundCount(event)) drawRound(change, event);
    else finishEvent(change, id, false);
  }
}

export function beginEvent(change: Change, id: string): void {
  change.updateEvent(id, { status: "playing", startsAt: change.context.now });
  advanceEvent(change, id);
}

/** Ends a table whose match is not over, with an organiser's result or with none. */
export function stopTable(change: Change, address: TableAddress, result: EventTable["result"] = null): void {
  const code = findTable(change.getEvent(address.event), address)?.code;
  updateTable(change, address, { result });
  if (code) change.tasks.push({ type: "close", code });
}

export function cancelEvent(change: Change, id: string): void {
  for (const { address } of listOpenTables(change.getEvent(id))) stopTable(change, address);
  unsealRound(change, change.getEvent(id));
  finishEvent(change, id, true);
}

export function recordRoomCode(change: Change, address: TableAddress, code: string): void {
  const table = findTable(change.getEvent(address.event), address);
  if (!table || table.code) return;
  updateTable(change, address, { code });
  if (table.result !== undefined) change.tasks.push({ type: "close", code });
}

export function cancelTable(change: Change, address: TableAddress): void {
  if (findTable(change.getEvent(address.event), address)?.result !== undefined) return;
  stopTable(change, address);
  advanceEvent(change, address.event);
}

export function receiveTableUpdate(change: Change, address: TableAddress, { room, status }: TableUpdate): void {
  recordRoomCode(change, address, room);
  if (status === "closed") cancelTable(change, address);
  else if (status !== "lobby") updateTable(change, address, { begun: true });
}

/** An organiser's result or a cancellation takes precedence over a later result from the room. */
export function receiveTableResult(
  change: Change,
  address: TableAddress,
  { room, outcome, participants }: MatchResult,
): void {
  recordRoomCode(change, address, room);
  const table = findTable(change.getEvent(address.event), address);
  if (!table || table.result !== undefined) return;
  const noShows: number[] = [];
  const forfeits: number[] = [];
  table.places.forEach((entrantIndex, seat) => {
    // A replacement inherits the entry, so the last occupant decides.
    const status = participants.findLast((held) => held.seat === seat && held.kind === "human")?.status ?? "absent";
    if (entrantIndex !== null && status !== "played") (status === "absent" ? noShows : forfeits).push(seat);
  });
  // A participant who left is not a winner, even if the bot in their seat won.
  const winners = outcome.winners.filter((seat) => participants.some((held) => held.seat === seat && held.won));
  const result = { scores: outcome.scores, winners, noShows, forfeits: forfeits.length > 0 ? forfeits : undefined };
  updateTable(change, address, { result, recorded: true });
  advanceEvent(change, address.event);
}

function getRollCallTime(event: ClubEvent, round: EventRound): number {
  const waits = !round.rollCalled && listOpenTables(event).some(({ begun }) => !begun);
  return waits ? round.drawnAt + event.noShowMs + ROLL_CALL_AFTER_MS : Number.POSITIVE_INFINITY;
}

/** Returns the time at which `handleEventDeadline` is next needed for `event`. */
export function getEventDeadline(event: ClubEvent): number {
  const round = event.rounds.at(-1);
  return round ? Math.min(getRollCallTime(event, round), round.drawnAt + event.roundMs) : event.startsAt;
}

export function handleEventDeadline(change: Change, id: string): void {
  const event = change.getEvent(id);
  const round = event.rounds.at(-1);
  const { now } = change.context;
  if (now < getEventDeadline(event)) return;
  if (!round) {
    if (event.players.length >= CLUB_LIMITS.fewestEntrants) beginEvent(change, id);
    else cancelEvent(change, id);
  } else if (now >= round.drawnAt + event.roundMs) {
    for (const { address } of listOpenTables(event)) cancelTable(change, address);
  } else {
    updateRound(change, id, event.rounds.length, { rollCalled: true });
    for (const { address, begun } of listOpenTables(event))
      if (!begun) change.tasks.push({ type: "rollCall", at: address });
  }
}
