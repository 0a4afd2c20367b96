import type { Seat } from "../../game.ts";
import type { HandType } from "../../poker/hands.ts";
import type { DuelResult, GameOverReason, LastHand } from "./events.ts";
import type { BlindType, BossId, ChallengeId, DeckId, PresetId, StakeId, VersusFormat, VoucherId } from "./ids.ts";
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
  PieceId,
  PlayingCard,
  ShopItem,
  Tag,
  Tally,
} from "./pieces.ts";

/** `card` is `null` when it lies face down. */
export type HandCard = Card | { id: PieceId; card: null };

export interface PlayerState {
  /** Empty between rounds, except for the hand that an arcana or spectral pack deals. */
  hand: HandCard[];
  /** Cards left to draw. */
  deckCount: number;
  /** Between rounds, the next round's starting value, before boss effects. */
  playsLeft: number;
  discardsLeft: number;
  handSize: number;
  currentActionScore: number;
}

export type JokerView = Joker & { sellPrice: number };
/** `joker` is `null` when it lies face down. */
export type JokerSlot = JokerView | { id: PieceId; joker: null };
export type ConsumableView = Consumable & { sellPrice: number };
export type ShopItemView = ShopItem & { price: number };

export interface ShopView {
  /** Cards, packs and vouchers, discriminated by `kind`. Bought items are removed. */
  wares: ShopItemView[];
  rerollPrice: number;
  /** The next three fields are the inputs of `rerollPrice`. */
  paidRerolls: number;
  freeRerollsUsed: number;
  rerollFrom?: number;
}

/** One of the ante's three blinds. */
export interface BlindOffer {
  blindType: BlindType;
  status: "done" | "skipped" | "current" | "upcoming";
  targetScore: number;
  reward: number;
  boss?: BossId;
  /** The reward for skipping. If absent, the blind can't be skipped. */
  tag?: Tag;
  duel?: true;
}

/** The run-level part of the view. */
export interface RunView {
  /** The rules revision. */
  revision: number;
  preset: PresetId;
  deck: DeckId;
  stake: StakeId;
  challenge?: ChallengeId;
  /** The user-supplied seed. Sent only to the run's player. */
  seed?: string;
  money: number;
  blinds: BlindOffer[];
  /** The most played hand at the start of the ante, which `the-ox` penalizes. */
  favouriteHand: HandType;
  /** Present when the boss may be redrawn for money. */
  bossRerollPrice?: number;
  /** Number of boss rerolls in this ante. */
  bossRerolls: number;
  jokers: JokerSlot[];
  /** Which jokers lie face down, sorted and all with id 0. */
  faceDownJokers?: Joker[];
  /** `jokerSlots` and `consumableSlots` include the slots added by negative items. */
  jokerSlots: number;
  consumables: ConsumableView[];
  consumableSlots: number;
  vouchers: VoucherId[];
  tags: Tag[];
  hands: HandRecords;
  /**
   * The draw pile and the face-down cards in hand, sorted. With `spent` and the face-up hand, this is the whole deck.
   */
  unseen: PlayingCard[];
  /** Played or discarded in this round. */
  spent: PlayingCard[];
  sort: HandSort;
  /** The permanent hand size change from consumables. */
  handSizeChange: number;
  /** The id that the next new piece will get. */
  nextId: PieceId;
  tally: Tally;
  lastHand?: LastHand;
  /** Every blind, once the run is won or over. Absent in a run begun under release 1.0. */
  story?: BlindOutcome[];
  /** Present once the ante 8 boss has been beaten, in endless play too. */
  won?: true;
  cashOut?: CashOut;
  /** Remains present while a pack bought in the shop is open. */
  shop?: ShopView;
  pack?: OpenPack;
}

/** The public part of a run in versus. */
export interface Progress {
  seat: Seat;
  lives: number;
  skips: number;
  round: number;
  ante: number;
  blindType: BlindType;
  /** Never `pack`, which would reveal a tag or a purchase. */
  phase: Phase;
  /** Waiting for the duel of this `round`. */
  ready: boolean;
  /** This seat's clock for the ante. `null` when clocks are off, and in survival while both runs go on. */
  clock: "stopped" | "running" | null;
  /** The clock has run out once in this ante, and running out again forfeits. */
  overtime?: true;
  /** Set from an expired nudge until the seat's next move. Its overtime timer runs even if `clocks` is off. */
  idle?: true;
  /** `total` and `playsLeft` are `null` outside a duel and its cash-out. */
  total: number | null;
  playsLeft: number | null;
}

export interface Duel {
  ante: number;
  round: number;
  stage: "countdown" | "playing";
}

/** A run's inventory and statistics at the end of the match. */
export interface Build extends Pick<RunView, "vouchers" | "hands" | "money" | "tally" | "story"> {
  jokers: Joker[];
  consumables: Consumable[];
}

export interface Ending {
  winners: Seat[];
  reason: GameOverReason;
  /** The phase in which the viewer's run ended; `lost` after a failed blind. Absent for a watcher of versus. */
  phase?: Phase;
}

export interface VersusView {
  format: VersusFormat;
  startingLives: number;
  /** By seat. */
  runs: Progress[];
  duel?: Duel;
  lastDuel?: DuelResult;
  /** Every duel so far. Absent in a match begun under release 1.0. */
  duels?: DuelResult[];
  /** By seat, once the match has ended. */
  builds?: Build[];
}

/**
 * A watcher of a solo run sees what its player sees. A watcher of versus has `playerState` and `run` null, follows
 * `versus`, and gets seat 0's public progress as `phase` and `blindState`.
 */
export interface BlindRunView {
  phase: Phase;
  playerState: PlayerState | null;
  blindState: BlindState;
  run: RunView | null;
  /** The match has ended. Independent of `phase`, because a run can be resigned in any phase. */
  over?: true;
  ending?: Ending;
  versus?: VersusView;
  /** For a seat in versus. */
  rival?: Progress;
  /** The other seat's full view. Only in the replay of a finished versus match. */
  rivalView?: BlindRunView;
}

/** A view that contains a run: any view except that of a versus watcher. */
export type SeatView = BlindRunView & { playerState: PlayerState; run: RunView };
