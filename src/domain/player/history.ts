import type { Game, Seat } from "../../engine/game.ts";
import { range } from "../../engine/lists.ts";
import type { MatchResult } from "../../protocol/notices.ts";
import { type HistoryEntry, MARKS, type Mark } from "../../protocol/players.ts";
import type { MatchRecord } from "../../protocol/record.ts";
import { cleanText } from "../../protocol/text.ts";
import { hashSecret } from "../../records/hash.ts";
import { deriveParticipants, hasDeparted, rankParticipants, toMatchParticipant } from "../../records/participants.ts";

/** One match in a player's history, as stored. */
export interface StoredEntry extends Omit<HistoryEntry, "recordUrl"> {
  /** Resolved by the game's schema, without any typed seed. */
  readonly options: object;
}

function toObject(options: unknown): object {
  return typeof options === "object" && options ? options : {};
}

function hashEntryId(...parts: readonly unknown[]): string {
  return hashSecret(JSON.stringify(parts)).slice(0, 20);
}

/** Includes `startedAt`, since an expired room's code can be issued again. */
export function getEntryId(
  player: string,
  { room, match, startedAt }: Pick<MatchResult, "room" | "match" | "startedAt">,
): string {
  return hashEntryId(player, room, match, startedAt);
}

function selectMarks(applies: Partial<Record<Mark, boolean>>): Mark[] {
  return MARKS.filter((mark) => applies[mark]);
}

/** Returns undefined if `player` is not a participant. Every notice of one match yields the same id. */
export function buildEntryFromResult(player: string, result: MatchResult): StoredEntry | undefined {
  const me = result.participants.findLast((participant) => participant.player === player);
  if (!me) return undefined;
  const { game, room, match, name, startedAt, endedAt, options, outcome } = result;
  return {
    id: getEntryId(player, result),
    ...{ game, room, match, name, startedAt, endedAt },
    options: toObject(options),
    seat: me.seat,
    won: me.won,
    reason: outcome.reason,
    winners: outcome.winners,
    scores: outcome.scores,
    sides: result.sides,
    players: result.participants.map(({ seat, name, twin, kind, level, player }) => ({
      seat,
      name,
      twin,
      kind,
      level,
      player,
    })),
    participants: result.participants.map(toMatchParticipant),
    marks: selectMarks({
      hints: me.hints > 0,
      "typed-seed": result.deal === "typed",
      "repeated-deal": result.deal === "repeated",
      late: me.late,
      left: me.status === "left" || me.status === "absent",
      removed: me.status === "removed" || me.status === "replaced",
      "stand-in": me.movesPlayedFor > 0 && !hasDeparted(me.status),
    }),
    record: result.sealed ? "sealed" : "kept",
  };
}

/** Builds the entry of an offline match, which the server does not verify. `record.options` must be resolved. */
export function buildEntryFromLocalRecord(
  player: string,
  game: Game,
  record: MatchRecord,
  seat: Seat,
  now: string,
): StoredEntry {
  const { code, match, options, outcome, seats, startedAt, endedAt = now } = record;
  const everySeat = range(seats.length);
  const winners = everySeat.filter((other) => outcome.winners.includes(other));
  return {
    id: hashEntryId(player, "local", record.seed, code, match, startedAt),
    game: game.id,
    room: truncateText(code),
    match,
    // Capped at `now`: with a wrong device clock, a future match would stay first in the history.
    endedAt: endedAt < now ? endedAt : now,
    options: toObject(game.publicOptions?.(options) ?? options),
    seat,
    won: winners.includes(seat),
    reason: truncateText(outcome.reason),
    winners,
    scores: outcome.scores?.length === seats.length ? outcome.scores : [],
    sides: game.sides?.(options) ?? everySeat.map((other) => [other]),
    players: seats.map(({ name, kind, level }, other) => ({ seat: other, name: truncateText(name), kind, level })),
    participants: deriveParticipants({ ...record, notes: [] }).map((participant) => ({
      ...participant,
      name: truncateText(participant.name),
      player: participant.seat === seat ? player : null,
    })),
    marks: selectMarks({
      local: true,
      "repeated-deal": record.sameDealAs !== undefined,
      hints: Boolean(seats[seat]?.hints),
      "typed-seed": record.seeded,
    }),
    record: "kept",
  };
}

/** Returns the participants of an `entry` that release 1.1 stored. Without its `record`, each `moveCount` is 0. */
export function migrateParticipants(
  entry: Omit<StoredEntry, "participants">,
  record: MatchRecord | undefined,
): StoredEntry["participants"] {
  const { players, seat: ownSeat, marks } = entry;
  const recorded = record ? deriveParticipants(record) : [];
  const entries = players.map((occupant, index) => {
    const isReplaced = players.slice(index + 1).some(({ seat }) => seat === occupant.seat);
    const hasLeft = occupant.seat === ownSeat && marks.includes("left");
    const { moveCount = 0, status = isReplaced ? "replaced" : hasLeft ? "left" : "played" } = recorded[index] ?? {};
    return { ...occupant, moveCount, status };
  });
  return rankParticipants(entries, entry).map(toMatchParticipant);
}

function truncateText(text: string): string {
  return cleanText(text.slice(0, 100));
}
