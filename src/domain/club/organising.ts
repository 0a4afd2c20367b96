import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import type { Correction, EventRequest, Replacement } from "../../protocol/club-requests.ts";
import type { EventChange } from "../../protocol/club-responses.ts";
import { createError } from "../../protocol/errors.ts";
import { parseIsoTime, toIsoTime } from "../../protocol/time.ts";
import { amendResult } from "./amendments.ts";
import type { Change } from "./change.ts";
import type { ClubEvent } from "./club.ts";
import { FORMATS } from "./formats/index.ts";
import { getSides, requireGame, resolveEventOptions } from "./options.ts";
import {
  advanceEvent,
  beginEvent,
  cancelEvent,
  findTable,
  listOpenTables,
  stopTable,
  toTournament,
  updateRound,
  updateTable,
} from "./rounds.ts";

// Commands on an event. Each that affects its outcome is appended to `changes`, which every member
// can read.

const TURN_SECONDS = 120;
const DAY_MS = 86_400_000;

function assertEntrantCount(count: number, starting: boolean): void {
  const { fewestEntrants: fewest, mostEntrants: most } = CLUB_LIMITS;
  if (count > most || (starting && count < fewest)) throw createError("entrant-count", { fewest, most, count });
}

function requireUnfinishedEvent(change: Change, id: string): ClubEvent {
  const event = change.getEvent(id);
  if (event.status === "finished") throw createError("event-over");
  return event;
}

function requireWaitingEvent(change: Change, id: string): ClubEvent {
  const event = requireUnfinishedEvent(change, id);
  if (event.status === "playing") throw createError("event-begun");
  return event;
}

function assertChangeCapacity({ changes }: ClubEvent): void {
  if (changes.length >= CLUB_LIMITS.changes) throw createError("too-many-changes", { limit: CLUB_LIMITS.changes });
}

function logEventChange(change: Change, id: string, entry: EventChange): void {
  change.updateEvent(id, { changes: [...change.getEvent(id).changes, entry] });
}

export function createEvent(change: Change, request: EventRequest): void {
  const { club, context } = change;
  const { name, format, fill, botLevel, players } = request;
  const game = requireGame(context, request.game);
  const options = resolveEventOptions(club, game, format, request.options);
  const startsAt = request.startsAt === undefined ? context.now : parseIsoTime(request.startsAt);
  const { turnSeconds = game.takesTurns ? TURN_SECONDS : null } = request;
  if (turnSeconds !== null && !game.takesTurns) throw createError("no-turn-clock");
  // A `startsAt` in the recent past comes from a slow form or clock skew, and is treated as now.
  if (startsAt > context.now + CLUB_LIMITS.startsWithinMs || startsAt < context.now - 60_000)
    throw createError("bad-start", { days: CLUB_LIMITS.startsWithinMs / DAY_MS });
  assertEntrantCount(players.length, startsAt <= context.now);
  for (const player of players) change.assertMember(player, "players");
  if (club.openEvents.length >= CLUB_LIMITS.openEvents)
    throw createError("too-many-events", { limit: CLUB_LIMITS.openEvents });

  const id = change.allocateId("events");
  change.update({ openEvents: [...club.openEvents, id] });
  change.events.set(id, {
    ...{ id, name, format, game: game.id, options, sides: getSides(game, options), fill, botLevel, turnSeconds },
    noShowMs: request.noShowSeconds * 1000,
    roundMs: Math.max(request.roundMinutes * 60_000, request.noShowSeconds * 1000),
    askedRounds: request.rounds,
    ...{ startsAt, status: "waiting", cancelled: false, players, withdrawn: [], rounds: [], changes: [] },
  });
  if (startsAt <= context.now) beginEvent(change, id);
}

export function startEarly(change: Change, id: string): void {
  assertEntrantCount(requireWaitingEvent(change, id).players.length, true);
  beginEvent(change, id);
}

export function endEarly(change: Change, id: string, organiser: string): void {
  requireUnfinishedEvent(change, id);
  logEventChange(change, id, { type: "ended", at: toIsoTime(change.context.now), organiser });
  cancelEvent(change, id);
}

