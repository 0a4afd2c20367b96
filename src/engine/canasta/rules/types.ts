import type { Rank } from "../../cards/faces.ts";
import type { Seat } from "../../game.ts";
import type { Card } from "./cards.ts";

/** A meld on the table. One of wild cards alone has the rank "2". */
export interface Meld {
  readonly rank: Rank;
  readonly cards: readonly Card[];
}

/** A meld's index in its side's `melds`. Stable for the whole round. */
export type MeldId = number;

/** Hand cards in a move. They go to `meld`, or by default to the open meld of their rank. */
export interface Group extends Meld {
  readonly meld?: MeldId;
}

/** Cards that were placed on one meld. */
export interface PlacedGroup extends Meld {
  readonly meld: MeldId;
}

/** Hand and Foot calls these clean, dirty and wild books. */
export type CanastaKind = "natural" | "mixed" | "wild";

export type SpecialHandId =
  | "straight"
  | "pairs"
  | "wild-pairs"
  | "garbage"
  | "miami-pairs"
  | "zip-code"
  | "blast-off"
  | "triples"
  | "quads"
  | "dream-four"
  | "dream-five";

export interface SpecialHand {
  readonly id: SpecialHandId;
  readonly points: number;
  readonly winsGame: boolean;
}

export type Phase = "draw" | "play" | "answer";

export type CanastaAction =
  | { readonly type: "draw" }
  | { readonly type: "takePile"; readonly melds: readonly Group[] }
  | { readonly type: "meld"; readonly melds: readonly Group[] }
  | { readonly type: "discard"; readonly card: Card }
  | { readonly type: "askPartner" }
  | { readonly type: "answer"; readonly yes: boolean }
  | { readonly type: "takeBack" }
  /** Without `card`, the first three in the hand. */
  | { readonly type: "layThree"; readonly card?: Card }
  | { readonly type: "specialHand" };

/** A `meld` move that can still be taken back. */
export interface UndoableMeld {
  readonly melds: readonly PlacedGroup[];
  /** The hand before the move. */
  readonly hand: readonly Card[];
  /** Whether it was the turn's first `meld` move. */
  readonly first: boolean;
}

export interface PileView {
  /** `null` while the pile is empty. */
  readonly top: Card | null;
  readonly count: number;
  /** Whether a card in the pile freezes it. */
  readonly frozen: boolean;
  /** True if `frozen`, or if the viewer's side is not open. */
  readonly frozenForYou: boolean;
  /** How many red threes were turned up into it at the deal. Absent when none. */
  readonly redThrees?: number;
  /**
   * The rank of the only card that a take would add to the hand ("2" for any wild card). It is public information, and
   * is sent only to the player on turn when rule 27 may depend on it.
   */
  readonly beneath?: Rank;
  /** How many cards a take removes, the top one included. Absent when that is all of them. */
  readonly reach?: number;
}

export interface SideView {
  readonly seats: readonly Seat[];
  readonly total: number;
  /** The opening minimum for this round. Unchanged after the side opens. */
  readonly minimum: number;
  /** In creation order, so a meld's index is its `MeldId`. */
  readonly melds: readonly Meld[];
  readonly redThrees: readonly Card[];
  /** Present once one has been laid out, in Modern American. */
  readonly blackThrees?: readonly Card[];
}

export interface CanastaView {
  /** The viewer's seat; `null` for a watcher. */
  readonly seat: Seat | null;
  /** Starts at 1. */
  readonly round: number;
  readonly dealer: Seat;
  /** Remains the asking seat during the `answer` phase. */
  readonly turn: Seat;
  readonly phase: Phase;
  readonly hand: readonly Card[];
  readonly handCounts: readonly number[];
  readonly stockCount: number;
  readonly pile: PileView;
  readonly sides: readonly SideView[];
  /** Hand and Foot: by seat, the cards in the foot; 0 once it has been picked up. */
  readonly footCounts?: readonly number[];
  /** Modern American: by seat, the bonus cards that lie face down. */
  readonly bonusCounts?: readonly number[];
  /** Modern American: how many bonus cards the player on turn will be dealt after discarding. Absent when none. */
  readonly bonusDue?: number;
  /** For the player on turn: the moves that `takeBack` would undo, the next one last. Absent when there are none. */
  readonly undoable?: readonly UndoableMeld[];
  /** Present after the turn's first `meld` move, when `askPartner` is no longer allowed. */
  readonly melded?: true;
  /** The partner's answer, for the rest of the turn in which it was given. */
  readonly answer?: boolean;
  /** Present once the game is over. */
  readonly winners?: readonly Seat[];
  /** Every hand, by seat. Only in the replay of a finished match. */
  readonly hands?: readonly (readonly Card[])[];
  /** Every foot or every seat's bonus cards. Only in the replay of a finished match. */
  readonly faceDown?: readonly (readonly Card[])[];
}

