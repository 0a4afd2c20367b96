import { once } from "node:events";
import WebSocket from "ws";
import type { RunningServer } from "../processes.ts";
import type { Move, Recording } from "../recording.ts";

/**
 * A server under test. It is driven over raw sockets in its wire format, which excludes the cost of its client
 * library.
 */
export interface Target extends RunningServer {
  /** Starts the match of `room`, and returns its four sockets. Every later frame is a snapshot. */
  open(room: number): Promise<WebSocket[]>;
  encodeMove(room: number, move: Move, moveNumber: number): string | Uint8Array;
  /** Extracts the view from a snapshot. The floor sends none. */
  decodeView?(frame: Buffer): unknown;
}

/** `rooms` has the recording that each room will play. `build` replaces Baize's own `dist` directory. */
export type StartTarget = (directory: string, rooms: readonly Recording[], build?: string) => Promise<Target>;

/** Resolves with the next frame that contains `text`. */
export function waitForFrame(socket: WebSocket, text: string): Promise<Buffer> {
  return new Promise((resolve) => {
    socket.on("message", function check(frame: Buffer): void {
      if (!frame.includes(text)) return;
      socket.off("message", check);
      resolve(frame);
    });
  });
}

export function createSocket(url: string): WebSocket {
  return new WebSocket(url.replace(/^http/, "ws"), { perMessageDeflate: false, skipUTF8Validation: true });
}

export async function openSocket(url: string): Promise<WebSocket> {
  const socket = createSocket(url);
  await once(socket, "open");
  return socket;
}

export async function postJson<Body>(url: string, body: object): Promise<Body> {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}
