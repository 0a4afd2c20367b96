import type { Game } from "boardgame.io";
import core from "boardgame.io/dist/cjs/core.js";
import boardgame from "boardgame.io/dist/cjs/server.js";
import type { CanastaStep } from "../../src/engine/canasta/state.ts";
import { applyAction, buildSnapshot, NO_HEARTBEAT, printAddress, setUpGame } from "./table.ts";

const canasta: Game<CanastaStep> = {
  name: "canasta",
  setup: (_context, { key }) => setUpGame(key),
  // The engine keeps the turn, and moves with secret state run on the server alone.
  turn: { activePlayers: core.ActivePlayers.ALL },
  moves: { act: { client: false, move: ({ G, playerID }, action) => applyAction(G, Number(playerID), action) } },
  playerView: ({ G, playerID }) => buildSnapshot(G, Number(playerID)),
  disableUndo: true,
};

const transport = new boardgame.SocketIO({ socketOpts: NO_HEARTBEAT });
const server = boardgame.Server({ games: [canasta], origins: [], transport });
// `run` passes its port to `listen` as it is, which keeps the server on loopback.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
printAddress(appServer.address());
