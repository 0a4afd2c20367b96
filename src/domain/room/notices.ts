import type { Seat } from "../../engine/game.ts";
import type { AddressedNotice, SeatNotice, TableUpdate } from "../../protocol/notices.ts";
import { toIsoTime } from "../../protocol/time.ts";
import type { Change } from "./change.ts";
import { getPerson, listSeatedPeople, toParticipant } from "./people.ts";
import { buildMatchResult } from "./results.ts";
import { getRoomStatus, type RoomState } from "./state.ts";
import { getClockDeadline, isByCorrespondence, TURN_CLOCK_ID } from "./time/clocks.ts";
import { listHumanWaits } from "./time/waits.ts";

// The notices that a change sends to players and clubs. A move between connected people sends none, and costs no row.

function enqueueNotice(change: Change, notice: AddressedNotice): void {
  change.notices.push(notice);
  change.room = { ...change.room, noticeCount: change.room.noticeCount + 1 };
}

function buildTableFields(room: RoomState): Omit<TableUpdate, "serial" | "at"> {
  return {
    room: room.code,
    game: room.game,
    name: room.cold.name,
    match: room.match,
    status: room.closed ? "closed" : getRoomStatus(room),
    locked: room.locked,
    seats: room.seats.map((occupant, seat) => {
      if (!occupant) return null;
      const { name, twin, kind, player } = toParticipant(occupant, seat);
      return { name, twin, kind, player };
    }),
    turnSeconds: room.cold.settings.turnSeconds,
    club: room.cold.arrangement.club,
  };
}

function buildTableUpdate({ room, context }: Change): TableUpdate {
  return { ...buildTableFields(room), serial: room.noticeCount + 1, at: toIsoTime(context.now) };
}

function hasTableChanged({ before, room }: Change): boolean {
  const same = before.seats === room.seats && before.cold === room.cold && before.locked === room.locked;
  if (same && before.closed === room.closed && getRoomStatus(before) === getRoomStatus(room)) return false;
  return JSON.stringify(buildTableFields(before)) !== JSON.stringify(buildTableFields(room));
}

/** Sends the result of a finished match to its club and players, or only to `onlyPlayer`. */
export function enqueueResult(change: Change, onlyPlayer?: string): void {
  const result = buildMatchResult(change.room, change.context.game);
  if (!result) return;
  const notice = { type: "result", result } as const;
  const players = new Set(result.participants.flatMap(({ player }) => player ?? []));
  for (const player of players) if (!onlyPlayer || player === onlyPlayer) enqueueNotice(change, { player, notice });
  if (result.club && !onlyPlayer) enqueueNotice(change, { club: result.club.id, notice });
}

function getTurnStatus(
  change: Change,
  seat: Seat,
): Pick<SeatNotice, "yourTurn" | "dueAt" | "alert"> & { changed: boolean } {
  const { before, room, context } = change;
  const [previousWait, currentWait] = [before, room].map((state) =>
    listHumanWaits(state).find((wait) => wait.seat === seat),
  );
  // `steps` differ if, within this change, the clock played one turn and bots brought the next.
  const hasTurnBegun = currentWait && (!previousWait || before.steps[seat] !== room.steps[seat]);
  const nudged = currentWait?.nudgedAt !== undefined && previousWait?.nudgedAt === undefined;
  const away = !context.present.has(getPerson(room.seats[seat])?.id ?? 0);
  const alert = away && nudged ? "nudge" : away && hasTurnBegun ? "turn" : undefined;
  const due = Math.min(
    ...(room.play?.clocks.filter((clock) => clock.id === TURN_CLOCK_ID && clock.seat === seat) ?? []).map(
      getClockDeadline,
    ),
  );
  return {
    yourTurn: currentWait !== undefined,
    dueAt: Number.isFinite(due) ? toIsoTime(due) : undefined,
    alert,
    changed: alert !== undefined || (isByCorrespondence(room) && !previousWait !== !currentWait),
  };
}

function enqueueSeatNotices(change: Change, toAll: boolean): void {
  const notifyPlayer = (player: string, rest: Omit<SeatNotice, keyof TableUpdate | "type">): void =>
    enqueueNotice(change, { player, notice: { type: "seat", ...buildTableUpdate(change), ...rest } });
  for (const [seat, occupant] of change.room.seats.entries()) {
    const player = getPerson(occupant)?.player;
    if (!player) continue;
    const { changed, ...turn } = getTurnStatus(change, seat);
    if (toAll || changed)
      notifyPlayer(player, change.room.closed ? { seat: null, yourTurn: false } : { seat, ...turn });
  }
  if (!toAll) return;
  const staying = listSeatedPeople(change.room).map(({ player }) => player);
  for (const { player } of listSeatedPeople(change.before))
    if (player && !staying.includes(player)) notifyPlayer(player, { seat: null, yourTurn: false });
}

/** `isNew` forces the notices for a room that has just been created. */
export function enqueueNotices(change: Change, isNew = false): void {
  const { before, room } = change;
  const { club, sealed } = room.cold.arrangement;
  if (change.record || (before.cold.arrangement.sealed && !sealed)) enqueueResult(change);
  const hasPlayer = ({ seats }: RoomState): boolean => seats.some((occupant) => getPerson(occupant)?.player);
  if (!club && !hasPlayer(room) && !hasPlayer(before)) return;
  const changed = isNew || hasTableChanged(change);
  if (club && changed) enqueueNotice(change, { club: club.id, notice: { type: "table", ...buildTableUpdate(change) } });
  enqueueSeatNotices(change, changed);
}
