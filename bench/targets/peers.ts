import { createRequire } from "node:module";
import { join } from "node:path";
import type WebSocket from "ws";
import { at } from "../../src/engine/lists.ts";
import { type RunningServer, startProgram } from "../processes.ts";
import { SEATS } from "../recording.ts";
import { createSocket, postJson, type StartTarget, waitForFrame } from "./target.ts";

function startPeer(name: string, ...args: string[]): Promise<RunningServer> {
  return startProgram([join(import.meta.dirname, `../peers/${name}.ts`), ...args]);
}

/** Socket.IO's handshake: the server opens, the client asks for a namespace, the server agrees. */
async function openSocketIo(url: string, namespace: string): Promise<WebSocket> {
  const socket = createSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
  await waitForFrame(socket, "sid");
  socket.send(`40${namespace}`);
  await waitForFrame(socket, "sid");
  return socket;
}

function parseArguments<Arguments>(frame: Buffer): Arguments {
  return JSON.parse(frame.toString("utf8", frame.indexOf("[")));
}

export function createSocketIoTarget(durable: boolean): StartTarget {
  return async (directory, rooms) => {
    const server = await startPeer("socket-io", ...(durable ? [join(directory, "rooms.sqlite")] : []));
    return {
      ...server,
      open: (room) =>
        Promise.all(
          SEATS.map((seat) => openSocketIo(server.url, JSON.stringify({ room, seat, key: at(rooms, room).key }))),
        ),
      encodeMove: (_room, { action }) => `42${JSON.stringify(["act", action])}`,
      decodeView: (frame) => parseArguments<[string, { view: unknown }]>(frame)[1].view,
    };
  };
}

export const startBoardgameIo: StartTarget = async (_folder, rooms) => {
  const server = await startPeer("boardgame-io");
  const matchIds: string[] = [];
  return {
    ...server,
    async open(room) {
      const setup = { numPlayers: 4, setupData: { key: at(rooms, room).key } };
      const { matchID } = await postJson<{ matchID: string }>(`${server.url}/games/canasta/create`, setup);
      matchIds[room] = matchID;
      const sockets: WebSocket[] = [];
      for (const seat of SEATS) {
        const socket = await openSocketIo(server.url, "/canasta,");
        sockets.push(socket);
        socket.send(`42/canasta,${JSON.stringify(["sync", matchID, String(seat), null, 4])}`);
        await Promise.all(sockets.map((joined) => waitForFrame(joined, "matchData")));
      }
      return sockets;
    },
    encodeMove(room, { seat, action }, stateId) {
      const move = { type: "MAKE_MOVE", payload: { type: "act", args: [action], playerID: String(seat) } };
      return `42/canasta,${JSON.stringify(["update", move, stateId, matchIds[room], String(seat)])}`;
    },
    decodeView: (frame) => parseArguments<[string, string, { G: { view: unknown } }]>(frame)[2].G.view,
  };
};

/** The first byte of a Colyseus frame. */
const JOIN_ROOM = 10;
const ROOM_DATA = 13;

interface MessagePack {
  pack(value: unknown): Buffer;
  unpackMultiple(bytes: Buffer): [type: string, message: { view: unknown }];
}

export const startColyseus: StartTarget = async (_folder, rooms) => {
  const server = await startPeer("colyseus");
  const { pack, unpackMultiple }: MessagePack = createRequire(import.meta.url)("msgpackr");
  return {
    ...server,
    async open(room) {
      const sockets: WebSocket[] = [];
      let route = "create/canasta";
      for (const seat of SEATS) {
        type Reservation = { roomId: string; processId: string; sessionId: string };
        const { roomId, processId, sessionId } = await postJson<Reservation>(`${server.url}/matchmake/${route}`, {
          seat,
          key: at(rooms, room).key,
        });
        route = `joinById/${roomId}`;
        const socket = createSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
        await waitForFrame(socket, "none");
        socket.send(Uint8Array.of(JOIN_ROOM));
        await waitForFrame(socket, "welcome");
        sockets.push(socket);
      }
      return sockets;
    },
    encodeMove: (_room, { action }) => Buffer.concat([Uint8Array.of(ROOM_DATA), pack("act"), pack(action)]),
    decodeView: (frame) => unpackMultiple(frame.subarray(1))[1].view,
  };
};
