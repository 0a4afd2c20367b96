import { afterAll, afterEach, beforeAll, expect, it, vi } from "vitest";
import WebSocket from "ws";
import { createRoom, getRoom, joinRoom, RoomClient } from "../../src/client/index.ts";
import { Server } from "../support/server.ts";

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.stop());
afterEach(() => vi.useRealTimers());

/** Returns a WebSocket class that records what is sent, and drops incoming messages while `isDropping` is set. */
function createFaultyNetwork() {
  const network = { sent: [], sockets: [], isDropping: false };
  network.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      network.sockets.push(this);
    }
    send(text) {
      network.sent.push(text);
      super.send(text);
    }
    emit(event, ...args) {
      return event === "message" && network.isDropping ? false : super.emit(event, ...args);
    }
  };
  return network;
}

const useFakeTimers = () =>
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"], shouldAdvanceTime: true });

it("joins by URL, and rejects with a specific error for each failure", async () => {
  const { url } = await createRoom(server.url, { game: "canasta" });
  const client = await joinRoom({ server: server.url, code: url });
  await expect(client.command({ type: "start" })).rejects.toMatchObject({ name: "RefusedError", code: "seats-empty" });
  await expect(client.command({ type: "chat", text: "é".repeat(5000) })).rejects.toMatchObject({ code: "too-large" });
  client.close();
  await expect(client.command({ type: "leave" })).rejects.toMatchObject({ name: "ClosedError" });
  await expect(joinRoom({ server: server.url, code: url, name: "x".repeat(25) })).rejects.toMatchObject({
    code: "name-too-long",
  });
  await expect(joinRoom({ server: server.url, code: "K7PQ2M" })).rejects.toMatchObject({ closeCode: 4404 });
  await expect(getRoom("localhost:8787", url)).rejects.toThrow("http://");
  await expect(getRoom(server.url, "nonsense")).rejects.toMatchObject({ code: "bad-code" });
});

it("reconnects to the seat that it took after joining as a watcher", async () => {
  const network = createFaultyNetwork();
  const client = await joinRoom({
    server: server.url,
    code: await server.createTestRoom(),
    watch: true,
    WebSocket: network.WebSocket,
  });
  await client.command({ type: "sit", seat: 2 });
  network.sockets[0].terminate();
  expect((await client.until(({ resync }) => resync)).you.seat).toBe(2);
  client.close();
});

it("reconnects as a watcher after a refused sit command", async () => {
  const network = createFaultyNetwork();
  const code = await server.createTestRoom();
  const { token } = await server.join(code);
  const client = await joinRoom({ server: server.url, code, token, watch: true, WebSocket: network.WebSocket });
  await expect(client.command({ type: "sit", seat: 2 })).rejects.toMatchObject({ code: "watch-only" });
  await client.command({ type: "rollCall" });
  network.sockets[0].terminate();
  expect((await client.until(({ resync }) => resync)).you.seat).toBeNull();
  client.close();
});

it("joins as an instance of the class that it exports", async () => {
  const client = await joinRoom({ server: server.url, code: await server.createTestRoom() });
  expect(client).toBeInstanceOf(RoomClient);
  client.close();
});

it("times out joining a server that never responds", async () => {
  useFakeTimers();
  const network = Object.assign(createFaultyNetwork(), { isDropping: true });
  const joining = joinRoom({ server: server.url, code: await server.createTestRoom(), WebSocket: network.WebSocket });
  vi.advanceTimersByTime(30_000);
  await expect(joining).rejects.toThrow("did not answer");
});

it("detects a stalled connection, reconnects, and has its request applied once", async () => {
  useFakeTimers();
  const network = createFaultyNetwork();
  const code = await server.createTestRoom();
  const client = await joinRoom({ server: server.url, code, WebSocket: network.WebSocket });
  const other = await server.join(code);
  await client.until(({ room }) => room.seats[1] !== null);
  network.isDropping = true;
  const chatRequest = client.command({ type: "chat", text: "once" });
  await other.until(({ moreChat }) => moreChat?.length === 1);
  vi.advanceTimersByTime(8000);
  expect(client.status).toBe("reconnecting");
  network.isDropping = false;
  expect((await chatRequest).chat.map(({ text }) => text)).toEqual(["once"]);
  expect(network.sent.filter((text) => text.includes("once"))).toHaveLength(2);
  client.close();
});

it("sends rollCall while it waits for another player", async () => {
  useFakeTimers();
  const network = createFaultyNetwork();
  const code = await server.createTestRoom();
  await server.join(code);
  const client = await joinRoom({ server: server.url, code, WebSocket: network.WebSocket });
  for (let beat = 0; beat < 2; beat++) {
    // Each ping must be answered before the clock jumps again.
    await client.command({ type: "hint" }).catch(() => {});
    vi.advanceTimersByTime(20_000);
  }
  expect(network.sent.filter((text) => text.includes("rollCall"))).toHaveLength(1);
  client.close();
});
