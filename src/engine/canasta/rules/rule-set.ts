import type { Card } from "./cards.ts";
import type { ValidationResult } from "./refusals.ts";
import type { CanastaKind, CanastaView, Group, Meld, ScoreLines, SpecialHand } from "./types.ts";

/** The melds before a move: `ours` for the mover's side, `theirs` for all other sides. */
export interface Table {
  readonly ours: readonly Meld[];
  readonly theirs: readonly Meld[];
}

/** What a move does to one meld. */
export interface MeldChange {
  /** Undefined for a new meld. */
  readonly before: Meld | undefined;
  readonly after: Meld;
  /** Whether the side already has a finished meld of this rank. */
  readonly follows: boolean;
}

/** What a side holds when a round is scored. */
export interface Holdings {
  readonly melds: readonly Meld[];
  readonly redThrees: readonly Card[];
  readonly blackThrees?: readonly Card[];
  readonly hands: readonly (readonly Card[])[];
  readonly feet?: readonly (readonly Card[])[];
}

export interface MissingCanastas {
  readonly canastas: number;
  /** Counts by kind, if the kinds are not interchangeable. */
  readonly books?: Readonly<Record<CanastaKind, number>>;
}

/** The rules that differ between Canasta variants. */
export interface RuleSet {
  readonly match: {
    readonly target: number | null;
    /** The match ends after this round. */
    readonly rounds: number | null;
    /** Whether a tie for the lead adds another round. */
    readonly playsOffTie: boolean;
  };
  readonly dealing: {
    readonly pack: readonly Card[];
    readonly foot: boolean;
    /** Handling of a wild card or red three turned up to start the pile. `none`: the pile starts empty. */
    readonly turnUp: "covered" | "returned" | "none";
    /** Returns the number of bonus cards for opening without the pile. Absent if the variant has none. */
    readonly bonusCards?: (first: boolean, stockCount: number) => number;
  };
  /** `automatic`: the game lays out red threes. `held`: they stay in hand. `by-hand`: players lay out all threes. */
  readonly threes: "automatic" | "held" | "by-hand";
  readonly melds: {
    /** Whether further cards of a rank start another meld once one has seven. */
    readonly repeat: boolean;
    /** Whether a canasta can take more naturals. */
    readonly grow: boolean;
    /** Whether wild cards can make a meld of their own. */
    readonly wild: boolean;
    check(change: MeldChange, table: Table): ValidationResult;
    /** Validates constraints that span several melds of one move. */
    checkTogether?(changes: readonly MeldChange[], table: Table): ValidationResult;
  };
  readonly opening: {
    minimum(total: number, round: number): number;
    /** Whether the pile's top card counts towards the minimum in a take. */
    readonly topCounts: boolean;
    /** Whether the minimum is waived for a `meld` move that goes out. */
    readonly waivedGoingOut: boolean;
    /** Whether laying `fromHand` as one meld waives the minimum. */
    waives?(fromHand: Meld): boolean;
    /** Whether `fromHand` is the kind of meld that an opening must include. Absent if there is no such requirement. */
    anchors?(fromHand: Meld): boolean;
  };
  readonly pile: {
    /** If true, only a frozen pile requires a natural pair. If false, every take does, and no take is forced. */
    readonly freezes: boolean;
    /** The maximum number of cards that a take removes. */
    readonly reach: number;
    checkDiscard?(view: CanastaView, card: Card): ValidationResult;
  };
  readonly goingOut: {
    readonly needsDiscard: boolean;
    readonly concealed: boolean;
    missing(melds: readonly Meld[]): MissingCanastas;
    /** Checks that a side with `melds` can go out. */
    check(melds: readonly Meld[]): ValidationResult;
    /** Whether `meld` prevents its side from going out. */
    isBlockedBy?(meld: Meld): boolean;
    specialHand?(hand: readonly Card[]): SpecialHand | undefined;
  };
  readonly scoring: {
    /** Whether melded cards score negatively for a side that has no canasta. */
    readonly meldsNeedCanasta: boolean;
    /** Returns the canasta bonus of `meld`, or 0 if it is not a canasta. */
    bonus(meld: Meld): number;
    lines(side: Holdings, wentOut: "out" | "concealed" | null): ScoreLines;
  };
  /** The move search used by proposals, and by rules that depend on whether going out is possible. */
  readonly search: Search;
}

/** Input of the opening search. If `top` is set, the opening takes the pile. */
export interface OpeningQuery {
  readonly hand: readonly Card[];
  readonly need: number;
  /** Minimum number of cards to keep in hand. */
  readonly keep: number;
  readonly top?: Card | undefined;
}

export interface Search {
  /** Returns groups that open with few wild cards, if any. */
  opening(rules: RuleSet, table: Table, query: OpeningQuery): readonly Group[] | undefined;
  /** Returns the highest-scoring groups after which the side can go out and at most one card is in hand. */
  wayOut(rules: RuleSet, table: Table, hand: readonly Card[]): readonly Group[] | undefined;
  /** Yields takes for an open side, fewest wild cards first, ignoring the cards left in hand. */
  takes(rules: RuleSet, table: Table, view: CanastaView, top: Card): Iterable<readonly Group[]>;
  /** Yields takes that empty the hand, for a pile too small to refill it. */
  lastTakes(rules: RuleSet, table: Table, view: CanastaView, top: Card): Iterable<readonly Group[]>;
}
