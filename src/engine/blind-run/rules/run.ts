import type { HandType } from "../../poker/hands.ts";
import type { Stream } from "../../random.ts";
import type { LastHand } from "./events.ts";
import type {
  BlindType,
  BossId,
  ChallengeId,
  DeckId,
  JokerId,
  PresetId,
  StakeId,
  VersusFormat,
  VoucherId,
} from "./ids.ts";
import type {
  BlindOutcome,
  BlindState,
  Card,
  CashOut,
  Consumable,
  HandRecords,
  HandSort,
  Joker,
  OpenPack,
  Phase,
  PlayingCard,
  ShopItem,
  Tag,
  Tally,
} from "./pieces.ts";

export interface Piles {
  hand: Card[];
  /** Drawn from the front. Between rounds it holds the whole deck. */
  drawPile: PlayingCard[];
  spent: PlayingCard[];
  playsLeft: number;
  discardsLeft: number;
  currentActionScore: number;
}

export interface Shop {
  wares: ShopItem[];
  paidRerolls: number;
  freeRerollsUsed: number;
  /** Overrides the price of the first reroll. */
  rerollFrom?: number;
}

/** The draws made at the start of an ante, and the player's choices about them. */
export interface AnteState {
  boss?: BossId;
  tags: Partial<Record<BlindType, Tag>>;
  skipped: BlindType[];
  bossRerolls: number;
  /** Cleared when bought. Secret until the ante's first shop. */
  voucher?: VoucherId;
}

/**
 * One player's run. `blindState` and `playerState` last one round, `anteState` one ante, and other fields the whole
 * run. The page and the bots rebuild it from a view, without secrets.
 */
export interface Run {
  /** The rules revision: see `revisions.ts`. */
  revision: number;
  preset: PresetId;
  deck: DeckId;
  stake: StakeId;
  challenge?: ChallengeId;
  /** The user-supplied seed, if any. */
  seed?: string;
  format?: VersusFormat;
  /** Set if the match has duels, which excludes `spoilsDuels` items from the pools. */
  duels?: true;
  phase: Phase;
  playerState: Piles;
  blindState: BlindState;
  anteState: AnteState;
  bossesSeen: Partial<Record<BossId, number>>;
  favouriteHand: HandType;
  money: number;
  jokers: Joker[];
  consumables: Consumable[];
  vouchers: VoucherId[];
  tags: Tag[];
  hands: HandRecords;
  handSizeChange: number;
  extinct: JokerId[];
  tally: Tally;
  nextId: number;
  sort: HandSort;
  lastHand?: LastHand;
  /**
   * Results of all blinds so far. Absent in a run started by release 1.0, because a partial list would differ from a
   * replay.
   */
  story?: BlindOutcome[];
  /** The value of `phase` when the run ended. */
  endedIn?: Phase;
  hasShopped?: true;
  won?: true;
  cashOut?: CashOut;
  shop?: Shop;
  pack?: OpenPack;
  /** The position of each of this ante's random streams. */
  streams: Record<string, number>;
}

export type Random = Pick<Stream, "int" | "fraction" | "pick" | "shuffled">;

/** Provides one stream per `purpose`, so that one choice doesn't shift unrelated draws. */
export interface RandomSource {
  stream(purpose: string): Random;
  /** Returns a new stream that yields the same draws for every call within a round. */
  forRound(purpose: string): Random;
}
