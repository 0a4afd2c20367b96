import { expect, it } from "vitest";
import { findGame } from "../../src/engine/registry.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { getResultCode, playOneMove } from "../support/peer.ts";
import { advanceTime, evictRoom, get, join, runAlarm, startMatch } from "./harness.ts";

const SECOND = 1000;
const startVersus = (options = {}) => startMatch(2, { game: "blind-run", options: { players: 2, ...options } });
const listLives = ({ view }) => view.versus.runs.map(({ lives }) => lives);

/** Plays both runs up to their first duel, and lets its countdown pass through the alarm. */
async function startDuel(options) {
  const match = await startVersus(options);
  while ((await match.host.fetchSnapshot()).room.toAct.length > 0) await playOneMove(match.peers);
  expect(match.host.last.room.timers).toContainEqual(expect.objectContaining({ id: "duel-start:2:6", running: true }));
  advanceTime(3 * SECOND);
  await runAlarm(match.code);
  for (const peer of match.peers) expect((await peer.fetchSnapshot()).view.versus.duel.stage).toBe("playing");
  return match;
}

it("accepts both seats' actions when they are sent at the same instant", async () => {
  const { peers } = await startVersus();
  for (let moves = 0; moves < 3; moves++) {
    const hints = await Promise.all(peers.map((peer) => peer.command("hint")));
    expect(await Promise.all(peers.map((peer, seat) => getResultCode(peer.act(hints[seat].hint))))).toEqual([
      "ok",
      "ok",
    ]);
  }
});

it("takes exactly one life for a lost duel, and a player who reconnects on the last one has one", async () => {
  const { code, peers, host } = await startDuel({ lives: 2, duelClock: true });
  expect(listLives(host.last)).toEqual([2, 2]);
  await host.act({ type: "play", cards: [host.last.view.playerState.hand[0].id] });
  advanceTime(61 * SECOND);
  await runAlarm(code);
  await runAlarm(code);
  expect(listLives(await host.fetchSnapshot())).toEqual([2, 1]);
  await evictRoom(code, { webSockets: "close" });
  const back = await join(code, { token: peers[1].token });
  expect([listLives(back.last), back.last.view.phase, back.last.view.blindState.round]).toEqual([
    [2, 1],
    "cash-out",
    6,
  ]);
});

it("stops the clocks for a player whose connection went silent, and forfeits the match when the grace runs out", async () => {
  const { code, peers, host } = await startDuel({ duelClock: true });
  await peers[1].exchange("ping", ({ type }) => type === "pong");
  advanceTime(40 * SECOND);
  const { room } = await host.fetchSnapshot();
  expect(room.seats[1].online).toBe(false);
  expect(room.timers.filter(({ running }) => running).map(({ id }) => id)).toEqual(["grace:1"]);
  advanceTime(61 * SECOND);
  await runAlarm(code);
  expect((await host.fetchSnapshot()).room.outcome).toEqual({ winners: [0], reason: "disconnected" });
  expect(verifyRecord(findGame("blind-run"), await get(`/rooms/${code}/matches/1`)).result).toBe("verified");
});

it("waits indefinitely for a disconnected player when the clocks are off", async () => {
  const { code, peers, host } = await startDuel();
  await peers[1].close();
  await host.until(({ room }) => !room.seats[1].online);
  advanceTime(300 * SECOND);
  await runAlarm(code);
  expect((await host.fetchSnapshot()).room.status).toBe("playing");
});
