import type { HandSort, PieceId } from "./pieces.ts";

type Ids = readonly PieceId[];

export type BlindRunAction =
  /** Equivalent to `ready` if the blind is a duel. */
  | { readonly type: "selectBlind" }
  | { readonly type: "skipBlind" }
  | { readonly type: "rerollBoss" }
  /** The cards score in hand order, regardless of the order of `cards`. */
  | { readonly type: "play"; readonly cards: Ids }
  | { readonly type: "discard"; readonly cards: Ids }
  /** `cards` lists the whole hand, left to right. The order lasts until the next draw. */
  | { readonly type: "orderHand"; readonly cards: Ids }
  /** Sorts the hand now, and after every draw. */
  | { readonly type: "sortHand"; readonly by: HandSort }
  | { readonly type: "orderJokers"; readonly jokers: Ids }
  | { readonly type: "cashOut" }
  /** Buys any shop item. A pack opens immediately. */
  | { readonly type: "buy"; readonly item: PieceId }
  /** Buys and uses a consumable that has no targets. Needs no free slot. */
  | { readonly type: "buyAndUse"; readonly item: PieceId }
  | { readonly type: "reroll" }
  | { readonly type: "leaveShop" }
  /** An owned joker or consumable. */
  | { readonly type: "sell"; readonly item: PieceId }
  /** Uses an owned consumable on `cards` from the hand. */
  | { readonly type: "use"; readonly item: PieceId; readonly cards?: Ids }
  /** Picks from the open pack. A consumable is used immediately on `cards`. */
  | { readonly type: "pick"; readonly item: PieceId; readonly cards?: Ids }
  | { readonly type: "skipPack" }
  /** After a win, `continue` starts endless play and `finish` ends the match. */
  | { readonly type: "continue" }
  | { readonly type: "finish" }
  /**
   * `ante` and `round` identify the duel, so a late action can't start the next one. `runClock` keeps the rival's clock
   * running.
   */
  | { readonly type: "ready"; readonly ante: number; readonly round: number; readonly runClock?: boolean }
  | { readonly type: "unready" }
  | { readonly type: "rivalClock"; readonly running: boolean };

export type ActionOf<Type extends BlindRunAction["type"]> = Extract<BlindRunAction, { type: Type }>;
