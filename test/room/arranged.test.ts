import { describe, expect, it } from "vitest";
import { isSealed } from "../../src/domain/room/time/deadlines.ts";
import { CLOSE } from "../../src/protocol/errors.ts";
import { hashSecret } from "../../src/records/hash.ts";
import { DAY, MINUTE, SHORT, Table } from "../support/table.ts";

const createReservation = (token, name = token) => ({ tokenHash: hashSecret(token), name });
const BOT = { bot: "standard" };
const createArrangedTable = (plan, tableOptions = {}) =>
  new Table("canasta", SHORT, { plan, empty: true, ...tableOptions });

describe("a reserved seat", () => {
  it("opens to its token alone, under the name that was arranged", () => {
    const table = createArrangedTable({
      seats: [createReservation("a", "Ada"), BOT, null, createReservation("d", "")],
    });
    expect(table.summary.seats[0]).toMatchObject({ name: "Ada", expected: true, online: false });
    const [stranger, late] = [table.join("Cy"), table.join("Eve")];
    const [ada, di] = [table.join("Other", { token: "a" }), table.join("Di", { token: "d" })];
    expect([ada, stranger, di, late].map((id) => table.getSnapshot(id).you.seat)).toEqual([0, 2, 3, null]);
    expect(table.names).toEqual(["Ada", "Bot 2", "Cy", "Di"]);
  });

  it("opens to its player on any device, even in a locked room", () => {
    const table = createArrangedTable({ seats: [null, { player: "p1" }, null, null] });
    table.command("lock", { locked: true }, table.join("Ada"));
    const player = { id: "p1", name: "Bob" };
    const [phone, laptop] = ["phone", "laptop"].map((token) => table.join(undefined, { token, player }));
    expect([laptop, table.getSnapshot(phone).you.seat, table.names[1]]).toEqual([phone, 1, "Bob"]);
  });
});

describe("a named host", () => {
  it.each([[true], [false]])("is the host regardless of who connects first, as a spectator: %s", (watch) => {
    const table = createArrangedTable({ host: createReservation("host", "") });
    const first = table.join("Ada");
    expect(table.getCommandResult(first, "addBot", { seat: 3 })).toBe("not-host");
    const host = table.join("Org", { token: "host", watch });
    expect(table.getSnapshot(host).you).toMatchObject({ host: true, seat: watch ? null : 1 });
    expect(table.getCommandResult(host, "addBot", { seat: 3 })).toBe("ok");
  });
});

describe("a room that starts when full", () => {
  it("waits until each of its people is connected at once", () => {
    const table = createArrangedTable({
      startWhenFull: true,
      seats: [createReservation("Ada"), BOT, createReservation("Cy"), BOT],
    });
    table.disconnect(table.join("Ada"));
    table.join("Cy");
    expect(table.summary.status).toBe("lobby");
    table.join("Ada");
    expect(table.summary.status).toBe("playing");
  });

  it("starts at its deadline without the no-shows, who are then not winners", () => {
    const plan = {
      startWhenFull: true,
      startBy: 5 * MINUTE,
      seats: [createReservation("Ada"), BOT, { player: "p", name: "Cy" }, BOT],
    };
    const table = createArrangedTable(plan);
    expect(table.getCommandResult(table.join("Ada"), "start")).toBe("starts-by-itself");
    table.advanceTime(5 * MINUTE);
    expect(table.summary.seats[2].standIn).toBe(true);
    table.playUntil();
    const { result } = table.notices.find(({ notice }) => notice.type === "result").notice;
    expect(result.participants[2]).toMatchObject({ status: "absent", won: false });
  });
});

