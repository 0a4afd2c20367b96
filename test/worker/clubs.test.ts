import { env, evictDurableObject, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { expect, it, vi } from "vitest";
import { getDayEnd, toDay } from "../../src/domain/club/daily.ts";
import { Ledger } from "../../src/objects/club/ledger.ts";
import { DailyObject } from "../../src/objects/daily/daily-object.ts";
import { getClub, getDaily, getRoom } from "../../src/objects/stubs.ts";
import { CLUB_LIMITS } from "../../src/protocol/club-limits.ts";
import { formatDailyId } from "../../src/protocol/club-links.ts";
import { computeCommitment } from "../../src/records/seed.ts";
import { Peer } from "../support/peer.ts";
import { advanceTime, fetchPath, get, getRoomStub, join, openSocket } from "./harness.ts";

async function callApi(method, path, { key }, body = undefined) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  return (await fetchPath(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) })).json();
}
const createPlayer = (name) => callApi("POST", "/players", {}, { name });

it("continues while its club can't store a result, which then counts once and outlasts the room", async () => {
  const [ada, bo] = [await createPlayer("Ada"), await createPlayer("Bo")];
  const { id, invite } = await callApi("POST", "/clubs", ada, { name: "Club" });
  await callApi("POST", `/clubs/${id}/members`, bo, { invite });
  const { code } = await callApi("POST", `/clubs/${id}/tables`, ada, { game: "canasta", options: { players: 2 } });
  const club = env.CLUB.getByName(id);
  const execSql = (query) => runInDurableObject(club, (_, { storage }) => void storage.sql.exec(query));
  await execSql("CREATE TRIGGER broken BEFORE INSERT ON standings BEGIN SELECT RAISE(ABORT, 'disk full'); END");
  const received = vi.spyOn(Ledger.prototype, "hasMatch").mock;
  const [host, guest] = [await join(code, { playerKey: ada.key }), await join(code, { playerKey: bo.key })];
  await host.command("start");
  expect((await guest.command("resign")).room.status).toBe("finished");
  await expect.poll(() => received.calls.length).toBeGreaterThan(0);
  expect((await callApi("GET", `/clubs/${id}/matches`, ada)).items).toEqual([]);

  await execSql("DROP TRIGGER broken");
  const listPlayedCounts = async () =>
    (await callApi("GET", `/clubs/${id}/standings?game=canasta`, ada)).items.map((row) => row.played);
  await expect.poll(listPlayedCounts).toEqual([1, 1]);
  await getClub(env, id).call("receive", { type: "result", result: received.calls[0][0] });
  expect(await listPlayedCounts()).toEqual([1, 1]);

  const record = await get(`/rooms/${code}/matches/1`);
  await Promise.all([host.close(), guest.close()]);
  await getRoom(env, code).call("execute", { type: "close" });
  await expect
    .poll(async () => (await getRoomStub(code).invoke("getRecordHead", [1])).error?.code)
    .toBe("no-such-room");
  expect(await callApi("GET", `/clubs/${id}/matches/1/record`, bo)).toEqual(record);
});

it("continues to update an open page after an eviction", async () => {
  const ada = await createPlayer("Ada");
  const { id } = await callApi("POST", "/clubs", ada, { name: "Club" });
  const page = new Peer(await openSocket(`/api/v1/clubs/${id}/socket`));
  await page.exchange({ type: "hello", playerKey: ada.key }, ({ type }) => type === "update");
  await evictDurableObject(env.CLUB.getByName(id));
  await callApi("PATCH", `/clubs/${id}`, ada, { name: "Renamed" });
  await expect.poll(() => page.frames.at(-1).club).toMatchObject({ name: "Renamed", here: 1 });
});

it("opens the daily's seed and records when the UTC day ends, ranks no later finish, and deletes it on expiry", async () => {
  // Starts at 01:00, so that the day can't end during the test.
  advanceTime(getDayEnd((await get("/daily/blind-run")).day) - Date.now() + 3_600_000);
  const [ada, bo] = [await createPlayer("Ada"), await createPlayer("Bo")];
  const rooms = [await callApi("POST", "/daily/blind-run", ada), await callApi("POST", "/daily/blind-run", bo)];
  const before = await get("/daily/blind-run");
  const finishAttempt = async ({ code }, { key }) => {
    await (await join(code, { playerKey: key })).command("resign");
    await runDurableObjectAlarm(env.ROOM.getByName(code));
  };
  await finishAttempt(rooms[0], ada);
  await expect.poll(async () => (await get("/daily/blind-run")).entries).toBe(1);
  expect((await get(`/rooms/${rooms[0].code}/matches/1`)).error.code).toBe("sealed");

  advanceTime(getDayEnd(before.day) - Date.now());
  await finishAttempt(rooms[1], bo);
  const after = await get(`/daily/blind-run?day=${before.day}`);
  expect(after.items).toMatchObject([{ player: ada.id, room: rooms[0].code }]);
  expect(computeCommitment(after.seed)).toBe(before.commitment);
  expect((await get(`/rooms/${rooms[0].code}/matches/1`)).seed).toBe(after.seed);
  expect(await get("/daily/blind-run")).toMatchObject({ commitment: before.nextCommitment, items: [] });
  expect((await callApi("POST", "/daily/blind-run", ada)).code).not.toBe(rooms[0].code);
  expect((await get("/daily/blind-run?day=2999-01-01")).error.code).toBe("no-such-day");

  advanceTime(CLUB_LIMITS.dailyKeptMs);
  const daily = env.DAILY.getByName(formatDailyId(before));
  await runDurableObjectAlarm(daily);
  const listTables = (_, { storage }) =>
    storage.sql.exec("SELECT name FROM sqlite_master WHERE name = 'attempts'").toArray();
  expect(await runInDurableObject(daily, listTables)).toEqual([]);
  const { clubs } = await callApi("GET", "/me/export", ada);
  expect(clubs.map(({ id }) => id)).toEqual([formatDailyId({ game: "blind-run", day: toDay(getDayEnd(before.day)) })]);
});

it("does not restore a removed daily entry when its player re-enters or its result is redelivered", async () => {
  advanceTime(getDayEnd((await get("/daily/blind-run")).day) - Date.now() + 3_600_000);
  const ada = await createPlayer("Ada");
  const { code, day } = await callApi("POST", "/daily/blind-run", ada);
  const received = vi.spyOn(DailyObject.prototype, "receive").mock;
  await (await join(code, { playerKey: ada.key })).command("resign");
  await runDurableObjectAlarm(env.ROOM.getByName(code));
  await expect.poll(async () => (await get("/daily/blind-run")).entries).toBe(1);

  const daily = getDaily(env, { game: "blind-run", day });
  await daily.call("removeEntry", ada.id);
  expect((await callApi("POST", "/daily/blind-run", ada)).code).toBe(code);
  await daily.call(
    "receive",
    received.calls.flat().find(({ type }) => type === "result"),
  );
  expect(await get("/daily/blind-run")).toMatchObject({ entries: 0, items: [] });
});
