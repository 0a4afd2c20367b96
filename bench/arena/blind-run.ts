import { blindRunBot } from "../../src/bots/blind-run/index.ts";
import { BOT_LEVELS, type BotLevel } from "../../src/bots/bot.ts";
import { type BlindRunOptionsInput, PRESET_IDS } from "../../src/engine/blind-run/rules/index.ts";
import { at, countWhere, range, sumBy } from "../../src/engine/lists.ts";
import { formatWinRate, getPercentile, type Progress } from "./report.ts";
import { type PlayedRun, playRun } from "./run.ts";

interface Trial {
  readonly name: string;
  readonly options: BlindRunOptionsInput;
  readonly level: BotLevel;
}

/** Every level in every preset at the white stake, and the top two levels at the gold stake. All use the red deck. */
const TRIALS: readonly Trial[] = [
  ...PRESET_IDS.flatMap((preset) =>
    BOT_LEVELS.map((level) => ({ name: `${preset}/${level}`, options: { preset }, level })),
  ),
  ...BOT_LEVELS.slice(-2).map((level): Trial => ({ name: `gold/${level}`, options: { stake: "gold" }, level })),
];
const getPartName = ({ name }: Trial): string => `blindRun.${name}`;
export const BLIND_RUN_PARTS = TRIALS.map(getPartName);

export interface BlindRunResults {
  /** For the `standard` level in the `standard` preset. */
  readonly blindRunMedianAnte: number;
  /** Keyed by preset or stake, and level: `starter/easy`, `gold/expert`. */
  readonly blindRunWinRates: Readonly<Record<string, number>>;
  /** Number of runs per trial. */
  readonly blindRunRuns: number;
  /** The maximum over all trials. */
  readonly blindRunP99Ms: number;
  readonly illegal: number;
  readonly stalls: number;
}

/** Returns the duration of each window of consecutive moves that a room would play in one event. */
function getEventTimes({ moveMs }: PlayedRun, level: BotLevel): number[] {
  const moves = blindRunBot.slowLevels?.includes(level) ? 1 : blindRunBot.actionsPerEvent;
  return moveMs.map((_, first) => sumBy(moveMs.slice(first, first + moves), (ms) => ms));
}

interface Series {
  readonly name: string;
  readonly winRate: number;
  readonly medianAnte: number;
  readonly p99Ms: number;
  readonly illegal: number;
  readonly stalls: number;
}

function playSeries({ name, options, level }: Trial, seeds: number, progress: Progress): Series {
  const title = `Blind Run, ${name}`;
  const played = range(seeds).map((index) => {
    const run = playRun(options, index + 1, [level]);
    progress(title, index + 1, seeds);
    return run;
  });
  const runs = played.map(({ state }) => at(state.runs, 0));
  const wins = countWhere(runs, ({ won }) => won === true);
  const medianAnte = getPercentile(
    runs.map(({ blindState }) => blindState.ante),
    0.5,
  );
  const p99Ms = getPercentile(
    played.flatMap(({ cpuMs }) => cpuMs),
    0.99,
  );
  const eventMs = getPercentile(
    played.flatMap((run) => getEventTimes(run, level)),
    0.99,
  );
  console.log(`${title}: ${formatWinRate(wins, seeds)}, median ante ${medianAnte}`);
  console.log(`  at p99: ${p99Ms.toFixed(2)} ms a decision, ${eventMs.toFixed(2)} ms for the moves of one event`);
  const illegal = sumBy(played, (run) => run.illegal);
  const stalls = countWhere(played, ({ state }) => !state.outcome);
  return { name, winRate: wins / seeds, medianAnte, p99Ms, illegal, stalls };
}

/** Plays each trial in `selectedParts` as a solo run on seeds 1 to `seeds`. */
export function runBlindRunArena(seeds: number, progress: Progress, selectedParts: readonly string[]): BlindRunResults {
  const series = TRIALS.filter((trial) => selectedParts.includes(getPartName(trial))).map((trial) =>
    playSeries(trial, seeds, progress),
  );
  const illegal = sumBy(series, (each) => each.illegal);
  const stalls = sumBy(series, (each) => each.stalls);
  console.log(`Blind Run: ${illegal} illegal actions, ${stalls} stalls`);
  return {
    blindRunMedianAnte: series.find(({ name }) => name === "standard/standard")?.medianAnte ?? Number.NaN,
    blindRunWinRates: Object.fromEntries(series.map(({ name, winRate }) => [name, winRate])),
    blindRunRuns: seeds,
    blindRunP99Ms: Math.max(...series.map(({ p99Ms }) => p99Ms)),
    illegal,
    stalls,
  };
}
