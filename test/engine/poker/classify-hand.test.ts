import { describe, expect, it } from "vitest";
import { FACES, getRank, getSuit } from "../../../src/engine/cards/faces.ts";
import { classifyHand } from "../../../src/engine/poker/classify-hand.ts";
import { getHandValue, getRankChips } from "../../../src/engine/poker/hands.ts";
import { STANDARD_POKER } from "../../../src/engine/poker/poker-rules.ts";

/** `K*` is a king of every suit, and `--` a card with neither rank nor suit. */
const parseCard = (text) =>
  text === "--" ? { text } : { text, rank: text[0], suit: text[1] === "*" ? "any" : text[1] };
const classifyText = (text, rules = {}) =>
  classifyHand(text.split(" ").map(parseCard), { ...STANDARD_POKER, ...rules });

describe("classifyHand", () => {
  it.each([
    ["7S 7S 7S 7S 7S", {}, "flush-five", "7S 7S 7S 7S 7S"],
    ["7S 2S 7S 2S 7S", {}, "flush-house", "7S 2S 7S 2S 7S"],
    ["7S 7H 7S 7S 7S", {}, "five-of-a-kind", "7S 7H 7S 7S 7S"],
    ["9H 9H 9H 9H KH", {}, "four-of-a-kind", "9H 9H 9H 9H"],
    ["AS 2H 3D 4C 5S", {}, "straight", "AS 2H 3D 4C 5S"],
    ["QS KH AD 2C 3S", {}, "high-card", "AD"],
    ["3H 3D AS 4S 4C", {}, "two-pair", "3H 3D 4S 4C"],
    ["TS KH --", {}, "high-card", "KH"],
    ["-- --", {}, "high-card", ""],
    ["2H 5H 7* 9H JH", {}, "flush", "2H 5H 7* 9H JH"],
    ["2H 5H -- 9H JH", {}, "high-card", "JH"],
    ["2H 5D 7H 9D JH", { pairedSuits: true }, "flush", "2H 5D 7H 9D JH"],
    ["2H 5H 7S 9H JH", { runLength: 4 }, "flush", "2H 5H 9H JH"],
    ["3S 4H 5D 6C 9S", { runLength: 4 }, "straight", "3S 4H 5D 6C"],
    ["3S 4H 4D 5C 6S", { runLength: 4 }, "straight", "3S 4H 4D 5C 6S"],
    ["AS 2H 3D 4C KS", { runLength: 4 }, "straight", "AS 2H 3D 4C"],
    ["2H JS QD KC AS", { runLength: 4 }, "straight", "JS QD KC AS"],
    ["5H 6H 7H 8S KH", { runLength: 4 }, "straight-flush", "5H 6H 7H 8S KH"],
    ["AS 3H 5D 6C 8S", { straightStep: 2 }, "straight", "AS 3H 5D 6C 8S"],
    ["2S 5H 6D 7C 8S", { straightStep: 2 }, "high-card", "8S"],
  ])("%s with %j is a %s", (text, rules, type, forming) => {
    const hand = classifyText(text, rules);
    expect([hand.type, hand.forming.map((card) => card.text).join(" ")]).toEqual([type, forming]);
  });

  it("finds two pair in a full house, but not in four of a kind", () => {
    expect(classifyText("9H 9D 9S 4C 4H").contains).toEqual([
      "full-house",
      "three-of-a-kind",
      "two-pair",
      "pair",
      "high-card",
    ]);
    expect(classifyText("9H 9D 9S 9C 4H").contains).toEqual(["four-of-a-kind", "three-of-a-kind", "pair", "high-card"]);
  });

  it("counts the hands of a seven-rank deck as combinatorics does", () => {
    const deck = FACES.map((face) => ({ rank: getRank(face), suit: getSuit(face) })).filter(({ rank }) =>
      "A234567".includes(rank),
    );
    const counts = {};
    const countHands = (from, hand) => {
      if (hand.length < 5)
        for (let next = from; next < deck.length; next++) countHands(next + 1, [...hand, deck[next]]);
      else {
        const { type } = classifyHand(hand);
        counts[type] = (counts[type] ?? 0) + 1;
      }
    };
    countHands(0, []);
    // Of the 21 sets of five ranks, 3 are runs; each set has 4 suited and 1020 unsuited deals.
    expect(counts).toEqual({
      "straight-flush": 3 * 4,
      "four-of-a-kind": 7 * 24,
      "full-house": 7 * 4 * 6 * 6,
      flush: 18 * 4,
      straight: 3 * 1020,
      "three-of-a-kind": 7 * 4 * 15 * 16,
      "two-pair": 21 * 36 * 20,
      pair: 7 * 6 * 20 * 64,
      "high-card": 18 * 1020,
    });
  });
});

describe("values", () => {
  it("adds a hand's gain for each level above the first", () => {
    expect(getHandValue("flush", 1)).toEqual({ chips: 35, mult: 4 });
    expect(getHandValue("flush", 3)).toEqual({ chips: 65, mult: 8 });
  });

  it("gives a card its number, 10 for a face card and 11 for an ace", () => {
    expect(["2", "9", "T", "K", "A"].map(getRankChips)).toEqual([2, 9, 10, 10, 11]);
  });
});
