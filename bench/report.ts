import { at } from "../src/engine/lists.ts";
import type { Measurement, Round } from "./driver.ts";
import type { RunResult } from "./interleave.ts";
import { computeMedian, formatWithRange, roundSignificant } from "./statistics.ts";

export function formatTable(headings: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function formatResults(results: readonly RunResult[]): string {
  const rows = results.map(({ entry, rounds }) => {
    const getMedian = (measurements: readonly Measurement[], key: keyof Measurement): number =>
      roundSignificant(computeMedian(measurements.map((measurement) => measurement[key])));
    const formatColumns = (measurements: readonly Measurement[]): (string | number)[] =>
      measurements.length > 0
        ? [
            getMedian(measurements, "cpuMs"),
            `${getMedian(measurements, "p50Ms")} / ${getMedian(measurements, "p99Ms")}`,
          ]
        : ["", ""];
    const saturated = rounds.map((round) => round.saturated);
    // The memory of one room is below the noise of a process.
    const memory = entry.rooms > 1 ? roundSignificant(computeMedian(rounds.map(({ kiBPerRoom }) => kiBPerRoom))) : "";
    const speed = formatWithRange(saturated.map(({ perSecond }) => perSecond));
    return [
      entry.name,
      entry.rooms,
      speed,
      ...formatColumns(saturated),
      ...formatColumns(rounds.flatMap(({ paced }) => paced ?? [])),
      memory,
    ];
  });
  return formatTable(
    ["Server", "Rooms", "Actions/s", "CPU ms", "p50 / p99 ms", "Paced: CPU ms", "Paced: p50 / p99 ms", "KiB a room"],
    rows,
  );
}

/** Returns `numerator` divided by `denominator` for each round. */
export function computeRatios(
  numerator: RunResult,
  denominator: RunResult,
  getValue: (round: Round) => number,
): number[] {
  return numerator.rounds.map((round, index) => getValue(round) / getValue(at(denominator.rounds, index)));
}

export interface Metric {
  readonly key: string;
  readonly values: readonly number[];
  readonly min?: number;
  readonly max?: number;
}

export function formatMetrics(metrics: readonly Metric[]): string {
  const rows = metrics.map(({ key, values, min, max }) => {
    const value = computeMedian(values);
    const target = min ? `at least ${min}` : max === undefined ? "" : `at most ${max}`;
    const isMet = value >= (min ?? value) && value <= (max ?? value);
    return [
      key,
      values.length > 1 ? formatWithRange(values) : roundSignificant(value),
      target && `${target}: ${isMet ? "met" : "MISSED"}`,
    ];
  });
  return formatTable(["Metric", "Median (spread)", "Target"], rows);
}
