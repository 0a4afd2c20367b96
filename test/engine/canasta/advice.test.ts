import { describe, expect, it } from "vitest";
import { canasta } from "../../../src/engine/canasta/index.ts";
import {
  advise,
  buildGroups,
  getTargets,
  slipsOf,
  whyNoOpening,
  whyNoTake,
} from "../../../src/engine/canasta/rules/index.ts";
import { ACES, createPosition, discardCard, draw, KINGS, meldCards, parseCards } from "./position.ts";

const getViewAndOptions = (start) => {
  const state = createPosition(start);
  return [canasta.view(state, 0), state.options];
};
const SIX_FIVES = "5S 5S 5H 5H 5D 5D";

describe("the reason why the pile can't be taken", () => {
  it.each([
    [{ melds: [ACES], hand: "9C 2D 4S", pile: "9H" }, "must-keep-cards"],
    [{ hand: "9C 9S AS AH AD", pile: "9H" }, "must-keep-cards"],
    [{ hand: "9C 9S 4S 5H 6H", pile: "9H" }, "below-minimum"],
    [{ hand: "9C 2D AS AH AD 4S", pile: "9H" }, "pile-frozen"],
    [{ melds: [ACES], hand: "9C 4S 5H 6H", pile: "9H" }, "top-card-unused"],
    [{ melds: [ACES], hand: "9C 2D 4S", pile: "4C 9H" }, undefined],
    [{ options: { preset: "american" }, theirMelds: [KINGS], hand: "9C 4S 5H", pile: "KC" }, "rank-dead"],
    [{ options: { preset: "american" }, melds: [KINGS], hand: "9C 4S 5H", pile: "KC" }, "rank-dead"],
    [{ options: { preset: "american" }, melds: [SIX_FIVES], hand: "9C 4S 6H", pile: "5C" }, "meld-too-long"],
    [{ options: { preset: "american" }, melds: [ACES], hand: "9C 4S 6H", pile: "5C" }, "pair-needed"],
  ])("in %j is %s", (start, code) => {
    expect(whyNoTake(...getViewAndOptions({ ...start, phase: "draw" }))?.code).toBe(code);
  });
});

describe("the reason why a side can't open", () => {
  it("is must-keep-cards if the points suffice, and otherwise below-minimum with the hand's maximum", () => {
    expect(whyNoOpening(...getViewAndOptions({ hand: "AS AH AD 9C" })).code).toBe("must-keep-cards");
    expect(whyNoOpening(...getViewAndOptions({ hand: "9S 9H 9D 4S 4H 4D 5S 6S" })).params).toEqual({
      need: 50,
      have: 45,
    });
  });
});

describe("advice", () => {
  it.each([
    ["with two cards left", { melds: [ACES], hand: "AC 4S" }, "must-keep-cards"],
    ["with black threes", { melds: [ACES], hand: "3S 3S 3C 4S 5H" }, undefined],
    ["after the partner's no", { melds: [KINGS], hand: "KC 4S", answer: false }, "partner-said-no"],
    ["when only a natural canasta has room for the wild card", { melds: [KINGS], hand: "2C 4S 5H" }, undefined],
  ])("is only to discard %s", (_name, start, why) => {
    const advice = advise(...getViewAndOptions(start));
    expect([advice.kind, advice.why?.code]).toEqual(["discard", why]);
  });
});

describe("slips", () => {
  it.each([
    [{ melds: [ACES], hand: "AC 4S" }, []],
    [{ melds: [ACES, KINGS], hand: "AC 4S", answer: false }, []],
    [{ melds: [ACES, KINGS], hand: "AC 4S" }, ["discards-fitting"]],
    [{ melds: ["AS AS AH AH AD"], hand: "AC AC" }, ["discards-fitting"]],
  ])("include a fitting discard only if it can be melded: %j", (start, expected) => {
    expect(slipsOf(...getViewAndOptions(start), discardCard("AC")).map(({ kind }) => kind)).toEqual(expected);
  });

  it("include a wild card on a natural canasta, with what it costs", () => {
    const [view, options] = getViewAndOptions({ melds: [KINGS, SIX_FIVES], hand: "2C KC 4S 6H" });
    expect(slipsOf(view, options, meldCards("K: 2C"))).toEqual([{ kind: "spoils-natural", rank: "K", cost: 200 }]);
    expect(slipsOf(view, options, meldCards("5: 2C"))).toEqual([]);
  });

  it("include discarding a wild card or one that fits, and ending the round past a take", () => {
    const [view, options] = getViewAndOptions({ melds: [ACES], hand: "2C AC 4S 6H" });
    const kinds = ["2C", "AC", "4S"].map((card) => slipsOf(view, options, discardCard(card))[0]?.kind);
    expect(kinds).toEqual(["discards-wild", "discards-fitting", undefined]);
    const last = getViewAndOptions({ phase: "draw", melds: [ACES], hand: "9S 9H 4S 6H", pile: "9D", stock: "" });
    expect(slipsOf(...last, draw)).toEqual([{ kind: "ends-round-with-take" }]);
  });
});

describe("selected cards", () => {
  it("send a wild card where it completes a canasta, not with the king beside it", () => {
    const [view, options] = getViewAndOptions({ melds: ["KS KH KD", SIX_FIVES], hand: "KC 2C 4S 6H" });
    expect(buildGroups(view, options, parseCards("KC 2C"))).toMatchObject([
      { rank: "K", cards: ["KC"] },
      { rank: "5", cards: ["2C"] },
    ]);
    expect(getTargets(view, options, ["2C"])).toEqual([0, 1]);
    expect(getTargets(view, options, ["KC"])).toEqual([0]);
  });
});
