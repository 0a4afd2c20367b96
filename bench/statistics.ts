import { at } from "../src/engine/lists.ts";

export function computeQuantile(values: readonly number[], fraction: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.round(fraction * (values.length - 1)),
  );
}

export function computeMedian(values: readonly number[]): number {
  return computeQuantile(values, 0.5);
}

export function roundSignificant(value: number): number {
  return Number(value.toPrecision(3));
}

/** Formats the median of `values`, followed by their minimum and maximum. */
export function formatWithRange(values: readonly number[]): string {
  return `${roundSignificant(computeMedian(values))} (${roundSignificant(Math.min(...values))} to ${roundSignificant(Math.max(...values))})`;
}