export function signUp(change: Change, id: string, player: string): void {
  const { players } = requireWaitingEvent(change, id);
  change.assertMember(player);
  if (players.includes(player)) return;
  assertEntrantCount(players.length + 1, false);
  change.updateEvent(id, { players: [...players, player] });
}

/**
 * The entrant retains their points and any seat in the current round. Later rounds are drawn
 * without them.
 */
export function withdrawEntrant(change: Change, id: string, player: string): void {
  const { status, players, withdrawn } = requireUnfinishedEvent(change, id);
  const entrantIndex = players.indexOf(player);
  if (entrantIndex < 0 || withdrawn.includes(entrantIndex)) return;
  if (status === "waiting") {
    change.updateEvent(id, { players: players.toSpliced(entrantIndex, 1) });
    return;
  }
  change.updateEvent(id, { withdrawn: [...withdrawn, entrantIndex] });
  logEventChange(change, id, { type: "withdrew", at: toIsoTime(change.context.now), player });
}

export function replacePlayer(change: Change, id: string, organiser: string, { player, by }: Replacement): void {
  const event = requireUnfinishedEvent(change, id);
  const entrantIndex = event.players.indexOf(player);
  if (entrantIndex < 0) throw createError("no-such-entrant", { player });
  change.assertMember(by, "by");
  // Replacing a withdrawn entrant with the same player reinstates them.
  const returns = by === player && event.withdrawn.includes(entrantIndex);
  if (event.players.includes(by) && !returns) throw createError("already-entered", { player: by });
  assertChangeCapacity(event);
  const withdrawn = event.withdrawn.filter((entrant) => entrant !== entrantIndex);
  change.updateEvent(id, { players: event.players.with(entrantIndex, by), withdrawn });
  logEventChange(change, id, { type: "replaced", at: toIsoTime(change.context.now), organiser, player, by });

  const round = event.rounds.at(-1);
  const table = (round?.tables.findIndex(({ places }) => places.includes(entrantIndex)) ?? -1) + 1;
  if (!round || table === 0 || returns) return;
  updateRound(change, id, event.rounds.length, {
    replaced: [...round.replaced, { player, table, place: entrantIndex }],
  });
  const open = listOpenTables(event).find(({ address }) => address.table === table);
  if (!open) return;
  const mayKnowCards = round.replaced.some(
    (earlier) =>
      earlier.player === by &&
      (earlier.table === table ? open.begun && earlier.place !== entrantIndex : FORMATS[event.format].sharesDeals),
  );
  if (mayKnowCards) throw createError("has-seen-deal", { player: by });
  const seat = open.places.indexOf(entrantIndex);
  updateTable(change, open.address, { players: open.players.with(seat, by) });
  change.tasks.push({ type: "reseat", at: open.address, seat });
}

/** Stops the table if it is still playing. The season and the matches list follow, through `amendedTables`. */
export function correctResult(change: Change, id: string, organiser: string, correction: Correction): void {
  const event = change.getEvent(id);
  const address = { event: id, round: correction.round, table: correction.table };
  const table = findTable(event, address);
  if (!table) throw createError("no-such-table");
  assertChangeCapacity(event);
  const result = amendResult(correction, table, event);
  const { getAdvancingSide: sideThrough } = FORMATS[event.format];
  const field = toTournament(event);
  if (address.round < event.rounds.length && sideThrough?.(table, field) !== sideThrough?.({ ...table, result }, field))
    throw createError("next-round-drawn");

  if (table.result === undefined) stopTable(change, address, result);
  updateTable(change, address, { result, corrected: true });
  change.amendedTables.push(address);
  if (event.status === "finished") change.endedEvents.push(id);
  logEventChange(change, id, {
    ...{ type: "corrected", at: toIsoTime(change.context.now), organiser, round: address.round, table: address.table },
    ...{ from: table.result?.scores ?? null, to: result.scores, note: correction.note || undefined },
  });
  advanceEvent(change, id);
}
