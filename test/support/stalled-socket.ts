import { once } from "node:events";
import WebSocket from "ws";
import { newToken } from "../../src/client/secrets.ts";

/**
 * Opens a watcher socket that sends `hello` and then stops reading. Compression is off, so that frames fill its
 * buffers.
 */
export async function openStalledWatcher(server: string, code: string): Promise<WebSocket> {
  const socket = new WebSocket(`${server.replace("http", "ws")}/api/v1/rooms/${code}/socket`, {
    perMessageDeflate: false,
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", protocol: 1, token: newToken(), name: "Stalled", watch: true }));
  await once(socket, "message");
  socket.pause();
  return socket.on("error", () => undefined);
}

/** 300 graphemes of 25 bytes, which nearly fill a frame of 8 KiB. */
export const LONGEST_CHAT_TEXT = "👨‍👩‍👧‍👦".repeat(300);
