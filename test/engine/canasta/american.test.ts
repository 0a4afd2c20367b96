import { describe, expect, it } from "vitest";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { getAutomaticThreeAction, getDeadRanks } from "../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { createKey } from "../../conformance/suite.ts";
import {
  createPosition,
  discardCard,
  draw,
  getRefusal,
  KINGS,
  meldCards,
  parseCards,
  playActions,
  SIX_KINGS,
  takePile,
} from "./position.ts";

const QUEENS = "QS QS QH QH QD 2S 2H";
const EIGHTS = "8S 8H 8D";
const SEVENS = "7S 7S 7H 7H 7D 7D 7C";
const OPENING = ["KS KH KD", "QS QH JK JK"];
const STRAIGHT = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS JK";
const layThree = { type: "layThree" };
const show = { type: "specialHand" };

/** `threes` are those that each side has laid out. */
function createState({ options = {}, threes = [], ...rest } = {}) {
  const state = createPosition({ options: { preset: "american", ...options }, ...rest });
  const getLaidOut = (side, suits) => parseCards(threes[side] ?? "").filter((card) => suits.includes(card[1]));
  return {
    ...state,
    sides: state.sides.map((side, index) => ({
      ...side,
      redThrees: getLaidOut(index, "HD"),
      blackThrees: getLaidOut(index, "SC"),
    })),
  };
}
const getRefusalCode = (start, action) => getRefusal(createState(start), action)?.code;
/** Returns the refusal code for melding `groups`, with two more cards in hand. */
const getMeldRefusal = (start, ...groups) =>
  getRefusalCode({ ...start, hand: `${groups.join(" ").replace(/.: /g, "")} 4S 5H` }, meldCards(...groups));
const scoreSide = (start) =>
  playActions(createState({ phase: "draw", stock: "", hand: "", others: ["", "", ""], ...start }), draw).sheet.sides[0];
const open = { melds: [EIGHTS] };
const drawing = { ...open, phase: "draw" };
const opener = { hand: `${OPENING.join(" ")} 4S 5H 6H` };

describe("Modern American: the deal and threes", () => {
  it("A1: deals 13 cards each and no pile, and a draw is one card", () => {
    const { state } = canasta.setup(canasta.optionsSchema.parse({ preset: "american" }), createKey("deal"));
    expect([state.hands.map(({ length }) => length), state.pile, state.stock.length]).toEqual([
      [13, 13, 13, 13],
      [],
      56,
    ]);
    expect(playActions(state, draw).state.hands[state.turn]).toHaveLength(14);
    expect(getRefusal(state, takePile()).code).toBe("pile-empty");
  });

  it("A2: lays out a three of either colour at any point of the turn, and replaces it if it can", () => {
    const { state, events } = playActions(
      createState({ phase: "draw", hand: "3S 3H 4S", stock: "KS QS JS TS" }),
      layThree,
      draw,
      layThree,
    );
    expect(state.hands[0]).toEqual(parseCards("4S KS QS JS"));
    expect(state.sides[0]).toMatchObject({ blackThrees: ["3S"], redThrees: ["3H"] });
    expect(canasta.viewEvent(events[0], 2)).toEqual({ type: "laidThree", seat: 0, card: "3S", count: 1 });
    expect(playActions(createState({ hand: "3S 4S 5H", stock: "" }), layThree).state.hands[0]).toEqual(
      parseCards("4S 5H"),
    );
    expect(getRefusal(createState({ others: ["3S 4S"] }), layThree, 1).code).toBe("not-your-turn");
    expect(getRefusalCode({}, layThree)).toBe("no-three");
  });

  it("A2: never melds or discards a three, and lays all out before a take, a meld or a discard", () => {
    const hand = "3S 8C 8C 4S 5H";
    expect(getRefusalCode({ ...drawing, hand, pile: "8S" }, takePile("8C 8C"))).toBe("threes-first");
    expect(getRefusalCode({ ...open, hand }, meldCards("8C"))).toBe("threes-first");
    expect(getRefusalCode({ ...open, hand }, discardCard("4S"))).toBe("threes-first");
    expect(getRefusalCode({ ...open, hand }, discardCard("3S"))).toBe("three-discard");
    expect(getMeldRefusal(open, "3S 3S 3C")).toBe("threes-not-melded");
  });

  it("A2: lets a side that is not open keep one three, and asks only when a straight is in reach", () => {
    expect(getRefusalCode({ hand: "3S 4S 5H" }, discardCard("4S"))).toBeUndefined();
    expect(getRefusalCode({ hand: "3S 3H 4S 5H" }, discardCard("4S"))).toBe("threes-first");
    const getAutomaticAction = (hand) =>
      getAutomaticThreeAction(canasta.view(createState({ hand }), 0), createState().options);
    expect(getAutomaticAction("3S 4S 4H 5S 5H 6S 6H 7S 8S 9S 9H TS TH KS")).toEqual(layThree);
    expect(getAutomaticAction(STRAIGHT.replace("JK", "KH"))).toBeUndefined();
  });

  it("A3: ends the round when the stock's last card is a three, which costs 5", () => {
    const others = ["", "", ""];
    const drawn = playActions(createState({ phase: "draw", hand: "KS", others, stock: "3H" }), draw).sheet;
    expect([drawn.ending, drawn.sides[0].lines.hands, drawn.sides[0].redThrees]).toEqual(["last-three", -15, []]);
    expect(playActions(createState({ hand: "3S 4S 5H", stock: "3C" }), layThree).sheet.ending).toBe("last-three");
  });
});

