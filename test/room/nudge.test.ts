import { describe, expect, it } from "vitest";
import { games } from "../../src/engine/registry.ts";
import { createLobbyTable, createPlayingTable, DAY, MINUTE, SECOND, SHORT, Table } from "../support/table.ts";

function createWaitingTable(options = SHORT, tableOptions = {}) {
  const table = createPlayingTable(4, "canasta", options, tableOptions);
  const [slow] = table.summary.toAct;
  return { table, slow, slowId: slow + 1, otherId: ((slow + 1) % 4) + 1 };
}

describe("a nudge", () => {
  it("is too soon for a minute, gives another, and then a stand-in plays until the person is back", () => {
    const { table, slow, slowId, otherId } = createWaitingTable();
    table.advanceTime(MINUTE - 1);
    const early = table.tryRequest(otherId, { type: "command", command: { type: "nudge", seat: slow } });
    expect(early.error).toMatchObject({ code: "too-soon", params: { seconds: 1, cause: "nudge" } });
    table.advanceTime(1);
    table.command("nudge", { seat: slow }, otherId);
    expect(table.getSnapshot(slowId).room.waits).toEqual([
      { seat: slow, waitedMs: MINUTE, nudged: true, movesOnInMs: MINUTE },
    ]);
    table.advanceTime(MINUTE - 1);
    expect(table.log).toHaveLength(1);
    table.advanceTime(1);
    expect(table.summary.toAct).not.toContain(slow);
    expect(table.log.at(-1).move).toMatchObject({ seat: slow, by: "stand-in" });
    table.command("resume", {}, slowId);
    expect(table.summary.seats[slow].standIn).toBeUndefined();
  });

  it("is cleared by a move, but not by chat, a second nudge or a new connection", () => {
    const { table, slow, slowId, otherId } = createWaitingTable();
    table.advanceTime(MINUTE);
    table.command("nudge", { seat: slow }, otherId);
    table.advanceTime(30 * SECOND);
    table.command("chat", { text: "One moment" }, slowId);
    table.command("nudge", { seat: slow }, otherId);
    table.join(table.names[slow]);
    expect(table.summary.waits[0].movesOnInMs).toBe(30 * SECOND);
    table.move(slowId);
    table.advanceTime(DAY);
    expect([table.summary.toAct, table.log.length]).toEqual([[slow], 2]);
  });

  it("names why it is refused", () => {
    const { table, slow, slowId, otherId } = createWaitingTable();
    const watcher = table.join("Eve");
    table.advanceTime(MINUTE);
    const getNudgeError = (person, seat) =>
      table.tryRequest(person, { type: "command", command: { type: "nudge", seat } }).error;
    expect([
      getNudgeError(watcher, slow),
      getNudgeError(slowId, slow),
      getNudgeError(otherId, 4),
      getNudgeError(slowId, otherId - 1),
    ]).toMatchObject([
      { code: "not-seated" },
      { code: "nudge-self" },
      { code: "no-such-seat" },
      { code: "too-soon", params: { cause: "not-waiting" } },
    ]);
  });

  it("can't be postponed by laying a meld and taking it back", () => {
    const { table } = createWaitingTable({ ...SHORT, takeBack: true });
    table.playUntil(() => table.log.at(-1).move?.action.type === "meld");
    const { seat, action } = table.log.at(-1).move;
    const sendAction = (next) => table.request({ type: "act", step: table.room.steps[seat], action: next }, seat + 1);
    table.advanceTime(MINUTE);
    table.command("nudge", { seat }, ((seat + 1) % 4) + 1);
    for (let times = 0; times < 12 && !table.summary.seats[seat].standIn; times++) {
      sendAction(times % 2 ? action : { type: "takeBack" });
      table.advanceTime(10 * SECOND);
    }
    expect(table.summary.seats[seat].standIn).toBe(true);
  });

  it("only sends a reminder in a correspondence game, where the clock ends the turn", () => {
    const { table, slow, otherId } = createWaitingTable(SHORT, { plan: { settings: { turnSeconds: 86_400 } } });
    table.advanceTime(MINUTE);
    table.command("nudge", { seat: slow }, otherId);
    table.advanceTime(DAY - 2 * MINUTE);
    expect(table.summary.toAct).toEqual([slow]);
    table.advanceTime(3 * MINUTE);
    expect(table.summary.toAct).not.toContain(slow);
  });
});

