import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { findGame } from "../../src/engine/registry.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { getResultCode, playToEnd } from "../support/peer.ts";
import { Server } from "../support/server.ts";
import { dumpRoom, restoreRoom, withRoomFile } from "../support/stored-rooms.ts";

const fixtures = globSync("test/fixtures/releases/*/rooms/*.json").map((file) => ({
  file,
  ...JSON.parse(readFileSync(file, "utf8")),
}));
const server = new Server();

beforeAll(() => {
  for (const { dump } of fixtures) restoreRoom(server.data, dump);
  return server.start();
});
afterAll(() => server.stop());

async function runWhileStopped(change) {
  await server.stop();
  const result = change();
  await server.start();
  return result;
}

describe("a room stored by a release", () => {
  it("has a fixture for every stage of both games", () => {
    expect(fixtures.length).toBeGreaterThanOrEqual(5);
  });

  it.each(fixtures)("opens whole and can be finished: $file", async ({ code, seats, record }) => {
    const peers = [];
    for (const { token, snapshot } of seats) {
      peers.push(await server.join(code, { token }));
      const { rev, you, view, options, settings, chat, history, room } = snapshot;
      expect(peers.at(-1).last).toMatchObject({
        rev,
        you,
        // A running Blind Run adopts the latest rules revision.
        view:
          view?.run?.revision && room.status === "playing"
            ? { ...view, run: { ...view.run, revision: findGame(room.game).version } }
            : view,
        options: findGame(room.game).optionsSchema.parse(options),
        settings,
        chat,
        history,
        room: { status: room.status, toAct: room.toAct },
      });
    }
    if (record) expect(await server.get(`/rooms/${code}/matches/1`)).toMatchObject(record);
    if (peers[0].last.room.status === "lobby") await peers[0].command("start");
    await playToEnd(peers);
    const played = await server.get(`/rooms/${code}/matches/1`);
    expect(verifyRecord(findGame(played.game), played).result).toBe("verified");
    expect((await peers[0].command("rematch")).room.match).toBe(2);
    if (!record) return;
    await peers[0].command("start");
    await playToEnd(peers);
    expect(await server.get(`/rooms/${code}/matches/1`)).toEqual(played);
  });
});

describe("a room stored by another release", () => {
  it.each([
    ["storage format", "UPDATE documents SET json = json_set(json, '$.format', 99) WHERE name = 'label'"],
    ["version of the rules", "UPDATE journal SET room = json_set(room, '$.play.rulesVersions[#]', 999)"],
    ["game", "UPDATE journal SET room = json_set(room, '$.game', 'bridge')"],
    ["option", "UPDATE documents SET json = json_set(json, '$.options.novelty', 1) WHERE name = 'shelf'"],
  ])("is left untouched if it has a newer %s, and its players are told why", async (_label, query) => {
    const { code, host } = await server.startMatch(1);
    const before = await runWhileStopped(() => {
      withRoomFile(server.data, code, (database) => database.exec(query));
      return dumpRoom(server.data, code);
    });
    await expect(server.join(code, { token: host.token })).rejects.toThrow("4503");
    const response = await server.fetch(`/api/v1/rooms/${code}`);
    expect([response.status, (await response.json()).error.code]).toEqual([503, "newer-release"]);
    expect(await runWhileStopped(() => dumpRoom(server.data, code))).toEqual(before);
  });
});

it("broadcasts nothing when a move's write fails, logs it, and continues from the stored state", async () => {
  const { code, peers, getMover } = await server.startMatch(4);
  const trigger =
    "CREATE TRIGGER full BEFORE INSERT ON journal WHEN instr(NEW.room, 'doomed') BEGIN SELECT RAISE(ABORT, 'full'); END";
  await runWhileStopped(() => withRoomFile(server.data, code, (database) => database.exec(trigger)));
  const player = await server.join(code, { token: getMover().token });
  const other = await server.join(code, { token: peers.find((peer) => peer !== getMover()).token });
  const { rev } = player.last;
  expect(await getResultCode(player.act({ type: "draw" }, { id: "doomed" }))).toBe("not-stored");
  expect((await other.fetchSnapshot()).rev).toBe(rev);
  await expect.poll(() => server.output).toContain(`"code":"not-stored","room":"${code}"`);
  expect((await player.act({ type: "draw" })).rev).toBe(rev + 1);
});

it("keeps row and frame sizes constant through a long match, and stores little more than its record", async () => {
  const { code, host } = await server.startMatch(1, { options: { target: 130_000 } });
  const watcher = await server.join(code);
  await host.command("leave");
  await watcher.until(({ rev }) => rev > 4000);
  const { tables } = await runWhileStopped(() => dumpRoom(server.data, code));
  const rows = tables.find(({ name }) => name === "journal").rows.map((row) => row.join());
  expect(rows.length).toBeGreaterThan(100);
  const getMeanLength = (texts) => texts.join("").length / texts.length;
  for (const texts of [rows, watcher.texts]) {
    const fifth = Math.floor(texts.length / 5);
    expect(getMeanLength(texts.slice(-fifth)) / getMeanLength(texts.slice(0, fifth))).toBeLessThan(1.15);
  }

  await (await server.join(code)).until(({ room }) => room.status === "finished");
  const record = await server.get(`/rooms/${code}/matches/1`);
  expect(verifyRecord(findGame("canasta"), record).result).toBe("verified");
  const file = await runWhileStopped(() => withRoomFile(server.data, code, (_database, name) => name));
  expect(statSync(join(server.data, "baize-Room", file)).size / JSON.stringify(record).length).toBeLessThan(1.2);
  expect(await server.get(`/rooms/${code}/matches/1`)).toEqual(record);
  const { history, recent } = (await server.join(code, { recent: true })).last;
  expect([history.length > 10, recent.length > 0]).toEqual([true, true]);
});