describe("Modern American: melds", () => {
  it("A4: holds three to seven cards, two naturals or more, and two wild cards at most", () => {
    expect(getMeldRefusal(open, "9S 9H")).toBe("meld-too-short");
    expect(getMeldRefusal({ melds: [SIX_KINGS] }, "KC KC")).toBe("meld-too-long");
    expect(getMeldRefusal({}, "KS KH KD", "9S JK JK")).toBe("too-few-naturals");
    expect(getMeldRefusal({}, "KS KH KD", "9S 9H 9D JK JK 2S")).toBe("two-wilds-at-most");
    expect(getMeldRefusal({}, ...OPENING)).toBeUndefined();
  });

  it("A4: keeps one meld of a rank, and a canasta takes no more", () => {
    expect(
      playActions(createState({ ...open, hand: "8C 8C 8S 4S 5H" }), meldCards("8C 8C 8S")).state.sides[0].melds,
    ).toHaveLength(1);
    expect(getMeldRefusal({ melds: [KINGS] }, "KC")).toBe("rank-dead");
    expect(getMeldRefusal({ melds: ["2: 2S 2S 2H 2H 2D 2D 2C"] }, "2: JK")).toBe("meld-too-long");
  });

  it("A5: after the opening, adds a wild card only beside five naturals, unless ruleOfFive is off", () => {
    expect(getMeldRefusal(open, "8C 2C")).toBe("rule-of-five");
    expect(getMeldRefusal(open, "9S 9H 2C")).toBe("rule-of-five");
    expect(getMeldRefusal(open, "8C 8C 2C")).toBeUndefined();
    expect(getMeldRefusal({ ...open, options: { ruleOfFive: false } }, "9S 9H 2C")).toBeUndefined();
    const opened = playActions(createState({ hand: `${opener.hand} 2C` }), meldCards(...OPENING)).state;
    expect(getRefusal(opened, meldCards("K: 2C")).code).toBe("rule-of-five");
  });

  it("A6: gives sevens no wild card, and aces one only if they had one in the opening", () => {
    expect(getMeldRefusal({}, "KS KH KD", "7S 7H JK JK")).toBe("no-wild-sevens");
    expect(getMeldRefusal({ melds: ["AS AS AH AH AD"] }, "A: 2C")).toBe("no-wild-aces");
    expect(getMeldRefusal(open, "AS AS AH AH AD 2C")).toBe("no-wild-aces");
    expect(getMeldRefusal({}, "KS KH KD", "AS AH AD JK")).toBeUndefined();
    expect(getMeldRefusal({ melds: ["AS AS AH AH AD JK"] }, "A: 2C")).toBeUndefined();
    expect(scoreSide({ melds: ["AS AS AH AH AD JK 2C"] }).lines).toMatchObject({
      mixedCanastas: 300,
      specialCanastas: 0,
    });
  });

  it("A7: melds wild cards alone, and then nowhere else until they are a canasta", () => {
    const five = "KS KS KH KH KD";
    expect(getMeldRefusal(open, "2: 2S 2H JK")).toBeUndefined();
    expect(getMeldRefusal({}, "2: 2S 2H JK", "KS KH 2D")).toBeUndefined();
    expect(getMeldRefusal({ melds: [five, "2: 2S 2H JK"] }, "K: 2C")).toBe("wild-meld-first");
    expect(getMeldRefusal({ melds: [five, "2: 2S 2S 2H 2H 2D 2D JK"] }, "K: 2C")).toBeUndefined();
  });

  it("A8: lets nobody start or add to a rank of which either side has a canasta", () => {
    expect(getMeldRefusal({ ...open, theirMelds: [QUEENS] }, "QD QC QC")).toBe("rank-dead");
    expect(getMeldRefusal({ melds: ["QD QC 2C"], theirMelds: [QUEENS] }, "QC")).toBe("rank-dead");
    const state = createState({ melds: [KINGS], theirMelds: [QUEENS, "2: 2S 2H 2D 2D 2C JK JK"] });
    expect(getDeadRanks(canasta.view(state, 0), state.options)).toEqual(["Q", "K"]);
  });
});

