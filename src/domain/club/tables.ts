import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import { HOUSE } from "../../protocol/club-links.ts";
import { createError } from "../../protocol/errors.ts";
import type { TableUpdate } from "../../protocol/notices.ts";
import { displayName } from "../../protocol/text.ts";
import type { Change } from "./change.ts";
import type { Club, ClubContext, ListedTable } from "./club.ts";

// How long a table of each status stays in the club's list. An event stores its own tables.

const LISTED_MS = {
  lobby: CLUB_LIMITS.quietLobbyMs,
  playing: CLUB_LIMITS.quietMatchMs,
  finished: CLUB_LIMITS.quietLobbyMs,
  closed: CLUB_LIMITS.quietLobbyMs,
};

function getTableLimit(club: Club): number {
  return club.id === HOUSE ? CLUB_LIMITS.houseTables : CLUB_LIMITS.tables;
}

/** Returns the most recently updated first. */
export function listCurrentTables({ tables }: Club, now: number): ListedTable[] {
  return tables.filter(({ status, heardAt }) => now - heardAt < LISTED_MS[status]);
}

export function assertTableCapacity(club: Club, player: string, { now, publicTables }: ClubContext): void {
  // Only lobbies count, so that abandoned matches can't exhaust the limit.
  const waiting = listCurrentTables(club, now).filter(({ status }) => status === "lobby");
  if (waiting.length >= getTableLimit(club)) throw createError("too-many-tables", { limit: getTableLimit(club) });
  if (club.id !== HOUSE) return;
  if (!publicTables) throw createError("public-tables-off");
  if (waiting.filter(({ openedBy }) => openedBy === player).length >= CLUB_LIMITS.houseTablesEach)
    throw createError("too-many-own-tables", { limit: CLUB_LIMITS.houseTablesEach });
}

function isActive({ status }: Pick<ListedTable, "status">): boolean {
  return status === "lobby" || status === "playing";
}

export function listTable(
  change: Change,
  update: Omit<TableUpdate, "at" | "match" | "turnSeconds">,
  by?: string,
): void {
  const { club, context } = change;
  const existing = club.tables.find(({ code }) => code === update.room);
  const openedBy = by ?? existing?.openedBy;
  const { room: code, game, name, status, locked, serial } = update;
  const seats = update.seats.map(
    (seat) => seat && { name: displayName(seat), bot: seat.kind === "bot", player: seat.player },
  );
  const table =
    existing && existing.serial >= serial
      ? existing
      : { code, game, name, status, locked, seats, serial, heardAt: context.now };
  const others = listCurrentTables(club, context.now).filter((other) => other.code !== code);
  const activeRooms = new Set([
    ...(club.activeRooms ?? []),
    ...club.tables.flatMap((other) => (isActive(other) ? other.code : [])),
    code,
  ]);
  if (!isActive(table)) activeRooms.delete(code);
  // The house club has no bans, which are all that need the codes.
  if (club.id !== HOUSE) change.update({ activeRooms: [...activeRooms] });
  change.update({ tables: [{ ...table, openedBy }, ...others].slice(0, 2 * getTableLimit(club)) });
}
