export interface PokerRules {
  /** How many cards a straight or a flush needs. */
  readonly runLength: number;
  /** The maximum rank difference between adjacent cards of a straight. */
  readonly straightStep: number;
  /** Hearts count as diamonds, and spades as clubs. */
  readonly pairedSuits: boolean;
}

export const STANDARD_POKER: PokerRules = { runLength: 5, straightStep: 1, pairedSuits: false };
