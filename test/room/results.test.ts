import { expect, it } from "vitest";
import { buildMatchResult } from "../../src/domain/room/results.ts";
import { deriveParticipants } from "../../src/records/participants.ts";
import { createLobbyTable, createPlayingTable, MINUTE, SECOND } from "../support/table.ts";

it("reports a match's times, settings, scores and hints", () => {
  const table = createLobbyTable(2);
  table.command("setSettings", { settings: { turnSeconds: 600 } });
  table.advanceTime(MINUTE);
  table.start();
  table.advanceTime(30 * SECOND);
  table.playUntil();
  const { record } = table;
  const countOwnMoves = (seat) => record.actions.filter((move) => move.seat === seat).length;
  const totals = record.finalView.sides.map(({ total }) => total);
  expect(record.participants.map(({ moveCount }) => moveCount)).toEqual([0, 1, 2, 3].map(countOwnMoves));
  expect(record).toMatchObject({
    startedAt: "1970-01-01T00:01:00.000Z",
    endedAt: "1970-01-01T00:01:30.000Z",
    settings: { turnSeconds: 600, hints: true },
    outcome: { scores: [...totals, ...totals] },
    seats: [countOwnMoves(0), countOwnMoves(1), 0, 0].map((hints) => ({ hints, movesPlayedFor: 0, left: false })),
  });
});

it("counts a hint once, however often its request is sent", () => {
  const table = createPlayingTable(1);
  table.playUntil(() => table.summary.toAct.includes(0));
  for (const id of ["a", "a", "b"]) table.request({ type: "command", id, command: { type: "hint" } });
  table.command("resign");
  expect(table.record.seats[0].hints).toBe(2);
});

it("counts the moves that a clock made, and marks each", () => {
  const table = createPlayingTable(1, "canasta", undefined, { plan: { settings: { turnSeconds: 5 } } });
  table.advanceTime(600 * MINUTE);
  const ownActions = table.record.actions.filter(({ seat }) => seat === 0);
  expect(new Set(ownActions.map(({ by }) => by))).toEqual(new Set(["clock"]));
  expect([table.record.seats[0].movesPlayedFor, table.recordVerification]).toEqual([ownActions.length, "verified"]);
});

it("never presents someone who left as a winner, though their seat wins", () => {
  const table = createPlayingTable(4);
  table.command("leave", {}, 1);
  table.playUntil(() => table.log.some(({ move }) => move?.seat === 0));
  table.command("resign", {}, 2);
  const { outcome, participants } = buildMatchResult(table.room, table.context.game);
  expect(outcome.winners).toEqual([0, 2]);
  expect(participants.map(({ won }) => won)).toEqual([false, false, true, false]);
  expect(table.record.participants.map(({ status, rank }) => `${status} ${rank}`)).toEqual([
    "left 3",
    "resigned 3",
    "played 1",
    "played 2",
  ]);
  expect(table.record.participants[0].moveCount).toBe(0);
  expect(deriveParticipants(table.record)).toEqual(table.record.participants);
  expect(table.record.seats.map(({ left }) => left)).toEqual([true, false, false, false]);
  expect(table.record.actions.find(({ seat }) => seat === 0).by).toBe("bot");
  expect(table.recordVerification).toBe("verified");
});
