import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { createPlayer, PlayerClient, signIn } from "../../src/client/index.ts";
import { findGame } from "../../src/engine/registry.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { playOneMove } from "../support/peer.ts";
import { verifyVapidClaims } from "../support/push-browser.ts";
import { startWithPushService } from "../support/push-service.ts";
import { createTemporaryDirectory } from "../support/server.ts";
import { restoreRoom } from "../support/stored-rooms.ts";

// Integration of the Room and Player objects.

const WEEK_SECONDS = 604_800;
const readReleasedRoom = (name) => JSON.parse(readFileSync(`test/fixtures/releases/1.0.0/rooms/${name}.json`, "utf8"));
const data = createTemporaryDirectory();
for (const name of ["finished", "mid-turn"]) restoreRoom(data, readReleasedRoom(name).dump);
const push = await startWithPushService({ data });
const { server } = push;
afterAll(() => push.stop());

async function createTestPlayer(name) {
  const credentials = await createPlayer(server.url, name);
  return Object.assign(new PlayerClient(server.url, credentials.key), credentials);
}

/** Starts a match with each of `players` in a seat. */
async function startMatch(players, body = {}) {
  const code = await server.createTestRoom({ options: { players: players.length }, ...body });
  const peers = [];
  for (const { key, name } of players) peers.push(await server.join(code, { name, playerKey: key }));
  await peers[0].command("start");
  for (const peer of peers) await peer.fetchSnapshot();
  return { code, peers };
}

async function waitForHistory(player, length) {
  await expect.poll(async () => (await player.matches()).items).toHaveLength(length);
  return (await player.matches()).items;
}

async function playTurn(peer) {
  await peer.fetchSnapshot();
  while (peer.last.room.toAct.includes(peer.last.you.seat)) await peer.act((await peer.command("hint")).hint);
}

describe("a player's seat", () => {
  it("opens to a linked device with a token of its own, until that device is revoked", async () => {
    const [ada, bo] = [await createTestPlayer("Ada"), await createTestPlayer("Bo")];
    const { code, peers } = await startMatch([bo, ada]);
    const { key } = await signIn(server.url, (await ada.makeLinkCode()).code);
    const phone = await server.join(code, { playerKey: key });
    expect(phone.last.you.seat).toBe(1);
    expect(phone.last.view).toEqual(peers[1].last.view);

    await ada.revokeDevice((await ada.devices()).items[0].id);
    const again = await server.join(code, { playerKey: key, token: phone.token });
    expect(again.frames).toMatchObject([{ type: "refused", error: { code: "wrong-player-key" } }]);
    await again.hello();
    expect(again.last.you.seat).toBe(null);
  });

  it("leaves their list when the host removes them", async () => {
    const ada = await createTestPlayer("Ada");
    const code = await server.createTestRoom();
    const host = await server.join(code, { name: "Bo" });
    const guest = await server.join(code, { playerKey: ada.key });
    await expect.poll(async () => (await ada.seats()).items).toMatchObject([{ room: code, seat: 1, status: "lobby" }]);
    expect(await host.command("removeSeat", { seat: guest.last.you.seat })).not.toHaveProperty("error");
    await expect.poll(async () => (await ada.seats()).items).toEqual([]);
  });

  it("puts no key in a frame, a summary, a record, an export, the log or a file", async () => {
    const [ada, bo] = [await createTestPlayer("Ada"), await createTestPlayer("Bo")];
    const { code, peers } = await startMatch([ada, bo]);
    const wrongKey = `${ada.id}_${"5".repeat(32)}`;
    const impostor = await server.join(code, { playerKey: wrongKey });
    await peers[1].command("resign");
    const [entry] = await waitForHistory(ada, 1);
    const responses = [
      await server.get(`/rooms/${code}`),
      await server.get(`/rooms/${code}/matches/1`),
      ...[entry, await ada.record(entry), await ada.seats(), await ada.makeLinkCode()],
      await (await ada.export()).json(),
    ];
    const files = globSync(join(data, "**/*")).filter((file) => statSync(file).isFile());
    const everything = [
      ...[...peers, impostor].flatMap(({ texts }) => texts),
      ...files.map((file) => readFileSync(file, "latin1")),
      JSON.stringify(responses),
      server.output,
    ].join();
    expect(everything).toContain(ada.id);
    for (const key of [ada.key, bo.key, wrongKey]) expect(everything.includes(key.split("_")[1])).toBe(false);
  });
});

