import { describe, expect, it } from "vitest";
import { buildMatchResult } from "../../src/domain/room/results.ts";
import { CLOSE } from "../../src/protocol/errors.ts";
import { createLobbyTable, createPlayingTable, MINUTE, NAMES, SECOND } from "../support/table.ts";

describe("choosing partners", () => {
  it("sends the sides only while the options have partners", () => {
    const table = createLobbyTable(2);
    expect(table.summary.sides).toEqual([
      [0, 2],
      [1, 3],
    ]);
    table.command("setOptions", { options: { players: 3 } });
    expect(table.summary.sides).toBeUndefined();
  });

  it("lets the host swap people, bots and free seats, and nobody else", () => {
    const table = createLobbyTable(2);
    table.command("addBot", { seat: 2, level: "easy" });
    table.command("swapSeats", { a: 1, b: 2 });
    table.command("swapSeats", { a: 3, b: 0 });
    expect(table.names).toEqual([null, "Bot 2", "Bob", "Ada"]);
    expect([table.summary.host, table.summary.seats[1].level]).toEqual([3, "easy"]);
    expect(table.getCommandResult(2, "swapSeats", { a: 0, b: 1 })).toBe("not-host");
    expect(table.getCommandResult(1, "swapSeats", { a: 0, b: 4 })).toBe("no-such-seat");
  });

  it("shuffles into every pairing", () => {
    let draws = 0;
    const table = createLobbyTable(4, "canasta", {}, { drawSeed: () => (draws++).toString(16).padStart(64, "0") });
    const partners = new Set();
    for (let times = 0; times < 60; times++) {
      table.command("shuffleSeats");
      expect(table.names.toSorted()).toEqual(NAMES);
      partners.add(table.names[(table.names.indexOf("Ada") + 2) % 4]);
    }
    expect(partners.size).toBe(3);
  });

  it("lets anyone stand and sit again, the host staying host", () => {
    const table = createLobbyTable(4);
    for (const person of [1, 2]) table.command("stand", {}, person);
    expect(table.getSnapshot(1).you).toMatchObject({ seat: null, host: true });
    table.command("sit", { seat: 0 }, 2);
    table.command("sit", { seat: 1 }, 1);
    expect(table.names).toEqual(["Bob", "Ada", "Cy", "Di"]);
  });

  it("keeps a stir with its person, so that the record verifies", () => {
    const table = createLobbyTable(2);
    table.command("stir", { entropy: "cd".repeat(16) }, 2);
    table.command("swapSeats", { a: 1, b: 3 });
    table.start();
    table.command("resign");
    expect([table.record.stirs[0].seat, table.recordVerification]).toEqual([3, "verified"]);
  });

  it.each(["swapSeats", "shuffleSeats", "stand"])("refuses %s in a match, where it would show another hand", (type) => {
    expect(createPlayingTable(4).getCommandResult(1, type, { a: 0, b: 1 })).toBe("not-in-lobby");
  });
});

describe("a spectator in mid-match", () => {
  it("asks for a seat, sees its hand only once it is theirs, and is in the record from that move on", () => {
    const table = createPlayingTable(2);
    const eve = table.join("Eve");
    table.command("askSeat", {}, eve);
    expect(table.room.cold.watchers).toMatchObject([{ id: eve, wantsSeat: true }]);
    table.playUntil(() => table.log.length > 12);
    expect(table.getSnapshot(eve).view.hand ?? []).toEqual([]);
    const at = table.log.length - 1;
    table.command("seatWatcher", { id: eve, seat: 3 });
    expect(table.getSnapshot(eve).view.hand).toEqual(table.context.game.view(table.room.play.state, 3).hand);
    table.playUntil();
    expect(table.record.notes).toEqual([{ type: "seated", at, seat: 3, name: "Eve", by: "Ada" }]);
    expect(buildMatchResult(table.room, table.context.game).participants.at(-1)).toMatchObject({
      name: "Eve",
      seat: 3,
      late: true,
    });
    expect(table.recordVerification).toBe("verified");
  });

  it("is refused a seat with a specific error code", () => {
    const table = createPlayingTable(2);
    const [eve, gone] = [table.join("Eve"), table.join("Gone")];
    table.disconnect(gone);
    const assignSeat = (id, seat, from = 1) => table.getCommandResult(from, "seatWatcher", { id, seat });
    expect([
      assignSeat(eve, 2, 2),
      assignSeat(eve, 1),
      assignSeat(eve, 4),
      assignSeat(2, 2),
      assignSeat(gone, 2),
    ]).toEqual(["not-host", "seat-taken", "no-such-seat", "no-such-watcher", "watcher-offline"]);
    expect([assignSeat(eve, 2), assignSeat(eve, 3)]).toEqual(["ok", "no-such-watcher"]);
  });

  it.each([
    ["name", { name: "bob" }],
    ["player", { name: "Robert", player: { id: "bob", name: "Robert" } }],
  ])("who left a seat, and is known by their %s, can have that seat again and no other", (_how, { name, player }) => {
    const table = createPlayingTable(2);
    table.join("Bob", { player: { id: "bob", name: "Bob" } });
    table.command("leave", {}, 2);
    const back = table.join(name, { token: "new", player });
    expect(table.getCommandResult(1, "seatWatcher", { id: back, seat: 2 })).toBe("held-another-seat");
    table.command("seatWatcher", { id: back, seat: 1 });
    expect(table.summary.seats[1]).toMatchObject({ name, twin: undefined, kind: "human" });
  });
});

