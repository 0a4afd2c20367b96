import { describe, expect, it } from "vitest";
import { canasta } from "../../../src/engine/canasta/index.ts";
import {
  canAddToOwnMeld,
  compareCards,
  getCanastaKind,
  getSideNeeds,
  proposeGoingOut,
  proposeTake,
  sumStagedPoints,
} from "../../../src/engine/canasta/rules/index.ts";
import { ACES, createPosition, KINGS, meldCards, parseCards, parseGroup, SIX_KINGS } from "./position.ts";

const getViewAndOptions = (start) => {
  const state = createPosition(start);
  return [canasta.view(state, 0), state.options];
};

describe("Canasta's helpers for a table", () => {
  it("sort threes first and wild cards last", () => {
    expect(parseCards("JK AS 2H TD 3C 9S KH 4S").sort(compareCards)).toEqual(parseCards("3C 4S 9S TD KH AS 2H JK"));
  });

  it("tell natural canastas from mixed ones and from short melds", () => {
    expect([KINGS, `${SIX_KINGS} JK`, SIX_KINGS].map((text) => getCanastaKind(parseGroup(text)))).toEqual([
      "natural",
      "mixed",
      null,
    ]);
  });

  it("count staged melds against the minimum, with the top card in a take", () => {
    const [view, options] = getViewAndOptions({ totals: [2000], pile: "KC AC" });
    expect(sumStagedPoints(view, options, [parseGroup("AS AH JK")], "meld")).toEqual({ have: 90, need: 90 });
    expect(sumStagedPoints(view, options, [parseGroup("AS AH")], "takePile")).toEqual({ have: 60, need: 90 });
    expect(sumStagedPoints(getViewAndOptions({ melds: [ACES] })[0], options, [], "meld")).toEqual({ have: 0, need: 0 });
  });

  it("say what each side still needs", () => {
    const [view, options] = getViewAndOptions({ options: { players: 2 }, melds: [KINGS] });
    expect(view.sides.map((side) => getSideNeeds(side, options))).toEqual([
      { points: 0, canastas: 1 },
      { points: 50, canastas: 2 },
    ]);
  });

  it("say which cards fit the viewer's own melds", () => {
    const [view] = getViewAndOptions({ melds: ["AS AH 2S 2H JK"], theirMelds: [KINGS] });
    expect(parseCards("AC KC 2D").map((card) => canAddToOwnMeld(view, card))).toEqual([true, false, false]);
  });

  it("propose an opening take that spends no wild card and no meld that it can do without", () => {
    const start = { phase: "draw", hand: "9S 9H QS QH QD 4S 4H 4D JK 2C", pile: "5C 9D" };
    expect(proposeTake(...getViewAndOptions(start))).toEqual([parseGroup("9S 9H"), parseGroup("QS QH QD")]);
  });

  it("propose a two before a joker, and a natural before either", () => {
    const proposeTakeWith = (hand) =>
      proposeTake(...getViewAndOptions({ phase: "draw", melds: [ACES], hand, pile: "5C 9D" }));
    expect(proposeTakeWith("JK 2C 9S 4S")).toEqual([parseGroup("9S 2C")]);
    expect(proposeTakeWith("JK 2C 9S 9H")).toEqual([parseGroup("9S 9H")]);
  });

  it("propose a way out that leaves a natural canasta natural", () => {
    expect(proposeGoingOut(...getViewAndOptions({ melds: [KINGS, ACES], hand: "JK 5H" }))).toEqual(meldCards("A: JK"));
    expect(proposeGoingOut(...getViewAndOptions({ melds: [KINGS], hand: "JK KC" }))).toEqual(meldCards("KC"));
  });
});
