import { describe, expect, it } from "vitest";
import { scoreRound } from "../../../src/engine/canasta/ending.ts";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { checkAction } from "../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import cases from "../../fixtures/cases/canasta.json" with { type: "json" };
import { createPosition } from "./position.ts";

const RUNNERS = {
  minimum({ preset, teamScore, expect: minimum }) {
    const state = createPosition({ options: { preset }, totals: [teamScore] });
    expect(canasta.view(state, 0).sides[0].minimum).toBe(minimum);
  },

  score({ preset, melds, redThrees, hands, wentOut, expect: score }) {
    const state = createPosition({
      options: { preset },
      melds,
      redThrees: ["3H", "3D", "3H", "3D"].slice(0, redThrees),
      hand: hands[0],
      others: [undefined, hands[1]],
    });
    const ending = { no: "stock", yes: "out", concealed: "concealed" }[wentOut];
    expect(scoreRound(state, ending).sides[0].score).toBe(score);
  },

  move({ preset, teamScore, teamMelds, hand, pile, stock, phase, move, expect: { legal, handAfter } }) {
    const state = createPosition({
      options: { preset },
      totals: [teamScore],
      melds: teamMelds,
      stock: range(stock).map(() => "7C"),
      hand,
      pile,
      phase,
    });
    const result = canasta.apply(state, 0, canasta.actionSchema.parse(move));
    expect(!result.error, result.error?.message).toBe(legal);
    expect(checkAction(canasta.view(state, 0), state.options, move)).toEqual(result.error);
    if (!handAfter) return;
    // A move that ends the round is followed by a new deal, so read the remaining hand from the score sheet.
    const sheet = result.events.find(({ type }) => type === "roundScored")?.sheet;
    expect((sheet ? sheet.sides[0].hands[0] : result.state.hands[0]).toSorted()).toEqual(handAfter.toSorted());
  },
};

describe("Canasta's rule cases", () => {
  for (const each of cases) it(`${each.id} (rule ${each.rule}): ${each.why}`, () => RUNNERS[each.kind](each));
});
