import { describe, expect, it } from "vitest";
import { canastaCoach } from "../../src/bots/canasta/coach/index.ts";
import { decideExpert } from "../../src/bots/canasta/expert/index.ts";
import { canasta } from "../../src/engine/canasta/index.ts";
import { blankMemory, checkAction } from "../../src/engine/canasta/rules/index.ts";
import { createPosition, discardCard, draw, KINGS, meldCards, parseCards } from "../engine/canasta/position.ts";
import { playRandomMatch, TABLES } from "../engine/canasta/random-match.ts";

const BIG_PILE = "4C 4D 5C 5D 6C 6D 7D 7H 8D 8H TD TH";

/** Returns the situation of seat 0, with `stockCount` set to the number of cards not in play. */
function createSituation({ options = {}, ...start }) {
  const state = createPosition({ options: { preset: "classic", rounds: 1, ...options }, ...start });
  const inPlay = [state.hands, state.pile, state.sides.flatMap(({ melds }) => melds.map((each) => each.cards))].flat(2);
  const view = { ...canasta.view(state, 0), stockCount: 108 - inPlay.length };
  return { seat: 0, options: state.options, view, memory: { ...blankMemory, pile: state.pile } };
}

describe("Canasta's coach", () => {
  const sides = { melds: ["AS AH AD"], theirMelds: ["9S 9H 9D"] };

  it("reports a discard onto the next player's meld as gives-pile, with a small margin", () => {
    const { better } = canastaCoach.evaluateMove(
      createSituation({ ...sides, hand: "9C 3S JS QS KS", pile: BIG_PILE }),
      discardCard("9C"),
    );
    expect(better).toMatchObject({ action: discardCard("3S"), reason: { code: "gives-pile", params: { cards: 13 } } });
    expect(better.cost).toBeGreaterThan(2 * better.margin);
  });

  it("reports a large pile that was not taken", () => {
    const seen = createSituation({ ...sides, phase: "draw", hand: "JS QS KS 4S 5S", pile: `${BIG_PILE} AC` });
    expect(canastaCoach.evaluateMove(seen, draw).better.reason).toEqual({ code: "take-pile", params: { cards: 13 } });
  });

  it("reports a natural canasta that was made mixed", () => {
    const seen = createSituation({ ...sides, melds: [KINGS], hand: "2C 4S 5S 6S JS" });
    expect(canastaCoach.evaluateMove(seen, meldCards("K: 2C")).better.reason).toEqual({
      code: "spoils-natural",
      params: { rank: "K" },
    });
  });

  it("suggests no alternative to the expert's move, in any suit", () => {
    const seen = createSituation({ ...sides, hand: "9C 3S 3C JS QS", pile: BIG_PILE });
    expect(parseCards("3S 3C")).toContain(decideExpert(seen.view, seen.options, seen.memory).card);
    for (const card of parseCards("3S 3C"))
      expect(canastaCoach.evaluateMove(seen, discardCard(card))).not.toHaveProperty("better");
  });

  it("rates the chance of winning by the totals and the table", () => {
    const getChance = (start) =>
      canastaCoach.evaluateMove(createSituation({ ...sides, phase: "draw", ...start }), draw).chance;
    expect(getChance({ totals: [4000, 0] })).toBeGreaterThan(0.9);
    expect(getChance({ totals: [0, 4000] })).toBeLessThan(0.1);
    expect(getChance({ melds: [KINGS] })).toBeGreaterThan(getChance({}));
  });

  it.each(TABLES)("advises only legal moves, at a cost between 0 and 1, in %j", (input) => {
    const moves = playRandomMatch({ ...input, rounds: 1 }).filter((_, index) => index % 25 === 5);
    for (const { seat, options, view, memory, action } of moves.slice(0, 4)) {
      const { chance, better } = canastaCoach.evaluateMove({ seat, options, view, memory }, action);
      expect(chance > 0 && chance < 1).toBe(true);
      if (!better) continue;
      expect(checkAction(view, options, better.action)).toBeUndefined();
      expect(better.cost > 0 && better.cost <= 1 && better.margin >= 0).toBe(true);
    }
  });
});
