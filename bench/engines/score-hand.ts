import { blindRun } from "../../src/engine/blind-run/index.ts";
import { hasRun, type JokerId, scoreEstimator } from "../../src/engine/blind-run/rules/index.ts";
import type { Face } from "../../src/engine/cards/faces.ts";
import { at, range } from "../../src/engine/lists.ts";

/** Covers a copy, a retrigger, a scored-card effect, a held-card effect and a hand effect. */
const JOKERS: readonly JokerId[] = ["blueprint", "sock-and-buskin", "smiley-face", "baron", "the-tribe"];
const PLAYED: readonly Face[] = ["KH", "QH", "JH", "9H", "4H"];
const HELD: readonly Face[] = ["KS", "KD", "2C"];
/** (35 + 3 x 30 + 13) chips x (4 + 9 x 5) mult x 1.5 x 1.5 x 2. */
const SCORE = 30_429;
const BATCHES = 9;
const HANDS_PER_BATCH = 5_000;

/**
 * Returns the median time, in microseconds, to score a five-card flush with five jokers. Includes the trace and the
 * copy of the run that each hand needs.
 */
export function measureScoreHandMicroseconds(): number {
  const { state } = blindRun.setup(blindRun.optionsSchema.parse({}), "00".repeat(32));
  const run = at(state.runs, 0);
  run.phase = "playing";
  run.playerState.hand = [...PLAYED, ...HELD].map((card) => ({ id: run.nextId++, card }));
  run.jokers = JOKERS.map((joker) => ({ id: run.nextId++, joker }));
  const view = blindRun.view(state, 0);
  if (!hasRun(view)) throw new Error("The solo view of seat 0 has no run");
  const score = scoreEstimator(view);
  const ids = run.playerState.hand.slice(0, PLAYED.length).map(({ id }) => id);

  const batches = range(BATCHES).map(() => {
    const start = performance.now();
    for (let hand = 0; hand < HANDS_PER_BATCH; hand++) {
      if (score(ids).score !== SCORE)
        throw new Error(`The benchmark hand scored ${score(ids).score}, expected ${SCORE}`);
    }
    return ((performance.now() - start) * 1000) / HANDS_PER_BATCH;
  });
  return at(
    batches.sort((a, b) => a - b),
    Math.floor(BATCHES / 2),
  );
}
