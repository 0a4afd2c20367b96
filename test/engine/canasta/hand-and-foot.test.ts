import { describe, expect, it } from "vitest";
import { dealFrom } from "../../../src/engine/canasta/deal.ts";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { getScoreItems, isRedThree, isWild } from "../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { createKey } from "../../conformance/suite.ts";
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
  parseCards,
  playActions,
  SIX_KINGS,
  takePile,
} from "./position.ts";

const parseOptions = (input = {}) => canasta.optionsSchema.parse({ preset: "hand-and-foot", ...input });
const dealMatch = (input, seed = "deal") => canasta.setup(parseOptions(input), createKey(seed));
const FOOT = "8S 8H 9S";
const FIVES = "5S 5S 5H 5H 5D 5D 5C";
const DIRTY = ["QS QS QH QH QD 2S 2H", "9S 9S 9H 9H 9D JK 2D"];
const BOOKS = [KINGS, FIVES, ...DIRTY];

/** Builds a position in which every seat has picked up its foot, except those listed in `feet`. */
function createState({ options = {}, feet = [], ...rest } = {}) {
  const state = createPosition({ options: { preset: "hand-and-foot", ...options }, ...rest });
  return { ...state, faceDown: state.hands.map((_, seat) => parseCards(feet[seat] ?? "")) };
}
const getRefusalCode = (start, action) => getRefusal(createState(start), action)?.code;
const getMeldSizes = ({ state }) => state.sides[0].melds.map(({ rank, cards }) => rank + cards.length);
const open = { melds: [ACES] };
const drawing = { ...open, phase: "draw" };

describe("Hand and Foot: the deal", () => {
  it.each([
    [{}, 5],
    [{ players: 3 }, 4],
    [{ players: 2 }, 3],
    [{ packs: 6 }, 6],
  ])("H1: with %j uses %i packs of 52 cards and two jokers", (input, packs) => {
    const { hands, faceDown, stock, pile, sides } = dealMatch(input).state;
    const all = [hands, faceDown, stock, pile, sides.map(({ redThrees }) => redThrees)].flat(2);
    expect(all).toHaveLength(packs * 54);
    expect(all.filter((card) => card === "JK")).toHaveLength(packs * 2);
    expect(all.filter((card) => card === "AS")).toHaveLength(packs);
  });

  it("H2: deals a foot as large as the hand, which not even its owner sees", () => {
    const { state } = dealMatch({ handSize: 13 });
    expect([...state.hands, ...state.faceDown].map(({ length }) => length)).toEqual(range(8).map(() => 13));
    const other = { ...state, faceDown: state.faceDown.toReversed() };
    expect(canasta.view(other, 0)).toEqual(canasta.view(state, 0));
    expect(canasta.view(createState({ feet: [FOOT] }), null).footCounts).toEqual([3, 0, 0, 0]);
  });

  it("H3: plays a round for each minimum, whatever the totals, and another at the last minimum after a tie", () => {
    const endRound = (round, totals) =>
      playActions(
        createState({
          options: { roundMinimums: [50, 90] },
          phase: "draw",
          stock: "",
          hand: "4S",
          others: ["4S", "4S", "4S"],
          round,
          totals,
        }),
        draw,
      ).state;
    expect(endRound(1, [2_000_000, 0])).toMatchObject({ round: 2, outcome: null });
    expect(endRound(2, [0, 5]).outcome).toEqual({ winners: [1, 3], reason: "rounds" });
    expect(endRound(2, [5, 5])).toMatchObject({ round: 3, outcome: null });
    expect(canasta.view(endRound(2, [5, 5]), 0).sides[0].minimum).toBe(90);
    expect(endRound(3, [10, 5]).outcome.winners).toEqual([0, 2]);
  });

  it("H4: lays out and replaces red threes from the deal, the stock and a foot", () => {
    for (const seed of range(10)) expect(dealMatch({}, seed).state.hands.flat().some(isRedThree)).toBe(false);
    const drawn = playActions(createState({ phase: "draw", stock: "3H KS QS JS" }), draw).state;
    expect([drawn.hands[0], drawn.sides[0].redThrees]).toEqual([parseCards("4S 5H KS QS"), ["3H"]]);
    const picked = playActions(
      createState({ ...open, hand: "AC", feet: ["3D 8S 8H"], stock: "KS QS" }),
      meldCards("AC"),
    ).state;
    expect([picked.hands[0], picked.sides[0].redThrees]).toEqual([parseCards("8S 8H KS"), ["3D"]]);
  });

  it("H4: under the penalty, a red three stays in the hand, can only be discarded, and blocks the pile", () => {
    const options = { redThrees: "penalty" };
    const { state } = playActions(createState({ options, ...drawing, hand: "3H 3D 4S 5H", stock: "3H KS QS" }), draw);
    expect(state.hands[0]).toEqual(parseCards("3H 3D 4S 5H 3H KS"));
    expect(getRefusal(state, meldCards("3H 3H 3D")).code).toBe("threes-not-melded");
    expect(getRefusal(playActions(state, discardCard("3H")).state, takePile())).toMatchObject({
      code: "pile-blocked",
      params: { cause: "red-three" },
    });
  });

  it("H5: starts the pile with one card, and puts a wild card or red three back into the stock", () => {
    const options = parseOptions();
    const stock = parseCards("KS KH KD KC QS QH QD QC 3H 2S JK");
    const pack = [...stock, ...range(88).map(() => "4S")];
    const indexes = range(12).map((seed) => {
      const { state } = dealFrom(pack, { options, key: createKey(seed), round: 1, dealer: 0, totals: [0, 0] });
      expect(state.pile).toHaveLength(1);
      expect(isWild(state.pile[0]) || isRedThree(state.pile[0])).toBe(false);
      expect([...state.stock, ...state.pile].sort()).toEqual(stock.toSorted());
      return state.stock.indexOf("JK");
    });
    expect(new Set(indexes).size).toBeGreaterThan(3);
  });
});

