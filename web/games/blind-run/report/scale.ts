import { range } from "../../../../src/engine/lists.ts";

const MAX_TICKS = 4;

export interface Scale {
  /** Powers of ten, ascending. */
  readonly ticks: readonly number[];
  /** Maps `value` to its position on the axis, from 0 to 1. */
  getRatio(value: number): number;
}

/** Returns a logarithmic scale that covers `values`. Targets grow exponentially, so a linear one would hide early blinds. */
export function createLogScale(values: readonly number[]): Scale {
  const powers = values.filter((value) => value >= 1).map(Math.log10);
  const low = Math.max(Math.floor(Math.min(2.5, ...powers) - 0.3), 0);
  const high = Math.max(low + 1, ...powers) + 0.1;
  const step = Math.ceil((Math.floor(high) - low + 1) / MAX_TICKS);
  return {
    ticks: range(Math.floor((high - low) / step) + 1).map((tick) => 10 ** (low + tick * step)),
    getRatio: (value) => Math.max(Math.log10(value) - low, 0) / (high - low),
  };
}