describe("a fixed room", () => {
  const plan = {
    settings: { fixed: true },
    host: createReservation("Ada"),
    seats: [createReservation("Ada"), BOT, createReservation("Cy"), null],
  };

  it.each([
    ["setOptions", { options: {} }],
    ["setSettings", { settings: { hints: false } }],
    ["setSettings", { settings: { fixed: false } }],
    ["setName", { name: "Mine" }],
    ["addBot", { seat: 3 }],
    ["removeSeat", { seat: 1 }],
    ["removeSeat", { seat: 2 }],
    ["swapSeats", { a: 0, b: 1 }],
    ["shuffleSeats", {}],
    ["seatWatcher", { id: 9, seat: 1 }],
    ["sit", { seat: 3 }],
    ["stand", {}],
    ["leave", {}],
  ])("refuses its host's %s %j", (type, fields) => {
    const table = createArrangedTable(plan);
    const host = table.join("Ada");
    const before = table.room;
    expect(table.getCommandResult(host, type, fields)).toBe("fixed");
    expect(table.room).toBe(before);
  });

  it("can't be created by changing an ordinary room's settings", () => {
    expect(new Table("canasta", {}).getCommandResult(1, "setSettings", { settings: { fixed: true } })).toBe(
      "fixed-when-made",
    );
  });
});

describe("a deal that many rooms share", () => {
  const deal = { kind: "shared", seed: "5a".repeat(32), stirs: [] };
  const createSharedDealTable = (seed, sealed = {}) =>
    createArrangedTable({ deal, sealed, startWhenFull: true, seats: [{ player: "p" }, BOT, BOT, BOT] }, { seed });
  const joinAsPlayer = (table) => table.join("Ada", { player: { id: "p", name: "Ada" } });

  it("gives each the same cards, and shows none of them the seed", () => {
    const observed = ["one", "two"].map((seed) => {
      const table = createSharedDealTable(seed);
      const lobby = table.summary;
      return { lobby, snapshot: table.getSnapshot(joinAsPlayer(table)) };
    });
    expect(observed[1]).toEqual(observed[0]);
    expect(observed[0].snapshot.view.hand.length).toBeGreaterThan(10);
    expect(JSON.stringify(observed)).not.toContain(deal.seed);
  });

  it("admits no spectator and no rematch while sealed, and resends the result when unsealed", () => {
    const table = createSharedDealTable("one");
    const ada = joinAsPlayer(table);
    expect(table.join("Spy", { watch: true })).toBe(CLOSE.sealed);
    table.playUntil();
    expect(table.getCommandResult(ada, "rematch")).toBe("one-match");

    table.advanceTime(MINUTE);
    expect(isSealed(table.room, table.context.now)).toBe(true);
    table.applyInput({ type: "admin", command: { type: "unseal" } });
    table.advanceTime(MINUTE);
    expect(table.notices.flatMap(({ notice }) => notice.result?.sealed ?? [])).toEqual([true, false]);
    expect([isSealed(table.room, table.context.now), table.recordVerification]).toEqual([false, "verified"]);
    expect(table.getSnapshot(table.join("Spy", { watch: true })).you.seat).toBe(null);
  });

  it("unseals by itself at its time", () => {
    const table = createSharedDealTable("one", { until: DAY });
    table.disconnect(joinAsPlayer(table));
    table.advanceTime(DAY - 1);
    expect(table.summary.sealed).toBe(true);
    table.advanceTime(1);
    expect(table.room.cold.arrangement.sealed).toBeUndefined();
  });
});

describe("a lobby", () => {
  it.each([
    [undefined, 1],
    ["Thursday", 30],
  ])("named %s is retained for %i days, and reports its expiry time", (name, days) => {
    const table = createArrangedTable({ name });
    expect(Date.parse(table.summary.keptUntil)).toBe(days * DAY);
    table.advanceTime(days * DAY - 1);
    expect(table.room.closed).toBeUndefined();
    table.advanceTime(1);
    expect(table.room.closed).toBe(true);
  });

  it("is retained longer once its host names it, and normalises the name", () => {
    const table = new Table("canasta", {});
    expect(table.getCommandResult(1, "setName", { name: "x".repeat(61) })).toBe("bad-room-name");
    table.command("setName", { name: "  Thursday,\n table 2 " });
    expect([table.summary.name, Date.parse(table.summary.keptUntil)]).toEqual(["Thursday, table 2", 30 * DAY]);
  });
});