describe("Hand and Foot: melds", () => {
  it.each([
    ["9S 9H 9D", undefined],
    ["9S 9H 2C", undefined],
    ["9S 9H 9D 9C 2C 2D JK", undefined],
    ["9S 9H", "meld-too-short"],
    ["9S 9H 2C 2D", "wilds-not-fewer"],
    ["9S 9H 9D 2C 2D JK", "wilds-not-fewer"],
    ["3S 3S 3C", "threes-not-melded"],
  ])("H6: melding %s gives %s", (group, expected) => {
    expect(getRefusalCode({ ...open, hand: `${group} 4S 5H` }, meldCards(group))).toBe(expected);
  });

  it("H6: never melds threes, not even on the way out", () => {
    expect(getRefusalCode({ melds: BOOKS, hand: "3S 3S 3C" }, meldCards("3S 3S 3C"))).toBe("threes-not-melded");
  });

  it("H7: closes a meld at seven cards as a clean or a dirty book", () => {
    const getKindAfter = (card) =>
      playActions(createState({ melds: [SIX_KINGS], hand: `${card} 4S 5H` }), meldCards(`K: ${card}`)).events[1].kind;
    expect([getKindAfter("KC"), getKindAfter("2C")]).toEqual(["natural", "mixed"]);
    const onBook = { type: "meld", melds: [{ rank: "K", cards: ["KC"], meld: 0 }] };
    expect(getRefusalCode({ melds: [KINGS], hand: "KC 4S 5H" }, onBook)).toBe("book-closed");
    expect(getRefusalCode({ melds: [KINGS], hand: "KC 4S 5H" }, meldCards("KC"))).toBe("next-meld-short");
  });

  it("H7: keeps one unfinished meld of a rank, and starts another once that is a book, in the same move too", () => {
    const hand = "KC KC KS KH 4S 5H";
    expect(getMeldSizes(playActions(createState({ melds: ["KS KH KD"], hand }), meldCards("KC KC KS")))).toEqual([
      "K6",
    ]);
    expect(getMeldSizes(playActions(createState({ melds: [KINGS], hand }), meldCards("KC KC KS")))).toEqual([
      "K7",
      "K3",
    ]);
    expect(getMeldSizes(playActions(createState({ melds: [SIX_KINGS], hand }), meldCards("KC", "KC KS KH")))).toEqual([
      "K7",
      "K3",
    ]);
    expect(getRefusalCode({ melds: [SIX_KINGS], hand }, meldCards("KC KC KS"))).toBe("next-meld-short");
  });

  it("H7: with addToBooks, lets a book take naturals, but never a wild card", () => {
    const start = { options: { addToBooks: true }, melds: [KINGS], hand: "KC KC KS 2C 4S 5H" };
    const meldOnBook = (text) => ({ type: "meld", melds: [{ rank: "K", cards: parseCards(text), meld: 0 }] });
    expect(getMeldSizes(playActions(createState(start), meldCards("KC")))).toEqual(["K8"]);
    expect(getMeldSizes(playActions(createState(start), meldOnBook("KC KC KS")))).toEqual(["K10"]);
    expect(getMeldSizes(playActions(createState(start), meldCards("KC KC KS")))).toEqual(["K7", "K3"]);
    expect(getRefusalCode(start, meldOnBook("2C"))).toBe("book-takes-no-wild");
  });

  it("H8: with wildBooks, three to seven wild cards are a meld, and seven a wild book", () => {
    const start = { ...open, hand: "2S 2S 2H 2H 2D JK JK 4S 5H" };
    expect(getRefusalCode(start, meldCards("2: 2S 2H JK"))).toBe("wild-meld");
    const allowed = { ...start, options: { wildBooks: true } };
    expect(getRefusalCode(allowed, meldCards("2: 2S 2H"))).toBe("meld-too-short");
    const { events } = playActions(createState(allowed), meldCards("2: 2S 2H JK"), meldCards("2: 2S 2H 2D JK"));
    expect(events.at(-1)).toMatchObject({ type: "canasta", kind: "wild" });
  });

  it("H9: opens in one move with the round's minimum, which the top card counts towards", () => {
    const minimums = [1, 2, 3, 4].map(
      (round) => canasta.view(createState({ round, totals: [9000] }), 0).sides[0].minimum,
    );
    expect(minimums).toEqual([50, 90, 120, 150]);
    expect(getRefusal(createState({ round: 2, hand: `${ACES} 4S 5H` }), meldCards(ACES)).params).toEqual({
      need: 90,
      have: 60,
    });
    expect(getRefusalCode({ phase: "draw", hand: "AS AH 4S 5H", pile: "AD" }, takePile("AS AH"))).toBeUndefined();
  });

  it("H9: never waives the minimum", () => {
    const options = { players: 2, cleanToGoOut: 1, dirtyToGoOut: 0 };
    expect(getRefusalCode({ options, hand: FIVES }, meldCards(FIVES))).toBe("below-minimum");
  });
});