describe("a result", () => {
  it("reaches each player with a record that verifies, and pages newest first", async () => {
    const [ada, bo] = [await createTestPlayer("Ada"), await createTestPlayer("Bo")];
    const { code, peers } = await startMatch([ada, bo]);
    for (const loser of [1, 1, 0]) {
      await peers[loser].command("resign");
      await peers[0].command("rematch");
      await peers[0].command("start");
    }
    const all = await waitForHistory(ada, 3);
    expect(all.map(({ room, match, seat, won }) => [room, match, seat, won])).toEqual([
      [code, 3, 0, false],
      [code, 2, 0, true],
      [code, 1, 0, true],
    ]);
    expect((await waitForHistory(bo, 3)).map(({ won }) => won)).toEqual([true, false, false]);
    const first = await ada.matches({ limit: 2 });
    expect(await ada.matches({ limit: 2, after: first.next })).toEqual({ items: all.slice(2), next: null });
    expect((await ada.matches({ game: "blind-run" })).items).toEqual([]);
    expect((await ada.stats()).canasta).toMatchObject({ played: 3, won: 2, streak: 0, bestStreak: 2 });
    const record = await (await fetch(all[0].recordUrl)).json();
    expect(record).toEqual(await server.get(`/rooms/${code}/matches/3`));
    expect(verifyRecord(findGame("canasta"), record).result).toBe("verified");
  });

  it("is marked for hints, a typed seed and a repeated deal, and then sets no record", async () => {
    const ada = await createTestPlayer("Ada");
    const startRun = async (options, deal = undefined) => {
      const room = await startMatch([ada], { game: "blind-run", options, deal });
      return { ...room, resign: () => room.peers[0].command("resign") };
    };
    const hinted = await startRun({ preset: "starter" });
    while (!hinted.peers[0].last.events.some(({ type }) => type === "played")) await playOneMove(hinted.peers);
    await hinted.resign();
    await (await startRun({ seed: "MINE" })).resign();
    await (await startRun(undefined, { room: hinted.code, match: 1 })).resign();
    expect((await waitForHistory(ada, 3)).map(({ marks }) => marks)).toEqual([
      ["repeated-deal"],
      ["typed-seed"],
      ["hints"],
    ]);
    expect((await ada.stats())["blind-run"]).toMatchObject({
      played: 3,
      marked: 3,
      bestHand: null,
      furthestAnte: null,
    });
    await (await startRun({})).resign();
    await waitForHistory(ada, 4);
    expect((await ada.stats())["blind-run"]).toMatchObject({ played: 4, marked: 3, furthestAnte: 1 });
  });

  it("comes once from a room of release 1.0 whose seat is adopted, finished or not", async () => {
    const ada = await createTestPlayer("Ada");
    const [finished, running] = [readReleasedRoom("finished"), readReleasedRoom("mid-turn")];
    for (const { code, seats } of [finished, finished, running])
      expect(await ada.adoptSeat(code, seats[0].token)).toBe(true);
    const [entry] = await waitForHistory(ada, 1);
    expect(await ada.record(entry)).toMatchObject(finished.record);
    const phone = await server.join(running.code, { playerKey: ada.key });
    expect(phone.last.view).toMatchObject(running.seats[0].snapshot.view);
    await phone.command("resign");
    expect((await waitForHistory(ada, 2))[0]).toMatchObject({ room: running.code, won: false });
  });
});

describe("push", () => {
  beforeEach(() => {
    push.received.length = 0;
  });

  /** Starts a correspondence match in which Bo is to act, and Ada is subscribed and disconnected. */
  async function startSlowMatch() {
    const [ada, bo] = [await createTestPlayer("Ada"), await createTestPlayer("Bo")];
    const { code, peers } = await startMatch([ada, bo], { name: "Sundays", settings: { turnSeconds: WEEK_SECONDS } });
    await playTurn(peers[0]);
    await ada.subscribe({ ...push.subscription, language: "cs" });
    await peers[0].close();
    await peers[1].until(({ room }) => !room.seats[0].online);
    return { ada, code, play: () => playTurn(peers[1]) };
  }

  it("sends a signed and encrypted turn notification that contains no card", async () => {
    const { ada, code, play } = await startSlowMatch();
    await play();
    await expect.poll(() => push.received).toHaveLength(1);
    const [{ headers, message }] = push.received;
    const [seat] = (await ada.seats()).items;
    expect(seat).toMatchObject({ room: code, yourTurn: true });
    expect(message).toEqual({
      type: "turn",
      room: code,
      game: "canasta",
      name: "Sundays",
      dueAt: seat.dueAt,
      language: "cs",
    });
    expect((Date.parse(seat.dueAt) - Date.parse(seat.at)) / 1000 / WEEK_SECONDS).toBeCloseTo(1, 3);
    expect(JSON.stringify(headers)).not.toContain(code);
    expect(await verifyVapidClaims(headers.authorization, (await ada.pushStatus()).publicKey)).toHaveProperty("aud");
  });

  it("retries after 503, and deletes the subscription after 410", async () => {
    const { ada, play } = await startSlowMatch();
    push.statuses.push(503, 410);
    await play();
    await expect.poll(async () => (await ada.pushStatus()).subscribed).toBe(false);
    expect(push.received).toHaveLength(2);
  });
});
