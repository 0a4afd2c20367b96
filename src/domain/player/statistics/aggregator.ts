import type { ZodType } from "zod";
import type { MatchRecord } from "../../../protocol/record.ts";
import type { StoredEntry } from "../history.ts";

/**
 * One game's statistics, as a fold over a player's matches. `Statistics` is JSON of bounded size, whose fields the API
 * returns beside `played` and `won`.
 */
export interface StatisticsAggregator<Statistics extends object = object> {
  readonly empty: Statistics;
  /** An `entry` with `marks` may be counted, but must not set a record. */
  add(statistics: Statistics, entry: StoredEntry, record: MatchRecord): Statistics;
}

export interface Score {
  readonly played: number;
  readonly won: number;
}

export function addResult(score: Score | undefined, won: boolean): Score {
  return { played: (score?.played ?? 0) + 1, won: (score?.won ?? 0) + Number(won) };
}

/** Returns the events of `type` that match `schema`. `record` may come from an older release or from a client. */
export function selectEvents<Event>(record: MatchRecord, type: string, schema: ZodType<Event>): Event[] {
  return record.events.flat().flatMap((event) => (event.type === type && schema.safeParse(event).data) || []);
}