describe("Modern American: opening", () => {
  it("A9: asks for 125, 155 from 3,000 and 180 from 5,000", () => {
    const minimums = [-500, 2995, 3000, 4995, 5000].map(
      (total) => canasta.view(createState({ totals: [total] }), 0).sides[0].minimum,
    );
    expect(minimums).toEqual([125, 125, 155, 155, 180]);
    expect(getMeldRefusal({ totals: [3000] }, ...OPENING)).toBe("below-minimum");
  });

  it("A9: asks for three naturals from the hand with no wild card, or a meld of wild cards", () => {
    expect(getMeldRefusal({}, "KS KH KD JK", "QS QH JK")).toBe("opening-needs-naturals");
    expect(getMeldRefusal({}, "2: JK JK 2S 2H")).toBeUndefined();
    const start = { phase: "draw", hand: "KS KH QS QH JK JK 4S 5H", pile: "KD" };
    expect(getRefusalCode(start, takePile("KS KH", "QS QH JK JK"))).toBe("opening-needs-naturals");
  });

  it("A10: lets seven naturals or seven wild cards from the hand open with no minimum", () => {
    const fours = "4S 4H 4H 4D 4D 4C 4C";
    expect(getMeldRefusal({}, fours)).toBeUndefined();
    expect(getMeldRefusal({ totals: [5000] }, "2: 2S 2S 2H 2H 2D 2D 2C")).toBeUndefined();
    expect(getMeldRefusal({ options: { splash: false } }, fours)).toBe("below-minimum");
    expect(getMeldRefusal({}, "4H 4H 4D 4D 4C 4C 2S")).toBe("below-minimum");
    expect(
      getRefusalCode({ phase: "draw", hand: "4H 4H 4D 4D 4C 4C 5H 6H", pile: "4S" }, takePile("4H 4H 4D 4D 4C 4C")),
    ).toBe("below-minimum");
  });

  it("A11: deals four bonus cards to the first to open and three to the second, if the stock has nine", () => {
    const countBonusCards = (start) =>
      playActions(createState({ ...opener, ...start }), meldCards(...OPENING), discardCard("4S")).state.faceDown[0]
        .length;
    const createStock = (count) => range(count).map(() => "7C");
    expect([
      countBonusCards({}),
      countBonusCards({ theirMelds: [EIGHTS] }),
      countBonusCards({ stock: createStock(9) }),
      countBonusCards({ stock: createStock(8) }),
    ]).toEqual([4, 3, 4, 0]);
    expect(countBonusCards({ melds: [EIGHTS], options: { ruleOfFive: false } })).toBe(0);
    expect(
      playActions(createState({ ...opener, phase: "draw", pile: "KC" }), takePile(...OPENING), discardCard("4S")).state
        .faceDown[0],
    ).toEqual([]);
  });

  it("A11: keeps them unseen until that player's next turn, and out of the score if the round ends first", () => {
    const { state } = playActions(
      createState({ ...opener, stock: `JK JK 2C 2C ${"9D ".repeat(9)}` }),
      meldCards(...OPENING),
      discardCard("4S"),
    );
    expect(canasta.view(state, 0)).toMatchObject({ hand: parseCards("5H 6H"), bonusCounts: [4, 0, 0, 0] });
    const turn = [draw, discardCard("9D")];
    expect(playActions(state, ...turn, ...turn).state.hands[0]).toHaveLength(2);
    expect(playActions(state, ...turn, ...turn, ...turn).state.hands[0].toSorted()).toEqual(
      parseCards("2C 2C 5H 6H JK JK"),
    );
    expect(playActions({ ...state, stock: [] }, draw).sheet.sides[0].lines.hands).toBe(-60);
  });
});

