import type { GameStats } from "../../../protocol/players.ts";
import type { MatchRecord } from "../../../protocol/record.ts";
import type { StoredEntry } from "../history.ts";
import { addResult, type Score, type StatisticsAggregator } from "./aggregator.ts";

interface Streaks {
  readonly streak: number;
  readonly bestStreak: number;
}

interface Recent {
  readonly endedAt: string;
  readonly won: boolean;
}

/** One game's stored statistics. They are updated with each match, so reading them does not scan the history. */
export interface Totals extends Score {
  readonly marked: number;
  readonly months: Readonly<Record<string, Score>>;
  /** The latest results that count for streaks, sorted by `endedAt`, since results can arrive out of order. */
  readonly recent: readonly Recent[];
  /** The streaks before the first of `recent`. */
  readonly earlier: Streaks;
  readonly figures?: object;
}

export const NO_TOTALS: Totals = {
  played: 0,
  won: 0,
  marked: 0,
  months: {},
  recent: [],
  earlier: { streak: 0, bestStreak: 0 },
};

const MAX_RECENT_RESULTS = 30;
const MAX_MONTHS = 24;

function advanceStreaks({ streak, bestStreak }: Streaks, { won }: Recent): Streaks {
  return won ? { streak: streak + 1, bestStreak: Math.max(bestStreak, streak + 1) } : { streak: 0, bestStreak };
}

function addRecentResult(totals: Totals, { endedAt, won, marks }: StoredEntry): Pick<Totals, "recent" | "earlier"> {
  const all = [...totals.recent, { endedAt, won }].sort((a, b) => a.endedAt.localeCompare(b.endedAt));
  const [oldest, ...rest] = all;
  // `left`, `removed` and `stand-in` count for streaks, since going away would otherwise preserve one.
  if (!oldest || marks.some((mark) => mark !== "left" && mark !== "removed" && mark !== "stand-in")) return totals;
  if (all.length <= MAX_RECENT_RESULTS) return { recent: all, earlier: totals.earlier };
  return oldest === totals.recent[0] ? { recent: rest, earlier: advanceStreaks(totals.earlier, oldest) } : totals;
}

export function addResultToTotals(totals: Totals, entry: StoredEntry): Totals {
  const month = entry.endedAt.slice(0, 7);
  const months = Object.entries({ ...totals.months, [month]: addResult(totals.months[month], entry.won) });
  return {
    ...totals,
    ...addRecentResult(totals, entry),
    ...addResult(totals, entry.won),
    marked: totals.marked + Number(entry.marks.length > 0),
    months: Object.fromEntries(months.sort(([a], [b]) => a.localeCompare(b)).slice(-MAX_MONTHS)),
  };
}

export function addRecordToTotals(
  totals: Totals,
  aggregator: StatisticsAggregator | undefined,
  entry: StoredEntry,
  record: MatchRecord,
): Totals {
  return aggregator
    ? { ...totals, figures: aggregator.add({ ...aggregator.empty, ...totals.figures }, entry, record) }
    : totals;
}

export function buildGameStats(totals: Totals, aggregator: StatisticsAggregator | undefined): GameStats {
  const { played, won, marked, months, recent, earlier, figures: statistics } = totals;
  const streaks = recent.reduce(advanceStreaks, earlier);
  return {
    played,
    won,
    marked,
    ...streaks,
    recent: recent.map(({ won }) => won),
    months,
    ...aggregator?.empty,
    ...statistics,
  };
}
