export interface Counts {
  readonly rooms: number;
  readonly started: number;
  readonly ended: number;
  /** One for each participant of each finished match. */
  readonly results: number;
  /** Human moves, counted when their match ends. */
  readonly moves: number;
  /** Room status reports, mostly for connections and disconnections. */
  readonly reports: number;
  /** The growth of rooms' databases. */
  readonly bytes: number;
}

export type Tally = Readonly<Record<string, number>>;

/** One day in UTC, as it is stored. */
export interface Day {
  readonly counts: Partial<Counts>;
  /** Error counts by code. */
  readonly errors: Tally;
}

export const EMPTY_DAY: Day = { counts: {}, errors: {} };

export function addTallies(one: Tally, other: Tally): Tally {
  const sum = { ...one };
  for (const [name, count] of Object.entries(other)) sum[name] = (sum[name] ?? 0) + count;
  return sum;
}

export function mergeDays(one: Day, other: Day): Day {
  return { counts: addTallies(one.counts, other.counts), errors: addTallies(one.errors, other.errors) };
}

export function sumTally(tally: Tally): number {
  return Object.values(tally).reduce((sum, count) => sum + count, 0);
}
