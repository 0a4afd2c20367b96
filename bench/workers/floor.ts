// The least that a Durable Object can do for a durable move: write one row, send four frames. It has no rules.
import { DurableObject } from "cloudflare:workers";

interface Order {
  /** `row` is the floor. The others show where its time goes. */
  write: "row" | "none" | "small-row" | "append" | "key-value" | "grown-log";
  frameSizes: number[];
  stateSize: number;
}

/** Together past the 1,000 pages at which SQLite checkpoints its log and starts to write over it. */
const BALLAST = { rows: 5, bytes: 1_000_000 };

export class Room extends DurableObject {
  #moves = 0;

  override fetch(): Response {
    this.ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS room (id INTEGER PRIMARY KEY, state TEXT)");
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(_socket: WebSocket, message: string): void {
    const { write, frameSizes, stateSize }: Order = JSON.parse(message);
    const { sql, kv } = this.ctx.storage;
    if (write === "grown-log" && this.#moves === 0) {
      for (let row = 0; row < BALLAST.rows; row++)
        sql.exec("REPLACE INTO room VALUES (?, randomblob(?))", 2 + row, BALLAST.bytes);
    }
    // It must differ each time: SQLite skips a write that changes nothing.
    const state = "".padEnd(write === "small-row" ? 16 : stateSize, `${++this.#moves} `);
    if (write === "key-value") kv.put("state", state);
    else if (write === "append") sql.exec("INSERT INTO room (state) VALUES (?)", state);
    else if (write !== "none")
      sql.exec("INSERT INTO room VALUES (1, ?1) ON CONFLICT (id) DO UPDATE SET state = ?1", state);
    for (const [seat, socket] of this.ctx.getWebSockets().entries()) socket.send("x".repeat(frameSizes[seat] ?? 0));
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close();
  }
}

// The bindings are Baize's, and name these too.
export class Player extends DurableObject {}
export class Club extends DurableObject {}
export class Daily extends DurableObject {}
export class KeyStore extends DurableObject {}
export class Operator extends DurableObject {}

export default {
  fetch: (request, env) => env.ROOM.getByName(new URL(request.url).pathname).fetch(request),
} satisfies ExportedHandler<{ ROOM: DurableObjectNamespace }>;