describe("Modern American: the pile", () => {
  it("A12: takes the whole pile with two naturals, but not onto a meld of five or a dead rank", () => {
    const start = { phase: "draw", hand: "8C 8C 2C 4S 5H", pile: "4C 2D 6C 8S" };
    expect(getRefusalCode({ ...start, ...open }, takePile("8C 2C"))).toBe("pair-needed");
    expect(playActions(createState({ ...start, melds: ["8S 8H 8H 8D"] }), takePile("8C 8C")).state.hands[0]).toEqual(
      parseCards("2C 4S 5H 4C 2D 6C"),
    );
    expect(getRefusalCode({ ...start, melds: ["8S 8H 8H 8D 8D"] }, takePile("8C 8C"))).toBe("meld-too-long");
    expect(getRefusalCode({ ...start, melds: [KINGS], theirMelds: ["8S 8H 8H 8D 8D 2S 2H"] }, takePile("8C 8C"))).toBe(
      "rank-dead",
    );
  });

  it("A12: opens in the same move, counting the pair and not the top card", () => {
    const createInput = (third) => ({ phase: "draw", hand: `KS KH KD AS AH ${third} 4S 5H`, pile: "AD" });
    expect(getRefusal(createState(createInput("JK")), takePile("KS KH KD", "AS AH JK")).params).toEqual({
      need: 125,
      have: 120,
    });
    expect(getRefusalCode(createInput("JK 2C"), takePile("KS KH KD", "AS AH JK 2C"))).toBeUndefined();
  });

  it("A13: discards a wild card only to go out, or with nothing else to discard", () => {
    expect(getRefusalCode({ hand: "2C 4S" }, discardCard("2C"))).toBe("wild-discard");
    expect(getRefusalCode({ hand: "2C JK" }, discardCard("2C"))).toBeUndefined();
    expect(getRefusalCode({ hand: "2C JK 3S" }, discardCard("2C"))).toBeUndefined();
    expect(playActions(createState({ melds: [KINGS, QUEENS], hand: "2C" }), discardCard("2C")).sheet.ending).toBe(
      "out",
    );
  });

  it("A14: puts no seven, ace or dead card on an empty pile, unless to go out or with no other natural", () => {
    const start = { pile: "", theirMelds: [QUEENS], hand: "7S AS QC 4S" };
    for (const card of ["7S", "AS", "QC"]) {
      expect(getRefusalCode(start, discardCard(card))).toBe("empty-pile-discard");
      expect(getRefusalCode({ ...start, pile: "6D" }, discardCard(card))).toBeUndefined();
      expect(getRefusalCode({ ...start, hand: "7S AS QC 2C" }, discardCard(card))).toBeUndefined();
    }
    expect(
      playActions(createState({ pile: "", melds: [KINGS, QUEENS], hand: "7S" }), discardCard("7S")).sheet.ending,
    ).toBe("out");
  });

  it("A15: with no stock allows a take without forcing it, and a draw ends the round", () => {
    const start = { ...drawing, hand: "8C 8C 4S 5H", pile: "8S", stock: "" };
    expect(getRefusalCode(start, takePile("8C 8C"))).toBeUndefined();
    expect(playActions(createState(start), draw).sheet).toMatchObject({ ending: "stock", wentOut: null });
  });
});

