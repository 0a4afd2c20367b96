import { globSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { getResultCode } from "../support/peer.ts";
import { Server } from "../support/server.ts";

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.stop());

const HOST_COMMANDS = [
  ["start", {}],
  ["rematch", {}],
  ["lock", { locked: true }],
  ["addBot", { seat: 3 }],
  ["removeSeat", { seat: 0 }],
  ["removeWatcher", { id: 3 }],
  ["standIn", { seat: 0 }],
  ["setOptions", { options: {} }],
  ["setSettings", { settings: { hints: false } }],
];

it("accepts no publicly visible string as a seat token", async () => {
  const code = await server.createTestRoom();
  const host = await server.join(code, { name: "A-name-as-long-as-tokens" });
  const watcher = await server.join(code, { watch: true });
  await host.command("chat", { text: "hello" }, "a-request-id-as-long-as-a-token");
  await host.command("lock", { locked: true });
  await watcher.fetchSnapshot();
  const seen = [...host.texts, ...watcher.texts, JSON.stringify(await server.get(`/rooms/${code}`))].join();
  const candidates = new Set(seen.match(/[\w-]{22,128}/g));
  expect(candidates.size).toBeGreaterThanOrEqual(3);
  for (const token of candidates) await expect(server.join(code, { token })).rejects.toThrow("4403");
});

it("lets neither a watcher, another seat nor the host's own watching tab use the host's powers", async () => {
  const code = await server.createTestRoom();
  const host = await server.join(code);
  const others = [
    await server.join(code),
    await server.join(code, { watch: true }),
    await server.join(code, { token: host.token, watch: true }),
  ];
  const { rev } = await host.fetchSnapshot();
  for (const peer of others) {
    for (const [type, fields] of HOST_COMMANDS)
      expect(await getResultCode(peer.command(type, fields))).toBe("not-host");
  }
  expect((await host.fetchSnapshot()).rev).toBe(rev);
});

it("lets only the seat on turn act", async () => {
  const { code, peers, getMover } = await server.startMatch(4);
  const { step } = getMover().last.you;
  const watchingTab = await server.join(code, { token: getMover().token, watch: true });
  expect(watchingTab.last.view.hand).toEqual([]);
  for (const watcher of [await server.join(code), watchingTab]) {
    expect(await getResultCode(watcher.act({ type: "draw" }, { step }))).toBe("not-seated");
    expect(await getResultCode(watcher.command("resign"))).toBe("not-seated");
    expect(await getResultCode(watcher.command("hint"))).toBe("not-seated");
  }
  for (const other of peers.filter((peer) => peer !== getMover()))
    expect(await getResultCode(other.act({ type: "draw" }))).toBe("not-your-turn");
});

it("shows no hand on a watching socket when its participant sits through another socket", async () => {
  const code = await server.createTestRoom({ options: { players: 2 } });
  const screen = await server.join(code, { watch: true });
  const phone = await server.join(code, { token: screen.token, watch: true });
  await phone.command("sit", { seat: 0 });
  await phone.command("addBot", { seat: 1 });
  await phone.command("start");
  expect((await phone.fetchSnapshot()).view.hand).toHaveLength(15);
  expect((await screen.fetchSnapshot()).view.hand).toEqual([]);
  expect(new Set(screen.frames.map(({ you }) => you.seat))).toEqual(new Set([null]));
});

it("distinguishes a human from a bot with the same name", async () => {
  const peer = await server.join(await server.createTestRoom(), { name: "bot 2" });
  const { room } = await peer.command("addBot", { seat: 1 });
  expect(room.seats.slice(0, 2)).toMatchObject([{ name: "bot 2", twin: 2 }, { name: "Bot 2" }]);
});

it("closes every socket of a removed player or watcher, and rejects their tokens", async () => {
  const { code, peers, host } = await server.startMatch(4);
  const [secondTab, watcher] = [await server.join(code, { token: peers[1].token }), await server.join(code)];
  await host.command("removeSeat", { seat: 1 });
  await host.command("removeWatcher", { id: watcher.last.you.id });
  expect(await Promise.all([peers[1].closed, secondTab.closed, watcher.closed])).toEqual([4403, 4403, 4403]);
  for (const { token } of [secondTab, watcher]) await expect(server.join(code, { token })).rejects.toThrow("4403");
  expect((await host.fetchSnapshot()).room.seats[1].kind).toBe("bot");
});

it("doesn't let a host win a duel by removing the rival, and counts leaving as resigning", async () => {
  const { peers, host } = await server.startMatch(2, { game: "blind-run", options: { players: 2 } });
  expect(await getResultCode(host.command("removeSeat", { seat: 1 }))).toBe("seat-in-play");
  await peers[1].command("leave");
  expect((await host.fetchSnapshot()).room).toMatchObject({ status: "finished", outcome: { winners: [0] } });
});

it("keeps a seat online until its last tab closes, and serves every tab", async () => {
  const code = await server.createTestRoom();
  const [ada, bo] = [await server.join(code), await server.join(code)];
  const secondTab = await server.join(code, { token: ada.token });
  const { rev } = await secondTab.command("sit", { seat: 2 });
  expect((await ada.until((snapshot) => snapshot.rev === rev)).you.seat).toBe(2);
  await ada.close();
  expect((await bo.fetchSnapshot()).room.seats[2].online).toBe(true);
  await secondTab.close();
  await bo.until(({ room }) => !room.seats[2].online);
});

it("closes a socket that sends no hello, and after real hibernation detects a disconnect and accepts a move", async () => {
  const unauthenticated = await server.connect(await server.createTestRoom());
  const { peers, getMover } = await server.startMatch(4);
  const leaver = peers.find((peer) => peer !== getMover());
  // workerd closes a room's database when the room hibernates, after 10 s without an event, which deletes the WAL file.
  const listOpenRooms = () => globSync("baize-Room/*.sqlite-wal", { cwd: server.data, exclude: ["**/metadata.*"] });
  expect(listOpenRooms()).not.toEqual([]);
  expect(await unauthenticated.closed).toBe(4400);
  await expect.poll(listOpenRooms, { timeout: 60_000, interval: 200 }).toEqual([]);
  await leaver.close();
  await getMover().until(({ room }) => !room.seats[leaver.last.you.seat].online);
  expect(await getResultCode(getMover().act({ type: "draw" }))).toBe("ok");
});
