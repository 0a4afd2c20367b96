import {
  env,
  evictDurableObject,
  listDurableObjectIds,
  reset,
  runDurableObjectAlarm,
  runInDurableObject,
  SELF,
} from "cloudflare:test";
import { afterEach, beforeEach, vi } from "vitest";
import { Stream } from "../../src/engine/random.ts";
import { createRoomHelpers } from "../support/peer.ts";

export const fetchPath = (path, init = undefined) => SELF.fetch(`https://baize.test${path}`, init);

export async function openSocket(path) {
  const { webSocket } = await fetchPath(path, { headers: { Upgrade: "websocket" } });
  // Frames are buffered until `accept`, by which time the peer has added its listener.
  setTimeout(() => webSocket.accept());
  const send = webSocket.send.bind(webSocket);
  webSocket.send = (data) => setTimeout(() => send(data));
  return webSocket;
}

export const { post, get, connect, createTestRoom, join, startMatch } = createRoomHelpers(fetchPath, openSocket);

export const getRoomStub = (code) => env.ROOM.getByName(code);
export const evictRoom = (code, options = undefined) => evictDurableObject(getRoomStub(code), options);
export const runAlarm = (code) => runDurableObjectAlarm(getRoomStub(code));
const runInRoom = (code, use) => runInDurableObject(getRoomStub(code), (_room, state) => use(state.storage));
export const queryRoom = (code, query, ...values) =>
  runInRoom(code, (storage) => storage.sql.exec(query, ...values).toArray());
export const getAlarmDelay = async (code) => (await runInRoom(code, (storage) => storage.getAlarm())) - Date.now();

const realNow = Date.now;
let offsetMs = 0;

/** Advances the clock by `ms`, also for the objects: they share this isolate. */
export function advanceTime(ms) {
  offsetMs += ms;
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + offsetMs);
}

/**
 * Sets the clock to `time`, which may be in the past. Alarms fire by the real clock, so their times are converted:
 * otherwise every alarm would be overdue.
 */
export async function setClock(time) {
  const prototype = await runInRoom("clock", (storage) => Object.getPrototypeOf(storage));
  const { setAlarm, getAlarm } = prototype;
  advanceTime(time - Date.now());
  vi.spyOn(prototype, "setAlarm").mockImplementation(function (alarmTime) {
    return setAlarm.call(this, alarmTime - offsetMs);
  });
  vi.spyOn(prototype, "getAlarm").mockImplementation(async function () {
    const alarmTime = await getAlarm.call(this);
    return alarmTime && alarmTime + offsetMs;
  });
}

/** Deletes every object. `reset` alone can leave the storage of one that has been idle for long. */
export async function deleteAllObjects() {
  for (const binding of [env.ROOM, env.PLAYER, env.CLUB, env.DAILY, env.KEY_STORE, env.OPERATOR])
    for (const id of await listDurableObjectIds(binding))
      await runInDurableObject(binding.get(id), (_object, { storage }) => storage.deleteAll());
  await reset();
}

export const queryObject = (stub, query, ...values) =>
  runInDurableObject(stub, (_object, { storage }) => storage.sql.exec(query, ...values).toArray());

/** Returns the rows of each table of the object `stub`, by table name. */
export const readTables = (stub) =>
  runInDurableObject(stub, (_object, { storage: { sql } }) => {
    const tables = sql.exec("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_*'").toArray();
    return Object.fromEntries(tables.map(({ name }) => [name, sql.exec(`SELECT * FROM ${name}`).toArray()]));
  });

/** Writes the `tables` of a dump into the empty object `stub`. It reads them on its next start. */
export const restoreTables = (stub, tables) =>
  runInDurableObject(stub, (_object, { storage: { sql } }) => {
    const decodeValue = (value) => (value?.hex === undefined ? value : Uint8Array.fromHex(value.hex));
    for (const { name, sql: schema, rows } of tables) {
      sql.exec(schema);
      for (const row of rows) sql.exec(`INSERT INTO ${name} VALUES (${row.map(() => "?")})`, ...row.map(decodeValue));
    }
  });

// Seeds, codes and tokens derive from the test's name, so that every run has the same deals.
beforeEach(({ task }) => {
  const random = new Stream("00", task.fullName);
  vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => {
    bytes.set(bytes.map(() => random.int(256)));
    return bytes;
  });
});

afterEach(() => {
  offsetMs = 0;
  vi.restoreAllMocks();
});

/** Makes every write of room `code` fail, until the returned function is called. */
export async function breakWrites(code) {
  await queryRoom(code, "CREATE TRIGGER broken BEFORE INSERT ON journal BEGIN SELECT RAISE(ABORT, 'disk full'); END");
  return () => queryRoom(code, "DROP TRIGGER broken");
}
