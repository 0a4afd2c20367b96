import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import WebSocket from "ws";
import { createRoom, getRecord, joinRoom, RefusedError } from "../../src/client/index.ts";
import { range } from "../../src/engine/lists.ts";
import { findGame } from "../../src/engine/registry.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { Server } from "../support/server.ts";
import { startClubEvents } from "./club-events.ts";
import { startQuickMatches } from "./quick-matches.ts";
import { ResultChecker } from "./result-checker.ts";

/**
 * Background workloads. Each starts before the first disruption, and its `finish` lists the violations after the
 * last.
 */
const WORKLOADS = [startQuickMatches, startClubEvents];
const PLAYERS = 7;

/** Tuples of game, options and number of humans. Bots fill the other seats. */
const TABLES = [
  ["canasta", { target: 1000 }, 4],
  ["blind-run", { preset: "starter" }, 1],
  ["canasta", { target: 1000, preset: "classic", players: 3 }, 2],
  ["blind-run", { stake: "gold" }, 1],
  ["blind-run", { players: 2, format: "attrition", lives: 1 }, 2],
];

/** Plays hinted moves until the match ends, and returns every one that was acknowledged. */
async function playSeat(client, throttle) {
  const acknowledged = [];
  for (;;) {
    const { room } = await client.until(({ room, you }) => room.status === "finished" || room.toAct.includes(you.seat));
    if (room.status === "finished") return acknowledged;
    await throttle();
    try {
      const { hint } = await client.command({ type: "hint" });
      await client.act(hint);
      acknowledged.push(hint);
    } catch (error) {
      // In a duel, the rival's move can end a blind or the match between a hint and its use.
      if (!(error instanceof RefusedError) || client.snapshot.room.game !== "blind-run" || room.seats.length === 1)
        throw error;
    }
  }
}

async function openRoom(server, [game, options, humanCount], socketClass, nextPlayer) {
  const { code } = await createRoom(server, { game, options });
  const clients = [];
  for (const _ of range(humanCount))
    clients.push(await joinRoom({ server, code, WebSocket: socketClass, playerKey: nextPlayer().key }));
  for (let seat = humanCount; seat < clients[0].snapshot.room.seats.length; seat++)
    await clients[0].command({ type: "addBot", seat });
  await clients[0].command({ type: "start" });
  return { code, game, clients };
}

/** Checks that the record has exactly the `acknowledged` actions of each seat: none lost, none duplicated. */
async function findViolations(server, { code, game }, acknowledged) {
  const record = await getRecord(server, code, 1);
  const verification = verifyRecord(findGame(game), record);
  const violations = verification.result === "verified" ? [] : [`${code}: ${verification.message}`];
  for (const [seat, acknowledgedActions] of acknowledged.entries()) {
    const stored = record.actions.filter((logged) => logged.seat === seat).map(({ action }) => action);
    if (!isDeepStrictEqual(stored, acknowledgedActions))
      violations.push(
        `${code}: seat ${seat} has ${acknowledgedActions.length} acknowledged moves, and ${stored.length} are stored`,
      );
  }
  return violations;
}

/** Plays whole matches while the server is killed, or sockets are cut, at random moments. */
export async function runSoak({ rooms, kills = 0, cuts = 0, progress = (_line) => {} }) {
  const server = await new Server().start();
  const sockets = new Set();
  const report = { acknowledged: 0, resent: 0, playingAtLastDisruption: 0, violations: [] };
  const sentActs = new Set();

  class CountedSocket extends WebSocket {
    constructor(...args) {
      super(...args);
      this.on("open", () => sockets.add(this)).on("close", () => sockets.delete(this));
    }

    send(text) {
      if (sentActs.has(text)) report.resent++;
      else if (text.includes('"type":"act"')) sentActs.add(text);
      super.send(text);
    }
  }

  const openRooms = [];
  const workloads = [];
  const resultChecker = new ResultChecker(server.url);
  try {
    const players = [];
    for (const _ of range(PLAYERS)) players.push(await resultChecker.createPlayer());
    let seatedCount = 0;
    const getNextPlayer = () => players[seatedCount++ % PLAYERS];
    for (const index of range(rooms))
      openRooms.push(await openRoom(server.url, TABLES[index % TABLES.length], CountedSocket, getNextPlayer));
    for (const workload of WORKLOADS) workloads.push(await workload(server.url, resultChecker));
    const clients = openRooms.flatMap((room) => room.clients);
    // Limits each room to `movesPerDisruption`, so that its match is active at every disruption.
    let disruptions = 0;
    const movesPerDisruption = Math.max(1, 30 / (kills + cuts));
    const createThrottle = () => {
      let moves = 0;
      return async () => {
        while (disruptions < kills + cuts && moves >= (disruptions + 1) * movesPerDisruption) await sleep(5);
        moves++;
      };
    };
    const played = Promise.all(
      openRooms.map((room) => {
        const throttle = createThrottle();
        return Promise.all(room.clients.map((client) => playSeat(client, throttle)));
      }),
    );
    played.catch(() => {});

    while (disruptions < kills + cuts) {
      await Promise.race([played, sleep(200)]);
      report.playingAtLastDisruption = openRooms.filter(
        (room) => room.clients[0].snapshot.room.status === "playing",
      ).length;
      const isKill = disruptions++ < kills;
      const initialActCount = sentActs.size;
      const targetMoveCount = 1 + Math.random() * rooms * 0.5;
      for (let waited = 0; sentActs.size - initialActCount < targetMoveCount && waited < 2000; waited++) await sleep(1);
      if (isKill) {
        await server.crash();
        await server.start();
      } else for (const socket of sockets) if (Math.random() < 0.5) socket.terminate();
      await sleep(50);
      while (clients.some(({ status }) => status === "reconnecting")) await sleep(20);
      progress(
        `${isKill ? "Killed" : "Cut"} ${disruptions} of ${kills + cuts}; ${report.playingAtLastDisruption} rooms playing`,
      );
    }

    for (const workload of workloads) report.violations.push(...(await workload.finish()));
    for (const [index, acknowledged] of (await played).entries()) {
      report.acknowledged += acknowledged.flat().length;
      report.violations.push(...(await findViolations(server.url, openRooms[index], acknowledged)));
      await resultChecker.expectMatch(openRooms[index].code, 1);
    }
    report.violations.push(...(await resultChecker.listViolations()));
    return { ...report, results: resultChecker.results };
  } finally {
    for (const workload of workloads) workload.close?.();
    for (const client of openRooms.flatMap((room) => room.clients)) client.close();
    await server.stop();
  }
}
