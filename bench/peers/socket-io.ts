// With a file name as its argument, it commits each move to SQLite before it sends.
import { createServer } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { Server, type Socket } from "socket.io";
import type { CanastaStep } from "../../src/engine/canasta/state.ts";
import { applyAction, buildSnapshot, NO_HEARTBEAT, printAddress, setUpGame } from "./table.ts";

const file = process.argv[2];
const database = file ? new DatabaseSync(file) : undefined;
database?.exec(
  "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rooms (id INTEGER PRIMARY KEY, state TEXT)",
);
const save = database?.prepare("INSERT INTO rooms VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET state = excluded.state");

const rooms = new Map<number, { step: CanastaStep; sockets: Socket[] }>();
const http = createServer();

new Server(http, { transports: ["websocket"], ...NO_HEARTBEAT }).on("connection", (socket) => {
  const { room: id, seat, key } = socket.handshake.auth;
  const room = rooms.get(id) ?? { step: setUpGame(key), sockets: [] };
  rooms.set(id, room);
  room.sockets[seat] = socket;
  socket.on("act", (action: unknown) => {
    room.step = applyAction(room.step, seat, action);
    save?.run(id, JSON.stringify(room.step.state));
    for (const [viewer, other] of room.sockets.entries()) other.emit("snapshot", buildSnapshot(room.step, viewer));
  });
});

http.listen(0, "127.0.0.1", () => printAddress(http.address()));
