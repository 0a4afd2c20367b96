// Compares move latency in a room that is full of watchers and in one with none.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { newToken } from "../src/client/secrets.ts";
import { at, range } from "../src/engine/lists.ts";
import { LIMITS } from "../src/protocol/limits.ts";
import { LoadedRoom } from "./load.ts";
import { recordGame, SEATS } from "./recording.ts";
import { formatMetrics, type Metric } from "./report.ts";
import { computeMedian } from "./statistics.ts";
import { startBaizeTarget } from "./targets/baize.ts";
import { openSocket, waitForFrame } from "./targets/target.ts";
import { withTemporaryDirectory } from "./temporary-directory.ts";

const WATCHERS = LIMITS.sockets - SEATS.length;
const ROUNDS = 7;
const MOVES = 40;
/** When `paced`, each broadcast to the watchers finishes before the next move. When `backToBack`, none does. */
const PAUSES_MS = { paced: 100, backToBack: 0 };

/** Runs in a child process, so that parsing the watchers' frames delays no seat. */
async function runWatchers(socketUrl: string): Promise<void> {
  const frames = range(WATCHERS).map(() => 0);
  for (const watcher of range(WATCHERS)) {
    const socket = await openSocket(socketUrl);
    socket.send(JSON.stringify({ type: "hello", protocol: 1, token: newToken(), watch: true }));
    await waitForFrame(socket, "snapshot");
    socket.on("message", () => {
      frames[watcher] = at(frames, watcher) + 1;
    });
  }
  await sleep(1000);
  frames.fill(0);
  process.on("message", () => process.send?.(Math.min(...frames))).on("disconnect", () => process.exit());
  process.send?.("ready");
}

async function measureMedianLatency(room: LoadedRoom, pauseMs: number): Promise<number> {
  const latencies: number[] = [];
  for (const _ of range(MOVES)) {
    if (pauseMs > 0) await sleep(pauseMs);
    latencies.push(await room.move());
  }
  await sleep(500);
  return computeMedian(latencies);
}

async function measureWatchers(directory: string): Promise<Metric[]> {
  const moves = 2 * ROUNDS * MOVES;
  const game = recordGame(0, moves);
  const server = await startBaizeTarget(directory, [game, game]);
  try {
    const sockets = [await server.open(0), await server.open(1)];
    const watcherProcess = fork(import.meta.filename, [at(at(sockets, 1), 0).url], { execArgv: ["--no-warnings"] });
    await once(watcherProcess, "message");
    const [empty, full] = [
      new LoadedRoom(server, 0, game, at(sockets, 0)),
      new LoadedRoom(server, 1, game, at(sockets, 1)),
    ];
    const metrics: Metric[] = [];
    for (const [pace, pauseMs] of Object.entries(PAUSES_MS)) {
      const rounds: [number, number][] = [];
      for (const _ of range(ROUNDS))
        rounds.push([await measureMedianLatency(empty, pauseMs), await measureMedianLatency(full, pauseMs)]);
      metrics.push(
        { key: `${pace}.usualMs`, values: rounds.map(([emptyMs]) => emptyMs) },
        { key: `${pace}.fullOverUsual`, values: rounds.map(([emptyMs, fullMs]) => fullMs / emptyMs), max: 2 },
      );
    }
    full.check();
    watcherProcess.send("count");
    const [minFrameCount] = await once(watcherProcess, "message");
    watcherProcess.disconnect();
    return [...metrics, { key: "movesSeenByEveryWatcher", values: [minFrameCount], min: moves }];
  } finally {
    await server.stop();
  }
}

const [socketUrl] = process.argv.slice(2);
if (socketUrl) await runWatchers(socketUrl);
else console.log(formatMetrics(await withTemporaryDirectory(measureWatchers)));
