import { setup } from "../../../../src/engine/canasta/deal.ts";
import {
  type CanastaAction,
  type Card,
  type Group,
  PACK,
  removeCards,
  resolveOptions,
} from "../../../../src/engine/canasta/rules/index.ts";
import type { CanastaState } from "../../../../src/engine/canasta/state.ts";

export const LESSON_OPTIONS = resolveOptions({ preset: "classic", rounds: 1, askPartner: false });

const HANDS: readonly (readonly Card[])[] = [
  ["AS", "AH", "AD", "KS", "KH", "2C", "8S", "8H", "5D", "4C", "6S"],
  ["QS", "QH", "QD", "JK", "5C", "7C", "TC", "4H", "9H", "JS", "JD"],
  ["KC", "KC", "KD", "8D", "7H", "9S", "4D", "TD", "JH", "7S", "QC"],
  ["KD", "TS", "TH", "7D", "9D", "JC", "4S", "6C", "5H", "AC", "9S"],
];
const TURNED_UP: Card = "5S";
/** In the order of drawing. */
const DRAWS: readonly Card[] = ["6H", "7C", "TC", "JS", "4H", "9H", "JD", "9C", "7D", "TS", "4D", "6D"];

/** Returns the fixed deal for `SCRIPT`, with the learner in seat 0. */
export function createLessonDeal(): CanastaState {
  const { state } = setup(LESSON_OPTIONS, "00".repeat(32));
  return {
    ...state,
    dealer: 3,
    turn: 0,
    hands: HANDS,
    pile: [TURNED_UP],
    stock: [...removeCards(PACK, [...HANDS.flat(), TURNED_UP, ...DRAWS]), ...DRAWS.toReversed()],
    sides: state.sides.map((side) => ({ ...side, redThrees: [] })),
  };
}

export const CHAPTERS = ["draw", "open", "pile", "canasta", "out"] as const;

type Remark =
  | "draw"
  | "open"
  | "discard"
  | "watch"
  | "take"
  | "more"
  | "discardAgain"
  | "partner"
  | "drawAgain"
  | "canasta"
  | "tidy"
  | "nearly"
  | "lastDraw"
  | "out";

export interface LessonStep {
  readonly chapter: (typeof CHAPTERS)[number];
  /** The id of the instruction shown until `move` is made. */
  readonly remark: Remark;
  /** The move of the seat on turn. */
  readonly move: CanastaAction;
}

const draw: CanastaAction = { type: "draw" };
const createDiscard = (card: Card): CanastaAction => ({ type: "discard", card });
const createMeld = (...melds: Group[]): CanastaAction => ({ type: "meld", melds });
const createSteps = (chapter: LessonStep["chapter"], remark: Remark, ...moves: CanastaAction[]): LessonStep[] =>
  moves.map((move) => ({ chapter, remark, move }));

export const SCRIPT: readonly LessonStep[] = [
  ...createSteps("draw", "draw", draw),
  ...createSteps("open", "open", createMeld({ rank: "A", cards: ["AS", "AH", "AD"] })),
  ...createSteps("open", "discard", createDiscard("4C")),
  ...createSteps("pile", "watch", draw, createDiscard("5C"), draw, createDiscard("8D"), draw, createDiscard("KD")),
  ...createSteps("pile", "take", { type: "takePile", melds: [{ rank: "K", cards: ["KS", "KH"] }] }),
  ...createSteps(
    "pile",
    "more",
    createMeld({ rank: "5", cards: ["5S", "5C", "5D"] }, { rank: "8", cards: ["8S", "8H", "8D"] }),
  ),
  ...createSteps("pile", "discardAgain", createDiscard("4C")),
  ...createSteps(
    "canasta",
    "partner",
    draw,
    createMeld({ rank: "Q", cards: ["QS", "QH", "QD", "JK"] }),
    createDiscard("9H"),
  ),
  ...createSteps(
    "canasta",
    "partner",
    draw,
    createMeld({ rank: "K", cards: ["KC", "KC", "KD"] }),
    createDiscard("TD"),
    draw,
    createDiscard("7D"),
  ),
  ...createSteps("canasta", "drawAgain", draw),
  ...createSteps("canasta", "canasta", createMeld({ rank: "K", cards: ["2C"] })),
  ...createSteps("canasta", "tidy", createDiscard("9C")),
  ...createSteps("out", "nearly", draw, createDiscard("TC"), draw, createDiscard("JH"), draw, createDiscard("9D")),
  ...createSteps("out", "lastDraw", draw),
  ...createSteps("out", "out", createMeld({ rank: "6", cards: ["6S", "6H", "6D"] })),
];

function getMoveKey(move: CanastaAction): string {
  const cards = "melds" in move ? move.melds.flatMap(({ rank, cards }) => cards.map((card) => rank + card)) : [];
  return [move.type, "card" in move && move.card, ...cards.sort()].join();
}

/** Returns whether `a` and `b` play the same cards to the same ranks, in any order. */
export function isSameMove(a: CanastaAction, b: CanastaAction): boolean {
  return getMoveKey(a) === getMoveKey(b);
}
