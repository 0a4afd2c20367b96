import { describe, expect, it } from "vitest";
import { runCanastaArena } from "../../bench/arena/canasta.ts";
import { createKey, createPlayer, playMatch } from "../../bench/arena/match.ts";
import { formatWinRate } from "../../bench/arena/report.ts";
import { BOT_LEVELS } from "../../src/bots/bot.ts";
import { canastaBot } from "../../src/bots/canasta/index.ts";
import { canasta } from "../../src/engine/canasta/index.ts";
import { isRedThree, removeCards } from "../../src/engine/canasta/rules/index.ts";
import { range } from "../../src/engine/lists.ts";

const startMatch = (input, seed) => canasta.setup(canasta.optionsSchema.parse(input), createKey(seed));

/** Yields every step of a four-player game at `level`, with the memory after it. */
function* generateSteps(level, seed) {
  let step = { ...startMatch({ preset: "classic" }, seed), seat: null };
  let memory = canastaBot.blankMemory;
  for (;;) {
    memory = step.events.reduce((so, event) => canastaBot.remember(so, canasta.viewEvent(event, null)), memory);
    yield { ...step, memory };
    const [seat] = canasta.toAct(step.state);
    if (seat === undefined) return;
    const action = createPlayer(level)(canasta.view(step.state, seat), step.state.options, memory);
    step = { ...canasta.apply(step.state, seat, action), seat };
  }
}

describe.each(BOT_LEVELS)("whole games of Canasta between %s bots", (level) => {
  it.each([
    {},
    { players: 3 },
    { players: 2 },
    { preset: "classic", handSize: 5, askPartner: false },
    { preset: "classic", handSize: 22, drawCount: 4, canastasToGoOut: 7 },
    { players: 2, handSize: 45, drawCount: 1, canastasToGoOut: 1 },
    { players: 3, minimums: [{ from: null, points: 0 }], naturalBonus: 0, mixedBonus: 900, outBonus: 0 },
  ])("end with no illegal action under %j", (input) => {
    for (const seed of range(3)) {
      const { state, illegal } = playMatch(startMatch(input, 1000 + seed), [createPlayer(level)]);
      expect(illegal).toBe(0);
      expect(state.outcome.reason).toBe("target");
    }
  });

  it.each([
    { preset: "hand-and-foot", rounds: 2 },
    { preset: "hand-and-foot", players: 2, wildBooks: true, wildToGoOut: 1, addToBooks: true, pileTake: "all" },
    { preset: "hand-and-foot", players: 3, redThrees: "penalty", pileTake: 1, handSize: 15, roundMinimums: [150] },
    { preset: "american", target: 3000 },
    { preset: "american", rounds: 3, ruleOfFive: false, splash: false, specialHands: "none", takeBack: true },
  ])("end with no illegal action under %j", (input) => {
    const { state, illegal } = playMatch(startMatch(input, 1000), [createPlayer(level)]);
    expect(illegal).toBe(0);
    expect(state.outcome).not.toBeNull();
  });

  it("fit three turns in a row into one event of a room", () => {
    let run = 0;
    for (const { seat } of generateSteps(level, 1000)) {
      run = seat === 0 ? 0 : run + 1;
      expect(run).toBeLessThanOrEqual(canastaBot.actionsPerEvent);
    }
  });
});

describe("the Canasta bots' memory", () => {
  it("holds the exact pile, and only cards that are in each hand", () => {
    let maxKnown = 0;
    for (const { state, memory } of generateSteps("strong", 1001)) {
      expect(memory.pile).toEqual(state.pile.filter((card) => !isRedThree(card)));
      for (const [seat, hand] of state.hands.entries()) {
        expect(removeCards(memory.known[seat], hand)).toEqual([]);
        maxKnown = Math.max(maxKnown, memory.known[seat].length);
      }
      expect(JSON.stringify(memory).length).toBeLessThan(700);
    }
    expect(maxKnown).toBeGreaterThan(5);
  });
});

describe("the arena", () => {
  it("ranks the Canasta levels in order, even on a few seeds", () => {
    const results = runCanastaArena(15, () => {}, ["strongVsEasy", "strongVsStandard", "standardVsEasy"]);
    expect(results).toMatchObject({ games: 60, illegal: 0, stalls: 0 });
    for (const rate of [results.strongVsEasy, results.strongVsStandard, results.standardVsEasy]) {
      expect(rate).toBeGreaterThan(0.5);
    }
  });

  it("gives Wilson intervals", () => {
    expect(formatWinRate(80, 100)).toBe("80.0% of 100 (95%: 71.1% to 86.7%)");
  });
});