describe("Modern American: the end of a round", () => {
  it("A16: needs two canastas and no unfinished special meld", () => {
    const meldLeavingOne = (...melds) => getRefusalCode({ melds, hand: "9S 9H 9D 4S" }, meldCards("9S 9H 9D"));
    expect(meldLeavingOne(KINGS)).toBe("must-keep-cards");
    expect(meldLeavingOne(KINGS, QUEENS, "AS AH 2C")).toBeUndefined();
    for (const special of ["7S 7H 7D", "AS AH AD", "2: 2C 2D JK"])
      expect(meldLeavingOne(KINGS, QUEENS, special)).toBe("special-unfinished");
  });

  it("A16: needs a discard, and is never concealed", () => {
    expect(getRefusalCode({ melds: [KINGS, QUEENS], hand: "9S 9H 9D" }, meldCards("9S 9H 9D"))).toBe(
      "must-keep-discard",
    );
    const { sheet } = playActions(
      createState({ hand: `${KINGS} ${QUEENS} 4S` }),
      meldCards(KINGS, QUEENS),
      discardCard("4S"),
    );
    expect([sheet.ending, sheet.sides[0].lines.goingOut]).toEqual(["out", 100]);
  });

  it("A16: ends the round with no bonus when a player is left with no legal discard", () => {
    const { sheet } = playActions(createState({ ...open, hand: "3S 4S", stock: "" }), layThree);
    expect([sheet.ending, sheet.wentOut, sheet.sides[0].lines.goingOut]).toEqual(["no-discard", null, 0]);
  });

  it.each([
    [QUEENS, "mixedCanastas", 300],
    [KINGS, "naturalCanastas", 500],
    [SEVENS, "specialCanastas", 2500],
    ["AS AS AH AH AD AD AC", "specialCanastas", 2500],
    ["2: 2S 2S 2H 2H 2D 2D 2C", "wildCanastas", 3000],
    ["2: 2S 2S 2H JK JK JK JK", "wildCanastas", 2500],
    ["2: 2S 2S 2H 2H JK JK JK", "wildCanastas", 2000],
  ])("A17: %s earns %s of %i", (canastaCards, line, points) => {
    const { lines, score } = scoreSide({ melds: [canastaCards] });
    expect([lines[line], score - lines.melds]).toEqual([points, points]);
  });

  it("A18: counts melds and threes against, for or not at all, by the number of canastas", () => {
    const threes = ["3H 3H 3D 3D 3S 3C"];
    const getLines = (...melds) => scoreSide({ melds, threes }).lines;
    expect(getLines(EIGHTS)).toMatchObject({ melds: -30, redThrees: -1000, blackThrees: -300 });
    expect(getLines(KINGS)).toMatchObject({ melds: 70, redThrees: 0, blackThrees: 0 });
    expect(getLines(KINGS, QUEENS)).toMatchObject({ melds: 160, redThrees: 1000, blackThrees: 300 });
  });

  it("A18: charges for unfinished special melds, and for three sevens or aces in one hand", () => {
    const melds = [KINGS, QUEENS, "7S 7H 7D", "AS AH AD", "2: 2C 2D JK"];
    expect(scoreSide({ melds }).lines.unfinishedSpecials).toBe(-7000);
    const { lines } = scoreSide({ hand: "7S 7H AS AH AD AC 3H", others: ["", "7D 7C AS AH AD", ""] });
    expect(lines).toMatchObject({ heldSevens: 0, heldAces: -3000, hands: -165 });
  });

  it("A18: scores the rule book's three sides", () => {
    const first = createState({
      melds: [KINGS, "9S 9S 9H 9H 9D 2C JK", "5S 5H 5D"],
      threes: ["3H 3H 3D 3S"],
      hand: "4S",
      others: ["", "7S 7H 7D QS", ""],
    });
    expect(playActions(first, discardCard("4S")).sheet.sides[0].score).toBe(180);
    expect(
      scoreSide({ melds: [QUEENS, "7S 7H 7D 7C"], threes: ["3S 3C"], hand: "AS 4S", others: ["", "JK", ""] }).score,
    ).toBe(-2165);
    expect(
      scoreSide({ melds: [EIGHTS, "AS AH JK 2C"], threes: ["3H 3S"], hand: "6S 6H", others: ["", "KS", ""] }).score,
    ).toBe(-360);
  });
});

