import type { Face, Rank, Suit } from "../../cards/faces.ts";
import type { HandType } from "../../poker/hands.ts";
import type {
  BlindType,
  BossId,
  ConsumableId,
  Edition,
  Enhancement,
  JokerId,
  PackKind,
  PackSize,
  Seal,
  TagId,
  VoucherId,
} from "./ids.ts";

/** Unique among cards in hand, jokers, consumables and shop items, which share the counter `run.nextId`. */
export type PieceId = number;

export type Phase = "choose-blind" | "playing" | "cash-out" | "shop" | "pack" | "won" | "lost";
export type HandSort = "rank" | "suit";

export interface PlayingCard {
  card: Face;
  enhancement?: Enhancement;
  edition?: Edition;
  seal?: Seal;
  /** Permanent extra chips. */
  chips?: number;
  /** Played earlier in this ante. */
  played?: true;
}

/** A card gets a new `id` each time it is drawn, so the id does not identify its face. */
export interface Card extends PlayingCard {
  id: PieceId;
  debuffed?: true;
  faceDown?: true;
}

export interface Joker {
  id: PieceId;
  joker: JokerId;
  edition?: Edition;
  /** The stored value of a joker that grows, shrinks or counts. */
  value?: number;
  /** Progress towards the next increase of `value`. */
  count?: number;
  /** `rank`, `suit` and `hand` are the joker's current marks. */
  rank?: Rank;
  suit?: Suit;
  hand?: HandType;
  /** Added to its sell price. */
  extraSell?: number;
  eternal?: true;
  /** Rounds remaining. At 0 the joker is permanently debuffed. */
  perishable?: number;
  rental?: true;
  debuffed?: true;
  faceDown?: true;
}

export interface Consumable {
  id: PieceId;
  consumable: ConsumableId;
  edition?: "negative";
  extraSell?: number;
}

export interface Tag {
  tag: TagId;
  /** The hand type that the tag levels up, if any. */
  hand?: HandType;
}

export interface PackType {
  pack: PackKind;
  size: PackSize;
}

/** The content of a pack, or of a shop's card slot. */
export type Item =
  ({ kind: "joker" } & Joker) | ({ kind: "consumable" } & Consumable) | ({ kind: "card"; id: PieceId } & PlayingCard);

/** Anything on sale. */
export type ShopItem = (
  | Item
  | ({ kind: "pack"; id: PieceId } & PackType)
  | { kind: "voucher"; id: PieceId; voucher: VoucherId }
) & { free?: true };

export interface OpenPack extends PackType {
  picksLeft: number;
  items: Item[];
}

/** The current or just-ended blind. From the shop until a blind is selected, the next one. */
export interface BlindState {
  /** One-based blind number, including skipped blinds. */
  round: number;
  ante: number;
  blindType: BlindType;
  /** 0 in a duel, which has no target. */
  targetScore: number;
  currentBlindScore: number;
  /** Absent in small and big blinds, in duels and in `starter`. */
  boss?: BossId;
  bossOff?: true;
  duel?: true;
  /** The hands played in this round, in order. */
  handsPlayed: HandType[];
  discardsUsed: number;
  /** A joker removed this round's discards, and no effect can restore them. */
  noDiscards?: true;
  /** Extra hand size for this round alone. */
  extraHandSize?: number;
  /** A card that every play and discard must include. */
  lockedCard?: PieceId;
}

/** An absent hand type has level 1 and 0 plays. */
export type HandRecords = Partial<Record<HandType, { level: number; plays: number }>>;

/** Run statistics, read by some items and by the final summary. */
export interface Tally {
  blindsBeaten: number;
  skips: number;
  handsPlayed: number;
  cardsPlayed: number;
  cardsDiscarded: number;
  unusedDiscards: number;
  purchases: number;
  rerolls: number;
  moneyEarned: number;
  startingDeckSize: number;
  best?: { hand: HandType; score: number; cards?: PlayingCard[] };
  /** How often each consumable has been used. */
  used: Partial<Record<ConsumableId, number>>;
  /** The last repeatable tarot or planet used. */
  lastUsed?: ConsumableId;
}

export type CashOutLine = { amount: number } & (
  | { kind: "blind" | "interest" | "comeback" }
  | { kind: "hands" | "discards"; count: number }
  | { kind: "joker"; id: PieceId; joker: JokerId }
  | { kind: "tag"; tag: TagId }
);

/** `saved`: lost, but a joker kept the run alive. Only a duel can be `tied`. */
export type BlindResult = "beaten" | "failed" | "saved" | "tied";

export interface CashOut {
  result: BlindResult;
  lines: CashOutLine[];
  total: number;
  /** Rent of rental jokers. Already deducted, so not included in `total`. */
  rent?: number;
}

/** The result of one blind of a run. */
export interface BlindOutcome
  extends Pick<BlindState, "round" | "ante" | "blindType" | "boss" | "duel" | "targetScore"> {
  result: BlindResult | "skipped";
  score: number;
}
