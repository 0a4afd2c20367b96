import { describe, expect, it } from "vitest";
import { canasta } from "../../../src/engine/canasta/index.ts";
import {
  ACES,
  answerPartner,
  ask,
  createPosition,
  discardCard,
  draw,
  getRefusal,
  KINGS,
  meldCards,
  SIX_KINGS,
  takePile,
} from "./position.ts";

const open = { melds: [ACES] };
const drawing = { ...open, phase: "draw" };
const ready = { melds: [KINGS], hand: "9S 9H 9D 5H" };

/** Code, position, action, params, and the seat if it is not the one on turn. */
const REFUSALS = [
  ["game-over", { outcome: { winners: [1, 3], reason: "target" } }, discardCard("4S"), {}],
  ["not-your-turn", {}, discardCard("8C"), {}, 1],
  ["not-your-turn", { phase: "answer" }, draw, {}, 1],
  ["draw-first", drawing, discardCard("4S"), {}],
  ["already-drew", {}, takePile(), {}],
  ["answer-awaited", { phase: "answer" }, discardCard("4S"), {}],
  ["answer-first", { phase: "answer" }, draw, {}, 2],
  ["not-asked", {}, answerPartner(true), {}],
  ["not-asked", { phase: "answer" }, answerPartner(true), {}, 0],
  ["not-asked", { phase: "answer" }, answerPartner(true), {}, 1],
  ["card-not-held", {}, discardCard("KH"), { card: "KH", need: 1, have: 0 }],
  ["card-not-held", { ...open, hand: "AC 4S 5H 6H" }, meldCards("AC", "AC"), { card: "AC", need: 2, have: 1 }],
  ["empty-meld", open, meldCards(), {}],
  ["empty-meld", open, meldCards("A:"), {}],
  ["empty-meld", { ...drawing, pile: "AC" }, takePile("A:", "K:"), {}],
  ["wild-meld", { ...open, hand: "2S 2H JK 4S 5H" }, meldCards("2: 2S 2H JK"), {}],
  ["wrong-rank", { ...open, hand: "9S 9H 8D 4S 5H" }, meldCards("9S 9H 8D"), { card: "8D", rank: "9" }],
  ["meld-too-short", { ...open, hand: "9S 9H 4S 5H" }, meldCards("9S 9H"), { rank: "9", have: 2 }],
  ["too-few-naturals", { ...open, hand: "9S 2H JK 4S 5H" }, meldCards("9S 2H JK"), { rank: "9", have: 1 }],
  ["too-many-wilds", { melds: ["AS AH 2S 2H 2D"], hand: "JK 4S 5H" }, meldCards("A: JK"), { rank: "A", have: 4 }],
  ["black-threes-wild", { melds: [KINGS], hand: "3S 3C 2H" }, meldCards("3S 3C 2H"), {}],
  ["black-threes-early", { melds: [KINGS], hand: "3S 3S 3C 4S 5H" }, meldCards("3S 3S 3C"), {}],
  ["below-minimum", { totals: [2000], hand: "5S 5H 5D JK 4S 9H" }, meldCards("5S 5H 5D JK"), { need: 90, have: 65 }],
  ["pile-blocked", { ...drawing, pile: "AC JK" }, takePile(), { cause: "wild" }],
  ["pile-blocked", { ...drawing, pile: "AC 3C" }, takePile(), { cause: "black-three" }],
  ["pile-frozen", { ...drawing, pile: "2C AC" }, takePile(), { rank: "A", cause: "wild" }],
  ["pile-frozen", { ...drawing, pile: "3D AC" }, takePile(), { rank: "A", cause: "red-three" }],
  [
    "pile-frozen",
    { phase: "draw", hand: "AS JK 4S 5H", pile: "AC" },
    takePile("AS JK"),
    { rank: "A", cause: "not-open" },
  ],
  ["top-card-unused", drawing, takePile(), { rank: "6" }],
  ["one-card-pile", { ...drawing, hand: "4S", pile: "AC" }, takePile(), {}],
  ["must-take-pile", { ...drawing, stock: "", pile: "AC" }, draw, { rank: "A" }],
  ["must-keep-cards", { ...open, hand: "AC 4S" }, meldCards("AC"), { need: 1, have: 0 }],
  ["must-meld-last-card", { melds: [SIX_KINGS], hand: "KC" }, discardCard("KC"), { card: "KC" }],
  ["partner-said-no", { ...ready, answer: false }, meldCards("9S 9H 9D"), {}],
  ["partner-said-yes", { ...ready, answer: true }, discardCard("5H"), {}],
  ["spoils-way-out", { melds: [KINGS], hand: "9S 9H 2C 5H", answer: true }, meldCards("K: 2C"), {}],
  ["asking-off", { ...ready, options: { askPartner: false } }, ask, {}],
  ["no-partner", { ...ready, options: { players: 3 } }, ask, {}],
  ["already-asked", { ...ready, answer: false }, ask, {}],
  ["ask-too-late", { ...ready, melded: true }, ask, {}],
  ["ask-with-one-card", { ...ready, hand: "5H" }, ask, {}],
  ["no-way-out", { ...ready, hand: "9S 9H 5H" }, ask, {}],
];

describe("Canasta's refusals", () => {
  it.each(REFUSALS)("gives %s in %j for %j", (code, start, action, params, seat = 0) => {
    const error = getRefusal(createPosition(start), action, seat);
    expect(error).toEqual({ code, params, message: expect.stringMatching(/^\w.{10,}/) });
    expect(error.message).not.toMatch(/undefined|NaN/);
  });

  it("says by how much an opening falls short", () => {
    const [, start, action] = REFUSALS.find(([code]) => code === "below-minimum");
    expect(getRefusal(createPosition(start), action).message).toBe("Opening needs 90 points; these melds make 65");
  });

  it("refuses a timeout, because the game has no timers", () => {
    expect(canasta.applyRoomAction(createPosition(), { type: "timeout", timer: "turn" }).error.code).toBe(
      "no-such-timer",
    );
  });

  it.each([
    { type: "discard", card: "1X" },
    { type: "draw", count: 2 },
    { type: "meld" },
    { type: "meld", melds: [{ rank: "10", cards: [] }] },
    { type: "answer", yes: "yes" },
  ])("does not parse %j", (action) => {
    expect(canasta.actionSchema.safeParse(action).success).toBe(false);
  });
});
