import { setTimeout as sleep } from "node:timers/promises";
import { createPlayer, createRoom, joinRoom, PlayerClient } from "../../src/client/index.ts";
import { range } from "../../src/engine/lists.ts";
import { retryUntilReachable } from "./result-checker.ts";

const ROOMS = 3;
const PAUSE_MS = 100;

/** Repeats immediately resigned matches between two players, so that results are in flight at every kill. */
export async function startQuickMatches(server, resultChecker) {
  const players = [await resultChecker.createPlayer(), await resultChecker.createPlayer()];
  const otherPlayer = new PlayerClient(server, (await createPlayer(server, "Stranger")).key);
  let isStopping = false;

  async function openRoom() {
    const { code } = await createRoom(server, { game: "canasta", options: { players: 2 } });
    const clients = [];
    for (const { key } of players) clients.push(await joinRoom({ server, code, playerKey: key }));
    return { code, clients };
  }

  async function playMatches({ code, clients }) {
    for (let match = 1; !isStopping; match++) {
      await clients[0].command({ type: "start" });
      // Waits for seat 1 to reconnect. Otherwise it would count as a no-show, and not as the winner.
      await clients[1].command({ type: "rollCall" });
      await clients[match % 2].command({ type: "resign" });
      await resultChecker.expectMatch(code, match);
      // Adopting the seat back redelivers its result, which tests deduplication without a kill.
      for (const holder of match % 3 === 0 ? [otherPlayer, players[1]] : [])
        await retryUntilReachable(() => holder.adoptSeat(code, clients[1].token));
      await clients[0].command({ type: "rematch" });
      await sleep(PAUSE_MS);
    }
  }

  const rooms = await Promise.all(range(ROOMS).map(openRoom));
  const playing = Promise.allSettled(rooms.map(playMatches));
  return {
    async finish() {
      isStopping = true;
      return (await playing).flatMap(({ reason }) => (reason ? `A quick match failed: ${reason}` : []));
    },
    close() {
      isStopping = true;
      for (const client of rooms.flatMap(({ clients }) => clients)) client.close();
    },
  };
}
