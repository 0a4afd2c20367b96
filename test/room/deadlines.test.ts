import { expect, it } from "vitest";
import { buildEntryFromResult } from "../../src/domain/player/history.ts";
import { createLobbyTable, DAY, MINUTE, SHORT, Table } from "../support/table.ts";

/** Two players, of whom the one in seat 1 is to act. */
function startClockedTable(turnSeconds) {
  const table = new Table("canasta", { ...SHORT, players: 2 }, { plan: { settings: { turnSeconds } } });
  table.join("Bob", { player: { id: "bob", name: "Bob", device: "phone" } });
  table.start();
  table.playUntil(() => table.summary.toAct.includes(1));
  return table;
}

const countMovesPlayedFor = (table) => table.log.filter(({ move }) => move?.by).length;

it.each([
  ["7 days", 7 * DAY],
  ["10 minutes", 10 * MINUTE],
])("refuses a stand-in until a turn clock of %s has run out, and then marks the match", (_, turnMs) => {
  const table = startClockedTable(turnMs / 1000);
  table.disconnect(2);
  table.advanceTime(turnMs - MINUTE);
  const { error } = table.tryRequest(1, { type: "command", command: { type: "standIn", seat: 1 } });
  expect([error?.params.cause, countMovesPlayedFor(table)]).toEqual(["turn-clock", 0]);
  table.advanceTime(2 * MINUTE);
  expect(table.getCommandResult(1, "standIn", { seat: 1 })).toBe("ok");
  table.playUntil();
  const { result } = table.notices.find(({ notice }) => notice.type === "result").notice;
  expect(buildEntryFromResult("bob", result).marks).toContain("stand-in");
});

it("lets a nudge take effect no sooner than the turn clock", () => {
  const table = startClockedTable(600);
  table.advanceTime(MINUTE);
  table.command("nudge", { seat: 1 });
  table.advanceTime(8 * MINUTE);
  expect(countMovesPlayedFor(table)).toBe(0);
  table.advanceTime(2 * MINUTE);
  expect(countMovesPlayedFor(table)).toBeGreaterThan(0);
});

it("starts a game by correspondence with no stand-in for someone who is offline", () => {
  const table = createLobbyTable(
    2,
    "canasta",
    { ...SHORT, players: 2 },
    { plan: { settings: { turnSeconds: 86_400 } } },
  );
  table.disconnect(2);
  table.command("start", { absent: "standIn" });
  expect([table.summary.status, table.summary.seats[1].standIn]).toEqual(["playing", undefined]);
});

it.each([null, 5])("refuses to change a 7-day clock to %s during a match", (turnSeconds) => {
  expect(startClockedTable(7 * 86_400).getCommandResult(1, "setSettings", { settings: { turnSeconds } })).toBe(
    "clock-in-use",
  );
});

it("keeps the current deadline when a live clock is shortened", () => {
  const table = startClockedTable(600);
  table.command("setSettings", { settings: { turnSeconds: 5 } });
  table.advanceTime(9 * MINUTE);
  expect(countMovesPlayedFor(table)).toBe(0);
});

it("lets no nudge expire while the turn clock is paused", () => {
  const table = startClockedTable(3600);
  table.join("Cy", { watch: true });
  table.disconnect(2);
  table.advanceTime(MINUTE);
  table.command("nudge", { seat: 1 });
  table.disconnect(1);
  table.advanceTime(10 * MINUTE);
  expect([countMovesPlayedFor(table), table.summary.seats[1].standIn]).toEqual([0, undefined]);
});
