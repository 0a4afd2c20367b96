// An organiser's correction is an amendment: it changes the fields that it names, and retains the others.

import type { Seat } from "../../engine/game.ts";
import { at } from "../../engine/lists.ts";
import type { Correction } from "../../protocol/club-requests.ts";
import { createError } from "../../protocol/errors.ts";
import type { ParticipantStatus } from "../../protocol/participants.ts";
import { toIsoTime } from "../../protocol/time.ts";
import { hasDeparted } from "../../records/participants.ts";
import type { Change } from "./change.ts";
import type { ClubEvent, EventTable } from "./club.ts";
import { getSideScore, hasFinished, type TableResult } from "./formats/format.ts";
import type { CountedMatch } from "./standings.ts";

/** Returns the seats of the one side with the best score, without those that are absent or forfeited. */
function listLeadingSeats(result: TableResult, { sides }: ClubEvent): Seat[] {
  const best = Math.max(...sides.map((side) => getSideScore(result, side)));
  const leaders = sides.filter((side) => getSideScore(result, side) === best);
  return leaders.length === 1 && sides.length > 1 ? at(leaders, 0).filter((seat) => hasFinished(result, seat)) : [];
}

/** False if a forfeit or an organiser decided the winners of `result`. */
function isDecidedByScore(result: TableResult, event: ClubEvent): boolean {
  return !result.forfeits?.length && listLeadingSeats(result, event).join() === result.winners.toSorted().join();
}

export function amendResult(correction: Correction, table: EventTable, event: ClubEvent): TableResult {
  const seats = table.places.length;
  const previous = table.result ?? { scores: [], winners: [], noShows: [] };
  const { scores = previous.scores, winners } = correction;
  const namedSeats = [winners, correction.noShows, correction.forfeits].flatMap((list) => list ?? []);
  if (scores.length !== seats || namedSeats.some((seat) => seat >= seats)) throw createError("bad-result", { seats });
  // Naming as winners only seats that did not finish, or the side that lost by a forfeit, reinstates them.
  const isOverturned = winners?.every((seat) => !previous.winners.includes(seat));
  const isReinstated = (seat: Seat): boolean => Boolean(isOverturned && winners?.includes(seat));
  const hasAttendingWinner = winners?.some((seat) => table.places[seat] !== null && !previous.noShows.includes(seat));
  // A new score for a forfeited seat replaces the score of the forfeit.
  const {
    noShows = previous.noShows.filter((seat) => hasAttendingWinner || !isReinstated(seat)),
    forfeits = previous.forfeits?.filter((seat) => !isReinstated(seat) && scores[seat] === previous.scores[seat]),
  } = correction;
  const result = { scores, winners: winners ?? previous.winners, noShows, forfeits };
  const followsScores = !winners && (!table.result || isDecidedByScore(previous, event));
  return {
    ...result,
    winners: followsScores
      ? listLeadingSeats(result, event)
      : result.winners.filter((seat) => hasFinished(result, seat)),
  };
}

function getSeatStatus(result: TableResult, seat: Seat, previous: ParticipantStatus = "played"): ParticipantStatus {
  if (result.noShows.includes(seat)) return "absent";
  if (hasFinished(result, seat)) return "played";
  return hasDeparted(previous) ? previous : "resigned";
}

/** Returns `match` with the amended result of `table`. A table that has no `match` yet gets one without a record. */
export function amendMatch(
  change: Change,
  event: ClubEvent,
  { code = "", players }: EventTable,
  result: TableResult,
  match: CountedMatch | undefined,
): CountedMatch {
  const base: CountedMatch = match ?? {
    ...{ game: event.game, room: code, match: 1, event: event.id, season: change.club.season, hasRecord: false },
    endedAt: toIsoTime(change.context.now),
    unrated: event.sides.length < 2 ? "solo" : players.includes(null) ? "bots" : null,
    seats: players.map((player, seat) => {
      const side = event.sides.findIndex((members) => members.includes(seat));
      return { seat, side, player, bot: player === null, won: false, score: 0 };
    }),
  };
  const seats = base.seats.map((entry, index) => {
    const { seat } = entry;
    const score = result.scores[seat] ?? 0;
    if (base.seats.findLastIndex((other) => other.seat === seat) !== index) return { ...entry, score };
    const status = getSeatStatus(result, seat, entry.status);
    const player = status === "absent" ? null : (entry.player ?? (entry.status === "absent" ? players[seat] : null));
    const bot = status === "absent" || (entry.bot && !player);
    return { ...entry, player: player ?? null, bot, score, status, won: result.winners.includes(seat) };
  });
  return { ...base, seats, unrated: base.unrated ?? (result.noShows.length > 0 ? "bots" : null), corrected: true };
}
