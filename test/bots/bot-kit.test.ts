import { expect, it } from "vitest";
import { checkMove, ourMove, runArena, sample } from "../../src/bot-kit/index.ts";
import { computeWilsonInterval } from "../../src/bot-kit/wilson.ts";
import { findGame } from "../../src/engine/registry.ts";

const SHORT = { game: "canasta", options: { preset: "classic", rounds: 1 }, against: "standard" };
const decideStandard = (turn) => ourMove(turn, "standard");

it("computes the Wilson interval of a reference example", () => {
  expect(computeWilsonInterval(81, 263).map((bound) => bound.toFixed(4))).toEqual(["0.2553", "0.3662"]);
});

it("plays each deal from both sides, so that a copy of the built-in bot wins exactly half", async () => {
  expect(await runArena(decideStandard, { ...SHORT, games: 6 })).toMatchObject({
    wins: 3,
    rivalWins: 3,
    illegal: 0,
    stalls: 0,
  });
});

it.each([[{ preset: "starter" }], [{ players: 2, lives: 1 }]])(
  "plays Blind Run with %j to its end",
  async (options) => {
    const decideEasy = async (turn) => ourMove(turn, "easy");
    const standing = await runArena(decideEasy, { game: "blind-run", options, against: "easy", games: 2 });
    expect(standing).toMatchObject({ wins: standing.rivalWins, illegal: 0, stalls: 0 });
  },
);

it.each([
  [{ type: "answer", yes: true }, /asked/i],
  [undefined, /action/],
])("counts %j as illegal, says why, and plays on", async (action, why) => {
  const standing = await runArena(() => action, { ...SHORT, games: 1 });
  expect(standing).toMatchObject({ stalls: 0, firstIllegal: { deal: 1, action, why: expect.stringMatching(why) } });
  expect(standing.illegal).toBeGreaterThan(2);
});

it("isolates the state from a player that mutates its view", async () => {
  const mutateViewAndDecide = (turn) => {
    const action = structuredClone(decideStandard(turn));
    turn.view.hand.length = 0;
    for (const side of turn.view.sides) side.melds.length = 0;
    return action;
  };
  expect(await runArena(mutateViewAndDecide, { ...SHORT, games: 2 })).toEqual(
    await runArena(decideStandard, { ...SHORT, games: 2 }),
  );
});

it.each([
  ["canasta", SHORT.options, { type: "draw" }],
  ["blind-run", { preset: "starter" }, { type: "selectBlind" }],
])("checks moves of %s as the rules do, on a sample that agrees with the view", async (id, options, sometimes) => {
  const game = findGame(id);
  const legalities = new Set();
  const checkAndDecide = (turn) => {
    const [state, other] = [1, 2].map((draw) => sample(turn, draw));
    expect(game.view(state, turn.seat)).toEqual(turn.view);
    expect(other).not.toEqual(state);
    for (const action of [sometimes, decideStandard(turn)]) {
      expect(checkMove(turn, action)?.code).toBe(game.apply(state, turn.seat, action).error?.code);
      legalities.add(checkMove(turn, action) === undefined);
    }
    return decideStandard(turn);
  };
  await runArena(checkAndDecide, { game: id, options, against: "easy", games: 1 });
  expect(legalities.size).toBe(2);
});
