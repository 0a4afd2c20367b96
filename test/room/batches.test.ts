import { expect, it } from "vitest";
import { createPlayingTable } from "../support/table.ts";

/** Returns the position before a turn's first meld, and the actions from there to the discard. */
function playUntilMeld() {
  const probe = createPlayingTable(4);
  const listLastActionTypes = () => probe.log.slice(-2).map(({ move }) => move?.action.type);
  probe.playUntil(() => listLastActionTypes().join() === "meld,discard");
  const moves = probe.log.slice(-2).map(({ move }) => move);
  const table = createPlayingTable(4);
  table.playUntil(() => table.log.length === probe.log.length - 2);
  const [{ seat }] = moves;
  const sendBatch = (actions, id = "batch") =>
    table.tryRequest(seat + 1, { type: "act", id, step: table.room.steps[seat], actions });
  return { table, probe, sendBatch, actions: moves.map(({ action }) => action) };
}

it("applies several actions as one change, with one snapshot, and logs each", () => {
  const { table, probe, sendBatch, actions } = playUntilMeld();
  const { log, broadcast } = sendBatch(actions);
  expect(table.room.play.state).toEqual(probe.room.play.state);
  expect([log.length, broadcast.stateChanges.length, broadcast.acknowledgement.ack]).toEqual([2, 1, "batch"]);
  expect(broadcast.stateChanges[0].events).toEqual(log.flatMap(({ events }) => events));
  expect(sendBatch(actions).log).toEqual([]);
  table.playUntil();
  expect(table.recordVerification).toBe("verified");
});

it.each([
  ["that the rules refuse", { type: "draw" }],
  ["that is no action", { type: "cheat" }],
])("applies none if there is one %s, and says which", (_what, last) => {
  const { table, sendBatch, actions } = playUntilMeld();
  const before = table.room;
  expect(sendBatch([actions[0], last]).error.params.index).toBe(1);
  expect(table.room).toBe(before);
});

it("responds identically for any drawn card, if a draw is not last", () => {
  const table = createPlayingTable(4);
  const [seat] = table.summary.toAct;
  const errors = ["AS", "KH", "JK", "3C"].map((card) => {
    const actions = [{ type: "draw" }, { type: "discard", card }];
    return table.tryRequest(seat + 1, { type: "act", step: table.room.steps[seat], actions }).error;
  });
  expect(errors).toMatchObject(errors.map(() => ({ code: "reveals-too-soon", params: { index: 0 } })));
});
