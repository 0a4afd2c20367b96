import type { SeatNotice } from "../../protocol/notices.ts";
import { PLAYER_LIMITS } from "../../protocol/player-limits.ts";
import type { MySeat } from "../../protocol/players.ts";

/**
 * The latest notice from each room, newest first. One with no seat is retained, to supersede older ones that arrive
 * late.
 */
export type Seats = readonly SeatNotice[];

function isOpen({ seat, status }: SeatNotice): boolean {
  return seat !== null && status !== "closed" && status !== "finished";
}

/** Returns undefined if `notice` is a duplicate or is outdated. */
export function applySeatNotice(seats: Seats, notice: SeatNotice): Seats | undefined {
  const known = seats.find(({ room }) => room === notice.room);
  // `at` is compared too, since a room that reuses an expired code restarts `serial`.
  if (known && notice.serial <= known.serial && notice.at <= known.at) return undefined;
  const all = [notice, ...seats.filter((other) => other !== known)].sort((a, b) => b.at.localeCompare(a.at));
  if (all.length <= PLAYER_LIMITS.seats) return all;
  return all.toSpliced(
    all.findLastIndex((other) => !isOpen(other)),
    1,
  );
}

/** Returns the seats that the player holds, those with `yourTurn` first. */
export function listHeldSeats(seats: Seats): MySeat[] {
  return seats
    .flatMap(({ room, game, name, status, seat, seats, yourTurn, dueAt, turnSeconds, at }) =>
      seat === null || status === "closed"
        ? []
        : { room, game, name, status, seat, seats, yourTurn, dueAt, turnSeconds, at },
    )
    .sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn));
}
