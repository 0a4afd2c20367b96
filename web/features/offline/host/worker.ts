// Hosts local rooms in a web worker, so that bot computation never blocks input.
import { generateCode } from "../../../../src/runtime/generate-code.ts";
import "../../replay/no-eval.ts";
import { expose } from "comlink";
import { bots } from "../../../../src/bots/registry.ts";
import type { GamePlugin } from "../../../../src/domain/game-plugin.ts";
import { DEFAULT_SETTINGS } from "../../../../src/domain/room/options.ts";
import type { RoomPlan } from "../../../../src/domain/room/plan.ts";
import type { Game } from "../../../../src/engine/game.ts";
import { findGame } from "../../../../src/engine/registry.ts";
import { openDatabase } from "./database.ts";
import { HostedRoom } from "./hosted-room.ts";

const rooms = new Map<string, HostedRoom>();

function findPlugin(gameId: string): GamePlugin | undefined {
  const game = findGame(gameId);
  return game && { game, bot: bots[gameId] };
}

function getHostedRoom(code: string): HostedRoom {
  const room = rooms.get(code) ?? new HostedRoom(code, findPlugin);
  rooms.set(code, room);
  return room;
}

interface RoomRequest {
  readonly game: string;
  readonly options?: unknown;
  readonly deal?: { readonly room: string; readonly match: number };
}

async function buildPlan(game: Game, { options = {}, deal: original }: RoomRequest): Promise<RoomPlan> {
  const plan = { game: game.id, settings: DEFAULT_SETTINGS };
  if (!original) return { ...plan, options: game.optionsSchema.parse(options) };
  const source = await (await openDatabase()).get("records", [original.room, original.match]);
  if (!source) throw new Error(`No local record for match ${original.match} of room ${original.room}`);
  const { seed, stirs } = source;
  return {
    ...plan,
    options: game.optionsSchema.parse(source.options),
    deal: { kind: "repeated", of: original, seed, stirs },
  };
}

const localHost = {
  /** Returns the new room's code. */
  async create(request: RoomRequest): Promise<string> {
    const game = findGame(request.game);
    if (!game) throw new Error(`Unknown request.game "${request.game}"`);
    const plan = await buildPlan(game, request);
    for (;;) {
      const code = generateCode();
      if (await (await openDatabase()).getKey("rooms", code)) continue;
      await getHostedRoom(code).create(game, plan);
      return code;
    }
  },
  connect: (code: string, port: MessagePort): void => getHostedRoom(code).connect(port),
};

export type LocalHost = typeof localHost;

expose(localHost);
