import { range } from "../src/engine/lists.ts";
import type { Metric } from "./report.ts";
import { computeMedian } from "./statistics.ts";

const ROUNDS = 9;
const READS_PER_ROUND = 40;

export async function measureMs(callback: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await callback();
  return performance.now() - startedAt;
}

interface Collection {
  readonly size: number;
}

/** Times `read` on the `small` and the `large` collection, interleaved so that machine load affects both equally. */
export async function compareReads<Read extends Collection>(
  key: string,
  [small, large]: readonly [Read, Read],
  read: (collection: Read) => Promise<unknown>,
  max?: number,
): Promise<Metric[]> {
  const rounds: { few: number; many: number }[] = [];
  for (const _ of range(ROUNDS)) {
    const pairs: [number, number][] = [];
    for (const _ of range(READS_PER_ROUND))
      pairs.push([await measureMs(() => read(small)), await measureMs(() => read(large))]);
    rounds.push({ few: computeMedian(pairs.map(([few]) => few)), many: computeMedian(pairs.map(([, many]) => many)) });
  }
  return [
    { key: `${key}.msAt${small.size}`, values: rounds.map(({ few }) => few) },
    { key: `${key}.ratioAt${large.size}`, values: rounds.map(({ few, many }) => many / few), max },
  ];
}
