import { describe, expect, it, vi } from "vitest";
import { getResultCode, playOneMove } from "../support/peer.ts";
import {
  advanceTime,
  breakWrites,
  connect,
  createTestRoom,
  evictRoom,
  fetchPath,
  get,
  getAlarmDelay,
  join,
  queryRoom,
  runAlarm,
  startMatch,
} from "./harness.ts";

const SECOND = 1000;
const DAY = 86_400 * SECOND;
const getTurnClock = ({ room }) => room.timers?.find(({ id }) => id === "turn");

/**
 * Starts a match of two peers whose 30-second turn clock has expired, before the alarm has fired.
 */
async function startOverdueTurn() {
  const match = await startMatch(2, { options: { players: 2 }, settings: { turnSeconds: 30 } });
  const { seat, remainingMs } = getTurnClock(match.host.last);
  advanceTime(remainingMs + 1);
  return { ...match, late: seat };
}

describe("the turn clock", () => {
  it("is off unless asked for", async () => {
    const { host } = await startMatch(4);
    expect(host.last.room).not.toHaveProperty("timers");
  });

  it("does nothing early, and keeps the alarm set for its deadline", async () => {
    const { code, host } = await startMatch(2, { options: { players: 2 }, settings: { turnSeconds: 30 } });
    const { rev } = host.last;
    advanceTime(20 * SECOND);
    await runAlarm(code);
    const now = await host.fetchSnapshot();
    expect(now.rev).toBe(rev);
    expect(Math.abs((await getAlarmDelay(code)) - getTurnClock(now).remainingMs)).toBeLessThan(5 * SECOND);
  });

  it("plays one whole turn for whoever runs out, even if the alarm fires twice", async () => {
    const { code, host, late } = await startOverdueTurn();
    await runAlarm(code);
    const after = await host.fetchSnapshot();
    expect(after.room.toAct).toEqual([1 - late]);
    expect(getTurnClock(after).seat).toBe(1 - late);
    await runAlarm(code);
    expect((await host.fetchSnapshot()).rev).toBe(after.rev);
  });

  it("falls due while the room is evicted", async () => {
    const { code, host, late } = await startOverdueTurn();
    await evictRoom(code);
    await runAlarm(code);
    expect((await host.fetchSnapshot()).room.toAct).toEqual([1 - late]);
  });

  it("retries after a failed alarm", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const { code, host, late } = await startOverdueTurn();
    const restoreWrites = await breakWrites(code);
    await runAlarm(code);
    expect(log).toHaveBeenCalledWith(expect.stringContaining("alarm-failed"));
    expect(await getAlarmDelay(code)).toBeLessThanOrEqual(SECOND);
    expect((await get(`/rooms/${code}`)).toAct).toEqual([late]);
    await restoreWrites();
    await runAlarm(code);
    expect((await host.fetchSnapshot()).room.toAct).toEqual([1 - late]);
  });

  it("allows for the time that the page spends on bots' moves, and on the score sheet", async () => {
    const { peers, host } = await startMatch(1, { settings: { turnSeconds: 30 } });
    const allowances = [];
    while (host.last.view.round === 1) {
      // The page's animations have finished by the time that its player moves.
      if (host.last.view.phase === "draw")
        advanceTime(getTurnClock(await host.fetchSnapshot()).remainingMs - 25 * SECOND);
      await playOneMove(peers);
      const now = await host.until(({ room }) => room.toAct.includes(0));
      if (now.view.phase === "draw") allowances.push(getTurnClock(now).remainingMs - 30 * SECOND);
    }
    expect(Math.min(...allowances)).toBeGreaterThan(SECOND);
    expect(allowances.at(-1)).toBeGreaterThan(10 * SECOND);
  });

  it.each([
    ["have left", (_code, peers) => Promise.all(peers.map((peer) => peer.close()))],
    ["were cut off by a crash", (code) => evictRoom(code, { webSockets: "close" })],
  ])("is paused, and the room sets no alarm for it, while all the players %s", async (_how, disconnect) => {
    const { code, peers, host } = await startMatch(2, { options: { players: 2 }, settings: { turnSeconds: 30 } });
    const { rev } = host.last;
    await disconnect(code, peers);
    advanceTime(DAY);
    await runAlarm(code);
    expect(await getAlarmDelay(code)).toBeGreaterThan(80 * DAY);
    const back = await join(code, { token: host.token });
    expect(back.last.rev).toBe(rev);
    expect(getTurnClock(back.last)).toMatchObject({ running: true });
    expect(getTurnClock(back.last).remainingMs).toBeGreaterThan(15 * SECOND);
  });
});

