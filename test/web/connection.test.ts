import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { createRoom } from "../../src/client/http.ts";
import { RoomClient } from "../../src/client/room-client.ts";

const server = "http://127.0.0.1:1";
let sockets = [];

class SilentSocket extends EventTarget {
  readyState = 0;
  send() {}
  close() {}
  constructor() {
    super();
    sockets.push(this);
  }
  emitSnapshot(frame) {
    const snapshot = { type: "snapshot", rev: 1, you: { seat: null, step: 0 }, room: {}, ...frame };
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(snapshot) }));
  }
}

async function createConnectingClient() {
  const client = new RoomClient({ server, code: "K7PQ2M", WebSocket: SilentSocket });
  await vi.advanceTimersByTimeAsync(1);
  return client;
}

function stubFetch(body, status) {
  vi.stubGlobal("fetch", async () => new Response(body, { status }));
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("reports a stall within 3 seconds of an unacknowledged move, even if other frames arrive", async () => {
  const client = await createConnectingClient();
  sockets[0].readyState = 1;
  sockets[0].dispatchEvent(new Event("open"));
  sockets[0].emitSnapshot({});
  void client.act({ type: "draw" });
  await vi.advanceTimersByTimeAsync(300);
  sockets[0].emitSnapshot({ rev: 2 });
  await vi.advanceTimersByTimeAsync(2000);
  expect(client.stalled).toBe(false);
  await vi.advanceTimersByTimeAsync(700);
  expect([client.stalled, client.status]).toEqual([true, "open"]);
  await vi.advanceTimersByTimeAsync(7000);
  expect([client.status, sockets.length]).toEqual(["reconnecting", 2]);
});

it("stops reconnecting when Cloudflare reports that the daily quota is exceeded", async () => {
  stubFetch("error code: 1027", 429);
  await expect(createRoom(server, { game: "canasta" })).rejects.toMatchObject({ code: "over-quota" });
  const client = await createConnectingClient();
  sockets[0].dispatchEvent(new Event("error"));
  await vi.waitFor(() => expect(client.error).toMatchObject({ closeCode: 4507 }));
  const attemptCount = sockets.length;
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets).toHaveLength(attemptCount);
});

it.each([
  ["a proxy's own limit", 429],
  ["a server that is down", 502],
])("keeps reconnecting after %s", async (_what, status) => {
  stubFetch("Try later", status);
  const client = await createConnectingClient();
  sockets[0].dispatchEvent(new Event("error"));
  await vi.advanceTimersByTimeAsync(6000);
  expect([client.status, sockets.length]).toEqual(["connecting", 2]);
});
