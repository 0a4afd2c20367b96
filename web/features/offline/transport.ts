import { type Remote, transfer, wrap } from "comlink";
import { RefusedError } from "../../../src/client/errors.ts";
import { RoomClient } from "../../../src/client/room-client.ts";
import { createRefusal } from "../../../src/protocol/errors.ts";
import { deleteStoredRoom } from "../../kit/room/stored-rooms.ts";
import type { RoomTransport } from "../../kit/room/transport.ts";
import { requestReload } from "../../kit/routing/release.ts";
import { deleteLocalRoom, openDatabase } from "./host/database.ts";
import type { LocalHost } from "./host/worker.ts";
import workerUrl from "./host/worker.ts?worker&url";
import { createPortSocketClass } from "./port-socket.ts";
import { sendRecords } from "./send-records.ts";

/** A local room is private to this browser, so its token is a constant and cannot be lost. Stored rooms contain it. */
export const LOCAL_TOKEN = "whoever-uses-this-browser";

let host: Remote<LocalHost> | undefined;

export function getLocalHost(): Remote<LocalHost> {
  if (!host) {
    const worker = new Worker(workerUrl, { type: "module" });
    worker.addEventListener("error", requestReload);
    host = wrap<LocalHost>(worker);
  }
  return host;
}

export function getLocalRoomPath(code: string): string {
  return `/local/${code}`;
}

/** The transport for local rooms: `RoomClient` connects to a web worker instead of the server. */
export const localTransport: RoomTransport = {
  shared: false,
  join({ code, token, name }) {
    const WebSocket = createPortSocketClass((port) => getLocalHost().connect(code, transfer(port, [port])));
    const client = new RoomClient({ server: location.origin, code, token, name, recent: true, WebSocket });
    client.onSnapshot(({ room }) => room.status === "finished" && void sendRecords());
    return client;
  },
  async fetchRecord(code, match) {
    const record = await (await openDatabase()).get("records", [code, match]);
    if (!record) throw new RefusedError(createRefusal("no-such-match"));
    return record;
  },
  async discard(code) {
    await deleteLocalRoom(code);
    deleteStoredRoom(code);
  },
  getReplayPath: (code, match) => `${getLocalRoomPath(code)}/replay/${match}`,
};
