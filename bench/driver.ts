// Runs one server and its client sockets. It is a child process, because one process can't hold the sockets of
// all servers.

import { on } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { at, range } from "../src/engine/lists.ts";
import { LoadedRoom, playMoves } from "./load.ts";
import { readCpuMs, readResidentKiB } from "./processes.ts";
import { recordGame } from "./recording.ts";
import { computeMedian, computeQuantile } from "./statistics.ts";
import { TARGETS, type TargetName } from "./targets/index.ts";

export interface RunConfig {
  readonly name: TargetName;
  /** The `dist` directory of the checkout that "Baseline" runs. */
  readonly build?: string;
  readonly rooms: number;
  /** Moves for each room in each round: `warm` unmeasured, `saturated` at full speed, and `paced` at one a second. */
  readonly warm: number;
  readonly saturated: number;
  readonly paced: number;
  readonly rounds: number;
}

export interface Measurement {
  readonly perSecond: number;
  readonly cpuMs: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
}

export interface Round {
  readonly saturated: Measurement;
  readonly paced?: Measurement;
  readonly kiBPerRoom: number;
}

const GAMES = 10;
const OPEN_CONCURRENCY = 20;
/** Runs before the measured rooms open, so that JIT compilation and heap growth are not attributed to them. */
const WARM_UP = { rooms: 4, moves: 400 };

const config: RunConfig = JSON.parse(at(process.argv, 2));
const length = Math.max(WARM_UP.moves, config.rounds * (config.warm + config.saturated + config.paced));
const games = range(GAMES).map((number) => recordGame(number, length));
const recordings = range(WARM_UP.rooms + config.rooms).map((room) => at(games, room % GAMES));
const directory = mkdtempSync(join(tmpdir(), "baize-bench-"));
const server = await TARGETS[config.name](directory, recordings, config.build);

async function openRooms(numbers: readonly number[]): Promise<LoadedRoom[]> {
  const rooms: LoadedRoom[] = [];
  for (let from = 0; from < numbers.length; from += OPEN_CONCURRENCY) {
    const opening = numbers
      .slice(from, from + OPEN_CONCURRENCY)
      .map(async (room) => new LoadedRoom(server, room, at(recordings, room), await server.open(room)));
    rooms.push(...(await Promise.all(opening)));
  }
  return rooms;
}

async function measureMoves(rooms: readonly LoadedRoom[], moves: number, paced: boolean): Promise<Measurement> {
  const [cpuBefore, startedAt] = [readCpuMs(server.pid), performance.now()];
  const latencies = await playMoves(rooms, moves, paced);
  return {
    perSecond: latencies.length / ((performance.now() - startedAt) / 1000),
    cpuMs: (readCpuMs(server.pid) - cpuBefore) / latencies.length,
    p50Ms: computeMedian(latencies),
    p99Ms: computeQuantile(latencies, 0.99),
  };
}

async function runRounds(): Promise<void> {
  const warmUpRooms = await openRooms(range(WARM_UP.rooms));
  await playMoves(warmUpRooms, WARM_UP.moves);
  const idleKiB = readResidentKiB(server.pid);
  const rooms = await openRooms(range(config.rooms).map((room) => WARM_UP.rooms + room));

  const commands = on(process, "message");
  let round: Round | "ready" = "ready";
  for (const _ of range(config.rounds)) {
    // A suspended server uses no CPU while another is measured.
    process.kill(server.pid, "SIGSTOP");
    process.send?.(round);
    await commands.next();
    process.kill(server.pid, "SIGCONT");
    await sleep(100);
    await playMoves(rooms, config.warm);
    const saturated = await measureMoves(rooms, config.saturated, false);
    const kiBPerRoom = (readResidentKiB(server.pid) - idleKiB) / config.rooms;
    round = {
      saturated,
      kiBPerRoom,
      paced: config.paced > 0 ? await measureMoves(rooms, config.paced, true) : undefined,
    };
    for (const room of rooms) room.check();
  }
  await cleanUp();
  process.send?.(round, () => process.exit());
}

async function cleanUp(): Promise<void> {
  process.kill(server.pid, "SIGCONT");
  await server.stop();
  rmSync(directory, { recursive: true, force: true });
}

const abortRun = (): Promise<void> => cleanUp().finally(() => process.exit(1));
process.once("disconnect", abortRun).once("SIGINT", abortRun);
await runRounds().catch((error: unknown) => {
  console.error(error);
  return abortRun();
});
