import { bots } from "../../src/bots/registry.ts";
import { createRoom, joinRoom, type RoomClient } from "../../src/client/index.ts";
import type { Game, Tagged } from "../../src/engine/game.ts";
import { at, range } from "../../src/engine/lists.ts";
import type { NewRoom } from "../../src/protocol/http.ts";
import { LIMITS } from "../../src/protocol/limits.ts";

export interface Table {
  readonly code: string;
  /** By seat. Bots have the seats after these. */
  readonly clients: readonly RoomClient[];
}

export interface PlayedAction {
  readonly seat: number;
  readonly action: Tagged;
  /** Whether the same seat's next action may share its frame. */
  readonly revealsNothing: boolean;
}

/** Creates a room and starts its match, with the same requests as the page. */
export async function startMatch(server: string, room: NewRoom, playerKeys: readonly string[]): Promise<Table> {
  const { code } = await createRoom<string>(server, room);
  const clients: RoomClient[] = [];
  for (const playerKey of playerKeys) clients.push(await joinRoom({ server, code, playerKey }));
  for (const client of room.deal ? [] : clients) await client.command({ type: "stir", entropy: "00".repeat(16) });
  const host = at(clients, 0);
  for (const seat of range(host.snapshot?.room.seats.length ?? 0).slice(clients.length))
    await host.command({ type: "addBot", seat });
  await host.command({ type: "start" });
  return { code, clients };
}

/** Plays the human seats with the strong bot and a blank memory. Hints are not used, because they write rows. */
export async function playToEnd(game: Game, { clients }: Table): Promise<PlayedAction[]> {
  const bot = bots[game.id];
  if (!bot) throw new Error(`${game.id} has no bot`);
  const played: PlayedAction[] = [];
  for (let rev = 0; ;) {
    const { room, ...seen } = await at(clients, 0).until(
      (snapshot) =>
        snapshot.rev >= rev &&
        (snapshot.room.outcome !== null || snapshot.room.toAct.some((seat) => seat < clients.length)),
    );
    if (room.outcome) return played;
    const seat = Math.min(...room.toAct);
    const { view, options } = await at(clients, seat).until((snapshot) => snapshot.rev >= seen.rev);
    const action = bot.decide({ seat, level: "strong", options, view, memory: bot.blankMemory });
    played.push({ seat, action, revealsNothing: game.revealsNothing?.(view, action) ?? false });
    ({ rev } = await at(clients, seat).act(action));
  }
}

/** Replays `played` on the same deal in as few frames as the protocol allows, and returns the frame count. */
export async function replayBatched({ clients }: Table, played: readonly PlayedAction[]): Promise<number> {
  let [frames, rev] = [0, 0];
  const actions: Tagged[] = [];
  for (const [index, { seat, action, revealsNothing }] of played.entries()) {
    actions.push(action);
    if (revealsNothing && played[index + 1]?.seat === seat && actions.length < LIMITS.actionsPerFrame) continue;
    await at(clients, seat).until((snapshot) => snapshot.rev >= rev && snapshot.room.status === "playing");
    ({ rev } = await at(clients, seat).actTogether(actions.splice(0)));
    frames++;
  }
  return frames;
}
