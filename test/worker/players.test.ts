import { env, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { expect, it } from "vitest";
import { LIMITS } from "../../src/protocol/limits.ts";
import { DAY_MS, PLAYER_LIMITS } from "../../src/protocol/player-limits.ts";
import {
  advanceTime,
  createTestRoom,
  evictRoom,
  fetchPath,
  get,
  getAlarmDelay,
  join,
  queryRoom,
  runAlarm,
} from "./harness.ts";

// Tests of players that advance the clock by days.

const WEEK_MS = 7 * DAY_MS;

async function createPlayer(name) {
  const { id, key } = await (
    await fetchPath("/api/v1/players", { method: "POST", body: JSON.stringify({ name }) })
  ).json();
  const callApi = (path, method = "GET") =>
    fetchPath(`/api/v1/me${path}`, { method, headers: { Authorization: `Bearer ${key}` } });
  const listItems = async (path) => (await (await callApi(path)).json()).items;
  return { name, key, call: callApi, list: listItems, stub: env.PLAYER.getByName(id) };
}

async function startPlayerMatch(settings = {}) {
  const players = [await createPlayer("Ada"), await createPlayer("Bo")];
  const code = await createTestRoom({ options: { players: 2 }, settings });
  const peers = [];
  for (const { name, key } of players) peers.push(await join(code, { name, playerKey: key }));
  const { room } = await peers[0].command("start");
  return { code, players, peers, first: room.toAct[0] };
}

/** Runs the alarm of room `code`, which dispatches its outbox, before each poll of `read`. */
function pollWithAlarm(code, read) {
  return expect.poll(async () => {
    await runAlarm(code);
    return read();
  });
}

it("a one-week turn clock expires with nobody connected, and no alarm fires before then", async () => {
  const { code, players, peers, first } = await startPlayerMatch({ turnSeconds: WEEK_MS / 1000 });
  const listTurns = () =>
    Promise.all([first, 1 - first].map(async (seat) => (await players[seat].list("/seats"))[0]?.yourTurn));
  for (const peer of peers) await peer.close();
  await pollWithAlarm(code, listTurns).toEqual([true, false]);
  advanceTime(DAY_MS);
  await pollWithAlarm(code, async () => Math.round((await getAlarmDelay(code)) / DAY_MS)).toBe(6);
  await evictRoom(code);
  expect((await get(`/rooms/${code}`)).toAct).toEqual([first]);
  advanceTime(6 * DAY_MS + 60_000);
  await pollWithAlarm(code, listTurns).toEqual([false, true]);
});

it("a move among connected players writes no more rows than among guests", async () => {
  const { code, players, peers, first } = await startPlayerMatch();
  await pollWithAlarm(code, () => players[1].list("/seats")).toMatchObject([{ status: "playing" }]);
  await runAlarm(code);
  await peers[first].fetchSnapshot();
  const countWrittenRows = async () => (await queryRoom(code, "SELECT total_changes() AS rows"))[0].rows;
  const [before, alarm] = [await countWrittenRows(), await getAlarmDelay(code)];
  const { view } = await peers[first].act({ type: "draw" });
  await peers[first].act({ type: "discard", card: view.hand[0] });
  expect((await countWrittenRows()) - before).toBe(2);
  expect(await getAlarmDelay(code)).toBeGreaterThan(alarm - 5000);
});

it("a replay outlives its room", async () => {
  const { code, players, peers } = await startPlayerMatch();
  await peers[1].command("resign");
  const record = await get(`/rooms/${code}/matches/1`);
  for (const peer of peers) await peer.close();
  await pollWithAlarm(code, () => players[0].list("/matches")).toHaveLength(1);
  advanceTime(LIMITS.idleRoomMs + DAY_MS);
  await pollWithAlarm(code, () => players[0].list("/seats")).toEqual([]);
  await pollWithAlarm(code, () => get(`/rooms/${code}/matches/1`)).toMatchObject({ error: { code: "no-such-room" } });
  const [{ recordUrl }] = await players[0].list("/matches");
  expect(await (await fetchPath(new URL(recordUrl).pathname)).json()).toEqual(record);
});

it("a link code lasts ten minutes", async () => {
  const ada = await createPlayer("Ada");
  const useCodeAfter = async (ms) => {
    const { code } = await (await ada.call("/link-code", "POST")).json();
    advanceTime(ms);
    return (await fetchPath("/api/v1/players/sign-in", { method: "POST", body: JSON.stringify({ code }) })).status;
  };
  expect([await useCodeAfter(590_000), await useCodeAfter(600_000)]).toEqual([201, 401]);
});

it("a player is deleted two years after their last visit", async () => {
  const ada = await createPlayer("Ada");
  const getStatusAfter = async (ms) => {
    advanceTime(ms);
    await runDurableObjectAlarm(ada.stub);
    return (await ada.call("")).status;
  };
  const almost = PLAYER_LIMITS.idlePlayerMs - DAY_MS;
  expect([await getStatusAfter(almost), await getStatusAfter(almost), await getStatusAfter(almost + DAY_MS)]).toEqual([
    200, 200, 401,
  ]);
  const tables = "SELECT name FROM sqlite_master WHERE name NOT GLOB '_cf_*'";
  expect(await runInDurableObject(ada.stub, (_, { storage }) => storage.sql.exec(tables).toArray())).toEqual([]);
});
