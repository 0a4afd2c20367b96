import type { Outcome, Seat, Step } from "../game.ts";
import { at } from "../lists.ts";
import {
  type CanastaEvent,
  type CanastaOptions,
  type Card,
  getSides,
  type Meld,
  type Phase,
  type UndoableMeld,
} from "./rules/index.ts";

export interface Side {
  readonly total: number;
  readonly melds: readonly Meld[];
  readonly redThrees: readonly Card[];
  readonly blackThrees?: readonly Card[];
}

/** An undoable move, with the player's `exposed` flag before it. */
export interface Undo extends UndoableMeld {
  readonly exposed: boolean;
}

/** The full secret state of a match. It holds only the current round, so its size is bounded. */
export interface CanastaState {
  readonly options: CanastaOptions;
  readonly key: string;
  readonly round: number;
  readonly dealer: Seat;
  readonly turn: Seat;
  readonly phase: Phase;
  readonly hands: readonly (readonly Card[])[];
  /** By seat: the foot or bonus cards, hidden from everyone. Present only in variants that have them. */
  readonly faceDown?: readonly (readonly Card[])[];
  /** In `stock` and `pile`, the last element is the top card. */
  readonly stock: readonly Card[];
  readonly pile: readonly Card[];
  /** Seat `n` plays for side `n % sides.length`. */
  readonly sides: readonly Side[];
  /** By seat: whether going out concealed is no longer possible this round (rule 28). */
  readonly exposed: readonly boolean[];
  /** The current side's meld count at the start of the turn. Melds from this index on are new. */
  readonly oldMelds: number;
  /** Whether this turn has had a `meld` move, and the partner's answer in it (rule 29). */
  readonly melded: boolean;
  readonly answer: boolean | null;
  /** Whether this turn began with a take. Stored only in variants where that forfeits bonus cards. */
  readonly tookPile?: true;
  /** This turn's `meld` moves that can still be taken back, the latest last. */
  readonly undo?: readonly Undo[];
  readonly outcome: Outcome | null;
}

export type CanastaStep = Step<CanastaState, CanastaEvent>;

export function getSideIndex(state: CanastaState, seat: Seat): number {
  return seat % state.sides.length;
}

export function getSideState(state: CanastaState, seat: Seat): Side {
  return at(state.sides, getSideIndex(state, seat));
}

export function getSideSeats(state: CanastaState, side: number): Seat[] {
  return at(getSides(state.options.players), side);
}

export function getCurrentHand(state: CanastaState): readonly Card[] {
  return at(state.hands, state.turn);
}

export function withHand(state: CanastaState, hand: readonly Card[]): CanastaState {
  return { ...state, hands: state.hands.with(state.turn, hand) };
}

/** Applies `change` to the side on turn. */
export function withSide(state: CanastaState, change: Partial<Side>): CanastaState {
  const index = getSideIndex(state, state.turn);
  return { ...state, sides: state.sides.with(index, { ...at(state.sides, index), ...change }) };
}

export function withUndo({ undo: _, ...state }: CanastaState, undo: readonly Undo[]): CanastaState {
  return undo.length > 0 ? { ...state, undo } : state;
}

/** Applies `next` to `step.state`, and concatenates the events of both steps. */
export function chainStep(step: CanastaStep, next: (state: CanastaState) => CanastaStep): CanastaStep {
  const { state, events } = next(step.state);
  return { state, events: [...step.events, ...events] };
}
