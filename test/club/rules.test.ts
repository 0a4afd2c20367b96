import { describe, expect, it } from "vitest";
import { Change } from "../../src/domain/club/change.ts";
import { createClubState } from "../../src/domain/club/club.ts";
import { executeCommand } from "../../src/domain/club/commands.ts";
import { escapeSpreadsheetText } from "../../src/domain/club/csv.ts";
import {
  getEventDeadline,
  handleEventDeadline,
  listOpenTables,
  receiveTableResult,
  receiveTableUpdate,
} from "../../src/domain/club/rounds.ts";
import { deriveInvite } from "../../src/domain/club/secrets.ts";
import { computeTallies, countMatch, createTally } from "../../src/domain/club/standings.ts";
import { assertTableCapacity, listTable } from "../../src/domain/club/tables.ts";
import { buildEventView } from "../../src/domain/club/views.ts";
import { isWebhookAllowed } from "../../src/domain/club/webhooks.ts";
import { range } from "../../src/engine/lists.ts";
import { games } from "../../src/engine/registry.ts";
import { CLUB_LIMITS } from "../../src/protocol/club-limits.ts";
import { newEventSchema } from "../../src/protocol/club-requests.ts";
import { rankParticipants } from "../../src/records/participants.ts";

const FIRST_TABLE = { event: "1", round: 1, table: 1 };
const listPlayerIds = (count) => range(count).map((index) => `p${index}`);

