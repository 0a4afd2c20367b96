// Trains the expert Canasta bot by policy gradient, on single rounds against the `strong` level and against itself:
// npm run train -- --preset classic --rounds 200000 [--players 2] [--rate 0.003] [--resume] [--out FILE]
// With --resume it starts from the shipped weights, otherwise from the `strong` policy.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { UNIT } from "../../../src/bots/canasta/expert/forecast.ts";
import { NETWORKS, WEIGHT_SCALE } from "../../../src/bots/canasta/expert/networks.ts";
import { FAMILIES } from "../../../src/bots/canasta/families.ts";
import { dealRound } from "../../../src/engine/canasta/deal.ts";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { applyAction } from "../../../src/engine/canasta/moves.ts";
import {
  blankMemory,
  getSides,
  OPTION_LIMITS,
  OPTION_NAMES,
  PLAYER_COUNTS,
  PRESET_NAMES,
  remember,
  resolveOptions,
} from "../../../src/engine/canasta/rules/index.ts";
import { getSideIndex } from "../../../src/engine/canasta/state.ts";
import { at } from "../../../src/engine/lists.ts";
import { Stream } from "../../../src/engine/random.ts";
import { createKey } from "../match.ts";
import { getLead } from "./critic.ts";
import { PolicyTrainer, type TrajectoryStep } from "./policy-trainer.ts";

const { values } = parseArgs({
  options: {
    preset: { type: "string", default: "classic" },
    rounds: { type: "string", default: "200000" },
    rate: { type: "string", default: "0.003" },
    "first-seed": { type: "string", default: "1000000" },
    players: { type: "string" },
    resume: { type: "boolean", default: false },
    out: { type: "string" },
  },
});
const named = PRESET_NAMES.find((name) => name === values.preset);
if (!named) throw new RangeError(`--preset must be one of ${PRESET_NAMES.join(", ")}`);
for (const name of ["rounds", "rate", "first-seed"] as const) {
  if (!(Number(values[name]) > 0)) throw new RangeError(`--${name} must be a number above 0, not "${values[name]}"`);
}
const family = FAMILIES[named];
const rounds = Number(values.rounds);
const out = values.out ?? `src/bots/canasta/expert/weights/${family.id}.json`;

const ROUNDS_PER_UPDATE = Math.min(64, Math.ceil(rounds / 400));
/** Rounds in which only the critic and the predictors train, before the policy uses the critic's estimates. */
const ROUNDS_TO_WARM_UP = Math.min(5000, rounds / 4);
const ROUNDS_PER_REPORT = Math.min(50_000, Math.ceil(rounds / 4));
/** The probability that the trained policy also plays each other side. */
const SELF_PLAY = 0.25;
const MAX_TOTAL = 6000;

const tables = PRESET_NAMES.filter((preset) => FAMILIES[preset] === family)
  .flatMap((preset) =>
    (OPTION_NAMES[preset].includes("players") ? [4 as const, ...PLAYER_COUNTS] : [4 as const]).map((players) =>
      resolveOptions({ preset, players, rounds: OPTION_LIMITS.rounds.max }),
    ),
  )
  .filter(({ players }) => [undefined, String(players)].includes(values.players));
if (tables.length === 0) throw new RangeError(`--preset ${named} does not support --players ${values.players}`);
const random = new Stream(createKey(Number(values["first-seed"])), "train");
const trainer = new PolicyTrainer(family, random, values.resume ? NETWORKS[family.id] : undefined);
const leads = new Map<number, number[]>();

function playRound(seed: number): void {
  const options = random.pick(tables);
  const totals = getSides(options.players).map(() => random.int(MAX_TOTAL));
  const round = 1 + random.int(4);
  const trajectories = totals.map((_, side): TrajectoryStep[] | undefined =>
    side === 0 || random.fraction() < SELF_PLAY ? [] : undefined,
  );
  let { state, events } = dealRound({
    options,
    key: createKey(seed),
    round,
    dealer: random.int(options.players),
    totals,
  });
  let memory = blankMemory;
  while (state.round === round) {
    memory = events.reduce(remember, memory);
    const seat = at(canasta.toAct(state), 0);
    const trajectory = trajectories[getSideIndex(state, seat)];
    const action = trajectory
      ? trainer.decide(state, seat, memory, trajectory)
      : family.levels.strong(canasta.view(state, seat), options, memory);
    ({ state, events } = applyAction(state, seat, action));
  }
  const scores = state.sides.map(({ total }, side) => total - at(totals, side));
  for (const [side, trajectory] of trajectories.entries())
    if (trajectory) trainer.learnFromRound(trajectory, getLead(scores, side));
  if (trajectories.filter(Boolean).length > 1) return;
  if (!leads.has(options.players)) leads.set(options.players, []);
  leads.get(options.players)?.push(getLead(scores, 0));
}

function reportAndSave(done: number): void {
  const means = [...leads]
    .sort()
    .map(([players, all]) => `${players} players ${Math.round((all.reduce((a, b) => a + b) / all.length) * UNIT)}`);
  console.log(
    `${done} rounds, ${Math.round(process.cpuUsage().user / 1e6)} s of CPU. Mean lead over strong, while exploring: ${means.join(", ")}`,
  );
  leads.clear();
  const rounded = Object.entries(trainer.networks).map(([name, weights]) => [
    name,
    Array.from(weights, (weight) => Math.round(weight * WEIGHT_SCALE)),
  ]);
  writeFileSync(out, `${JSON.stringify(Object.fromEntries(rounded))}\n`);
}

for (let done = 1; done <= rounds; done++) {
  playRound(Number(values["first-seed"]) + done);
  if (done % ROUNDS_PER_UPDATE === 0)
    trainer.updateWeights(done > ROUNDS_TO_WARM_UP ? Number(values.rate) : 0, Math.min(1, 1.5 * (1 - done / rounds)));
  if (done % ROUNDS_PER_REPORT === 0 || done === rounds) reportAndSave(done);
}
