import type { ServerStatus } from "../../protocol/operator.ts";
import type { Counts, Tally } from "./days.ts";

// Counting rows and requests directly would double them, so they are estimated from the day's
// counts.

const FREE_PLAN = { rows: 100_000, requests: 100_000, bytes: 5_000_000_000 };

const ROW_WEIGHTS: Partial<Counts> = { moves: 1, rooms: 10, ended: 20, results: 20, reports: 5 };
/** Twenty frames are billed as one request. */
const REQUEST_WEIGHTS: Partial<Counts> = { moves: 1 / 20, rooms: 5, ended: 5, results: 5, reports: 5 };

function estimateUsage(counts: Tally, costs: Tally): number {
  return Math.round(Object.entries(costs).reduce((sum, [name, cost]) => sum + cost * (counts[name] ?? 0), 0));
}

/** `kept` is the sum of the days whose rooms have not expired yet. */
export function estimateFreePlanUsage(today: Partial<Counts>, retained: Partial<Counts>): ServerStatus["freePlan"] {
  return {
    rowsToday: { estimate: estimateUsage(today, ROW_WEIGHTS), limit: FREE_PLAN.rows },
    requestsToday: { estimate: estimateUsage(today, REQUEST_WEIGHTS), limit: FREE_PLAN.requests },
    storedBytes: { estimate: Math.max(0, retained.bytes ?? 0), limit: FREE_PLAN.bytes },
  };
}
