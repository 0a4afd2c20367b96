import { expect, it } from "vitest";
import { bots } from "../../src/bots/registry.ts";
import { getNextDeadline } from "../../src/domain/room/time/deadlines.ts";
import { Table } from "../support/table.ts";

const throwError = () => {
  throw new Error("A bug in the bot");
};

function collectErrorsUntilRoundTwo(bot) {
  const table = new Table("canasta", {}, { bot: { ...bots.canasta, ...bot } });
  const errorCodes = table.start().errorCodes;
  while (table.room.play.state.round === 1) errorCodes.push(...table.move().errorCodes);
  return new Set(errorCodes);
}

it("plays the game's fallback, and logs the error, when a bot throws", () => {
  expect(collectErrorsUntilRoundTwo({ decide: throwError })).toEqual(new Set(["bot-threw"]));
});

it("does the same when a bot's move is refused", () => {
  expect(collectErrorsUntilRoundTwo({ decide: () => ({ type: "answer", yes: true }) })).toContain(
    "bot-refused:not-asked",
  );
});

it("continues with a blank memory when a bot's memory update throws", () => {
  expect(collectErrorsUntilRoundTwo({ remember: throwError })).toContain("bot-memory-threw");
});

it("plays no more bot actions in one event than the bot allows, and leaves the rest to the alarm", () => {
  const table = new Table("canasta", {}, { bot: { ...bots.canasta, actionsPerEvent: 2 } });
  table.start();
  while (!table.room.play.toAct.includes(0)) table.move();
  let change = table.move();
  while (table.room.play.toAct.includes(0)) change = table.move();
  expect(change.log.map(({ move }) => move.seat)).toEqual([0, 1, 1]);
  expect(getNextDeadline(table.room, table.context)).toBe(table.context.now);
  expect(getNextDeadline(table.room, { ...table.context, present: new Set() })).toBeGreaterThan(86_400_000);
});

/** Returns a match that only bots play, with one spectator connected. */
function createBotOnlyTable(options) {
  const table = new Table("canasta", options);
  table.start();
  table.join("Bo", { watch: true });
  table.command("leave");
  return table;
}

it("throttles a non-terminating match of bots that has only spectators", () => {
  const table = createBotOnlyTable({ players: 2, handSize: 5, drawCount: 1, minimums: [{ from: null, points: 210 }] });
  const getPauseMs = () => getNextDeadline(table.room, table.context) - table.context.now;
  while (getPauseMs() === 0 && table.room.rev < 31_000) table.applyInput({ type: "alarm" });
  expect([Math.floor(table.room.rev / 1000), getPauseMs()]).toEqual([30, 10_000]);
});

it("frees the seats for a rematch of a match that bots finished alone", () => {
  const table = createBotOnlyTable({ players: 2, preset: "classic", target: 300 });
  while (!table.head) table.applyInput({ type: "alarm" });
  table.command("rematch", {}, 2);
  expect(table.room.seats).toEqual([null, null]);
  table.command("sit", { seat: 1 }, 2);
  expect(table.room.host).toBe(2);
});

it("passes a bot only its seat, level, options, view and memory", () => {
  const inputs = [];
  const decideAction = (botInput) => {
    inputs.push(botInput);
    return bots.canasta.decide(botInput);
  };
  const table = new Table("canasta", {}, { bot: { ...bots.canasta, decide: decideAction } });
  table.start();
  table.move();
  expect(Object.keys(inputs[0]).sort()).toEqual(["level", "memory", "options", "seat", "view"]);
  expect(JSON.stringify(inputs)).not.toContain(table.room.play.state.key);
});
