import type { HandType } from "../../../engine/blind-run/rules/index.ts";

/** The percentage of sampled deals in which the blind was beaten after the better move and after the played one. */
type Odds = { better: number; played: number };

/** Maps each reason code to its `params`. The better action identifies the cards or the item. */
export type ReasonParams = {
  /** A hand that beats the blind was available. */
  "had-winning-hand": Odds & { hand: HandType; score: number };
  /** Another play was better. It needn't score more: it may keep a draw. */
  "better-hand": Odds & { hand: HandType; score: number };
  /** A hand was played where a discard was better (`should-discard`), or the reverse (`should-play`). */
  "should-discard": Odds;
  "should-play": Odds & { hand: HandType; score: number };
  /** Other cards should have been kept. */
  "better-draw": Odds;
  /** The shop was left or rerolled despite a good purchase. The better move may be the sale that frees a slot. */
  "missed-purchase": Record<string, never>;
  /** The purchase or reroll was worth less than `price` plus the lost interest. */
  "poor-purchase": { price: number };
  /** The shop was left with money that a reroll would have used better. */
  "idle-money": { money: number };
  "better-pick": Record<string, never>;
  /** The tag was worth less (`poor-skip`) or more (`missed-tag`) than the round's money and shop. */
  "poor-skip": Record<string, never>;
  "missed-tag": Record<string, never>;
  /** Another joker order scores `percent` more. */
  "joker-order": { percent: number };
};

export type BlindRunReasonCode = keyof ReasonParams;
export type BlindRunReason = {
  [Code in BlindRunReasonCode]: { code: Code; params: ReasonParams[Code] };
}[BlindRunReasonCode];
