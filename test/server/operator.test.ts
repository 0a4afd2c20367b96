import { afterAll, describe, expect, it } from "vitest";
import {
  createClub,
  createPlayer,
  createRoom,
  enterDaily,
  getLeaderboard,
  getNotice,
  OperatorClient,
  PlayerClient,
} from "../../src/client/index.ts";
import { validateResponses } from "../support/openapi-validation.ts";
import { playOneMove } from "../support/peer.ts";
import { startWithPushService } from "../support/push-service.ts";
import { Server } from "../support/server.ts";

const KEY = "a-long-key-for-this-test-alone";
const push = await startWithPushService({ env: { BAIZE_ADMIN_KEY: KEY } });
const { server } = push;
const operator = new OperatorClient(server.url, KEY);
const listUncoveredOperations = validateResponses(await server.get("/openapi.json"), /\/v1\/(admin|notice)/);
afterAll(() => push.stop());

async function createTestPlayer(name) {
  const credentials = await createPlayer(server.url, name);
  return Object.assign(new PlayerClient(server.url, credentials.key), credentials);
}

describe("the metrics", () => {
  it("track a room from creation to closing, and are not updated by moves", async () => {
    const { code, peers } = await server.startMatch(2, { name: "Thursday" });
    await expect
      .poll(() => operator.status())
      .toMatchObject({
        rooms: { active: 1, playing: 1, today: 1 },
        players: { active: 2, online: 2 },
        matches: { today: 1, endedToday: 0 },
      });
    const listed = await operator.rooms();
    expect(listed.items).toMatchObject([
      { code, name: "Thursday", people: [{ name: "Player 0" }, { name: "Player 1" }] },
    ]);
    for (let moves = 0; moves < 6; moves++) await playOneMove(peers);
    expect(await operator.rooms()).toEqual(listed);

    await peers[1].command("resign");
    await peers[1].close();
    await expect
      .poll(() => operator.status())
      .toMatchObject({ players: { online: 1 }, matches: { today: 1, endedToday: 1 } });
    const status = await operator.status();
    expect(status.days.at(-1)).toMatchObject({ started: 1, ended: 1 });
    for (const { estimate } of Object.values(status.freePlan)) expect(estimate).toBeGreaterThan(0);
    const shown = JSON.stringify([status, listed, await operator.metrics(), server.output]);
    for (const secret of [KEY, ...peers.map(({ token }) => token)]) expect(shown).not.toContain(secret);

    await operator.closeRoom(code.toLowerCase());
    expect(await peers[0].closed).toBe(4410);
    await expect.poll(() => operator.status()).toMatchObject({ rooms: { active: 0 }, players: { active: 0 } });
    await expect(operator.closeRoom(code)).rejects.toMatchObject({ code: "no-such-room" });
  });

  it("show an outbox entry that can't be delivered, as an error and as backlog, in Prometheus's format too", async () => {
    const ada = await createTestPlayer("Ada");
    await ada.subscribe(push.subscription);
    push.statuses.push(503);
    const code = await server.createTestRoom({ options: { players: 2 }, settings: { turnSeconds: 86_400 } });
    const bo = await server.join(code, { name: "Bo" });
    await (await server.join(code, { playerKey: ada.key })).close();
    await bo.until(({ room }) => room.seats[1]?.online === false);
    await bo.command("start");
    while (bo.last.room.toAct.includes(0)) await playOneMove([bo]);
    await expect
      .poll(() => operator.status())
      .toMatchObject({ errors: { today: 1, byCode: { "not-delivered": 1 } }, outbox: { backlog: 1 } });

    const lines = (await operator.metrics()).split("\n");
    expect(lines.pop()).toBe("");
    expect(lines).toEqual(
      expect.arrayContaining(['baize_errors_total{code="not-delivered"} 1', "# TYPE baize_errors_total counter"]),
    );
    for (const line of lines)
      expect(line).toMatch(/^(# (HELP|TYPE) baize_\w+ .+|baize_\w+(\{\w+="[\w-]+"\})? [\d.e-]+)$/);
  });
});

describe("the operator", () => {
  it("sets and clears a notice", async () => {
    await operator.changeSettings({ notice: "  Back at <b>nine</b>\n" });
    expect(await getNotice(server.url)).toBe("Back at <b>nine</b>");
    await expect(operator.changeSettings({ notice: "x".repeat(301) })).rejects.toThrow("at most 300 characters");
    await expect(operator.changeSettings({ roomsBy: "friends" })).rejects.toThrow("roomsBy");
    expect((await operator.settings()).notice).toBe("Back at <b>nine</b>");
    await operator.changeSettings({ notice: " " });
    expect(await getNotice(server.url)).toBe(null);
  });

  it("bans a player, who can then only export their data", async () => {
    const ada = await createTestPlayer("Ada");
    await operator.setBanned(ada.id.toUpperCase(), true);
    expect((await operator.settings()).bans).toEqual([{ id: ada.id, name: "Ada" }]);
    await expect(ada.rename("Eve")).rejects.toMatchObject({ code: "banned-player" });
    await expect(enterDaily(server.url, ada.key, "blind-run")).rejects.toMatchObject({ code: "banned-player" });
    await expect(server.join(await server.createTestRoom(), { playerKey: ada.key })).rejects.toThrow("4403");
    expect(await (await ada.export()).json()).toMatchObject({ banned: true });
    await operator.setBanned(ada.id, false);
    expect(await ada.me()).toEqual({ id: ada.id, name: "Ada" });
    await ada.delete();
    await expect(operator.setBanned(ada.id, true)).rejects.toMatchObject({ code: "no-such-player" });
    expect((await operator.settings()).bans).toEqual([]);
  });

  it("resets a name on a leaderboard, and then removes its entry", async () => {
    const rude = await createTestPlayer("Something rude");
    const { code } = await enterDaily(server.url, rude.key, "blind-run");
    await (await server.join(code, { playerKey: rude.key })).command("resign");
    const listNames = async () => (await getLeaderboard(server.url, "blind-run")).items.map(({ name }) => name);
    await expect.poll(listNames).toEqual(["Something rude"]);
    await operator.resetName(rude.id);
    await expect.poll(listNames).toEqual(["Player"]);
    await operator.strikeFromDaily("blind-run", rude.id);
    expect(await listNames()).toEqual([]);
    await expect(operator.strikeFromDaily("blind-run", rude.id)).rejects.toMatchObject({ code: "no-daily-result" });
  });

  it("restricts room creation on every route that creates one", async () => {
    const [ada, bo] = [await createTestPlayer("Ada"), await createTestPlayer("Bo")];
    const club = await createClub(server.url, bo.key, { name: "Bo's" });
    await operator.setRoomMaker(ada.id, true);
    await operator.changeSettings({ roomsBy: "listed" });
    const paths = [
      "/rooms",
      "/rooms/",
      "/clubs",
      `/clubs/${club.id}/tables`,
      `/clubs/${club.id}/events`,
      "/daily/blind-run",
    ];
    for (const path of paths)
      for (const key of [bo.key, `${ada.id}_${"0".repeat(32)}`, ""]) {
        const init = { method: "POST", headers: { Authorization: `Bearer ${key}` }, body: '{"game":"canasta"}' };
        const response = await server.fetch(`/api/v1${path}`, init);
        expect([response.status, (await response.json()).error?.code], path).toEqual([403, "rooms-limited"]);
      }
    const { code } = await createRoom(server.url, { game: "canasta" }, ada.key);
    expect((await server.join(code)).last.you.seat).toBe(0);
    await operator.setRoomMaker(ada.id, false);
    await expect(createRoom(server.url, { game: "canasta" }, ada.key)).rejects.toMatchObject({ code: "rooms-limited" });
    await operator.changeSettings({ roomsBy: "anyone" });
    await createRoom(server.url, { game: "canasta" });
  });

  it("has covered every operator route of the OpenAPI document", () =>
    expect(listUncoveredOperations("Operator")).toEqual([]));
});

it("responds 404 with no key configured, 401 to a wrong key, and 429 after repeated wrong keys", async () => {
  const limited = await new Server({ flags: [] }).start();
  const getStatusWithKey = async (key) =>
    (await limited.fetch("/api/v1/admin/status", { headers: key ? { Authorization: `Bearer ${key}` } : {} })).status;
  try {
    expect(await getStatusWithKey(KEY)).toBe(404);
    await limited.stop();
    await limited.start({ env: { ...process.env, BAIZE_ADMIN_KEY: KEY } });
    for (let requestCount = 0; requestCount < 15; requestCount++) expect(await getStatusWithKey(KEY)).toBe(200);
    expect([await getStatusWithKey(undefined), await getStatusWithKey(KEY.slice(0, -1))]).toEqual([401, 401]);
    let guesses = 1;
    while (guesses < 100 && (await getStatusWithKey(`guess ${guesses}`)) === 401) guesses++;
    // The rate window resets each minute, which can happen during the loop.
    expect(guesses).toBeGreaterThanOrEqual(10);
    expect(guesses).toBeLessThanOrEqual(20);
    expect(await getStatusWithKey(KEY)).toBe(429);
  } finally {
    await limited.stop();
  }
});
