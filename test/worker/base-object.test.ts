import {
  env,
  evictDurableObject,
  listDurableObjectIds,
  runDurableObjectAlarm,
  runInDurableObject,
} from "cloudflare:test";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { getDayEnd, toDay } from "../../src/domain/club/daily.ts";
import { setDiskFull } from "../../src/objects/base/disk.ts";
import { ClubObject } from "../../src/objects/club/club-object.ts";
import { PlayerObject } from "../../src/objects/player/player-object.ts";
import { getKeyStore, getRoom } from "../../src/objects/stubs.ts";
import { CLOSE } from "../../src/protocol/closings.ts";
import { formatDailyId } from "../../src/protocol/club-links.ts";
import { Peer } from "../support/peer.ts";
import {
  advanceTime,
  createTestRoom,
  deleteAllObjects,
  fetchPath,
  getRoomStub,
  join,
  openSocket,
  queryObject,
  readTables,
  setClock,
} from "./harness.ts";

const ADMIN = { key: "admin-key-of-the-base-object-test" };
Object.assign(env, { BAIZE_ADMIN_KEY: ADMIN.key });

async function callApi(method, path, { key }, body = undefined) {
  const headers = key ? { Authorization: `Bearer ${key}` } : {};
  const response = await fetchPath(`/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
  return { httpStatus: response.status, ...(response.status !== 204 && (await response.json())) };
}

const createPlayer = () => callApi("POST", "/players", {}, { name: "Ada" });

/** Each creates an object, and returns its `stub`, a `read` and `writes` that reach it, and its `socketPath`, if any. */
const CLASSES = {
  async Room() {
    const code = await createTestRoom();
    return {
      stub: getRoomStub(code),
      read: ["GET", `/rooms/${code}`, {}],
      writes: [["DELETE", `/admin/rooms/${code}`, ADMIN]],
      socketPath: `/api/v1/rooms/${code}/socket`,
    };
  },
  async Player() {
    const ada = await createPlayer();
    return {
      stub: env.PLAYER.getByName(ada.id),
      read: ["GET", "/me", ada],
      writes: [
        ["PATCH", "/me", ada, { name: "Bo" }],
        ["DELETE", "/me", ada],
      ],
    };
  },
  async Club() {
    const ada = await createPlayer();
    const { id } = await callApi("POST", "/clubs", ada, { name: "Club" });
    return {
      stub: env.CLUB.getByName(id),
      read: ["GET", `/clubs/${id}`, ada],
      writes: [
        ["POST", `/clubs/${id}/seasons`, ada],
        ["DELETE", `/clubs/${id}`, ada],
      ],
      socketPath: `/api/v1/clubs/${id}/socket`,
    };
  },
  async Daily() {
    // From 01:00, so that the day does not end during the test.
    await setClock(getDayEnd(toDay(Date.now())) + 3_600_000);
    const [ada, bo] = [await createPlayer(), await createPlayer()];
    const { code, day } = await callApi("POST", "/daily/blind-run", ada);
    const read = ["GET", `/daily/blind-run/players/${ada.id}`, {}];
    await (await join(code, { playerKey: ada.key })).command("resign");
    await expect.poll(async () => (await callApi(...read)).rank).toBeDefined();
    return {
      stub: env.DAILY.getByName(formatDailyId({ game: "blind-run", day })),
      read,
      writes: [
        ["POST", "/daily/blind-run", bo],
        ["DELETE", `/admin/daily/blind-run/players/${ada.id}`, ADMIN],
      ],
    };
  },
  async KeyStore() {
    const ada = await createPlayer();
    return {
      stub: env.KEY_STORE.getByName("default"),
      read: ["POST", "/players/sign-in", {}, { code: "22222222" }],
      writes: [["POST", "/me/recovery-code", ada]],
    };
  },
  async Operator() {
    const ada = await createPlayer();
    await callApi("PUT", `/admin/room-makers/${ada.id}`, ADMIN);
    return {
      stub: env.OPERATOR.getByName("default"),
      read: ["GET", "/admin/status", ADMIN],
      writes: [
        ["PATCH", "/admin/settings", ADMIN, { notice: "Hello" }],
        ["DELETE", `/admin/room-makers/${ada.id}`, ADMIN],
      ],
    };
  },
};

// `deleteAllObjects` deletes the key store, and the isolate's cached secrets would prevent its re-creation.
beforeEach(async () => {
  await getKeyStore(env).call("getSecrets");
});

afterEach(async () => {
  setDiskFull(false);
  await deleteAllObjects();
});

describe.each(Object.entries(CLASSES))("%s", (_className, createObject) => {
  it("refuses a newer storage format, and leaves it untouched", async () => {
    const { stub, read, socketPath } = await createObject();
    await queryObject(stub, `UPDATE documents SET json = '{"format":999}' WHERE name = 'label'`);
    await evictDurableObject(stub);
    const before = await readTables(stub);
    expect((await callApi(...read)).error.code).toBe("newer-release");
    if (socketPath) expect(await new Peer(await openSocket(socketPath)).closed).toBe(CLOSE.newerRelease.code);
    // By now an object of the current format would have expired.
    advanceTime(3 * 365 * 86_400_000);
    await runInDurableObject(stub, (object) => object.alarm());
    expect(await readTables(stub)).toEqual(before);
  });

  it("refuses each write with 503 while the disk is full, and accepts it afterwards", async () => {
    const { stub, read, writes } = await createObject();
    const { httpStatus } = await callApi(...read);
    setDiskFull(true);
    const before = await readTables(stub);
    for (const write of writes)
      expect(await callApi(...write), write[1]).toMatchObject({ httpStatus: 503, error: { code: "not-stored" } });
    expect(await readTables(stub)).toEqual(before);
    expect((await callApi(...read)).httpStatus).toBe(httpStatus);
    setDiskFull(false);
    for (const write of writes) expect((await callApi(...write)).httpStatus, write[1]).toBeLessThan(300);
  });

  it("reschedules a failing alarm with back-off, beyond the platform's six retries", async () => {
    const { stub } = await createObject();
    vi.spyOn(console, "error").mockReturnValue();
    const delaysInSeconds = await runInDurableObject(stub, async (object, { storage }) => {
      vi.spyOn(object, "onAlarm").mockThrow(new Error("Injected failure"));
      vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
      const delays = [];
      for (let attempt = 0; attempt < 8; attempt++) {
        await object.alarm();
        delays.push(((await storage.getAlarm()) - Date.now()) / 1000);
      }
      return delays;
    });
    expect(delaysInSeconds).toEqual([1, 2, 4, 8, 16, 32, 64, 128]);
  });
});

it("creates no object while the disk is full", async () => {
  const ada = await createPlayer();
  const countObjects = async () =>
    (await Promise.all([env.ROOM, env.PLAYER, env.CLUB].map((binding) => listDurableObjectIds(binding)))).flat().length;
  const objectCount = await countObjects();
  setDiskFull(true);
  for (const [path, body] of [
    ["/rooms", { game: "canasta" }],
    ["/players", { name: "Bo" }],
    ["/clubs", { name: "Club" }],
  ])
    expect(await callApi("POST", path, ada, body), path).toMatchObject({
      httpStatus: 503,
      error: { code: "not-stored" },
    });
  expect(await countObjects()).toBe(objectCount);
});

it("retains a closed room until its outbox is empty", async () => {
  const ada = await createPlayer();
  const code = await createTestRoom({ game: "blind-run" });
  const receive = vi.spyOn(PlayerObject.prototype, "receive").mockRejectedValue(new Error("Injected failure"));
  const peer = await join(code, { playerKey: ada.key });
  await peer.command("start");
  await peer.command("resign");
  await getRoom(env, code).call("execute", { type: "close" });
  await runDurableObjectAlarm(getRoomStub(code));
  await expect.poll(() => receive.mock.calls.some(([{ type }]) => type === "result")).toBe(true);
  expect((await callApi("GET", `/rooms/${code}`, {})).error.code).toBe("no-such-room");
  expect(await readTables(getRoomStub(code))).toHaveProperty("journal");

  receive.mockRestore();
  await expect.poll(() => readTables(getRoomStub(code))).toEqual({});
  expect((await callApi("GET", "/me/matches", ada)).items).toMatchObject([{ room: code }]);
});

it("retains a deleted player until its outbox is empty", async () => {
  const ada = await createPlayer();
  await callApi("POST", "/clubs", ada, { name: "Club" });
  const updatePlayer = vi.spyOn(ClubObject.prototype, "updatePlayer").mockThrow(new Error("Injected failure"));
  await callApi("DELETE", "/me", ada);
  const stub = env.PLAYER.getByName(ada.id);
  await runDurableObjectAlarm(stub);
  expect(updatePlayer).toHaveBeenCalledWith(ada.id, null);
  expect(await readTables(stub)).toHaveProperty("documents");

  updatePlayer.mockRestore();
  await expect.poll(() => readTables(stub)).toEqual({});
});

it("closes a club's socket with 1011, on which clients reconnect, if the key check throws", async () => {
  const { socketPath, read } = await CLASSES.Club();
  const hello = { type: "hello", playerKey: read[2].key };
  const identify = vi.spyOn(PlayerObject.prototype, "identify").mockThrow(new Error("Injected failure"));
  const peer = new Peer(await openSocket(socketPath));
  peer.send(hello);
  expect(await peer.closed).toBe(1011);
  identify.mockRestore();
  expect((await new Peer(await openSocket(socketPath)).exchange(hello)).type).toBe("club");
});
