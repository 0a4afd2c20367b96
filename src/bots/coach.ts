import type { Tagged } from "../engine/game.ts";
import type { Situation } from "./bot.ts";

/** Explains why another move was better. The page localizes it from `code` and `params`. */
export interface Reason {
  readonly code: string;
  readonly params?: Readonly<Record<string, string | number>>;
}

export interface BetterMove<Action> {
  readonly action: Action;
  /** The win probability lost by the played move relative to `action`, from 0 to 1. */
  readonly cost: number;
  /** Half-width of the 95% interval of `cost`. If it exceeds `cost`, the difference is not significant. */
  readonly margin: number;
  readonly reason: Reason;
}

export interface MoveEvaluation<Action> {
  /** The seat's win probability before the move, from 0 to 1. */
  readonly chance: number;
  /** Absent if no better move was found, the move was forced, or it is the move of a hint. */
  readonly better?: BetterMove<Action>;
}

/** Evaluates a player's moves after a match, from the same information that a bot would have had. */
export interface Coach<Options = unknown, Action extends Tagged = Tagged, View = unknown, Memory = unknown> {
  /** Must be pure and bounded by an iteration count, so that a match takes well under a minute in a web worker. */
  evaluateMove(situation: Omit<Situation<Options, View, Memory>, "level">, played: Action): MoveEvaluation<Action>;
}
