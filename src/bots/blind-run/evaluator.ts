import type { BlindRunAction, PlayingCard, Rules, SeatView } from "../../engine/blind-run/rules/index.ts";
import type { Run } from "../../engine/blind-run/rules/run.ts";
import { sortDescending } from "./cards.ts";

/** Evaluates changes to a run in dollars. An instance serves one decision. */
export interface Evaluator {
  readonly view: SeatView;
  readonly run: Run;
  readonly rules: Rules;
  /** Converts `power` to dollars. Power is the natural logarithm of a round's score, so 0.1 is about 10% more. */
  toDollars(power: number): number;
  /** Returns the value of changing the money by `amount`, which may be negative. */
  getMoneyValue(amount: number): number;
  /** Returns the power that `card` adds to the deck, relative to an average card. */
  getCardPower(card: PlayingCard): number;
  estimateGain(change: Partial<Run>): number;
}

/** The first `action` of a possible transaction, with the net `gain` of the whole transaction. */
export interface Offer {
  readonly action: BlindRunAction;
  readonly gain: number;
}

export function chooseBestAction(offers: readonly Offer[]): BlindRunAction | undefined {
  return sortDescending(offers, ({ gain }) => gain).find(({ gain }) => gain > 0)?.action;
}