describe("Modern American: special hands", () => {
  /** Parses "K4 Q3" as four kings and three queens; X is the joker. */
  const parseHand = (text) =>
    parseCards(text).flatMap(([rank, count]) => range(Number(count)).map(() => (rank === "X" ? "JK" : `${rank}S`)));
  const showSpecialHand = (hand, specialHands = "league") => {
    const result = canasta.apply(createState({ hand, options: { specialHands } }), 0, show);
    return result.error?.code ?? result.events[0].sheet.specialHand;
  };

  it.each([
    ["straight", parseCards(STRAIGHT), 3000, 3000],
    ["pairs", parseHand("42 52 62 72 82 92 A2"), 2500, 2500],
    ["wild-pairs", parseHand("A2 72 22 42 52 62 82"), 2000, 2000],
    ["wild-pairs", parseHand("A2 72 X2 42 52 62 82"), 2000, 2000],
    ["garbage", parseHand("K4 Q4 J3 T3"), 3000, 2000],
    ["miami-pairs", parseHand("A2 72 22 X2 52 62 82"), 2500],
    ["zip-code", parseHand("K4 Q3 23 X2 T2"), 2500],
    ["blast-off", parseHand("K5 24 J3 T2"), 3000],
    ["triples", parseHand("K3 Q3 J3 T3 X2"), 3500],
    ["quads", parseHand("K4 Q4 J4 22"), 3500],
    ["dream-four", parseHand("K5 Q5 X4"), 8500],
    ["dream-five", parseHand("K5 Q4 23 X2"), 8500],
  ])("A19: knows %s (%j)", (id, hand, points, basic = undefined) => {
    expect(showSpecialHand(hand)).toEqual({ id, points, winsGame: points === 8500, seat: 0 });
    expect(showSpecialHand(hand, "basic")).toEqual(
      basic ? { id, points: basic, winsGame: false, seat: 0 } : "no-special-hand",
    );
    expect(showSpecialHand(hand, "none")).toBe("special-hands-off");
  });

  it.each([
    "44 62 72 82 92 A2",
    "32 52 62 72 82 92 A2",
    "22 52 62 K2 82 92 A2",
    "A2 72 21 X1 42 52 62 82",
    "K4 Q4 J3 23",
    "K3 Q3 J3 T3 21 X1",
    "K5 Q5 22 X1 41",
  ])("A19: finds nothing in %s", (text) => {
    expect(showSpecialHand(parseHand(text))).toBe("no-special-hand");
  });

  it("A19: may be shown only after a draw, by a side that is not open", () => {
    expect(getRefusalCode({ phase: "draw", hand: STRAIGHT }, show)).toBe("draw-first");
    expect(getRefusalCode({ ...open, hand: STRAIGHT }, show)).toBe("special-hand-too-late");
  });

  it("A19: scores the hand's value and nothing else, while the other side scores as usual", () => {
    const start = { hand: STRAIGHT, threes: ["3H", "3D"], theirMelds: [EIGHTS], others: ["KS", "7S 7H 7D", "4S"] };
    const { sheet, state } = playActions(createState(start), show);
    expect([sheet.ending, ...sheet.sides.map(({ score }) => score), state.round]).toEqual([
      "special-hand",
      3000,
      -145,
      2,
    ]);
  });

  it("A19: wins the game with a dream hand, from any score", () => {
    const { state } = playActions(createState({ hand: parseHand("K5 Q5 X4"), totals: [-4000, 8400] }), show);
    expect(state.outcome).toEqual({ winners: [0, 2], reason: "special-hand" });
  });
});
