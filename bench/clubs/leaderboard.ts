// Compares the read latency of a daily's leaderboard at 100,000 entries and at 1,000.
import { getDailyEntry, getLeaderboard } from "../../src/client/index.ts";
import { toDay } from "../../src/domain/club/daily.ts";
import { at } from "../../src/engine/lists.ts";
import { startBenchWorker } from "../bench-worker.ts";
import { compareReads } from "../compare-reads.ts";
import type { Metric } from "../report.ts";

const GAME = "canasta";
const DAY_MS = 86_400_000;

interface Board {
  readonly size: number;
  readonly day: string;
  /** The cursor of the middle page. `player` is the entry just before it. */
  readonly middle: string | undefined;
  readonly player: string;
}

async function createBoard(server: string, size: number, daysAgo: number): Promise<Board> {
  const day = toDay(Date.now() - daysAgo * DAY_MS);
  await fetch(`${server}/fill/${GAME}/${day}/${size}`);
  let page = await getLeaderboard(server, GAME, { day });
  if (page.entries !== size) throw new Error(`The leaderboard has ${page.entries} entries, not ${size}`);
  while (at(page.items, -1).rank < size / 2) page = await getLeaderboard(server, GAME, { day, after: page.next ?? "" });
  const { player, rank } = at(page.items, -1);
  if ((await getDailyEntry(server, GAME, player, day)).rank !== rank)
    throw new Error(`getDailyEntry disagrees with the leaderboard's rank ${rank}`);
  return { size, day, middle: page.next ?? undefined, player };
}

export async function measureLeaderboard(directory: string): Promise<Metric[]> {
  const { url, stop } = await startBenchWorker("full-daily", directory);
  try {
    const boards = [await createBoard(url, 1000, 1), await createBoard(url, 100_000, 2)] as const;
    return [
      ...(await compareReads("leaderboard.firstPage", boards, ({ day }) => getLeaderboard(url, GAME, { day }), 1.5)),
      ...(await compareReads(
        "leaderboard.middlePage",
        boards,
        ({ day, middle }) => getLeaderboard(url, GAME, { day, after: middle }),
        1.5,
      )),
      ...(await compareReads("leaderboard.oneRank", boards, ({ day, player }) =>
        getDailyEntry(url, GAME, player, day),
      )),
    ];
  } finally {
    await stop();
  }
}