it.each([
  ["the lobby", createLobbyTable],
  ["a match", createPlayingTable],
])("gives someone who leaves %s and comes back their own name", (_where, begin) => {
  const table = begin(2);
  table.command("leave", {}, 2);
  const back = table.join("Bob", { token: "another" });
  table.command("chat", { text: "Back" }, back);
  expect(table.room.cold.chat.at(-1).from).toEqual({ id: back, name: "Bob" });
});

describe("the room's creator", () => {
  function runWhileAway(begin) {
    const table = begin(4);
    table.disconnect(1);
    table.advanceTime(30 * SECOND);
    expect(table.getSnapshot(2).you.host).toBe(true);
    return table;
  }

  it("can't be removed or locked out while away, and is host again on returning", () => {
    const table = runWhileAway(createLobbyTable);
    expect(table.getCommandResult(2, "removeSeat", { seat: 0 })).toBe("own-room");
    table.command("lock", { locked: true }, 2);
    table.command("start", {}, 2);
    expect(table.getCommandResult(2, "removeSeat", { seat: 0 })).toBe("own-room");
    table.command("standIn", { seat: 0 }, 2);
    expect(table.join("Ada")).toBe(1);
    expect([1, 2].map((person) => table.getSnapshot(person).you.host)).toEqual([true, false]);
  });

  it("stays host though the one who acted for them leaves", () => {
    const table = runWhileAway(createPlayingTable);
    table.command("leave", {}, 2);
    table.join("Ada");
    expect(table.getSnapshot(1).you.host).toBe(true);
  });

  it("can't be removed as a watcher either", () => {
    const table = createLobbyTable(2);
    table.command("stand");
    table.disconnect(1);
    table.advanceTime(30 * SECOND);
    expect(table.getCommandResult(2, "removeWatcher", { id: 1 })).toBe("own-room");
  });
});

describe("the host's commands in a running match", () => {
  it("is broadcast and stored in the record", () => {
    const table = createPlayingTable(4);
    table.command("setSettings", { settings: { turnSeconds: 30 } });
    expect(table.summary.timers).toMatchObject([{ id: "turn", running: true }]);
    table.command("removeSeat", { seat: 3 });
    table.command("resign");
    expect(table.record.notes).toMatchObject([
      { type: "settings", by: "Ada", turnSeconds: 30 },
      { type: "removed", by: "Ada", seat: 3, name: "Di" },
    ]);
    expect([table.record.settings.turnSeconds, table.recordVerification]).toEqual([null, "verified"]);
  });

  it("keeps a removed person out, by their token and by their player, after a rematch too", () => {
    const table = createPlayingTable(2);
    const player = { id: "bob", name: "Bob" };
    table.join("Bob", { player });
    table.command("removeSeat", { seat: 1 });
    table.command("resign");
    table.command("rematch");
    expect([table.join("Bob"), table.join("Bob", { token: "new", player })]).toEqual([
      CLOSE.removedByHost,
      CLOSE.removedByHost,
    ]);
  });
});

describe("moving to another device", () => {
  it("by replaceToken revokes the old token, with a close reason", () => {
    const table = createPlayingTable(2);
    expect(table.command("replaceToken", { token: "new" }, 2).close).toMatchObject({ person: 2, closing: CLOSE.moved });
    expect([table.join("Bob"), table.join("Bob", { token: "new" })]).toEqual([CLOSE.moved, 2]);
    for (const token of ["Ada", "Bob", "new"])
      expect(table.getCommandResult(2, "replaceToken", { token })).toBe("token-in-use");
  });

  it("leaves the seat its player's, so that they get no second one", () => {
    const table = createPlayingTable(2);
    const player = { id: "bob", name: "Bob" };
    const late = table.join("Cy", { player });
    table.command("seatWatcher", { id: late, seat: 2 });
    table.command("makePass", { pass: "secret" }, late);
    table.join("", { token: "tablet", pass: "secret" });
    const back = table.join("Robert", { token: "new", player });
    expect([back, table.summary.seats[2].player]).toEqual([late, player.id]);
  });

  it("by a pass works once, even if the hello is sent again", () => {
    const table = createPlayingTable(2);
    table.command("makePass", { pass: "secret" }, 2);
    const usePass = (token) => table.join("", { token, pass: "secret" });
    expect([usePass("tablet"), usePass("tablet"), usePass("thief"), table.join("Bob")]).toEqual([
      2,
      2,
      CLOSE.badPass,
      CLOSE.moved,
    ]);
    expect(JSON.stringify(table.room)).not.toContain("secret");
  });

  it.each([
    ["expired", (table) => table.advanceTime(10 * MINUTE)],
    ["revoked", (table) => table.command("revokePass", {}, 2)],
    ["replaced", (table) => table.command("makePass", { pass: "other" }, 2)],
  ])("fails with a pass that is %s, and the old device keeps the seat", (_how, invalidatePass) => {
    const table = createPlayingTable(2);
    table.command("makePass", { pass: "secret" }, 2);
    invalidatePass(table);
    expect([table.join("", { token: "tablet", pass: "secret" }), table.join("Bob")]).toEqual([CLOSE.badPass, 2]);
  });

  it("never gives one device two seats", () => {
    const table = createPlayingTable(2);
    table.command("makePass", { pass: "secret" }, 2);
    expect(table.join("Ada", { pass: "secret" })).toBe(CLOSE.hasSeat);
  });

  it("by a truncated private link seats nobody", () => {
    const table = createLobbyTable(2);
    expect([table.join("Bo", { returning: true }), table.names[2]]).toEqual([CLOSE.unknownToken, null]);
  });
});
