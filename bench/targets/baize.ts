import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import type WebSocket from "ws";
import { DIST } from "../../scripts/build.ts";
import { createRoom, newToken } from "../../src/client/index.ts";
import { at } from "../../src/engine/lists.ts";
import { type RunningServer, startProgram } from "../processes.ts";
import { NAMES, OPTIONS, type Recording } from "../recording.ts";
import { openSocket, type StartTarget, waitForFrame } from "./target.ts";

export function startBaize(directory: string, flags = ["--no-rate-limit"], build = DIST): Promise<RunningServer> {
  return startProgram([join(build, "cli.js"), "serve", "--port", "0", "--data", directory, ...flags]);
}

/**
 * Creates a room for each of `rooms`, and writes its seed into the database, because no request can set a
 * Canasta seed.
 */
async function createSeededRooms(directory: string, rooms: readonly Recording[], build?: string): Promise<string[]> {
  const server = await startBaize(directory, undefined, build);
  const codes: string[] = [];
  for (const _ of rooms) codes.push((await createRoom(server.url, { game: "canasta", options: OPTIONS })).code);
  await server.stop();
  for (const file of globSync(join(directory, "baize-Room/*.sqlite")).filter(
    (name) => !name.endsWith("metadata.sqlite"),
  )) {
    const database = new DatabaseSync(file);
    database.exec("PRAGMA synchronous = OFF");
    const code = database.prepare("SELECT room ->> 'code' AS code FROM journal").get()?.code;
    const { seed } = at(rooms, codes.indexOf(String(code)));
    database.prepare("UPDATE documents SET json = json_set(json, '$.seed', ?) WHERE name = 'shelf'").run(seed);
    database.close();
  }
  return codes;
}

export const startBaizeTarget: StartTarget = async (directory, rooms, build) => {
  const codes = await createSeededRooms(directory, rooms, build);
  const server = await startBaize(directory, undefined, build);
  return {
    ...server,
    async open(room) {
      const sockets: WebSocket[] = [];
      for (const name of NAMES) {
        const socket = await openSocket(`${server.url}/api/v1/rooms/${codes[room]}/socket`);
        socket.send(JSON.stringify({ type: "hello", protocol: 1, token: newToken(), name }));
        await waitForFrame(socket, "snapshot");
        sockets.push(socket);
      }
      at(sockets, 0).send(JSON.stringify({ type: "command", id: "start", command: { type: "start" } }));
      await Promise.all(sockets.map((socket) => waitForFrame(socket, '"playing"')));
      return sockets;
    },
    encodeMove: (_room, { id, step, action }) => JSON.stringify({ type: "act", id, step, action }),
    decodeView: (frame) => JSON.parse(String(frame)).view,
  };
};
