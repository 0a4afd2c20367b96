import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { listClassDirectories, listDatabases } from "../../src/cli/databases.ts";
import {
  ClubClient,
  createClub,
  enterDaily,
  getNotice,
  OperatorClient,
  PlayerClient,
  signIn,
} from "../../src/client/index.ts";
import { findGame } from "../../src/engine/registry.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { avoidDayBoundary } from "../support/clubs.ts";
import { playOneMove, playToEnd } from "../support/peer.ts";
import { CLI, createTemporaryDirectory, Server } from "../support/server.ts";

const runCli = (...args) =>
  new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], (error, stdout, stderr) =>
      resolve([error?.code ?? 0, stderr || stdout]),
    );
  });
const matchOutput = (status, text) => [status, expect.stringContaining(text)];

const ADMIN_KEY = "an-operator-key-for-this-test-only";
const server = new Server();
const file = join(createTemporaryDirectory(), "backup.tgz");
let player = null;
let game = null;
let club = null;
let dailyRoom = null;
let recoveryCode = null;
let pushKey = null;
const clubMatches = [];
const chats = [];

/** Resigns a club match. When this resolves, the result is in the room's outbox. */
async function finishClubMatch() {
  const headers = { Authorization: `Bearer ${player.key}` };
  const body = JSON.stringify({ game: "canasta", options: { players: 2 } });
  const response = await server.fetch(`/api/v1/clubs/${club.id}/tables`, { method: "POST", headers, body });
  const { code } = await response.json();
  clubMatches.push(code);
  const peer = await server.join(code, { playerKey: player.key });
  await peer.command("addBot", { seat: 1 });
  await peer.command("start");
  await peer.command("resign");
  await peer.close();
}

beforeAll(async () => {
  await avoidDayBoundary();
  await server.start({ env: { ...process.env, BAIZE_ADMIN_KEY: ADMIN_KEY } });
  player = await (await server.fetch("/api/v1/players", { method: "POST", body: '{"name":"Ada"}' })).json();
  game = await server.startMatch(1, { options: { target: 500 } });
  await playOneMove(game.peers);
  club = await createClub(server.url, player.key, { name: "Thursday" });
  await finishClubMatch();
  dailyRoom = await enterDaily(server.url, player.key, "canasta");
  recoveryCode = await new PlayerClient(server.url, player.key).makeRecoveryCode();
  pushKey = (await new PlayerClient(server.url, player.key).pushStatus()).publicKey;
  await new OperatorClient(server.url, ADMIN_KEY).changeSettings({ notice: "Back at nine" });
  for (const code of [await server.createTestRoom(), await server.createTestRoom()])
    chats.push({ code, peer: await server.join(code) });

  // Writes an increasing counter to the first room and then to the second, until the backup finishes.
  let outcome = null;
  for (const { peer } of chats) await peer.command("chat", { text: "0" });
  void runCli("backup", "--data", server.data, file).then((result) => {
    outcome = result;
  });
  for (let line = 1; !outcome; line++) {
    for (const { peer } of chats) await peer.command("chat", { text: `${line}` });
    if (line % 10 === 0 && clubMatches.length < 15) await finishClubMatch();
  }
  expect(outcome).toEqual(matchOutput(0, "Backed up"));
});
afterAll(() => server.stop());

