import { expect, it } from "vitest";
import { runSoak } from "../soak/soak.ts";

it("loses no acknowledged move or result and counts none twice, through three kills and two rounds of cut sockets", async () => {
  const report = await runSoak({ rooms: 50, kills: 3, cuts: 2 });
  expect(report.violations).toEqual([]);
  expect(report.playingAtLastDisruption).toBeGreaterThan(25);
  // The 50 rooms seat 100 players, and the quick matches must have added to that.
  expect(report.results).toBeGreaterThan(100);
  expect(report.resent).toBeGreaterThan(0);
}, 240_000);
