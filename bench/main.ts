import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { installIfNeeded } from "../scripts/install.ts";
import { createIntegerParser } from "../src/cli/options.ts";
import { at, range } from "../src/engine/lists.ts";
import { games } from "../src/engine/registry.ts";
import type { Round, RunConfig } from "./driver.ts";
import { measureActionsPerSecond } from "./engines/actions.ts";
import { measureScoreHandMicroseconds } from "./engines/score-hand.ts";
import { type RunResult, runInterleaved } from "./interleave.ts";
import { movePathFigures } from "./move-path.ts";
import { recordGame } from "./recording.ts";
import { computeRatios, formatMetrics, formatResults, type Metric } from "./report.ts";
import { measureStartUp, measureWaking } from "./start-up.ts";
import { computeMedian } from "./statistics.ts";
import type { TargetName } from "./targets/index.ts";
import { withTemporaryDirectory } from "./temporary-directory.ts";

const { values: flags } = parseArgs({
  options: {
    quick: { type: "boolean" },
    floor: { type: "boolean" },
    json: { type: "string" },
    baseline: { type: "string" },
    rooms: { type: "string", default: "100" },
    rounds: { type: "string", default: "5" },
  },
});

const roundCount = createIntegerParser(1)(flags.rounds);

const SERVERS: readonly TargetName[] = [
  "Baize",
  "Floor",
  "Socket.IO + SQLite",
  "Socket.IO",
  "Colyseus",
  "boardgame.io",
];
const FLOORS: readonly TargetName[] = [
  "Floor",
  "Floor, no write",
  "Floor, 16-byte row",
  "Floor, appended row",
  "Floor, key-value API",
  "Floor, log grown first",
  "Baize",
  "Socket.IO + SQLite",
];
const MOVES = { 1: { warm: 20, saturated: 300 }, 100: { warm: 2, saturated: 20 }, 1000: { warm: 1, saturated: 3 } };

function createRunConfig(
  name: TargetName,
  rooms: keyof typeof MOVES,
  paced = flags.quick || flags.floor ? 0 : 3,
): RunConfig {
  return { name, rooms, ...MOVES[rooms], paced, rounds: roundCount };
}

function computeRatioMetrics(results: readonly RunResult[]): Metric[] {
  const findResult = (name: TargetName, rooms = 100): RunResult =>
    at(
      results.filter(({ entry }) => entry.name === name && entry.rooms === rooms),
      0,
    );
  const getThroughput = ({ saturated }: Round): number => saturated.perSecond;
  const getCpuCost = ({ saturated }: Round): number => saturated.cpuMs;
  const compareWith = (name: TargetName, getValue: (round: Round) => number): number[] =>
    computeRatios(findResult("Baize"), findResult(name), getValue);
  return [
    { key: "vsFloor", values: compareWith("Floor", getThroughput), min: 1 },
    { key: "vsSocketIoDurable", values: compareWith("Socket.IO + SQLite", getThroughput), min: 0.8 },
    { key: "cpuVsBoardgameIo", values: compareWith("boardgame.io", getCpuCost), max: 0.7 },
    { key: "vsSocketIo", values: compareWith("Socket.IO", getThroughput) },
    { key: "vsColyseus", values: compareWith("Colyseus", getThroughput) },
    { key: "vsBoardgameIo", values: compareWith("boardgame.io", getThroughput) },
    { key: "scaling", values: computeRatios(findResult("Baize", 1000), findResult("Baize"), getCpuCost), max: 1.25 },
    { key: "memoryVsFloor", values: compareWith("Floor", ({ kiBPerRoom }) => kiBPerRoom), max: 1.25 },
  ];
}

async function measureStandaloneMetrics(directory: string): Promise<Metric[]> {
  const createDataDirectory = (): string => mkdtempSync(join(directory, "data-"));
  console.error("Measuring waking, start-up and the engines");
  const frameSizes = range(5).flatMap((number) =>
    recordGame(number, Number.POSITIVE_INFINITY, {}).moves.flatMap((move) => move.frameSizes),
  );
  const toMetrics = (prefix: string, measured: object): Metric[] =>
    Object.entries(measured).map(([key, value]) => ({ key: prefix + key, values: [value] }));
  return [
    { key: "snapshotBytes", values: [computeMedian(frameSizes)], max: 1500 },
    { key: "scoreHandMicroseconds", values: [measureScoreHandMicroseconds()], max: 50 },
    ...toMetrics("", await measureWaking(createDataDirectory())),
    ...toMetrics("", await measureStartUp(createDataDirectory())),
    ...Object.values(games).map((game) => ({
      key: `actionsPerSecond.${game.id}`,
      values: [measureActionsPerSecond(game)],
    })),
  ];
}

async function runBenchmark(directory: string): Promise<void> {
  const main = await runInterleaved([
    ...SERVERS.map((name) => createRunConfig(name, 100)),
    createRunConfig("Baize", 1000, 0),
  ]);
  console.log(`${formatResults(main)}\n`);
  for (const rooms of flags.quick ? [] : ([1, 1000] as const)) {
    console.log(`${formatResults(await runInterleaved(SERVERS.map((name) => createRunConfig(name, rooms))))}\n`);
  }
  const metrics = [...computeRatioMetrics(main), ...(await measureStandaloneMetrics(directory))];
  console.log(formatMetrics(metrics));
  if (!flags.json) return;
  const medians = Object.fromEntries(metrics.map(({ key, values }) => [key, computeMedian(values)]));
  writeFileSync(resolve(process.env.INIT_CWD ?? ".", flags.json), `${JSON.stringify(medians, null, 2)}\n`);
}

async function profileFloor(): Promise<void> {
  console.log(`${formatResults(await runInterleaved(FLOORS.map((name) => createRunConfig(name, 100))))}\n`);
  console.log(formatMetrics(movePathFigures()));
}

/** Runs the build of this checkout and that of `checkout` in interleaved rounds, and prints the ratios. */
async function compareWithBaseline(checkout: string): Promise<void> {
  const build = resolve(process.env.INIT_CWD ?? ".", checkout, "dist");
  if (!existsSync(join(build, "cli.js")))
    throw new Error(`--baseline: ${build} has no cli.js. Run \`npm run build\` there.`);
  const rooms = ([1, 100, 1000] as const).find((count) => String(count) === flags.rooms);
  if (!rooms) throw new Error(`--rooms must be 1, 100 or 1000, not "${flags.rooms}".`);
  const results = await runInterleaved([
    createRunConfig("Baize", rooms),
    { ...createRunConfig("Baseline", rooms), build },
  ]);
  const compare = (getValue: (round: Round) => number): number[] =>
    computeRatios(at(results, 0), at(results, 1), getValue);
  console.log(`${formatResults(results)}\n`);
  console.log(
    formatMetrics([
      { key: "vsBaseline", values: compare(({ saturated }) => saturated.perSecond) },
      { key: "cpuVsBaseline", values: compare(({ saturated }) => saturated.cpuMs) },
    ]),
  );
}

if (process.platform !== "linux")
  throw new Error("The benchmark reads CPU time and memory from /proc, so it needs Linux.");
const { baseline } = flags;
if (!baseline) installIfNeeded(import.meta.dirname);
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
await withTemporaryDirectory(
  baseline ? () => compareWithBaseline(baseline) : flags.floor ? profileFloor : runBenchmark,
);
