import { env, listDurableObjectIds } from "cloudflare:test";
import { describe, expect, it } from "vitest";
import { connect, createTestRoom, fetchPath, get, join, post, queryRoom, startMatch } from "./harness.ts";

describe("creating a room", () => {
  it("responds with a code, an invite link and a socket address", async () => {
    const response = await post({
      game: "canasta",
      options: { preset: "classic", target: 1000 },
      locationHint: "weur",
    });
    expect(response.status).toBe(201);
    const { code, ...links } = await response.json();
    expect(links).toEqual({
      url: `https://baize.test/r/${code}`,
      socketUrl: `wss://baize.test/api/v1/rooms/${code}/socket`,
    });
    expect(await get(`/rooms/${code}`)).toMatchObject({
      code,
      game: "canasta",
      status: "lobby",
      match: 1,
      seats: [null, null, null, null],
      options: { preset: "classic", target: 1000, meldsNeedCanasta: false, handSize: 11 },
    });
  });

  it.each([
    [{}, "bad-request", "game"],
    [{ game: "bridge" }, "no-such-game", "canasta"],
    [{ game: "constructor" }, "no-such-game", "canasta"],
    [{ game: "canasta", colour: "red" }, "bad-request", "colour"],
    [{ game: "canasta", options: [] }, "bad-request", "options"],
    [{ game: "canasta", options: { players: 5 } }, "bad-options", "options.players"],
    [{ game: "canasta", options: { handSize: 27 } }, "bad-options", "options.handSize"],
    [{ game: "canasta", settings: { turnSeconds: 1 } }, "bad-request", "settings.turnSeconds"],
    [{ game: "canasta", locationHint: "moon" }, "bad-request", "locationHint"],
  ])("refuses %j and names the cause", async (body, code, named) => {
    const response = await post(body);
    expect(response.status).toBe(400);
    expect((await response.json()).error).toMatchObject({ code, message: expect.stringContaining(named) });
  });
});

describe("finding a room", () => {
  it("takes its code in lower case, with spaces or a hyphen", async () => {
    const code = await createTestRoom();
    for (const typed of [
      code.toLowerCase(),
      `${code.slice(0, 3)}%20${code.slice(3)}`,
      `${code.slice(0, 3)}-${code.slice(3)}`,
    ]) {
      expect((await get(`/rooms/${typed}`)).code).toBe(code);
      expect((await join(typed)).last.room.code).toBe(code);
    }
  });

  it("never lets a malformed code reach an object", async () => {
    const before = await listDurableObjectIds(env.ROOM);
    for (const code of ["O0O0O0", "K7PQ2", "K7PQ2MM", "%00", "__proto__"]) {
      expect((await get(`/rooms/${code}`)).error.code).toBe("bad-code");
      expect((await get(`/rooms/${code}/matches/1`)).error.code).toBe("bad-code");
      expect(await (await connect(code)).closed).toBe(4404);
    }
    expect(await listDurableObjectIds(env.ROOM)).toHaveLength(before.length);
  });

  it("creates no table for an unknown code", async () => {
    expect((await fetchPath("/api/v1/rooms/K7PQ2M")).status).toBe(404);
    expect(await (await connect("K7PQ2M")).closed).toBe(4404);
    expect(await queryRoom("K7PQ2M", "SELECT name FROM sqlite_master")).toEqual([]);
  });
});

describe("records", () => {
  it("are withheld until the match ends, and outlast a rematch", async () => {
    const { code, host } = await startMatch(1);
    const getStatus = async (n) => (await fetchPath(`/api/v1/rooms/${code}/matches/${n}`)).status;
    expect([await getStatus(0), await getStatus("x"), await getStatus(1), await getStatus(2)]).toEqual([
      400, 400, 409, 404,
    ]);
    await host.command("resign");
    const record = await get(`/rooms/${code}/matches/1`);
    expect(record.actions.at(-1)).toEqual({ seat: null, action: { type: "resign", seat: 0 } });
    expect(record.outcome.winners).toEqual([1, 3]);

    await host.command("rematch");
    expect(await getStatus(2)).toBe(409);
    await host.command("start");
    expect(await getStatus(2)).toBe(409);
    await host.command("resign");
    expect(await get(`/rooms/${code}/matches/1`)).toEqual(record);
    expect((await get(`/rooms/${code}/matches/2`)).seed).not.toBe(record.seed);
  });
});

it("refuses an unknown route, and a socket route without an upgrade, with the standard error body", async () => {
  expect((await get("/nothing")).error.code).toBe("no-such-route");
  expect((await get(`/rooms/${await createTestRoom()}/socket`)).error.code).toBe("upgrade-required");
});
