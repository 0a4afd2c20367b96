import { expect, it } from "vitest";
import { getRefreshInterval, IDLE_PERIOD_MS, MAX_REFRESH_INTERVAL_MS } from "../../web/kit/data/refresh-interval.ts";

const DAY_MS = 86_400_000;

it("uses the base interval while the user is active, and doubles it per idle period up to the maximum", () => {
  const idleDurations = [0, IDLE_PERIOD_MS - 1, IDLE_PERIOD_MS, 2 * IDLE_PERIOD_MS, 30 * DAY_MS];
  const intervals = idleDurations.map((idleMs) => getRefreshInterval(5000, idleMs));
  expect(intervals).toEqual([5000, 5000, 10_000, 20_000, MAX_REFRESH_INTERVAL_MS]);
});

it("limits an unattended tab with a 5 s interval to 0.5% of the free plan's daily requests", () => {
  let requestCount = 0;
  for (let idleMs = 0; idleMs < DAY_MS; idleMs += getRefreshInterval(5000, idleMs)) requestCount++;
  expect(requestCount).toBeLessThan(500);
});
