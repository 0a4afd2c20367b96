import { bots } from "../../src/bots/registry.ts";
import type { Game, Tagged } from "../../src/engine/game.ts";
import { at, range } from "../../src/engine/lists.ts";
import { hashTypedSeed } from "../../src/records/seed.ts";
import { computeMedian } from "../statistics.ts";

const ACTIONS = 3000;

/** Records states and their actions from default matches between `standard` bots. */
function recordMoves(game: Game): { state: unknown; seat: number; action: Tagged }[] {
  const bot = bots[game.id];
  const options = game.optionsSchema.parse({});
  const moves = [];
  for (let match = 0; bot && moves.length < ACTIONS; match++) {
    let { state } = game.setup(options, hashTypedSeed(`engine ${match}`));
    while (!game.outcome(state)) {
      const seat = at(game.toAct(state), 0);
      const action = bot.decide({
        seat,
        level: "standard",
        options,
        view: game.view(state, seat),
        memory: bot.blankMemory,
      });
      const result = game.apply(state, seat, action);
      if ("error" in result) throw new Error(result.error.message);
      moves.push({ state, seat, action });
      state = result.state;
    }
  }
  return moves;
}

/** Returns the median throughput of `game.apply`, in actions per second. */
export function measureActionsPerSecond(game: Game): number {
  const moves = recordMoves(game);
  const rates = range(7).map(() => {
    const startedAt = performance.now();
    for (const { state, seat, action } of moves) game.apply(state, seat, action);
    return moves.length / ((performance.now() - startedAt) / 1000);
  });
  return computeMedian(rates);
}
