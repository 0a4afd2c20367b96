// Reports to the operator's object. They use no outbox and are never awaited by a move, so they cost the sender no row
// and no latency. A crash loses those in flight.
import { env, waitUntil } from "cloudflare:workers";
import { addTallies, type Tally } from "../domain/operator/days.ts";
import { isDiskFull } from "./base/disk.ts";
import type { TelemetryReport } from "./interfaces.ts";
import { getOperator } from "./stubs.ts";

/** Errors are reported at most this often. The remaining counts go with the next report. */
const ERROR_REPORT_INTERVAL_MS = 5000;
/** How long after its `retryAt` a failed delivery is assumed to have succeeded. */
const RETRY_MARGIN_MS = 30_000;

let pendingErrors: Tally = {};
let errorsReportedAt = 0;

/** Never rejects, since a logged failure would be counted and reported in turn. */
export async function sendTelemetry(report: TelemetryReport = {}): Promise<void> {
  const errors = pendingErrors;
  if (!env.BAIZE_ADMIN_KEY || isDiskFull() || Object.keys({ ...report, ...errors }).length === 0) return;
  pendingErrors = {};
  try {
    await getOperator(env).call("report", { ...report, errors });
  } catch {
    pendingErrors = addTallies(pendingErrors, errors);
  }
}

export function queueTelemetry(report?: TelemetryReport): void {
  waitUntil(sendTelemetry(report));
}

export function countError(code: string): void {
  pendingErrors = addTallies(pendingErrors, { [code]: 1 });
  if (Date.now() - errorsReportedAt < ERROR_REPORT_INTERVAL_MS) return;
  errorsReportedAt = Date.now();
  queueTelemetry();
}

export function reportFailedDelivery(entryId: string, retryAt: number): void {
  queueTelemetry({ failedDeliveries: { [entryId]: retryAt + RETRY_MARGIN_MS } });
}
