// Opens a data directory that release 1.1 wrote, with the clock set to the time of its capture.
import { env, evictDurableObject, runDurableObjectAlarm, SELF } from "cloudflare:test";
import { Webhook } from "standardwebhooks";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { BaseObject } from "../../src/objects/base/base-object.ts";
import { getDaily, getKeyStore, getOperator } from "../../src/objects/stubs.ts";
import { formatDailyId, HOUSE } from "../../src/protocol/club-links.ts";
import fixture from "../fixtures/releases/1.1.0/data-directory.json";
import { createAuthenticator } from "../support/authenticator.ts";
import { decideBotMove } from "../support/clubs.ts";
import { playOneMove } from "../support/peer.ts";
import { advanceTime, deleteAllObjects, join, queryObject, readTables, restoreTables, setClock } from "./harness.ts";

const { access, club, match, players } = fixture;
const [ada, bob, , , clubBanned] = players;
const DAILY = { game: "blind-run", day: fixture.daily.day };
const ADMIN = { key: fixture.bindings.BAIZE_ADMIN_KEY };
const MAX_RETRY_MS = 3_600_000;

Object.assign(env, fixture.bindings, { LOCAL_WEBHOOKS: "on" });

async function callApi(method, path, { key }, body = undefined) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const response = await SELF.fetch(`${fixture.origin}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  return response.status === 204 ? undefined : response.json();
}

/** A dump has only the hash of an object's name, so the name is read from its `tables`. */
function getDumpedStub({ file, tables }) {
  const rows = Object.fromEntries(tables.map(({ name, rows }) => [name, rows]));
  const documents = Object.fromEntries(rows.documents.map(([name, json]) => [name, JSON.parse(json)]));
  if (file.startsWith("baize-Room")) return env.ROOM.getByName(JSON.parse(rows.journal.at(-1).at(-1)).code);
  if (file.startsWith("baize-Player")) return env.PLAYER.getByName(documents.profile?.profile.id ?? "desk");
  return env.CLUB.getByName(documents.daily ? formatDailyId(documents.daily) : (documents.club?.id ?? HOUSE));
}

/** The requests to the mock webhook receiver and push service. */
let deliveries = [];

beforeEach(async () => {
  await setClock(fixture.dumpedAt);
  deliveries = [];
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, { headers, body }) => {
    deliveries.push({ path: new URL(url).pathname, headers: Object.fromEntries(new Headers(headers)), body });
    return new Response(null, { status: 201 });
  });
  for (const object of fixture.objects) await restoreTables(getDumpedStub(object), object.tables);
});

afterEach(() => deleteAllObjects());

it("returns every response that the release returned", async () => {
  for (const { path, key, body } of fixture.responses) {
    // The server's time and the outboxes' lengths change as soon as it runs.
    const expected = JSON.parse(JSON.stringify(body), (name, value) =>
      ["at", "waiting", "backlog"].includes(name) ? undefined : value,
    );
    expect.soft(await callApi("GET", path, { key }), path).toMatchObject(expected);
  }
  const { members } = await callApi("GET", `/clubs/${club.id}`, ada);
  expect(members.map(({ name }) => name)).toEqual(["Žofie", "Bob", expect.stringMatching(/^Bob.*2/), "小明"]);
});

it("accepts the linked device, the recovery code and the passkey", async () => {
  expect((await callApi("GET", "/me", { key: access.secondDeviceKey })).id).toBe(ada.id);
  expect((await callApi("POST", "/players/sign-in", {}, { code: access.recoveryCode })).id).toBe(ada.id);
  const challenge = await callApi("POST", "/players/passkey-challenge", {});
  const credential = createAuthenticator(fixture.origin, access.passkey).get(challenge);
  expect((await callApi("POST", "/players/passkey-sign-in", {}, { credential })).id).toBe(ada.id);
});

it("enforces the operator's ban and the club's", async () => {
  expect((await callApi("GET", "/me", { key: fixture.serverBannedKey })).error.code).toBe("banned-player");
  const { error } = await callApi("POST", `/clubs/${club.id}/members`, clubBanned, { invite: club.invite });
  expect(error.code).toBe("banned");
  expect((await callApi("GET", "/admin/settings", ADMIN)).bans).toMatchObject([{ name: "Trudy" }]);
});

it("continues the running match, by token and from the linked device", async () => {
  const peers = [
    await join(match.code, { playerKey: access.secondDeviceKey }),
    await join(match.code, { token: match.tokens[1] }),
  ];
  expect(peers.map(({ last }) => last.you.seat)).toEqual([0, 1]);
  expect(peers[1].last.view).toEqual(match.view);
  for (let moveCount = 0; moveCount < 8; moveCount++) expect(await playOneMove(peers)).toBe(true);
  await peers[1].command("resign");
  await expect
    .poll(async () => (await callApi("GET", "/me/matches", bob)).items.map(({ room }) => room))
    .toContain(match.code);
});

it("finishes the club's running event", async () => {
  const peers = [];
  for (const { key } of players.slice(0, 4)) peers.push(await join(club.table, { playerKey: key }));
  // An event's rooms give no hints, so the moves come from a bot.
  for (let snapshot = await peers[0].fetchSnapshot(); snapshot.room.status === "playing";) {
    const mover = peers.find(({ last }) => snapshot.room.toAct.includes(last.you.seat));
    const current = await mover.until(({ rev }) => rev >= snapshot.rev);
    snapshot = await mover.act(decideBotMove({ snapshot: { ...current, options: mover.getLatest("options") } }));
    expect(snapshot.error).toBeUndefined();
  }
  const getEvent = () => callApi("GET", `/clubs/${club.id}/events/${club.event}`, ada);
  await expect.poll(async () => (await getEvent()).status).toBe("finished");
  expect((await getEvent()).standings).toHaveLength(4);
});

it("retains both daily attempts, and ranks the unfinished one when it ends", async () => {
  expect((await callApi("POST", "/daily/blind-run", ada)).code).toBe(fixture.daily.finishedRoom);
  expect((await callApi("POST", "/daily/blind-run", bob)).code).toBe(fixture.daily.unfinishedRoom);
  await (await join(fixture.daily.unfinishedRoom, { playerKey: bob.key })).command("resign");
  const listRanked = async () => (await callApi("GET", "/daily/blind-run", {})).items.map(({ player }) => player);
  await expect.poll(listRanked).toEqual([ada.id, bob.id]);
});

it("delivers the outboxes of a club, a room and a player, and never reuses a webhook id", async () => {
  advanceTime(MAX_RETRY_MS);
  // A dump has no alarms, so each object is started by a request.
  await callApi("GET", `/clubs/${club.id}`, ada);
  await callApi("GET", `/rooms/${fixture.uncountedRoom}`, {});
  const listDeliveries = (expectedPath) => deliveries.filter(({ path }) => path === expectedPath);
  await expect.poll(() => listDeliveries("/webhook").length).toBe(3);
  await expect.poll(() => listDeliveries("/push").length).toBeGreaterThan(0);

  const webhooks = listDeliveries("/webhook");
  const ids = webhooks.map(({ headers }) => headers["webhook-id"]);
  expect(ids).toEqual(expect.arrayContaining(club.webhookIds));
  expect(new Set(ids).size).toBe(3);
  for (const { headers, body } of webhooks) {
    const sentAt = new Date(1000 * Number(headers["webhook-timestamp"]));
    const expectedSignature = new Webhook(club.webhookSecret).sign(headers["webhook-id"], sentAt, body);
    expect(headers["webhook-signature"]).toBe(expectedSignature);
  }
  const { items } = await callApi("GET", `/clubs/${club.id}/matches`, ada);
  expect(items.filter(({ room }) => room === fixture.uncountedRoom)).toHaveLength(1);
  const { publicKey } = fixture.responses.find(({ path }) => path === "/me/push").body;
  expect(listDeliveries("/push")[0].headers.authorization).toContain(publicKey);
});

const IMPORTS = [
  {
    className: "Daily",
    getSource: () => env.CLUB.getByName(formatDailyId(DAILY)),
    getTarget: () => env.DAILY.getByName(formatDailyId(DAILY)),
    read: () => getDaily(env, DAILY).call("getLeaderboard", { limit: 10 }),
    tables: { tries: "attempts" },
    document: "daily",
  },
  {
    className: "KeyStore",
    getSource: () => env.PLAYER.getByName("desk"),
    getTarget: () => env.KEY_STORE.getByName("default"),
    read: () => getKeyStore(env).call("getSecrets"),
    tables: { codes: "codes" },
    document: "secrets",
  },
  {
    className: "Operator",
    getSource: () => env.CLUB.getByName(HOUSE),
    getTarget: () => env.OPERATOR.getByName("default"),
    read: () => getOperator(env).call("getSettings"),
    tables: { office_days: "days", office_rooms: "rooms", office_stuck: "failed_deliveries" },
    document: "office",
  },
];

/** Asserts that the target has the rows of the source's tables `before`, and that the source no longer does. */
async function expectMoved({ getSource, getTarget, tables, document }, before) {
  const [source, target] = [await readTables(getSource()), await readTables(getTarget())];
  for (const [from, into] of Object.entries(tables)) {
    expect(before[from].length, from).toBeGreaterThan(0);
    // `resigned` is a generated column of `attempts`.
    expect(
      target[into].map(({ resigned: _resigned, ...row }) => Object.values(row)),
      into,
    ).toEqual(before[from].map(Object.values));
    expect(source).not.toHaveProperty(from);
  }
  const { json } = before.documents.find(({ name }) => name === document);
  expect(target.documents).toContainEqual(expect.objectContaining({ json }));
  expect(source.documents ?? []).not.toContainEqual(expect.objectContaining({ name: document }));
}

/** Makes `method` of every object throw after `successCount` calls, until the returned spy is restored. */
function failAfter(method, successCount) {
  const original = BaseObject.prototype[method];
  let callCount = 0;
  return vi.spyOn(BaseObject.prototype, method).mockImplementation(function (...args) {
    if (callCount++ >= successCount) throw new Error(`Injected failure of ${method}`);
    return original.apply(this, args);
  });
}

it.each(IMPORTS)("$className imports its data once, and deletes the old copy", async (relocation) => {
  const before = await readTables(relocation.getSource());
  const imported = await relocation.read();
  await expectMoved(relocation, before);
  await evictDurableObject(relocation.getTarget());
  expect(await relocation.read()).toEqual(imported);
});

it.each(IMPORTS.slice(0, 2))(
  "deletes the object that held only the data of $className",
  async ({ getSource, read }) => {
    await read();
    await runDurableObjectAlarm(getSource());
    await expect.poll(() => readTables(getSource())).toEqual({});
  },
);

it.each(
  IMPORTS.flatMap((relocation) => [
    { ...relocation, method: "exportRows", successCount: 1 },
    { ...relocation, method: "deleteExported", successCount: 0 },
  ]),
)("$className resumes an import that failed in $method", async ({ method, successCount, ...relocation }) => {
  const before = await readTables(relocation.getSource());
  const failure = failAfter(method, successCount);
  await expect(relocation.read()).rejects.toThrow(`Injected failure of ${method}`);
  failure.mockRestore();
  await relocation.read();
  await expectMoved(relocation, before);
});

it("imports a daily of several batches whole, after a failure between two batches", async () => {
  const [daily] = IMPORTS;
  await queryObject(
    daily.getSource(),
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 10001)
      INSERT INTO tries (player, name, room, behind, arrival, won, endedAt)
      SELECT 'player-' || n, 'Player', 'K7PQ2M', -n, n + 1, 0, ? FROM numbers`,
    new Date(fixture.dumpedAt).toISOString(),
  );
  const before = await readTables(daily.getSource());
  const failure = failAfter("exportRows", 2);
  await expect(daily.read()).rejects.toThrow("Injected failure of exportRows");
  failure.mockRestore();
  expect((await daily.read()).items[0]).toMatchObject({ player: "player-10001", score: 10_001 });
  expect((await getDaily(env, DAILY).call("getEntry", ada.id)).rank).toBe(10_002);
  await expectMoved(daily, before);
});
