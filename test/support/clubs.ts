// Scripted club members, for the tests and the benchmarks.
import { setTimeout as sleep } from "node:timers/promises";
import { bots } from "../../src/bots/registry.ts";
import {
  ClubClient,
  type Credentials,
  createClub,
  createPlayer,
  followClub,
  joinRoom,
  type MatchRecord,
  RefusedError,
  type RoomClient,
} from "../../src/client/index.ts";
import { getDayEnd, toDay } from "../../src/domain/club/daily.ts";
import type { Tagged } from "../../src/engine/game.ts";
import { at, range } from "../../src/engine/lists.ts";
import type { Invitation } from "../../src/protocol/club-responses.ts";

export interface Member extends Credentials {
  readonly club: ClubClient;
}

/** Creates a club of `memberCount` new players. The first is its organiser. */
export async function createTestClub(
  server: string,
  memberCount: number,
  { names = [], name = "Thursdays" }: { names?: string[]; name?: string } = {},
): Promise<Invitation & { members: Member[]; organiser: ClubClient }> {
  const players: Credentials[] = [];
  for (const index of range(memberCount)) players.push(await createPlayer(server, names[index] ?? `P${index}`));
  const invitation = await createClub(server, at(players, 0).key, { name });
  const members = players.map((player) => ({ ...player, club: new ClubClient(server, player.key, invitation.id) }));
  for (const { club } of members.slice(1)) await club.join(invitation.invite);
  return { ...invitation, members, organiser: at(members, 0).club };
}

export function joinAsPlayer(server: string, code: string, { key, name }: Credentials): Promise<RoomClient> {
  return joinRoom({ server, code, name, playerKey: key });
}

/** Returns the easy bot's action for the client's view, or undefined if its seat is not to act. */
export function decideBotMove({ snapshot }: RoomClient): Tagged | undefined {
  const seat = snapshot?.you.seat ?? null;
  const bot = snapshot && bots[snapshot.room.game];
  if (!bot || seat === null || !snapshot.room.toAct.includes(seat)) return undefined;
  return bot.decide({ seat, level: "easy", options: snapshot.options, view: snapshot.view, memory: bot.blankMemory });
}

export async function playWithBot(client: RoomClient): Promise<void> {
  for (;;) {
    await client.until(({ room, you }) => room.status === "finished" || room.toAct.includes(you.seat ?? -1));
    const [move, rev] = [decideBotMove(client), client.snapshot?.rev];
    if (client.snapshot?.room.status === "finished") return;
    if (!move) continue;
    await client.act(move).catch((error: unknown) => {
      // In a duel, the rival's move can end a blind or the match first.
      if (!(error instanceof RefusedError) || client.snapshot?.rev === rev) throw error;
    });
  }
}

/** Joins each table of `event` that is assigned to `member`, and calls `play`. Resolves when the event finishes. */
export function playEvent(
  server: string,
  member: Member,
  event: string,
  play: (client: RoomClient) => Promise<unknown> = playWithBot,
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const sessions = new Map<string, Promise<void>>();
    async function playTable(code: string): Promise<void> {
      const client = await joinAsPlayer(server, code, member);
      await play(client).finally(() => client.close());
    }
    const stop = followClub({
      ...{ server, key: member.key, club: member.club.id, onEnd: reject },
      onClub({ yourTables, events }) {
        for (const { code } of yourTables.filter((call) => call.event === event))
          if (!sessions.has(code)) sessions.set(code, playTable(code).catch(reject));
        if (events.find(({ id }) => id === event)?.status !== "finished") return;
        stop();
        resolve(Promise.all(sessions.values()));
      },
    });
  });
}

/** Returns the sum of each player's scores in `records`, by player id. */
export function sumRecordPoints(records: readonly MatchRecord[]): Record<string, number> {
  const points: Record<string, number> = {};
  for (const { seats, outcome } of records)
    for (const [seat, { player }] of seats.entries())
      if (player) points[player] = (points[player] ?? 0) + at(outcome.scores ?? [], seat);
  return points;
}

export function getPointsByPlayer({
  standings,
}: {
  standings: readonly { player: string; points: number }[];
}): Record<string, number> {
  return Object.fromEntries(standings.map(({ player, points }) => [player, points]));
}

/** Waits for the next UTC day if it starts within `durationMs`. The clock of a real workerd can't be injected. */
export async function avoidDayBoundary(durationMs = 30_000): Promise<void> {
  const remainingMs = getDayEnd(toDay(Date.now())) - Date.now();
  if (remainingMs < durationMs) await sleep(remainingMs);
}
