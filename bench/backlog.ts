// Measures, with all limits enabled, the server's memory while 199 watchers never read, and how long a socket
// can flood after its close frame.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { createRoom, joinRoom } from "../src/client/index.ts";
import { at, range } from "../src/engine/lists.ts";
import { LIMITS } from "../src/protocol/limits.ts";
import { LONGEST_CHAT_TEXT, openStalledWatcher } from "../test/support/stalled-socket.ts";
import { type RunningServer, readResidentKiB } from "./processes.ts";
import { formatMetrics, type Metric } from "./report.ts";
import { startBaize } from "./targets/baize.ts";
import { withTemporaryDirectory } from "./temporary-directory.ts";

const SECONDS = 120;
const LINES_PER_SECOND = 18;
const MAX_MEMORY_MIB = 2048;
const FLOOD = { pingsAtOnce: 100, everyMs: 10, forMs: 20_000 };

async function measureBacklog({ url, pid }: RunningServer): Promise<Metric[]> {
  const { code } = await createRoom(url, { game: "canasta" });
  const seat = await joinRoom({ server: url, code });
  const stalledSockets = [];
  for (const _ of range(LIMITS.sockets - 1)) stalledSockets.push(await openStalledWatcher(url, code));
  const miB = [readResidentKiB(pid) / 1024];
  while (miB.length <= SECONDS && at(miB, -1) < MAX_MEMORY_MIB) {
    const second = sleep(1000);
    for (const _ of range(LINES_PER_SECOND)) await seat.command({ type: "chat", text: LONGEST_CHAT_TEXT });
    await second;
    miB.push(readResidentKiB(pid) / 1024);
  }
  console.log(`MiB, after each ${LINES_PER_SECOND} lines: ${miB.map(Math.round).join(" ")}\n`);
  const stillOpen = seat.snapshot?.watchers.length ?? Number.NaN;
  seat.close();
  for (const socket of stalledSockets) socket.terminate();
  const third = Math.floor(miB.length / 3);
  return [
    { key: "startMiB", values: [at(miB, 0)] },
    { key: "peakMiB", values: [Math.max(...miB)] },
    {
      key: "lastThirdOverMiddle",
      values: [Math.max(...miB.slice(2 * third)) / Math.max(...miB.slice(third, 2 * third))],
      max: 1.1,
    },
    { key: "deafStillOpen", values: [stillOpen], max: 0 },
  ];
}

/** The flooding socket never reads, so it never receives the close frame. */
async function measureFlood({ url }: RunningServer): Promise<Metric[]> {
  const flooder = await openStalledWatcher(url, (await createRoom(url, { game: "canasta" })).code);
  const startedAt = performance.now();
  const flood = setInterval(() => {
    for (const _ of range(FLOOD.pingsAtOnce)) flooder.send("ping");
  }, FLOOD.everyMs);
  await Promise.race([once(flooder, "close").catch(() => undefined), sleep(FLOOD.forMs, undefined, { ref: false })]);
  clearInterval(flood);
  flooder.terminate();
  return [{ key: "flooderDroppedAfterSeconds", values: [(performance.now() - startedAt) / 1000], max: 10 }];
}

await withTemporaryDirectory(async (directory) => {
  const server = await startBaize(directory, []);
  try {
    console.log(formatMetrics([...(await measureBacklog(server)), ...(await measureFlood(server))]));
  } finally {
    await server.stop();
  }
});
