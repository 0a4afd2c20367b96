import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { joinRoom } from "../../src/client/index.ts";
import { range } from "../../src/engine/lists.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { PLAYER_LIMITS } from "../../src/protocol/player-limits.ts";
import { getResultCode } from "../support/peer.ts";
import { Server } from "../support/server.ts";

const limited = new Server({ flags: [] });
const proxied = new Server({ flags: ["--trust-proxy"] });
const open = new Server();
beforeAll(() => Promise.all([limited, proxied, open].map((server) => server.start())));
afterAll(() => Promise.all([limited, proxied, open].map((server) => server.stop())));

const postRoom = (server, headers = {}) =>
  server.fetch("/api/v1/rooms", { method: "POST", body: '{"game":"canasta"}', headers });

/** Repeats `request` until it gets 429. The window resets each minute, so up to twice `limit` can succeed. */
async function repeatUntilLimited(limit, request) {
  for (let acceptedCount = 0; acceptedCount <= 2 * limit; acceptedCount++) {
    const response = await request(acceptedCount);
    const body = await response.json();
    if (response.status === 429)
      return { passed: acceptedCount, error: body.error, retryAfter: response.headers.get("retry-after") };
  }
  return undefined;
}

describe("sizes", () => {
  it("takes a frame of 8 KiB, counted in bytes, and closes on a larger one", async () => {
    const code = await open.createTestRoom();
    const peer = await open.join(code);
    expect((await peer.exchange("é".repeat(4096))).error.code).toBe("bad-frame");
    peer.send(`${"é".repeat(4096)}!`);
    expect(await peer.closed).toBe(1009);
  });

  it("takes a body of 16 KiB and refuses a larger one, with or without a declared length", async () => {
    const padBody = (bytes) => '{"game":"canasta"}'.padEnd(bytes);
    expect((await open.fetch("/api/v1/rooms", { method: "POST", body: padBody(16_384) })).status).toBe(201);
    for (const large of [padBody(16_385), new Blob([padBody(16_385)]).stream()]) {
      const response = await open.fetch("/api/v1/rooms", {
        method: "POST",
        body: large,
        duplex: "half",
        headers: { connection: "close" },
      });
      expect([response.status, (await response.json()).error.message]).toEqual([413, expect.stringContaining("16384")]);
    }
  });

  it("accepts 200 sockets, and evicts watchers to admit a seat", async () => {
    const code = await open.createTestRoom({ options: { players: 2 } });
    const ada = await open.join(code);
    const first = await open.join(code, { watch: true });
    const others = [];
    for (const _ of range(198)) others.push(await open.join(code, { watch: true, token: first.token }));
    await expect(open.join(code, { watch: true })).rejects.toThrow("4409");
    expect((await open.join(code)).last.you.seat).toBe(1);
    expect((await open.join(code, { token: ada.token })).last.you.seat).toBe(0);
    expect(await Promise.all(others.slice(-2).map(({ closed }) => closed))).toEqual([4409, 4409]);
  });
});

describe("a socket's rate", () => {
  it("allows a burst of 60, then returns retryAfterMs, and responds to every frame", async () => {
    const peer = await limited.join(await limited.createTestRoom());
    const responses = await Promise.all(range(150).map(() => peer.fetchSnapshot()));
    expect(responses.slice(0, 59).filter(({ error }) => error)).toEqual([]);
    const { error } = responses.find((response) => response.error);
    expect(error).toMatchObject({ code: "too-fast", message: expect.stringContaining("20 a second") });
    expect(error.retryAfterMs).toBeLessThanOrEqual(50);
    await expect.poll(() => getResultCode(peer.fetchSnapshot()), { interval: error.retryAfterMs }).toBe("ok");
  });

  it("closes a socket that continues flooding", async () => {
    const peer = await limited.join(await limited.createTestRoom());
    for (const _ of range(1000)) peer.send("{}");
    expect(await peer.closed).toBe(4429);
  });

  it("throttles RoomClient, which retries after the requested delay", async () => {
    const client = await joinRoom({ server: limited.url, code: await limited.createTestRoom() });
    const { rev } = client.snapshot;
    await Promise.all(range(90).map((line) => client.command({ type: "chat", text: `${line}` })));
    expect([client.snapshot.rev, client.snapshot.chat.at(-1).text]).toEqual([rev + 90, "89"]);
    client.close();
  });

  it("is lifted by --no-rate-limit", async () => {
    const peer = await open.join(await open.createTestRoom());
    expect(new Set(await Promise.all(range(300).map(() => getResultCode(peer.fetchSnapshot()))))).toEqual(
      new Set(["ok"]),
    );
  });
});

describe("an address's rate", () => {
  it("is the same on Cloudflare as in the refusals", () => {
    const limits = [...readFileSync("wrangler.toml", "utf8").matchAll(/limit = (\d+), period = 60/g)].map(([, limit]) =>
      Number(limit),
    );
    expect(limits).toEqual([
      LIMITS.roomsPerMinute,
      LIMITS.lookupsPerMinute,
      PLAYER_LIMITS.playersPerMinute,
      PLAYER_LIMITS.guessesPerMinute,
      PLAYER_LIMITS.requestsPerMinute,
    ]);
  });

  it("counts the real address, whatever headers a client sends", async () => {
    const buildSpoofedHeaders = (n) => ({ "CF-Connecting-IP": `192.0.2.${n}`, "X-Forwarded-For": `192.0.2.${n}` });
    expect(await repeatUntilLimited(30, (n) => postRoom(limited, buildSpoofedHeaders(n)))).toMatchObject({
      error: { code: "too-many-requests", params: { limit: 30 } },
      retryAfter: "60",
    });
  });

  it("behind a proxy, counts the address that the proxy adds, and an IPv6 network as one", async () => {
    const buildProxyHeaders = (address) => ({ "X-Forwarded-For": address, "X-Forwarded-Proto": "https" });
    expect(
      (await repeatUntilLimited(30, (n) => postRoom(proxied, buildProxyHeaders(`192.0.2.${n}, 2001:db8::${n + 1}`))))
        .passed,
    ).toBeGreaterThanOrEqual(30);
    expect(await (await postRoom(proxied, buildProxyHeaders("2001:db8:1::1"))).json()).toMatchObject({
      url: expect.stringMatching(/^https:/),
      socketUrl: expect.stringMatching(/^wss:/),
    });
  });

  it("allows 300 look-ups and connects together", async () => {
    const paths = ["", "/socket", "/matches/1"];
    const refused = await repeatUntilLimited(300, (n) => proxied.fetch(`/api/v1/rooms/K7PQ2M${paths[n % 3]}`));
    expect(refused.passed).toBeGreaterThanOrEqual(300);
    expect(refused.error.params.limit).toBe(300);
  });
});