describe("Hand and Foot: a turn", () => {
  const PILE = "4C 5C 6C 7C 8C 2C TC JC KC";

  it("H10: draws two cards", () => {
    expect(playActions(createState({ phase: "draw", stock: "KS QS JS" }), draw).state.hands[0]).toEqual(
      parseCards("4S 5H KS QS"),
    );
  });

  it("H10: takes only with two naturals from the hand, even onto a meld", () => {
    const start = { phase: "draw", melds: ["KS KH KD"], hand: "KS KH 2C 4S 5H", pile: "KC" };
    expect(
      [takePile(), takePile("KS"), takePile("KS 2C"), takePile("KS KH")].map((action) => getRefusalCode(start, action)),
    ).toEqual(["pair-needed", "pair-needed", "pair-needed", undefined]);
  });

  it("H10: lets a take complete a book and start the next only with three cards", () => {
    const start = { phase: "draw", melds: [SIX_KINGS], hand: "KS KH KD 2C 4S 5H", pile: "KC" };
    expect(getRefusalCode(start, takePile("KS KH"))).toBe("next-meld-short");
    expect(getMeldSizes(playActions(createState(start), takePile("KS KH KD")))).toEqual(["K7", "K3"]);
    expect(getMeldSizes(playActions(createState(start), takePile("KS KH 2C")))).toEqual(["K7", "K3"]);
  });

  it.each([
    [7, PILE, "4C 5C", "6C 7C 8C 2C TC JC"],
    [1, "4C 5C KC", "4C 5C", ""],
    [7, "4C KC", "", "4C"],
    ["all", PILE, "", "4C 5C 6C 7C 8C 2C TC JC"],
  ])("H10: with pileTake %s, a take of %s leaves [%s] and brings [%s]", (pileTake, pile, left, brought) => {
    const { state } = playActions(
      createState({ ...drawing, options: { pileTake }, hand: "KS KH 4S 5H", pile }),
      takePile("KS KH"),
    );
    expect([state.pile, state.hands[0]]).toEqual([parseCards(left), parseCards(`4S 5H ${brought}`)]);
  });

  it("H10: is blocked by a three or a wild card on top, and frozen by nothing", () => {
    for (const pile of ["KC 3S", "KC 2S", "KC JK"])
      expect(getRefusalCode({ ...drawing, pile }, takePile())).toBe("pile-blocked");
    expect(canasta.view(createState({ phase: "draw", pile: PILE }), 0).pile).toMatchObject({
      frozen: false,
      frozenForYou: false,
    });
  });

  it("H11: brings the foot at once when melding empties the hand, and the turn goes on", () => {
    const { state, events } = playActions(createState({ ...open, hand: "AC", feet: [FOOT] }), meldCards("AC"));
    expect(state).toMatchObject({ turn: 0, phase: "play" });
    expect([state.hands[0], state.faceDown[0]]).toEqual([parseCards(FOOT), []]);
    expect(canasta.viewEvent(events[1], 2)).toEqual({ type: "pickedUp", seat: 0, from: "foot", count: 3 });
  });

  it("H11: brings the foot when the hand's last card is discarded, and the turn is over", () => {
    const { state } = playActions(createState({ ...open, hand: "4S", feet: [FOOT] }), discardCard("4S"));
    expect([state.turn, state.round, state.hands[0]]).toEqual([1, 1, parseCards(FOOT)]);
  });

  it("H11: counts cards from the pile as hand", () => {
    const getStateAfter = (pile) =>
      playActions(createState({ ...drawing, hand: "KS KH", feet: [FOOT], pile }), takePile("KS KH")).state;
    expect([getStateAfter("4C KC").hands[0], getStateAfter("4C KC").faceDown[0]]).toEqual([["4C"], parseCards(FOOT)]);
    expect(getStateAfter("KC").hands[0]).toEqual(parseCards(FOOT));
  });

  it("H12: lets the hand run down to one card, but keeps two in the foot until the side can go out", () => {
    expect(getRefusalCode({ ...open, hand: "AC 4S", feet: [FOOT] }, meldCards("AC"))).toBeUndefined();
    expect(getRefusalCode({ ...open, hand: "AC 4S" }, meldCards("AC"))).toBe("books-missing");
    expect(getRefusalCode({ ...drawing, hand: "KS KH", pile: "4C KC" }, takePile("KS KH"))).toBe("books-missing");
    expect(getRefusalCode({ ...drawing, hand: "KS KH", pile: "5C 4C KC" }, takePile("KS KH"))).toBeUndefined();
  });

  it("H13: draws what is left, never forces a take, and ends the round on an empty draw", () => {
    expect(playActions(createState({ phase: "draw", stock: "KS" }), draw).state.hands[0]).toEqual(
      parseCards("4S 5H KS"),
    );
    const empty = { ...drawing, hand: "AC AC 4S 5H", pile: "AD", stock: "" };
    expect(getRefusalCode(empty, takePile("AC AC"))).toBeUndefined();
    expect(playActions(createState(empty), draw).sheet).toMatchObject({ ending: "stock", wentOut: null });
    const { sheet } = playActions(createState({ ...drawing, stock: "3H 3D" }), draw);
    expect([sheet.ending, sheet.sides[0].lines.redThrees]).toEqual(["red-three", 200]);
  });
});

