import { setTimeout as sleep } from "node:timers/promises";
import { createPlayer, getRecord } from "../../src/client/index.ts";
import type { Game } from "../../src/engine/game.ts";
import { range, sumBy } from "../../src/engine/lists.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { startBenchWorker } from "../bench-worker.ts";
import { playToEnd, replayBatched, startMatch, type Table } from "./play.ts";

export interface Setup {
  readonly label: string;
  readonly game: Game;
  readonly options: Record<string, unknown>;
  readonly humanCount: number;
  /** Each turn's actions are sent with `actions`. */
  readonly isBatched?: boolean;
}

interface Usage {
  readonly rows: number;
  readonly alarms: number;
  readonly bytes: number;
}

/** The mean cost of one match, from room creation to the delivery of its result. */
export interface GameCost {
  readonly setup: Setup;
  readonly actions: number;
  readonly frames: number;
  readonly recordBytes: number;
  readonly room: Usage;
  /** The usage of the Player objects and of the server-wide club. */
  readonly others: Usage;
}

function sumUsage(usages: readonly Usage[], factor = 1): Usage {
  const sumField = (key: keyof Usage): number => factor * sumBy(usages, (usage) => usage[key]);
  return { rows: sumField("rows"), alarms: sumField("alarms"), bytes: sumField("bytes") };
}

async function fetchUsage(server: string, kind: "room" | "player" | "club", names: readonly string[]): Promise<Usage> {
  return sumUsage(await Promise.all(names.map(async (name) => (await fetch(`${server}/use/${kind}/${name}`)).json())));
}

async function playGame(server: string, { game, options, humanCount, isBatched }: Setup) {
  const createPlayers = () => Promise.all(range(humanCount).map(() => createPlayer(server, "Ada")));
  const getKeys = (players: readonly { key: string }[]): string[] => players.map(({ key }) => key);
  const closeClients = (table: Table): void => {
    for (const client of table.clients) client.close();
  };
  const players = await createPlayers();
  const ids = players.map(({ id }) => id);
  const before = await fetchUsage(server, "player", ids);
  let table = await startMatch(
    server,
    { game: game.id, options },
    getKeys(isBatched ? await createPlayers() : players),
  );
  const played = await playToEnd(game, table);
  let frames = played.length;
  if (isBatched) {
    closeClients(table);
    table = await startMatch(server, { game: game.id, deal: { room: table.code, match: 1 } }, getKeys(players));
    frames = await replayBatched(table, played);
  }
  closeClients(table);
  const recordBytes = JSON.stringify(await getRecord(server, table.code, 1)).length;
  return { code: table.code, ids, before, actions: played.length, frames, recordBytes };
}

/** Plays whole games on the real worker, and counts what Cloudflare would bill. */
export async function measureCosts(directory: string, setups: readonly Setup[], games: number): Promise<GameCost[]> {
  const { url, stop } = await startBenchWorker("counted", directory);
  try {
    const all = [];
    for (const setup of setups) {
      console.error(`Playing ${setup.label}`);
      all.push({ setup, played: await Promise.all(range(games).map(() => playGame(url, setup))) });
    }
    // Waits for the hello timeout's alarm, which fires during any match at human speed.
    await sleep(LIMITS.helloMs + 1000);
    const rooms = games * sumBy(setups, ({ isBatched }) => (isBatched ? 2 : 1));
    const house = sumUsage([await fetchUsage(url, "club", ["house"])], 1 / rooms);
    const costs = all.map(async ({ setup, played }): Promise<GameCost> => {
      const getMean = (key: "actions" | "frames" | "recordBytes"): number => sumBy(played, (game) => game[key]) / games;
      const codes = played.map(({ code }) => code);
      const ids = played.flatMap((game) => game.ids);
      const before = played.map((game) => sumUsage([game.before], -1));
      const players = sumUsage([await fetchUsage(url, "player", ids), ...before], 1 / games);
      return {
        setup,
        actions: getMean("actions"),
        frames: getMean("frames"),
        recordBytes: getMean("recordBytes"),
        room: sumUsage([await fetchUsage(url, "room", codes)], 1 / games),
        others: sumUsage([players, house]),
      };
    });
    return await Promise.all(costs);
  } finally {
    await stop();
  }
}
