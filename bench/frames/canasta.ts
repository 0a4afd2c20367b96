import type { Locator } from "@playwright/test";
import { canasta } from "../../src/engine/canasta/index.ts";
import {
  CARDS,
  type CanastaAction,
  type Card,
  getCardRank,
  type Meld,
  type Phase,
} from "../../src/engine/canasta/rules/index.ts";
import type { CanastaState } from "../../src/engine/canasta/state.ts";
import { at } from "../../src/engine/lists.ts";
import { type Tap, waitForRoundTrip } from "./latency.ts";
import type { Scene } from "./measure.ts";
import { stageMatch } from "./stage.ts";

const parseCards = (text: string): Card[] => text.split(" ").flatMap((face) => CARDS.filter((card) => card === face));
const parseMelds = (text: string): Meld[] =>
  text.split(", ").map((meld) => ({ rank: getCardRank(at(parseCards(meld), 0)), cards: parseCards(meld) }));

/** The turns of seats 1 to 3: a large pile is taken, a canasta is completed, and two melds are laid. */
const MOVES: readonly (readonly [seat: number, action: CanastaAction])[] = [
  [1, { type: "takePile", melds: parseMelds("KS KH") }],
  [1, { type: "meld", melds: parseMelds("QS QH, 9S 9H 9D") }],
  [1, { type: "discard", card: "4S" }],
  [2, { type: "draw" }],
  [2, { type: "meld", melds: parseMelds("AS AH AD, 8C") }],
  [2, { type: "discard", card: "5S" }],
  [3, { type: "draw" }],
  [3, { type: "discard", card: "6S" }],
];

/** Returns a mid-round state with 14 cards in the pile. */
function createMidRoundState(): CanastaState {
  const options = canasta.optionsSchema.parse({ preset: "classic" });
  const { state: dealt } = canasta.setup(options, "07".repeat(32));
  const meldTexts = [
    "5H 5D 5C 2C, 8S 8H 8D 8S, TS TH TD, JS JH JD JC 2H JK 2D",
    "4H 4D 4C, 6H 6D 6C, 7S 7H 7D 7C, QD QC QD QC 2S",
  ];
  const hands = [
    "3S 4S 5C 6C 7H 9C TC JD KC KD AC AS 2H JK",
    "KS KH QS QH 9S 9H 9D 4S 7D",
    "AS AH AD 8C 5S TH 6D",
    "6S JS 7C 4C 5D",
  ];
  return {
    ...dealt,
    turn: 1,
    hands: hands.map(parseCards),
    pile: parseCards("4H 5H 6H 7S 8H 9C TD JH AC AD 3C 8D TS KD"),
    stock: dealt.stock.filter((card) => card[0] !== "3"),
    sides: meldTexts.map((text) => ({ total: 0, redThrees: [], melds: parseMelds(text) })),
  };
}

export const busyTurns: Scene = {
  name: "Canasta: three turns with a big pile and a canasta",
  async prepare(page, server) {
    const state = createMidRoundState();
    const act = await stageMatch(page, server, canasta, { options: state.options, state });
    await page.locator("[data-part=hand-card]").first().waitFor();
    return async () => {
      for (const [seat, action] of MOVES) act(seat, action);
      // A locator's repeated queries would be counted in the measurement.
      await page.waitForFunction(() => document.querySelector('[data-step="draw"]'), undefined, { polling: 250 });
    };
  },
};

/** Creates a scenario that taps each of `first` (a card face or a button name), and then times a tap on `button`. */
function createTap(name: string, phase: Phase, first: readonly string[], button: string, changes: string): Tap {
  return {
    name: `Canasta: ${name}`,
    async prepare(page, server) {
      const state = { ...createMidRoundState(), turn: 0, phase };
      const getButton = (label: string): Locator => page.getByRole("button", { name: label, exact: true });
      await stageMatch(page, server, canasta, { options: state.options, state, beforeResponse: waitForRoundTrip });
      for (const step of first) {
        const card = page.locator(`[data-part=hand-card]:has([data-face="${step}"])`);
        await (parseCards(step).length > 0 ? card : getButton(step)).tap({ position: { x: 10, y: 22 } });
        // Waits out the double-tap guard.
        await page.waitForTimeout(400);
      }
      return { target: getButton(button), changes };
    },
  };
}

export const canastaTaps: readonly Tap[] = [
  createTap("discard", "play", ["4S"], "Discard", "[data-part=hand-card]"),
  createTap("lay a meld down", "play", ["5C", "Add to meld"], "Lay down", "[data-staged]"),
  createTap("meld and discard in one frame", "play", ["5C", "Add to meld", "4S"], "Discard", "[data-part=hand-card]"),
  createTap("draw, until the card moves", "draw", [], "Draw", "[data-card-key^=incoming]"),
  createTap("take the pile, until the cards move", "draw", ["Take the pile"], "Take it", "[data-card-key^=incoming]"),
  // A control: only the server knows the card, so this measures the injected latency.
  createTap("draw, until its face is known", "draw", [], "Draw", "[data-part=hand-card]"),
];
