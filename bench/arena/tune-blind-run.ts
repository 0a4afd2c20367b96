// Compares weights of the Blind Run expert on the same seeds, none of which the arena plays:
//   npm run tune:blind-run -- [--runs 200] [--stake white] laterRate=80 horizon=8,caution=0.6
// Without variants it searches by simultaneous perturbation (SPSA): each seed is played with all weights perturbed in
// both directions, and they move towards the better run. It prints the resulting weights as a variant.
import { parseArgs } from "node:util";
import { createExpertStrategy } from "../../src/bots/blind-run/expert/index.ts";
import { type ExpertWeights, getWeights } from "../../src/bots/blind-run/expert/weights.ts";
import { chooseAction } from "../../src/bots/blind-run/strategy.ts";
import { blindRun } from "../../src/engine/blind-run/index.ts";
import {
  type BlindRunView,
  getBlindCountFromScore,
  hasRun,
  STAKE_IDS,
} from "../../src/engine/blind-run/rules/index.ts";
import { at, countWhere, range, sumBy } from "../../src/engine/lists.ts";
import { Stream } from "../../src/engine/random.ts";
import { createKey } from "./match.ts";
import { formatWinRate, showProgress } from "./report.ts";
import { playRun } from "./run.ts";

const BLINDS_TO_WIN = 24;
/**
 * A lost run's fitness is multiplied by this for each blind that it fell short, which is less noisy than wins alone.
 */
const PER_BLIND_SHORT = 0.88;
const LOST = 0.8;
/**
 * Perturbation sizes in natural logarithms. The two trust weights are ratios between styles, so they get smaller ones.
 */
const PERTURBATION = { usual: 0.4, flushTrust: 0.15, pairTrust: 0.15 };
const FIRST_RATE = 0.2;

function exitWithError(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: "string", default: "200" },
    stake: { type: "string", default: "white" },
    "first-seed": { type: "string", default: "100000" },
  },
});
const runs = Number(values.runs);
if (!Number.isInteger(runs) || runs < 2)
  exitWithError(`--runs must be a whole number of 2 or more, not "${values.runs}"`);
const stake =
  STAKE_IDS.find((id) => id === values.stake) ?? exitWithError(`--stake must be one of ${STAKE_IDS.join(", ")}`);
const current = getWeights(stake);

function parseVariant(variant: string): Record<string, number> {
  const changes = variant.split(",").map((change) => {
    const [name = "", value] = change.split("=");
    if (!Object.hasOwn(current, name) || !value || !Number.isFinite(Number(value))) {
      exitWithError(`"${change}" must be NAME=NUMBER, with one of ${Object.keys(current).join(", ")}`);
    }
    return [name, Number(value)];
  });
  return Object.fromEntries(changes);
}

function measureFitness(weights: ExpertWeights, index: number): number {
  const decideExpert = (view: BlindRunView) =>
    hasRun(view) ? chooseAction(createExpertStrategy(view, weights)) : exitWithError("No run to play");
  const { state } = playRun({ stake }, Number(values["first-seed"]) + index, [decideExpert]);
  const short = BLINDS_TO_WIN - getBlindCountFromScore(blindRun.scores?.(state)[0] ?? 0);
  return short === 0 ? 1 : LOST * PER_BLIND_SHORT ** short;
}

function compareVariants(variants: readonly Record<string, number>[]): void {
  const measureAllRuns = (weights: ExpertWeights): number[] =>
    range(runs).map((index) => measureFitness(weights, index));
  const formatWins = (fitnesses: readonly number[]): string =>
    formatWinRate(
      countWhere(fitnesses, (fitness) => fitness === 1),
      runs,
    );
  const base = measureAllRuns(current);
  console.log(`As they are: ${formatWins(base)}`);
  for (const changes of variants) {
    const fitnesses = measureAllRuns({ ...current, ...changes });
    const gains = fitnesses.map((fitness, index) => fitness - at(base, index));
    const mean = sumBy(gains, (gain) => gain) / runs;
    const error = Math.sqrt(sumBy(gains, (gain) => (gain - mean) ** 2) / (runs - 1) / runs);
    console.log(
      `${JSON.stringify(changes)}: ${formatWins(fitnesses)}; mark ${mean.toFixed(3)} ± ${error.toFixed(3)} higher`,
    );
  }
}

function searchWeights(): void {
  const names = Object.keys(current).filter((name): name is keyof ExpertWeights => name in current);
  const sizes: Partial<Record<string, number>> = PERTURBATION;
  const weights = { ...current };
  for (const index of range(runs)) {
    const random = new Stream(createKey(index), values["first-seed"]);
    const perturbations = names.map((name) => ({
      name,
      by: (sizes[name] ?? PERTURBATION.usual) * random.pick([-1, 1]),
    }));
    const measurePerturbed = (sign: number): number => {
      const candidate = { ...weights };
      for (const { name, by } of perturbations) candidate[name] *= Math.exp(sign * by);
      return measureFitness(candidate, index);
    };
    const step = FIRST_RATE * (1 - index / runs) * (measurePerturbed(1) - measurePerturbed(-1));
    for (const { name, by } of perturbations) weights[name] *= Math.exp(step * by);
    showProgress("Searching", index + 1, runs);
  }
  console.log(names.map((name) => `${name}=${Number(weights[name].toPrecision(2))}`).join());
}

if (positionals.length > 0) compareVariants(positionals.map(parseVariant));
else searchWeights();
