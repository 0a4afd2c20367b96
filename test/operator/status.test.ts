import { expect, it } from "vitest";
import { formatMetrics } from "../../src/domain/operator/metrics.ts";
import { buildServerStatus, isActive } from "../../src/domain/operator/status.ts";
import { toIsoTime } from "../../src/protocol/time.ts";

const NOW = Date.parse("2030-03-01T00:30:00Z");
const HOUR = 3_600_000;
const createRoomSummary = (hoursAgo, people, status = "playing") => ({
  status,
  people,
  heardAt: toIsoTime(NOW - hoursAgo * HOUR),
});

it.each([
  [0.9, false, true],
  [1.1, false, false],
  [5.9, true, true],
  [6.1, true, false],
])("a room that last reported %d hours ago, with someone connected: %s, is active: %s", (hoursAgo, online, active) => {
  expect(isActive(createRoomSummary(hoursAgo, [{ name: "Ada", online }]), NOW)).toBe(active);
});

it("counts a player at two tables once, and two guests of one name twice", () => {
  const createTable = (online) =>
    createRoomSummary(0, [
      { name: "Ada", player: "id", online },
      { name: "Bo", online: false },
    ]);
  const metrics = { rooms: [createTable(true), createTable(false)], days: new Map(), backlog: 0 };
  expect(buildServerStatus(metrics, NOW).players).toEqual({ active: 3, online: 1 });
});

it("keeps days apart, drops expired rooms from storage, and never lowers a counter", () => {
  const createDay = (started, bytes) => ({ counts: { started, bytes }, errors: { "server-fault": started } });
  const days = new Map([
    ["2029-01-01", createDay(100, 1)],
    ["2030-02-28", createDay(10, 20)],
    ["2030-03-01", createDay(1, 300)],
  ]);
  const metrics = { rooms: [], days, backlog: 0 };
  const status = buildServerStatus(metrics, NOW);
  expect(status).toMatchObject({
    matches: { today: 1 },
    errors: { today: 1 },
    freePlan: { storedBytes: { estimate: 320 } },
  });
  expect(status.days.slice(-3).map(({ day: createDay, started }) => [createDay, started])).toEqual([
    ["2030-02-27", 0],
    ["2030-02-28", 10],
    ["2030-03-01", 1],
  ]);
  expect(formatMetrics(metrics, NOW)).toContain("\nbaize_matches_started_total 111\n");
});
