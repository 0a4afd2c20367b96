import { createServer } from "node:http";
import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { CanastaStep } from "../../src/engine/canasta/state.ts";
import { applyAction, buildSnapshot, printAddress, setUpGame } from "./table.ts";

/** Views go out as messages: the engine's state is plain JSON, and not a Colyseus schema. */
class CanastaRoom extends Room {
  override maxClients = 4;
  override patchRate = null;

  override onCreate({ key }: { key: string }): void {
    let step: CanastaStep = setUpGame(key);
    this.onMessage("act", (client: Client, action: unknown) => {
      step = applyAction(step, client.userData, action);
      for (const other of this.clients) other.send("snapshot", buildSnapshot(step, other.userData));
    });
  }

  override onJoin(client: Client, { seat }: { seat: number }): void {
    client.userData = seat;
    client.send("welcome");
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http, pingInterval: 0 }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("canasta", CanastaRoom);
await server.listen(0, "127.0.0.1");
printAddress(http.address());