it("backs up a consistent snapshot under traffic, from which another server continues play", async () => {
  const restoredServer = new Server({ data: join(createTemporaryDirectory(), "new") });
  expect(await runCli("restore", "--data", restoredServer.data, file)).toEqual(matchOutput(0, "Restored"));
  await restoredServer.start();
  try {
    const lastLines = [];
    for (const { code } of chats) lastLines.push(Number((await restoredServer.join(code)).last.chat.at(-1).text));
    expect(lastLines[1]).toBeGreaterThan(0);
    expect([0, 1]).toContain(lastLines[0] - lastLines[1]);

    const me = await restoredServer.fetch("/api/v1/me", { headers: { Authorization: `Bearer ${player.key}` } });
    expect(await me.json()).toMatchObject({ id: player.id });

    // Each match that had ended at that instant counts once, whether or not its result had been delivered.
    const finished = [];
    for (const code of clubMatches)
      if ((await restoredServer.get(`/rooms/${code}`)).status === "finished") finished.push(code);
    expect(finished).toContain(clubMatches[0]);
    const listRoomCodes = async (list) => (await list).items.map(({ room }) => room).sort();
    const [playerClient, clubClient] = [
      new PlayerClient(restoredServer.url, player.key),
      new ClubClient(restoredServer.url, player.key, club.id),
    ];
    await expect.poll(() => listRoomCodes(playerClient.matches())).toEqual(finished.sort());
    await expect.poll(() => listRoomCodes(clubClient.matches())).toEqual(finished);

    const host = await restoredServer.join(game.code, { token: game.host.token });
    expect(host.last.view).toEqual((await game.host.fetchSnapshot()).view);
    await playToEnd([host]);
    const record = await restoredServer.get(`/rooms/${game.code}/matches/1`);
    expect(verifyRecord(findGame("canasta"), record).result).toBe("verified");
  } finally {
    await restoredServer.stop();
  }
});

it("restores the daily, the key store and the operator's settings", async () => {
  const restored = new Server();
  await runCli("restore", "--data", restored.data, file);
  expect(listClassDirectories(restored.data).sort()).toEqual(
    ["Club", "Daily", "KeyStore", "Operator", "Player", "Room"].map((name) => `baize-${name}`),
  );
  await restored.start({ env: { ...process.env, BAIZE_ADMIN_KEY: ADMIN_KEY } });
  onTestFinished(() => restored.stop());
  expect((await enterDaily(restored.url, player.key, "canasta")).code).toBe(dailyRoom.code);
  expect((await signIn(restored.url, recoveryCode)).id).toBe(player.id);
  expect(await new PlayerClient(restored.url, player.key).pushStatus()).toHaveProperty("publicKey", pushKey);
  expect(await getNotice(restored.url)).toBe("Back at nine");
});

it("rejects a truncated, modified or unrelated archive, and restores nothing", async () => {
  const archive = readFileSync(file);
  const changed = gunzipSync(archive);
  changed[changed.indexOf("SQLite format") + 200] ^= 1;
  for (const bytes of [archive.subarray(0, -4), gzipSync(changed), gzipSync("hello"), ""]) {
    const [bad, data] = [join(createTemporaryDirectory(), "bad.tgz"), createTemporaryDirectory()];
    writeFileSync(bad, bytes);
    expect(await runCli("restore", "--data", data, bad)).toEqual(matchOutput(1, "is damaged or is no backup"));
    expect(listDatabases(data)).toEqual([]);
  }
});

it("rejects a locked directory, preserves the previous data, and overwrites no other file", async () => {
  expect(await runCli("restore", "--data", server.data, file)).toEqual(matchOutput(1, "Another Baize server is using"));
  const data = createTemporaryDirectory();
  await runCli("restore", "--data", data, file);
  const [, output] = await runCli("restore", "--data", data, file);
  expect(listDatabases(/is now in (.*)/.exec(output)[1])).toEqual(listDatabases(data));

  const notes = join(createTemporaryDirectory(), "notes.txt");
  writeFileSync(notes, "mine");
  expect(await runCli("backup", "--data", data, notes)).toEqual(matchOutput(1, "is not a backup"));
  expect(await runCli("backup", "--data", createTemporaryDirectory(), `${notes}.tgz`)).toEqual(
    matchOutput(1, "not a data directory"),
  );

  const [corruptedFile] = listDatabases(data);
  writeFileSync(join(data, corruptedFile), readFileSync(join(data, corruptedFile)).fill(7, 4096));
  expect(await runCli("backup", "--data", data, `${notes}.tgz`)).toEqual(matchOutput(1, corruptedFile));
  expect(existsSync(`${notes}.tgz`)).toBe(true);
});
