import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { DIST } from "../scripts/build.ts";
import { startWorkerd } from "../src/cli/workerd.ts";
import { at, range } from "../src/engine/lists.ts";
import { LoadedRoom, playMoves } from "./load.ts";
import { recordGame } from "./recording.ts";
import { computeMedian } from "./statistics.ts";
import { startBaizeTarget } from "./targets/baize.ts";

const ROOMS = 15;
/** The hello timeout's alarm fires after 10 s, and the room hibernates 10 s after that. */
const HIBERNATION_DELAY_MS = 23_000;

/** The median latency of a room's first move after hibernating, and of its next. */
export async function measureWaking(directory: string): Promise<{ afterHibernationMs: number; awakeMs: number }> {
  const plan = range(ROOMS).map((number) => recordGame(number, 60));
  const server = await startBaizeTarget(directory, plan);
  try {
    const rooms = await Promise.all(
      plan.map(async (game, room) => new LoadedRoom(server, room, game, await server.open(room))),
    );
    await playMoves(rooms, 50);
    await sleep(HIBERNATION_DELAY_MS);
    const pairs: number[][] = [];
    for (const room of rooms) pairs.push([await room.move(), await room.move()]);
    return {
      afterHibernationMs: computeMedian(pairs.map((pair) => at(pair, 0))),
      awakeMs: computeMedian(pairs.map((pair) => at(pair, 1))),
    };
  } finally {
    await server.stop();
  }
}

/** Measures the time from spawning workerd to its first response, and the size of the worker bundle. */
export async function measureStartUp(
  data: string,
): Promise<{ startUpMs: number; bundleKiB: number; bundleGzipKiB: number }> {
  const times: number[] = [];
  for (const _ of range(5)) {
    const startedAt = performance.now();
    const workerd = await startWorkerd({
      build: DIST,
      data,
      host: "127.0.0.1",
      port: 0,
      vars: { RATE_LIMITS: "off" },
    });
    await (await fetch(`http://127.0.0.1:${workerd.port}/api/v1/health`)).json();
    times.push(performance.now() - startedAt);
    await workerd.stop();
  }
  const bundle = readFileSync(join(DIST, "worker.js"));
  return {
    startUpMs: computeMedian(times),
    bundleKiB: bundle.length / 1024,
    bundleGzipKiB: gzipSync(bundle).length / 1024,
  };
}
