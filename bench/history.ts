// Compares the read latency of a player's history and statistics at 10,000 matches and at 100.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildIfNeeded, DIST } from "../scripts/build.ts";
import { startWorkerd } from "../src/cli/workerd.ts";
import { createPlayer, createRoom, getRecord, joinRoom, PlayerClient } from "../src/client/index.ts";
import { range } from "../src/engine/lists.ts";
import type { MatchRecord } from "../src/protocol/record.ts";
import { toIsoTime } from "../src/protocol/time.ts";
import { compareReads } from "./compare-reads.ts";
import { formatMetrics, type Metric } from "./report.ts";

const [SMALL_SIZE, LARGE_SIZE] = [100, 10_000];
const CONCURRENCY = 20;
/** Longer than the two years for which monthly statistics are retained. */
const SPAN_MS = 3 * 365 * 86_400_000;

async function createShortRecord(server: string, game: string): Promise<MatchRecord> {
  const { code } = await createRoom<string>(server, { game, options: { players: 2 } });
  const client = await joinRoom({ server, code, name: "Ada" });
  for (const command of [{ type: "addBot", seat: 1 }, { type: "start" }, { type: "resign" }] as const)
    await client.command(command);
  client.close();
  return getRecord(server, code, 1);
}

interface History {
  readonly size: number;
  readonly player: PlayerClient;
  /** The cursor of the middle page. */
  readonly middle: string | undefined;
}

/** Creates a player with `matches` results. Only the oldest page has Blind Run, which exposes a filter that scans. */
async function createHistory(
  server: string,
  matches: number,
  canasta: MatchRecord,
  run: MatchRecord,
): Promise<History> {
  const player = new PlayerClient(server, (await createPlayer(server, "Ada")).key);
  const add = (index: number): Promise<unknown> => {
    const endedAt = toIsoTime(Date.now() - SPAN_MS * (1 - index / matches));
    return player.addLocalMatch({ ...(index < 21 ? run : canasta), match: index + 1, endedAt }, 0);
  };
  for (let from = 0; from < matches; from += CONCURRENCY)
    await Promise.all(range(CONCURRENCY).map((index) => add(from + index)));
  const played = Object.values(await player.stats()).reduce((sum, game) => sum + game.played, 0);
  if (played !== matches) throw new Error(`${played} matches were stored, expected ${matches}`);
  let middle: string | undefined;
  for (let skipped = 0; skipped < matches / 2; skipped += 50)
    middle = (await player.matches({ limit: 50, after: middle })).next ?? undefined;
  return { size: matches, player, middle };
}

const READS: Readonly<Record<string, (history: History) => Promise<unknown>>> = {
  firstPage: ({ player }) => player.matches(),
  middlePage: ({ player, middle }) => player.matches({ after: middle }),
  rareGamePage: ({ player }) => player.matches({ game: "blind-run" }),
  statistics: ({ player }) => player.stats(),
};

await buildIfNeeded();
const data = mkdtempSync(join(tmpdir(), "baize-bench-"));
const workerd = await startWorkerd({ build: DIST, data, host: "127.0.0.1", port: 0, vars: { RATE_LIMITS: "off" } });
try {
  const server = `http://127.0.0.1:${workerd.port}`;
  const records = [await createShortRecord(server, "canasta"), await createShortRecord(server, "blind-run")] as const;
  const [few, many] = [
    await createHistory(server, SMALL_SIZE, ...records),
    await createHistory(server, LARGE_SIZE, ...records),
  ];
  const metrics: Metric[] = [];
  for (const [key, read] of Object.entries(READS)) metrics.push(...(await compareReads(key, [few, many], read, 1.5)));
  console.log(formatMetrics(metrics));
} finally {
  await workerd.stop();
  rmSync(data, { recursive: true, force: true });
}
