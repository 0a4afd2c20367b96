import type { Seat } from "../game.ts";
import type { DuelResult, GameOverReason } from "./rules/events.ts";
import type { VersusFormat } from "./rules/ids.ts";
import type { Run } from "./rules/run.ts";
import type { Duel } from "./rules/view.ts";

export const SEATS: readonly Seat[] = [0, 1];
export const getRivalSeat = (seat: Seat): Seat => 1 - seat;

/** A seat's clock for the ante of the next duel, or in survival for the last remaining run. */
export interface Clock {
  ante: number;
  status: "stopped" | "running";
  skips: number;
  /** The clock has already expired once and cost a life. */
  overtime?: true;
  /** On expiry the clock continues into overtime without being restarted. */
  keepsRunning?: true;
  /** Survival only: the move count. The timer restarts with each move. */
  moves?: number;
}

export interface Standing {
  lives: number;
  /** The round of the duel that this seat is ready for. */
  readyFor?: number;
  /** The round in which the seat last lost a life. */
  lifeLostIn?: number;
  /** Lives lost for which no comeback money has been paid yet. */
  comebacks: number;
  clock?: Clock;
  /** Set from an expired nudge until the seat's next progress action. */
  idle?: true;
  /** The furthest blind beaten, as returned by `getBlindIndex`. */
  furthest?: number;
}

export interface Versus {
  format: VersusFormat;
  startingLives: number;
  clocks: boolean;
  duelClock: boolean;
  /** By seat. */
  standings: Standing[];
  duel?: Duel;
  lastDuel?: DuelResult;
  /** Absent in a match started by release 1.0, because a partial list would differ from a replay. */
  duels?: DuelResult[];
}

export interface BlindRunState {
  key: string;
  /** By seat. */
  runs: Run[];
  versus?: Versus;
  outcome?: { winners: Seat[]; reason: GameOverReason };
}
