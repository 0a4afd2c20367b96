/** The polling interval doubles after each period of this length without user input. */
export const IDLE_PERIOD_MS = 300_000;
export const MAX_REFRESH_INTERVAL_MS = 300_000;

/**
 * Returns the polling interval after `idleMs` without user input. Without the backoff, one unattended tab that polls
 * every 5 s would use 17,280 of the free plan's 100,000 daily requests.
 *
 * The result is a step function of `idleMs`, because TanStack Query restarts its timer whenever the interval changes.
 */
export function getRefreshInterval(baseMs: number, idleMs: number): number {
  return Math.min(baseMs * 2 ** Math.floor(idleMs / IDLE_PERIOD_MS), MAX_REFRESH_INTERVAL_MS);
}
