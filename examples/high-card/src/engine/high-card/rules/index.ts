// The public types and helpers: the only part of the game that bots and the page may import.
import { type Face, getRank, RANKS } from "../../cards/faces.ts";
import type { Seat } from "../../game.ts";

export interface Options {
  readonly preset: "standard";
  readonly tricks: number;
}

export type Action = { readonly type: "play"; readonly card: Face };

export interface View {
  readonly hand: readonly Face[];
  readonly led: Face | null;
  /** Tricks taken, by seat. */
  readonly taken: readonly number[];
}

export type Event =
  | { readonly type: "played"; readonly seat: Seat; readonly card: Face }
  | { readonly type: "took"; readonly seat: Seat };

export function getRankOrder(card: Face): number {
  return RANKS.indexOf(getRank(card));
}
