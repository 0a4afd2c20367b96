import { expect, it } from "vitest";
import { playRun } from "../../bench/arena/run.ts";
import { BOT_LEVELS } from "../../src/bots/bot.ts";
import { DECK_IDS, STAKE_IDS, VERSUS_FORMATS } from "../../src/engine/blind-run/rules/index.ts";

const SEED = 7000;

function playToEnd(options, seed, levels) {
  const { state, illegal } = playRun(options, SEED + seed, levels);
  expect({ illegal, ended: state.outcome !== undefined }).toEqual({ illegal: 0, ended: true });
  return state;
}

it.each(DECK_IDS.map((deck, index) => [deck, STAKE_IDS.at(-1 - (index % STAKE_IDS.length)), index]))(
  "plays the %s deck at the %s stake to its end with no refusal",
  (deck, stake, index) => playToEnd({ deck, stake }, index, [BOT_LEVELS[index % BOT_LEVELS.length]]),
);

it.each(VERSUS_FORMATS)("plays %s to its end with no refusal, and strong beats easy", (format) => {
  const options = { players: 2, format, lives: format === "survival" ? 1 : 2, clocks: format !== "survival" };
  expect(playToEnd(options, 0, ["easy", "strong"]).outcome.winners).toEqual([1]);
});

it("reaches ante 4 in most runs at its default level", () => {
  const antes = [1, 2, 3].map((seed) => playToEnd({}, seed, ["standard"]).runs[0].blindState.ante);
  expect(antes.sort()[1]).toBeGreaterThanOrEqual(4);
});

it("wins a starter run", () => {
  expect(playToEnd({ preset: "starter" }, 0, ["standard"]).outcome.winners).toEqual([0]);
});

it("plays a starter duel to its end with no refusal", () => {
  expect(playToEnd({ preset: "starter", players: 2, lives: 1 }, 0, ["easy", "strong"]).outcome.winners).toHaveLength(1);
});
