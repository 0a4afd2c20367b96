import type { Game, Seat } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import type { MatchRecord } from "../protocol/record.ts";

/** Returns each seat's score in the finished `state`. */
export function getScores(game: Game, state: unknown, seats: number): readonly number[] {
  return game.scores?.(state) ?? range(seats).map((seat) => (game.outcome(state)?.winners.includes(seat) ? 1 : 0));
}

export function countSubstitutedMoves(actions: MatchRecord["actions"], seat: Seat): number {
  return actions.filter((move) => move.seat === seat && (move.by === "clock" || move.by === "stand-in")).length;
}
