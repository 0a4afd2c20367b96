// Separate from table.ts, so that the lobby can import it without the rule sets.
import type { Seat } from "../../game.ts";

export function getPartnerSeat(seat: Seat, players: number): Seat | null {
  return players === 4 ? (seat + 2) % 4 : null;
}

/** The seats of each side. Seat `n` plays for side `n % sides.length`. */
export function getSides(players: number): Seat[][] {
  return players === 4
    ? [
        [0, 2],
        [1, 3],
      ]
    : [[0], [1], [2]].slice(0, players);
}

export function hasPartners(players: number): boolean {
  return getPartnerSeat(0, players) !== null;
}