/** Room states are immutable, so the clone can share that of `table`. */
function cloneTable(table) {
  const copy = new Table(table.room.game, {}, { empty: true });
  return Object.assign(copy, {
    room: table.room,
    context: table.context,
    alarmTime: table.alarmTime,
    log: [...table.log],
  });
}

const MODES = [
  ...games.canasta.presets.map((preset) => ["canasta", { preset, rounds: 1 }, ["draw", "play"]]),
  ["canasta", { ...SHORT, players: 2 }, ["draw", "play"]],
  ["canasta", { ...SHORT, players: 3 }, ["draw", "play"]],
  ...[{ lives: 2 }, { format: "showdown" }, { format: "survival" }, { clocks: true, duelClock: true }].map((mode) => [
    "blind-run",
    { players: 2, ...mode },
    ["choose-blind", "playing", "cash-out", "shop", "pack"],
  ]),
  ["blind-run", { players: 2, preset: "starter" }, ["choose-blind", "playing"]],
];

it.each(MODES)("can advance the match in every phase of %s with %j", (game, options, phases) => {
  const people = games[game].seats(games[game].optionsSchema.parse(options));
  const table = createPlayingTable(people, game, options, { plan: { settings: { fixed: true } } });
  const coveredPhases = new Map();
  table.playUntil(() => {
    for (const slow of table.summary.toAct) {
      const { view } = table.getSnapshot(slow + 1);
      const position = [view.phase, view.versus?.duel?.stage, table.summary.toAct.length].join();
      if (coveredPhases.has(position)) continue;
      coveredPhases.set(position, view.phase);
      const idle = cloneTable(table);
      const step = idle.log.length;
      idle.advanceTime(MINUTE);
      if (idle.log.length === step) idle.command("nudge", { seat: slow }, ((slow + 1) % people) + 1);
      idle.advanceTime(MINUTE);
      expect(idle.log.length, position).toBeGreaterThan(step);
    }
    return table.log.length > 250;
  });
  expect([...coveredPhases.values()]).toEqual(expect.arrayContaining(phases));
});

it.each(MODES.filter(([game]) => game === "blind-run"))(
  "ends %s with %j against a rival who never moves",
  (game, options) => {
    const table = createPlayingTable(2, game, options);
    for (let rounds = 0; !table.head && rounds < 2000; rounds++) {
      if (table.summary.toAct.includes(0)) table.move(1);
      else {
        table.getCommandResult(1, "nudge", { seat: 1 });
        table.advanceTime(MINUTE);
      }
    }
    expect([table.summary.status, table.recordVerification]).toEqual(["finished", "verified"]);
  },
);

it.each([{ duelClock: true }, { format: "survival" }])(
  "ends a duel with clocks and %j with no nudge at all",
  (mode) => {
    const table = createPlayingTable(2, "blind-run", { players: 2, clocks: true, ...mode });
    for (let rounds = 0; !table.head && rounds < 2000; rounds++) {
      if (!table.summary.toAct.includes(0)) table.advanceTime(10 * SECOND);
      else {
        // As in the page, the ready action starts the rival's clock.
        const { hint } = table.command("hint");
        const action = hint.type === "ready" ? { ...hint, runClock: true } : hint;
        table.request({ type: "act", step: table.room.steps[0], action });
      }
    }
    expect(table.summary.outcome.winners).toEqual([0]);
  },
);

describe("a match that starts while someone is offline", () => {
  it.each([
    ["canasta", { ...SHORT, players: 2 }, { turnSeconds: 5 }],
    ["blind-run", { players: 2, clocks: true, duelClock: true }, {}],
  ])("runs no clock of %s against them until they come", (game, options, settings) => {
    const table = createLobbyTable(2, game, options, { plan: { settings } });
    table.disconnect(2);
    table.command("start");
    table.playUntil(() => table.summary.toAct.includes(1));
    const moves = table.log.length;
    table.advanceTime(30 * MINUTE);
    expect([table.log.length, table.summary.timers.some(({ running }) => running)]).toEqual([moves, false]);
    table.join("Bob");
    table.playUntil(() => table.summary.timers.some(({ running, seat }) => running && seat === 1));
    expect(table.summary.status).toBe("playing");
  });

  it("gives them a stand-in if the host chooses so", () => {
    const table = createLobbyTable(2, "canasta", { ...SHORT, players: 2 });
    table.disconnect(2);
    table.command("start", { absent: "standIn" });
    table.playUntil();
    expect(table.record.seats[1].movesPlayedFor).toBeGreaterThan(0);
  });
});