/** A club whose organiser is p0. `runCommand` returns the error's code, or `ok`. */
function createTestClub(memberCount) {
  const stored = listPlayerIds(memberCount).map((id, index) => ({
    id,
    name: id,
    role: index === 0 ? "organiser" : "member",
  }));
  const findMember = (player) => stored.find(({ id }) => id === player);
  const members = {
    list: () => stored,
    getRole: (player) => findMember(player)?.role,
    getName: (player) => findMember(player)?.name ?? null,
    isDeleted: () => false,
  };
  const context = { now: 0, games: Object.values(games), publicTables: true, members, loadEvent: () => undefined };
  const club = createClubState({ id: "club", secret: "00", name: "Club", private: true });
  const change = new Change({ ...club, memberCount }, context);
  function runCommand(command, actor = "p0") {
    try {
      executeCommand(change, { id: actor }, command);
      return "ok";
    } catch (error) {
      if (!error.refusal) throw error;
      expect(error.message).not.toMatch(/undefined|\{/);
      return error.refusal.code;
    }
  }
  const createEvent = (overrides) =>
    runCommand({
      type: "createEvent",
      request: newEventSchema.parse({ format: "rotating", game: "canasta", players: listPlayerIds(4), ...overrides }),
    });
  const enterResult = (round, table, scores) =>
    runCommand({ type: "correct", event: "1", correction: { round, table, scores } });
  const replacePlayer = (player, by) => runCommand({ type: "replace", event: "1", replacement: { player, by } });
  return { change, context, runCommand, createEvent, enterResult, replacePlayer };
}

describe("limits", () => {
  const address = new URL("https://hooks.example.org/");
  it.each([
    ["too-many-events", CLUB_LIMITS.openEvents, 4, ({ createEvent }) => createEvent()],
    ["too-many-webhooks", CLUB_LIMITS.webhooks, 1, ({ runCommand }) => runCommand({ type: "addWebhook", address })],
    ["too-many-seasons", CLUB_LIMITS.seasons - 1, 1, ({ runCommand }) => runCommand({ type: "newSeason" })],
    ["too-many-bans", CLUB_LIMITS.bans, 600, ({ runCommand }, n) => runCommand({ type: "ban", player: `p${n + 1}` })],
    [
      "too-many-members",
      2,
      CLUB_LIMITS.members - 2,
      ({ runCommand, change }, n) => runCommand({ type: "join", invite: deriveInvite(change.club) }, `new${n}`),
    ],
    [
      "too-many-changes",
      CLUB_LIMITS.changes,
      4,
      ({ createEvent, enterResult }, n) => (n > 0 || createEvent()) && enterResult(1, 1, [n, 0, n, 0]),
    ],
  ])("refuses as %s only past the limit", (code, allowedCount, members, attempt) => {
    const club = createTestClub(members);
    expect(range(allowedCount + 1).map((n) => attempt(club, n))).toEqual([
      ...range(allowedCount).map(() => "ok"),
      code,
    ]);
  });

  it("holds events for 4 to 64", () => {
    const { createEvent } = createTestClub(65);
    const resultCodes = [3, 4, 64, 65].map((count) => createEvent({ players: listPlayerIds(count) }));
    expect(resultCodes).toEqual(["entrant-count", "ok", "ok", "entrant-count"]);
  });

  it("counts lobby tables until they have had no update for an hour", () => {
    const { change, context } = createTestClub(1);
    for (const n of range(CLUB_LIMITS.tables))
      listTable(change, { room: `R${n}`, status: "lobby", serial: 1, seats: [] });
    expect(() => assertTableCapacity(change.club, "p0", context)).toThrow("At most 50 tables");
    expect(() => assertTableCapacity(change.club, "p0", { ...context, now: CLUB_LIMITS.quietLobbyMs })).not.toThrow();
  });
});

it("expels a banned member from a table that is still playing but no longer listed", () => {
  const { change, context, runCommand } = createTestClub(2);
  listTable(change, { room: "OLD", status: "playing", serial: 1, seats: [] });
  context.now = 2 * CLUB_LIMITS.quietMatchMs;
  listTable(change, { room: "NEW", status: "lobby", serial: 1, seats: [] });
  runCommand({ type: "ban", player: "p1" });
  expect(change.tasks.filter(({ type }) => type === "expel").map(({ code }) => code)).toEqual(["OLD", "NEW"]);
});

describe("an event", () => {
  it("returns a specific error for each invalid request", () => {
    const { createEvent } = createTestClub(4);
    expect(createEvent({ players: ["p0", "p1", "p2", "stranger"] })).toBe("no-such-member");
    expect(createEvent({ game: "bridge" })).toBe("no-such-game");
    expect(createEvent({ options: { colour: "red" } })).toBe("bad-options");
    expect(createEvent({ format: "knockout", options: { preset: "classic", players: 3 } })).toBe("format-unsuited");
    expect(createEvent({ format: "duplicate", game: "blind-run", options: { seed: "known" } })).toBe("known-deal");
    expect(createEvent({ startsAt: "2030-01-01T19:00:00+01:00" })).toBe("bad-start");
  });

  it.each([
    [{ players: ["p0", "p1", "p2", "stranger"] }, "players: stranger is not"],
    [{ game: "blind-run", turnSeconds: 30 }, "turnSeconds: "],
    [{ startsAt: "1970-01-02T19:00" }, "with its zone"],
  ])("names the field that is wrong in %o", (input, expectedMessage) => {
    const parseRequest = () =>
      newEventSchema.parse({ format: "rotating", game: "canasta", players: listPlayerIds(4), ...input });
    expect(() =>
      executeCommand(createTestClub(4).change, { id: "p0" }, { type: "createEvent", request: parseRequest() }),
    ).toThrow(expectedMessage);
  });

  it.each(["1970-01-02T19:00Z", "1970-01-02T20:00+01:00", "1970-01-02T19:00:00.000Z"])("starts at %s", (startsAt) => {
    const { change, createEvent } = createTestClub(4);
    createEvent({ startsAt });
    expect(change.getEvent("1").startsAt).toBe(43 * 3_600_000);
  });

  it("lets nobody move to another table of a duplicate round", () => {
    const { createEvent, replacePlayer } = createTestClub(9);
    createEvent({ format: "duplicate", players: listPlayerIds(8) });
    expect(replacePlayer("p0", "p1")).toBe("already-entered");
    const resultCodes = listPlayerIds(8)
      .slice(1)
      .map((other) => {
        const club = createTestClub(9);
        club.createEvent({ format: "duplicate", players: listPlayerIds(8) });
        club.replacePlayer("p0", "p8");
        return club.replacePlayer(other, "p0");
      });
    expect(resultCodes.sort()).toEqual([...range(4).map(() => "has-seen-deal"), "ok", "ok", "ok"]);
  });

  it.each([
    ["lobby", "ok"],
    ["playing", "has-seen-deal"],
  ])("answers a move to another seat of one table, whose room says %s, with %s", (status, response) => {
    const { change, createEvent, replacePlayer } = createTestClub(5);
    createEvent();
    receiveTableUpdate(change, FIRST_TABLE, { room: "K7PQ2M", status });
    expect([replacePlayer("p0", "p4"), replacePlayer("p4", "p0"), replacePlayer("p0", "p4")]).toEqual([
      "ok",
      "ok",
      "ok",
    ]);
    expect(replacePlayer("p1", "p0")).toBe(response);
  });

  it("credits no win to someone who left the winning side", () => {
    const { change, createEvent } = createTestClub(4);
    createEvent({ rounds: 1 });
    const { players } = listOpenTables(change.getEvent("1"))[0];
    const participants = range(4).map((seat) => ({
      seat,
      kind: "human",
      status: seat === 0 ? "left" : "played",
      won: seat === 2,
    }));
    const outcome = { winners: [0, 2], scores: [500, 0, 500, 0] };
    receiveTableResult(change, FIRST_TABLE, { room: "K7PQ2M", outcome, participants });
    const { standings } = buildEventView(change.getEvent("1"), change.context.members);
    expect(standings.filter(({ won }) => won > 0).map(({ player }) => player)).toEqual([players[2]]);
  });

  it.each([
    ["absent", [500, 90, 500, 90], { scores: [500, 100, 500, 100] }, { winners: [2], noShows: [0] }],
    ["resigned", [0, 0, 0, 0], { note: "Checked" }, { winners: [1, 3], forfeits: [0], scores: [0, 0, 0, 0] }],
    ["resigned", [0, 0, 0, 0], { scores: [10, 0, 10, 0] }, { winners: [1, 3], forfeits: [] }],
    ["resigned", [0, 0, 0, 0], { scores: [0, -10, 0, -10] }, { winners: [1, 3], forfeits: [0] }],
    ["resigned", [0, 0, 0, 0], { winners: [0, 2] }, { winners: [0, 2], forfeits: [] }],
  ])("amends only what is named, with seat 0 %s, scores %j and correction %j", (status, scores, fields, expected) => {
    const { change, createEvent, runCommand } = createTestClub(4);
    createEvent({ rounds: 1 });
    const outcome = { scores, winners: status === "absent" ? [0, 2] : [1, 3] };
    const entries = range(4).map((seat) => ({ seat, kind: "human", status: seat === 0 ? status : "played" }));
    receiveTableResult(change, FIRST_TABLE, {
      room: "K7PQ2M",
      outcome,
      participants: rankParticipants(entries, outcome),
    });
    expect(runCommand({ type: "correct", event: "1", correction: { round: 1, table: 1, ...fields } })).toBe("ok");
    expect(change.getEvent("1").rounds[0].tables[0].result).toMatchObject(expected);
  });

  it("takes no correction that would undo a knockout's later round", () => {
    const { createEvent, enterResult } = createTestClub(8);
    createEvent({ format: "knockout", players: listPlayerIds(8) });
    expect([enterResult(1, 1, [9, 0, 9, 0]), enterResult(1, 1, [0, 9, 0, 9]), enterResult(1, 2, [9, 0, 9, 0])]).toEqual(
      ["ok", "ok", "ok"],
    );
    expect([enterResult(1, 1, [0, 5, 0, 5]), enterResult(1, 1, [9, 0, 9, 0])]).toEqual(["ok", "next-round-drawn"]);
  });

  it("draws later rounds without a member who was removed", () => {
    const { change, createEvent, enterResult, runCommand } = createTestClub(4);
    createEvent();
    runCommand({ type: "remove", player: "p3" });
    enterResult(1, 1, [0, 0, 0, 0]);
    expect(listOpenTables(change.getEvent("1"))[0].players.toSorted()).toEqual([null, "p0", "p1", "p2"]);
  });

  it.each([
    ["nobody plays", {}, false],
    ["too few sign up", { players: ["p0"], startsAt: "1970-01-02T00:00:00Z" }, true],
  ])("ends by itself if %s", (_, overrides, cancelled) => {
    const { change, context, createEvent } = createTestClub(4);
    createEvent(overrides);
    for (let alarmCount = 0; alarmCount < 10 && change.club.openEvents.length > 0; alarmCount++) {
      context.now = getEventDeadline(change.getEvent("1"));
      handleEventDeadline(change, "1");
    }
    expect(change.getEvent("1")).toMatchObject({ status: "finished", cancelled });
  });
});

it.each([
  [null, {}, {}],
  [null, {}, { deal: "shared" }],
  ["bots", { kind: "bot", player: undefined }, {}],
  ["bots", { bot: true }, {}],
  ["bots", { status: "absent" }, {}],
  [null, { status: "left" }, {}],
  [null, { status: "left" }, { game: "blind-run" }],
  ["guests", { player: "p0" }, {}],
  [null, { hints: 1 }, {}],
  ["hints", { hints: 1 }, { outcome: { scores: [0, 1], winners: [1] } }],
  ["known-deal", {}, { deal: "repeated" }],
  ["known-deal", {}, { deal: "typed" }],
  ["solo", {}, { sides: [[0, 1]] }],
])("leaves a match unrated for the reason %s, given %o and %o", (reason, second, rest) => {
  const participants = [0, 1].map((seat) => ({
    seat,
    kind: "human",
    player: `p${seat}`,
    hints: 0,
    ...(seat && second),
  }));
  const result = { sides: [[0], [1]], outcome: { scores: [1, 0], winners: [0] }, deal: "fresh", participants, ...rest };
  expect(countMatch(createTestClub(2).change, { game: "canasta", ...result }).unrated).toBe(reason);
});

it("rates leaving as a loss, even if the side then wins", () => {
  const outcome = { scores: [900, 0, 900, 0], winners: [0, 2] };
  const entries = range(4).map((seat) => ({
    seat,
    kind: "human",
    player: `p${seat}`,
    status: seat ? "played" : "left",
  }));
  const result = {
    sides: [
      [0, 2],
      [1, 3],
    ],
    outcome,
    participants: rankParticipants(entries, outcome),
  };
  const tallies = computeTallies(countMatch(createTestClub(4).change, result), () => createTally());
  expect(tallies.get("p0")).toMatchObject({ rated: 1, won: 0, points: 0, mu: tallies.get("p1").mu });
  expect(tallies.get("p2").mu).toBeGreaterThan(createTally().mu);
});

// These addresses are only parsed. No request is sent.
it("allows webhooks to public names over HTTPS, and loopback only if enabled", () => {
  const createUrlCheck = (local) => (address) => isWebhookAllowed(new URL(address), local);
  const good = ["https://hooks.example.org/a?b", "HTTPS://Example.ORG.:8443", "https://příklad.cz"];
  const loopback = ["http://127.0.0.1:9/", "http://localhost/", "https://[::1]/", "https://2130706433/"];
  const bad = [
    ...["http://example.org", "ftp://example.org", "https://user:pw@example.org", "https://printer"],
    ...["https://10.0.0.1", "https://192.0.2.1", "https://0xa.1", "https://[fd00::1]", "https://localhost."],
    ...["https://nas.local", "https://db.internal.", "https://a.localhost", "https://router.home.arpa"],
  ];
  expect([...good, ...loopback, ...bad].filter(createUrlCheck(false))).toEqual(good);
  expect([...good, ...loopback, ...bad].filter(createUrlCheck(true))).toEqual([...good, ...loopback]);
});

it("keeps a name from being read by a spreadsheet as anything but text", () => {
  for (const name of ["=A1", "+1", "-2", "@me", "007", "1/2", "TRUE", "Mar 3", "'quoted"])
    expect(escapeSpreadsheetText(name)).toBe(`'${name}`);
  for (const name of ["Ada", "Marge", "May", "李", "O'Neil"]) expect(escapeSpreadsheetText(name)).toBe(name);
});