/** Signed points, which add up to the side's score for the round. */
export interface ScoreLines {
  /** Rule 33. */
  readonly melds: number;
  /** Rule 34. */
  readonly naturalCanastas: number;
  readonly mixedCanastas: number;
  /** Rule 35. */
  readonly redThrees: number;
  /** Rule 36. */
  readonly goingOut: number;
  /** Rule 32. */
  readonly hands: number;
  /** H17 and A17. */
  readonly wildCanastas?: number;
  /** H17: the cards in feet that were never picked up. */
  readonly feet?: number;
  /** A17: canastas of sevens, and of aces with no wild card. They are not in `naturalCanastas`. */
  readonly specialCanastas?: number;
  /** A18. */
  readonly blackThrees?: number;
  readonly unfinishedSpecials?: number;
  readonly heldSevens?: number;
  readonly heldAces?: number;
  /** A19. Every other line is then 0. */
  readonly specialHand?: number;
}

export interface SideScore {
  readonly seats: readonly Seat[];
  readonly melds: readonly Meld[];
  readonly redThrees: readonly Card[];
  readonly blackThrees?: readonly Card[];
  /** What was left in each hand, in the order of `seats`. */
  readonly hands: readonly (readonly Card[])[];
  /** What was left in each foot, in the order of `seats`. */
  readonly feet?: readonly (readonly Card[])[];
  readonly lines: ScoreLines;
  readonly score: number;
  /** The side's total including this round. */
  readonly total: number;
}

/**
 * `out`, `concealed`: a player went out. `stock`: rule 30. `red-three`: rule 9. `last-three`: A3. `no-discard`: A16.
 * `special-hand`: A19.
 */
export type RoundEnding = "out" | "concealed" | "stock" | "red-three" | "last-three" | "no-discard" | "special-hand";

/** Why the match ended. `rounds`: the last round was played. `special-hand`: a hand with `winsGame`. */
export type GameEnding = "target" | "rounds" | "special-hand" | "resigned";

/** The end-of-round table state that `ScoreSheet` lacks. `closingView` combines the two. */
export interface Closing {
  readonly dealer: Seat;
  readonly turn: Seat;
  readonly stockCount: number;
  /** The watcher's view of the pile. */
  readonly pile: PileView;
  readonly bonusCounts?: readonly number[];
}

export interface ScoreSheet {
  readonly round: number;
  readonly ending: RoundEnding;
  /** Who went out, if anyone did. */
  readonly wentOut: Seat | null;
  readonly specialHand?: SpecialHand & { readonly seat: Seat };
  readonly sides: readonly SideScore[];
}

export type RedThreeSource = "deal" | "stock" | "pile" | "foot";

export type CanastaEvent =
  /** `turnedUp` is the new pile, from the bottom. */
  | { readonly type: "dealt"; readonly round: number; readonly dealer: Seat; readonly turnedUp: readonly Card[] }
  | { readonly type: "redThree"; readonly seat: Seat; readonly card: Card; readonly from: RedThreeSource }
  /** A2: `count` (0 or 1) cards replaced the three. Only `seat` receives `cards`. */
  | {
      readonly type: "laidThree";
      readonly seat: Seat;
      readonly card: Card;
      readonly count: number;
      readonly cards?: readonly Card[];
    }
  /** A11: the cards lie face down. */
  | { readonly type: "bonusDealt"; readonly seat: Seat; readonly count: number }
  /** H11 and A11: `count` cards entered the hand. Only `seat` receives `cards`. */
  | {
      readonly type: "pickedUp";
      readonly seat: Seat;
      readonly from: "foot" | "bonus";
      readonly count: number;
      readonly cards?: readonly Card[];
    }
  /** `count` cards entered the hand. Only `seat` receives `cards`. */
  | { readonly type: "drew"; readonly seat: Seat; readonly count: number; readonly cards?: readonly Card[] }
  /**
   * `top` and the hand cards in `melds` were melded, and `count` cards entered the hand. Only `seat` receives `cards`.
   */
  | {
      readonly type: "tookPile";
      readonly seat: Seat;
      readonly top: Card;
      readonly topMeld: MeldId;
      readonly melds: readonly PlacedGroup[];
      readonly count: number;
      readonly cards?: readonly Card[];
    }
  | { readonly type: "melded"; readonly seat: Seat; readonly melds: readonly PlacedGroup[] }
  /** The cards went back to the hand. */
  | { readonly type: "tookBack"; readonly seat: Seat; readonly melds: readonly PlacedGroup[] }
  /** Follows the take or meld that brought a meld to seven cards. */
  | {
      readonly type: "canasta";
      readonly seat: Seat;
      readonly meld: MeldId;
      readonly rank: Rank;
      readonly kind: CanastaKind;
    }
  | { readonly type: "discarded"; readonly seat: Seat; readonly card: Card }
  | { readonly type: "asked"; readonly seat: Seat }
  | { readonly type: "answered"; readonly seat: Seat; readonly yes: boolean }
  /** `closing` is absent in events stored by release 1.0. */
  | { readonly type: "roundScored"; readonly sheet: ScoreSheet; readonly closing?: Closing }
  | { readonly type: "resigned"; readonly seat: Seat }
  | { readonly type: "gameOver"; readonly winners: readonly Seat[]; readonly reason: GameEnding };
