import { once } from "node:events";
import { afterAll, beforeAll, expect, it } from "vitest";
import { listDatabases } from "../../src/cli/databases.ts";
import { range } from "../../src/engine/lists.ts";
import { generateCode } from "../../src/runtime/generate-code.ts";
import { getResultCode, playOneMove } from "../support/peer.ts";
import { Server } from "../support/server.ts";
import { LONGEST_CHAT_TEXT, openStalledWatcher } from "../support/stalled-socket.ts";

const limited = new Server({ flags: [] });
const open = new Server();
beforeAll(() => Promise.all([limited.start(), open.start()]));
afterAll(() => Promise.all([limited.stop(), open.stop()]));

it("closes a socket that has stopped reading, and keeps one that reads", async () => {
  const code = await open.createTestRoom();
  const seat = await open.join(code);
  const reader = await open.join(code, { watch: true });
  const stalled = await openStalledWatcher(open.url, code);
  await seat.fetchSnapshot();
  // The kernel's socket buffers absorb the first megabytes.
  for (let lines = 0; seat.getLatest("watchers").length === 2 && lines < 5000; lines++)
    await seat.command("chat", { text: LONGEST_CHAT_TEXT });
  expect(seat.getLatest("watchers").map(({ name }) => name)).toEqual(["Ada"]);
  expect(await getResultCode(reader.fetchSnapshot())).toBe("ok");
  stalled.resume();
  expect((await once(stalled, "close"))[0]).toBe(4408);
});

it("sends one line for each chat message, and a list of bounded size on joining", async () => {
  const code = await open.createTestRoom();
  const peer = await open.join(code);
  for (const _ of range(30)) await peer.command("chat", { text: "桥".repeat(500) });
  expect((await open.join(code)).last.chat).toHaveLength(30);
  for (const _ of range(30)) await peer.command("chat", { text: LONGEST_CHAT_TEXT });
  expect(peer.last.moreChat).toMatchObject([{ text: LONGEST_CHAT_TEXT }]);
  const newcomer = await open.join(code);
  expect(newcomer.last.chat.at(-1).text).toBe(LONGEST_CHAT_TEXT);
  expect(Math.max(...[...peer.texts, ...newcomer.texts].map((text) => Buffer.byteLength(text)))).toBeLessThan(52_000);
});

it("responds to pings apart from the rate of requests, and closes a flood of them", async () => {
  const code = await limited.createTestRoom();
  const [seat, flooder] = [await limited.join(code), await limited.join(code, { watch: true })];
  for (const _ of range(50)) expect((await seat.exchange("ping", ({ type }) => type === "pong")).type).toBe("pong");
  expect(new Set(await Promise.all(range(50).map(() => getResultCode(seat.fetchSnapshot()))))).toEqual(new Set(["ok"]));

  for (const _ of range(2000)) flooder.send("ping");
  expect(await flooder.closed).toBe(4429);
  expect(flooder.texts.length).toBeLessThan(500);
  await expect.poll(() => seat.getLatest("watchers")).toEqual([]);
});

it("sends each of 30 watchers every revision in order, before its own responses", async () => {
  const { code, host } = await open.startMatch(1);
  const watchers = [];
  for (const _ of range(30)) watchers.push(await open.join(code, { watch: true }));
  const from = (await host.fetchSnapshot()).rev;
  for (const _ of range(10)) await playOneMove([host]);
  const { rev } = await host.fetchSnapshot();
  await watchers[0].fetchSnapshot();
  const revs = range(rev - from).map((passed) => from + passed + 1);
  for (const watcher of watchers) {
    await watcher.until((snapshot) => snapshot.rev >= rev);
    const seen = watcher.frames.filter((frame) => frame.rev > from && frame.rev <= rev && !frame.ack);
    expect(seen.map((frame) => frame.rev)).toEqual(revs);
    expect(watcher.frames.map((frame) => frame.rev)).toEqual(
      watcher.frames.map((frame) => frame.rev).sort((a, b) => a - b),
    );
  }
});

it("creates no database for an unknown room code, on any route", async () => {
  async function requestByEveryRoute(code) {
    for (const path of [`/api/v1/rooms/${code}`, `/api/v1/rooms/${code}/matches/1`, `/r/${code}`])
      await (await open.fetch(path)).text();
    await (await open.post({ game: "canasta", deal: { room: code, match: 1 } })).text();
    expect(await (await open.connect(code)).closed).toBe(4404);
  }
  await requestByEveryRoute(generateCode());
  const before = listDatabases(open.data);
  for (const _ of range(5)) await requestByEveryRoute(generateCode());
  expect(listDatabases(open.data)).toEqual(before);
});
