import { describe, expect, it } from "vitest";
import { runCanastaArena } from "../../bench/arena/canasta.ts";
import { createKey, createPlayer, playMatch } from "../../bench/arena/match.ts";
import { BOT_LEVELS } from "../../src/bots/bot.ts";
import { canasta } from "../../src/engine/canasta/index.ts";
import { blankMemory } from "../../src/engine/canasta/rules/index.ts";
import {
  ACES,
  createPosition,
  discardCard,
  KINGS,
  meldCards,
  parseCards,
  playActions,
  SIX_KINGS,
} from "../engine/canasta/position.ts";

const FULL_STOCK = "7C ".repeat(40);

/** Returns the bot's action in a position, and throws if it is illegal. Only seat 0 may have a `foot`. */
function decideAction(level, preset, { foot = "", ...start }) {
  const state = {
    ...createPosition({ options: { preset }, stock: FULL_STOCK, ...start }),
    faceDown: [parseCards(foot), [], [], []],
  };
  const action = createPlayer(level)(canasta.view(state, 0), state.options, { ...blankMemory, pile: state.pile });
  playActions(state, action);
  return action;
}

describe.each(BOT_LEVELS)("the %s bot", (level) => {
  it("melds its last cards to reach the foot", () => {
    expect(decideAction(level, "hand-and-foot", { melds: [ACES], hand: "AC", foot: "8S 8H" })).toEqual(meldCards("AC"));
  });

  it("lays out its threes, and shows a special hand", () => {
    expect(decideAction(level, "american", { hand: "3S 4S 5H 6H" })).toEqual({ type: "layThree" });
    const hand = "4S 4H 5S 5H 6S 6H 8S 8H 9S 9H TS TH JS JH";
    expect(decideAction(level, "american", { hand })).toEqual({ type: "specialHand" });
  });

  it("doesn't open with three sevens or three pure aces", () => {
    const { melds = [] } = decideAction(level, "american", { hand: "7S 7H 7D AS AH AD KS KH KD JK 4S 5H 6H" });
    expect(melds.find(({ rank }) => rank === "7")).toBeUndefined();
    expect(melds.find(({ rank }) => rank === "A")?.cards ?? ["JK"]).toContain("JK");
  });
});

describe.each(["easy", "standard", "strong"])("the %s bot", (level) => {
  it("doesn't dirty the clean book that its side still needs", () => {
    const melds = [KINGS, SIX_KINGS, "QS QS QH QH QD 2S 2H", "9S 9S 9H 9H 9D JK 2D"];
    expect(decideAction(level, "hand-and-foot", { melds, hand: "2C 4S 5H 6H 8H TH JH 3S" })).toEqual(discardCard("3S"));
  });
});

describe.each(["standard", "strong"])("the %s bot", (level) => {
  it("discards one of three sevens to avoid the 1,500 penalty", () => {
    expect(decideAction(level, "american", { melds: ["8S 8H 8D"], hand: "7S 7H 7D 4S 5H" }).card[0]).toBe("7");
  });
});

describe.each(["strong", "expert"])("the %s bot", (level) => {
  it("keeps a three when one card would make a straight", () => {
    const hand = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS QH JK";
    expect(decideAction(level, "american", { hand }).card[0]).toBe("Q");
  });
});

describe("the strong level, which is the baseline", () => {
  // The totals are those that release 1.0 reaches.
  it.each([
    [{}, [10345, 7215]],
    [{ players: 3 }, [9530, 9595, 10385]],
    [{ players: 2 }, [13545, 6095]],
    [{ preset: "classic" }, [5370, 5475]],
  ])("plays %j as it was released", (input, totals) => {
    const { state } = playMatch(canasta.setup(canasta.optionsSchema.parse(input), createKey(7)), [
      createPlayer("strong"),
    ]);
    expect(state.sides.map(({ total }) => total)).toEqual(totals);
  });
});

describe("the arena", () => {
  it("nests its results by pairing name, and the expert wins over 75% with two players", () => {
    const results = runCanastaArena(3, () => {}, ["expertVsStrong.2"]);
    expect(results).toMatchObject({ illegal: 0, stalls: 0, deadEnds: 0 });
    expect(results.expertVsStrong[2]).toBeGreaterThan(0.75);
  });
});