describe("absence", () => {
  it("is shown under the same rev, and a stand-in plays until the player returns", async () => {
    const { code, peers, host } = await startMatch(2, { options: { players: 2 } });
    const { rev } = host.last;
    expect(await getResultCode(host.command("standIn", { seat: 1 }))).toBe("not-absent");
    await peers[1].close();
    expect((await host.until(({ room }) => !room.seats[1].online)).rev).toBe(rev);
    await host.command("standIn", { seat: 1 });
    for (let moves = 0; moves < 6; moves++) await playOneMove([host]);
    expect(host.frames.some(({ events }) => events?.some(({ type, seat }) => type === "discarded" && seat === 1))).toBe(
      true,
    );

    const back = await join(code, { token: peers[1].token });
    expect(back.last.room.seats[1]).toEqual({ name: "Player 1", kind: "human", online: true });
    while (!(await host.fetchSnapshot()).room.toAct.includes(1)) await playOneMove([host, back]);
    expect((await back.fetchSnapshot()).room.toAct).toEqual([1]);
  });

  it("lets a stand-in take over a rival's run only after a minute", async () => {
    const { peers, host } = await startMatch(2, { game: "blind-run", options: { players: 2 } });
    await peers[1].close();
    await host.until(({ room }) => !room.seats[1].online);
    expect(await getResultCode(host.command("standIn", { seat: 1 }))).toBe("too-soon");
    advanceTime(61 * SECOND);
    expect(await getResultCode(host.command("standIn", { seat: 1 }))).toBe("ok");
  });

  it("lets anyone reopen a finished room that everyone has left", async () => {
    const { code, host } = await startMatch(1, { game: "blind-run" });
    await host.command("leave");
    const visitor = await join(code);
    expect(visitor.last.room).toMatchObject({ status: "finished", host: null, outcome: { winners: [] } });
    await visitor.command("rematch");
    expect((await visitor.command("sit", { seat: 0 })).you.host).toBe(true);
  });

  it("delegates the host's role after 30 seconds, and restores it", async () => {
    const code = await createTestRoom();
    const [ada, bo] = [await join(code), await join(code)];
    await ada.close();
    await bo.until(({ room }) => !room.seats[0].online);
    expect(await getResultCode(bo.command("lock", { locked: true }))).toBe("not-host");
    advanceTime(31 * SECOND);
    await runAlarm(code);
    await bo.until(({ you }) => you.host);
    expect(await getResultCode(bo.command("addBot", { seat: 3 }))).toBe("ok");
    expect((await join(code, { token: ada.token })).last.you.host).toBe(true);
    await bo.until(({ you }) => !you.host);
  });

  it("puts a bot in the seat of someone who leaves a Canasta match, and their token stops working", async () => {
    const { code, peers, host } = await startMatch(4);
    expect(await getResultCode(peers[2].command("leave"))).toBe("ok");
    expect(await peers[2].closed).toBe(4403);
    expect((await host.fetchSnapshot()).room).toMatchObject({ status: "playing", seats: { 2: { kind: "bot" } } });
    await expect(join(code, { token: peers[2].token })).rejects.toThrow("4403");
  });

  it("lets bots play on by alarm while someone watches, and not once nobody is connected", async () => {
    const { code, host } = await startMatch(1, { options: { target: 50_000 } });
    const watcher = await join(code);
    const { rev } = await host.command("leave");
    await watcher.until((snapshot) => snapshot.rev > rev + 100);
    await watcher.close();
    await expect.poll(() => getAlarmDelay(code)).toBeGreaterThan(80 * DAY);
    expect((await get(`/rooms/${code}`)).status).toBe("playing");
  });

  it("stops counting a socket that has stopped pinging", async () => {
    const code = await createTestRoom();
    const [ada, bo] = [await join(code), await join(code)];
    expect((await bo.exchange("ping", ({ type }) => type === "pong")).type).toBe("pong");
    advanceTime(80 * SECOND);
    await evictRoom(code);
    await ada.fetchSnapshot();
    expect(ada.last.room.seats[1].online).toBe(false);
    expect(await bo.closed).toBe(4408);
  });

  it("closes a socket that never says hello, also across an eviction", async () => {
    const code = await createTestRoom();
    const stranger = await connect(code);
    expect(await getAlarmDelay(code)).toBeLessThanOrEqual(10 * SECOND);
    await evictRoom(code);
    advanceTime(11 * SECOND);
    await runAlarm(code);
    expect(await stranger.closed).toBe(4400);
  });
});

describe("an idle room", () => {
  const getStatus = async (code) => (await fetchPath(`/api/v1/rooms/${code}`)).status;

  it("that never had a match is deleted after a day, and its sockets are closed", async () => {
    const code = await createTestRoom();
    const ada = await join(code);
    advanceTime(DAY + SECOND);
    await runAlarm(code);
    expect(await ada.closed).toBe(4410);
    expect(await getStatus(code)).toBe(404);
    expect(await queryRoom(code, "SELECT name FROM sqlite_master")).toEqual([]);
    expect(await runAlarm(code)).toBe(false);
  });

  it("that had one lasts for ninety days from the last visit", async () => {
    const { code, host } = await startMatch(1);
    await host.close();
    advanceTime(89 * DAY);
    await runAlarm(code);
    await (await join(code, { token: host.token })).close();
    advanceTime(89 * DAY);
    await runAlarm(code);
    expect(await getStatus(code)).toBe(200);
    advanceTime(2 * DAY);
    await runAlarm(code);
    expect(await getStatus(code)).toBe(404);
  });
});