describe("Hand and Foot: the end of a round", () => {
  const last = { hand: "4S 4H 4D 6S" };

  it("H14: asks for each kind of book, and none stands in for another", () => {
    const getMissingBooks = (melds, options) =>
      getRefusal(createState({ ...last, melds, options }), meldCards("4S 4H 4D"))?.params;
    expect(getMissingBooks(BOOKS)).toBeUndefined();
    expect(getMissingBooks([KINGS, KINGS, FIVES, DIRTY[0]])).toEqual({ natural: 0, mixed: 1, wild: 0 });
    expect(getMissingBooks([KINGS, ...DIRTY, ...DIRTY])).toEqual({ natural: 1, mixed: 0, wild: 0 });
    expect(getMissingBooks(BOOKS, { wildBooks: true, wildToGoOut: 1 })).toEqual({ natural: 0, mixed: 0, wild: 1 });
    expect(getMissingBooks([KINGS, DIRTY[0]], { players: 3 })).toBeUndefined();
  });

  it("H14: waits until the partner has picked up the foot", () => {
    expect(getRefusalCode({ ...last, melds: BOOKS, feet: ["", "", FOOT] }, meldCards("4S 4H 4D"))).toBe(
      "partner-on-hand",
    );
    expect(getRefusalCode({ ...last, melds: BOOKS, feet: ["", FOOT] }, meldCards("4S 4H 4D"))).toBeUndefined();
  });

  it("H15: goes out by melding or discarding the foot's last card, and never concealed", () => {
    expect(playActions(createState({ melds: BOOKS, hand: "4S 4H 4D" }), meldCards("4S 4H 4D")).sheet.ending).toBe(
      "out",
    );
    expect(
      playActions(createState({ ...last, melds: BOOKS }), meldCards("4S 4H 4D"), discardCard("6S")).sheet.ending,
    ).toBe("out");
    const { sheet } = playActions(
      createState({ options: { cleanToGoOut: 1, dirtyToGoOut: 0 }, hand: KINGS }),
      meldCards(KINGS),
    );
    expect([sheet.ending, sheet.sides[0].lines.goingOut]).toEqual(["out", 100]);
  });

  it("H16: lets a player ask from the foot only, and the answer binds", () => {
    expect(getRefusalCode({ ...last, melds: BOOKS, feet: [FOOT] }, ask)).toBe("ask-from-hand");
    const getStateAfter = (yes) => playActions(createState({ ...last, melds: BOOKS }), ask, answerPartner(yes)).state;
    expect(getRefusal(getStateAfter(false), meldCards("4S 4H 4D")).code).toBe("partner-said-no");
    expect(getRefusal(getStateAfter(true), discardCard("6S")).code).toBe("partner-said-yes");
  });

  it("H17: scores the rule book's two sides, line by line", () => {
    const start = createState({
      melds: BOOKS,
      hand: "4S 4H 4D",
      redThrees: "3H 3D",
      theirMelds: ["AS AH AD 2C"],
      others: ["8S 8H", "AS 3S", "JS"],
      feet: ["", "", "", `${"4C ".repeat(9)} JK 3H`],
    });
    const sides = start.sides.with(1, { ...start.sides[1], redThrees: ["3D"] });
    const [ours, theirs] = playActions({ ...start, sides }, meldCards("4S 4H 4D")).sheet.sides;
    expect(getScoreItems(ours)).toEqual([
      { id: "melds", points: 330 },
      { id: "naturalCanastas", points: 1000, count: 2 },
      { id: "mixedCanastas", points: 600, count: 2 },
      { id: "redThrees", points: 200, count: 2 },
      { id: "goingOut", points: 100 },
      { id: "hands", points: -25 },
      { id: "feet", points: 0 },
    ]);
    expect(theirs.lines).toMatchObject({ melds: 80, redThrees: 100, hands: -30, feet: -195 });
    expect([ours.score, theirs.score]).toEqual([2205, -45]);
  });

  it("H17: follows the house's bonuses and penalty, and pays 100 for every red three", () => {
    const scoreSide = (start) =>
      playActions(createState({ phase: "draw", stock: "", others: ["", "", ""], ...start }), draw).sheet.sides[0];
    const wilds = "2: 2S 2S 2H 2H 2D JK JK";
    const options = { wildBooks: true, wildBonus: 2000, naturalBonus: 700, mixedBonus: 0 };
    const side = scoreSide({ options, melds: [KINGS, DIRTY[0], wilds], redThrees: "3H 3H 3D 3D 3H" });
    expect(side.lines).toMatchObject({ naturalCanastas: 700, mixedCanastas: 0, wildCanastas: 2000, redThrees: 500 });
    expect(scoreSide({ options: { redThrees: "penalty" }, hand: "3H 3S" }).lines.hands).toBe(-305);
    expect(scoreSide({ options: { redThrees: "penalty", redThreePenalty: 500 }, hand: "3H" }).lines.hands).toBe(-500);
  });
});
