import type { Seat } from "../../game.ts";
import type { HandType } from "../../poker/hands.ts";
import type { BlindType, BossId, ConsumableId, DeckId, Edition, JokerId, TagId, VoucherId } from "./ids.ts";
import type { BlindResult, Card, Item, Joker, PackType, PieceId, ShopItem, Tag } from "./pieces.ts";

/** The origin of an effect. A copying joker reports its own id. */
export type Source =
  | { kind: "hand" }
  | { kind: "card" | "joker"; id: PieceId }
  | { kind: "consumable"; id: PieceId; consumable: ConsumableId }
  | { kind: "boss"; boss: BossId }
  | { kind: "tag"; tag: TagId }
  | { kind: "voucher"; voucher: VoucherId }
  | { kind: "deck"; deck: DeckId };

export type Effect =
  /** `money`, `plays` and `handSize` may be negative. */
  | { kind: "chips" | "mult" | "xmult" | "money" | "sellValue" | "plays" | "handSize"; amount: number }
  /** `base`, `halve` and `balance` replace the running values: read the step's `chips` and `mult`. */
  | { kind: "base" | "halve" | "balance" }
  /** `debuffed`: a scoring card was skipped. `miss`: a consumable's roll, or the sale of a face-down joker, failed. */
  | { kind: "retrigger" | "debuffed" | "veto" | "miss" | "bossOff" | "saved" | "tagSpent" }
  /** Replaces `steps` consecutive effects of a long sequence. `money` is the sum of their money effects. */
  | { kind: "summary"; steps: number; money: number }
  /** The source joker's stored value became `value`. */
  | { kind: "stored"; value: number }
  | { kind: "level"; hand: HandType; level: number }
  /** A joker, a consumable or a playing card was gained. */
  | { kind: "made"; item: Item }
  | { kind: "tag"; tag: Tag }
  | { kind: "cardChanged" | "cardDestroyed" | "cardDiscarded"; card: Card }
  | { kind: "jokerEdition"; id: PieceId; edition: Edition }
  | { kind: "jokerGone"; id: PieceId; joker: JokerId };

/** One step of a hand's scoring, with the running chips and mult after it. They are 0 before the `base` step. */
export interface TraceStep {
  source: Source;
  /** The card or other joker that triggered `source`. */
  on?: PieceId;
  /** The modifier of `source` that acted. Absent for its rank or its own ability. */
  by?: "enhancement" | "edition" | "seal";
  effect: Effect;
  chips: number;
  mult: number;
}

export interface ScoredHand {
  hand: HandType;
  /** The hand's level when it was scored. */
  level: number;
  /** Snapshots from the time of play, face up, in scoring order. */
  cards: Card[];
  scoring: PieceId[];
  trace: TraceStep[];
  chips: number;
  mult: number;
  score: number;
  vetoed?: true;
}

/**
 * A scored hand, with snapshots of the face-up held cards and jokers that its `trace` may reference. Every view repeats
 * it, so `trace` is summarized to `MAX_STORED_TRACE_STEPS`.
 */
export interface LastHand extends ScoredHand {
  round: number;
  held: Card[];
  jokers: Joker[];
}

/** Events of a single run. */
export type RunEvent =
  | { type: "blindSelected"; round: number; blindType: BlindType; boss?: BossId }
  | { type: "blindSkipped"; round: number; tag: Tag }
  | { type: "bossRerolled"; boss: BossId }
  | { type: "drew"; cards: PieceId[] }
  /** `total` is the round's score with this hand. */
  | ({ type: "played"; total: number } & ScoredHand)
  | { type: "discarded"; cards: Card[] }
  /** An effect outside the scoring of a hand. */
  | { type: "effect"; source: Source; on?: PieceId; effect: Effect }
  | {
      type: "blindOver";
      round: number;
      ante: number;
      blindType: BlindType;
      result: BlindResult;
      score: number;
      targetScore: number;
    }
  | { type: "cashedOut"; total: number }
  | { type: "bought"; ware: ShopItem; price: number }
  | { type: "sold"; item: Item; price: number }
  | { type: "used"; id: PieceId; consumable: ConsumableId; cards: PieceId[] }
  | { type: "rerolled"; price: number }
  | ({ type: "packOpened" } & PackType)
  | { type: "picked"; item: Item }
  | { type: "packClosed"; skipped: boolean }
  /** The ante 8 boss was beaten. In `standard` the match continues until `finish` or the end of endless play. */
  | { type: "runWon" };

export interface DuelResult {
  ante: number;
  round: number;
  /** By seat. */
  totals: number[];
  /** `null` for a tie. */
  loser: Seat | null;
}

export type GameOverReason =
  "won" | "lost" | "resigned" | "lives" | "furthest" | "draw" | "disconnected" | "overtime" | "ante-limit";

/** Public events of the match. */
export type MatchEvent =
  | { type: "ready"; seat: Seat; ante: number; round: number; ready: boolean }
  /** `seat` owns the clock. */
  | { type: "clock"; seat: Seat; running: boolean }
  | { type: "duelCountdown" | "duelStarted"; ante: number; round: number }
  | { type: "duelScore"; seat: Seat; total: number; playsLeft: number }
  | ({ type: "duelOver" } & DuelResult)
  /** With `overtime`, running out of time again forfeits the match. */
  | { type: "lifeLost"; seat: Seat; lives: number; cause: "blind" | "duel" | "clock"; overtime?: true }
  | { type: "gameOver"; winners: Seat[]; reason: GameOverReason };

/** In versus a run's events are `private`: only `seat` receives them. */
export type BlindRunEvent = (RunEvent & { seat: Seat; private?: true }) | MatchEvent;

export type EventOf<Type extends BlindRunEvent["type"]> = BlindRunEvent & { type: Type };
