// Compares move latency at a club's table with 500 feed subscribers and with none.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Credentials, RoomClient } from "../../src/client/index.ts";
import { at, range } from "../../src/engine/lists.ts";
import { createTestClub, decideBotMove, joinAsPlayer } from "../../test/support/clubs.ts";
import { measureMs } from "../compare-reads.ts";
import type { Metric } from "../report.ts";
import { computeMedian, computeQuantile } from "../statistics.ts";
import type { SubscriberCommand } from "./subscribers.ts";

const SUBSCRIBER_COUNT = 500;
const ROUNDS = 5;
const MOVES = 100;
const PAUSE_MS = 30;

async function timeMoves(seats: readonly RoomClient[]): Promise<number[]> {
  const times: number[] = [];
  const host = at(seats, 0);
  while (times.length < MOVES) {
    await sleep(PAUSE_MS);
    const status = host.snapshot?.room.status;
    if (status !== "playing") await host.command({ type: status === "lobby" ? "start" : "rematch" });
    const [turn] = seats.flatMap((client) => [decideBotMove(client) ?? []].flat().map((move) => ({ client, move })));
    if (turn) times.push(await measureMs(() => turn.client.act(turn.move)));
  }
  return times;
}

export async function measurePresence(server: string): Promise<Metric[]> {
  const { id, members, organiser } = await createTestClub(server, SUBSCRIBER_COUNT);
  const { code } = await organiser.openTable({ game: "canasta" });
  const seats: RoomClient[] = [];
  const subscriberProcess = fork(join(import.meta.dirname, "subscribers.ts"), { execArgv: ["--no-warnings"] });
  async function timeWithSubscribers(subscribers: readonly Credentials[]): Promise<{ times: number[]; here: number }> {
    subscriberProcess.send({ server, club: id, subscribers } satisfies SubscriberCommand);
    await once(subscriberProcess, "message");
    await sleep(1000);
    return { times: await timeMoves(seats), here: (await organiser.get()).here };
  }
  try {
    for (const member of members.slice(0, 4)) seats.push(await joinAsPlayer(server, code, member));
    const rounds: Record<"usual" | "crowded", Awaited<ReturnType<typeof timeWithSubscribers>>>[] = [];
    for (const _ of range(ROUNDS))
      rounds.push({ usual: await timeWithSubscribers([]), crowded: await timeWithSubscribers(members) });
    const computeRatios = (statistic: (times: number[]) => number): number[] =>
      rounds.map(({ usual, crowded }) => statistic(crowded.times) / statistic(usual.times));
    return [
      { key: "presence.here", values: rounds.map(({ crowded }) => crowded.here), min: SUBSCRIBER_COUNT - 1 },
      { key: "presence.usualMs", values: rounds.map(({ usual }) => computeMedian(usual.times)) },
      { key: "presence.crowdedOverUsual", values: computeRatios(computeMedian), max: 2 },
      { key: "presence.crowdedOverUsualAtP95", values: computeRatios((times) => computeQuantile(times, 0.95)) },
    ];
  } finally {
    subscriberProcess.disconnect();
    for (const client of seats) client.close();
  }
}
