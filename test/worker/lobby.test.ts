import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { displayName } from "../../src/protocol/text.ts";
import { computeCommitment } from "../../src/records/seed.ts";
import { getResultCode } from "../support/peer.ts";
import { connect, createTestRoom, get, join } from "./harness.ts";

const listNames = ({ room }) => room.seats.map((seat) => seat?.name ?? null);

describe("hello", () => {
  it("seats people from the lowest seat, makes the first the host, and lets the rest watch", async () => {
    const code = await createTestRoom({ options: { players: 2 } });
    const [watcher, ada, bo, late] = [
      await join(code, { watch: true }),
      await join(code),
      await join(code),
      await join(code),
    ];
    expect([watcher, ada, bo, late].map(({ last }) => [last.you.seat, last.you.host])).toEqual([
      [null, false],
      [0, true],
      [1, false],
      [null, false],
    ]);
    await ada.fetchSnapshot();
    expect(ada.getLatest("watchers").map(({ id }) => id)).toEqual([watcher.last.you.id, late.last.you.id]);
    expect(ada.last.view).toBeNull();
  });

  it("gives the last seat to exactly one of ten who race for it", async () => {
    const code = await createTestRoom({ options: { players: 2 } });
    await join(code);
    const contenders = await Promise.all(range(10).map(() => connect(code)));
    const seats = (await Promise.all(contenders.map((peer) => peer.hello()))).map(({ you }) => you.seat);
    expect(seats.filter((seat) => seat !== null)).toEqual([1]);
  });

  it("gives a free seat to exactly one of ten watchers who sit at once", async () => {
    const code = await createTestRoom();
    const contenders = await Promise.all(range(10).map(() => join(code, { watch: true })));
    const resultCodes = await Promise.all(contenders.map((peer) => getResultCode(peer.command("sit", { seat: 2 }))));
    expect(resultCodes.sort()).toEqual(["ok", ...Array(9).fill("seat-taken")]);
  });

  it.each([
    [{ type: "command", id: "c", command: { type: "start" } }, 4400],
    ["{", 4400],
    [{ type: "hello", protocol: 1, token: "short" }, 4400],
    [{ type: "hello", protocol: 2, token: "a".repeat(22), novelty: true }, 4426],
  ])("closes a socket whose first frame is %j, and sends it nothing", async (frame, closeCode) => {
    const code = await createTestRoom();
    const peer = await connect(code);
    await join(code);
    peer.send(frame);
    expect(await peer.closed).toBe(closeCode);
    expect(peer.frames).toEqual([]);
  });

  it("refuses a long name with its limit, and takes a shorter one on the same socket", async () => {
    const peer = await connect(await createTestRoom());
    expect((await peer.hello({ name: "x".repeat(25) })).error).toMatchObject({
      code: "name-too-long",
      params: { limit: 24 },
    });
    const family = "👨‍👩‍👧‍👦".repeat(24);
    expect(listNames(await peer.hello({ name: family }))[0]).toBe(family);
  });

  it("disambiguates even a name that imitates a twin number", async () => {
    const code = await createTestRoom();
    for (const name of ["Ada (2)", "Ada", "Ada", "Ada (3)"]) await join(code, { name });
    expect((await get(`/rooms/${code}`)).seats.map(displayName)).toEqual(["Ada (2)", "Ada", "Ada (3)", "Ada (3) (2)"]);
  });

  it("numbers people who share a name, however it was typed", async () => {
    const code = await createTestRoom();
    await join(code, { name: "Žofie" });
    await join(code, { name: "  Z\u030cofie\n" });
    const { last } = await join(code, { name: "žofie" });
    expect(last.room.seats.slice(0, 3).map(({ name, twin }) => [name, twin])).toEqual([
      ["Žofie", undefined],
      ["Žofie", 2],
      ["žofie", 3],
    ]);
  });
});

describe("the lobby", () => {
  it("lets people choose their partner by changing seat", async () => {
    const code = await createTestRoom();
    const [ada, bo] = [await join(code), await join(code, { name: "Bo" })];
    expect(listNames(await bo.command("sit", { seat: 2 }))).toEqual(["Ada", null, "Bo", null]);
    expect(await getResultCode(ada.command("sit", { seat: 2 }))).toBe("seat-taken");
    expect(await getResultCode(ada.command("sit", { seat: 4 }))).toBe("no-such-seat");
    expect((await ada.command("sit", { seat: 3 })).you).toMatchObject({ seat: 3, host: true });
  });

  it("keeps people and drops bots when the table shrinks, and refuses to drop people", async () => {
    const code = await createTestRoom();
    const [ada, bo] = [await join(code), await join(code, { name: "Bo" })];
    await bo.command("sit", { seat: 3 });
    await ada.command("addBot", { seat: 1, level: "easy" });
    const shrunk = await ada.command("setOptions", { options: { players: 2 } });
    expect(listNames(shrunk)).toEqual(["Ada", "Bo"]);
    expect(shrunk.options).toMatchObject({ players: 2, handSize: 15 });
    await ada.command("setOptions", { options: { players: 3 } });
    await join(code, { name: "Cy" });
    expect(await getResultCode(ada.command("setOptions", { options: { players: 2, target: 500 } }))).toBe(
      "too-few-seats",
    );
    expect((await get(`/rooms/${code}`)).options).toMatchObject({ players: 3, target: 10_000 });
  });

  it("starts only with every seat filled, and then freezes the options", async () => {
    const host = await join(await createTestRoom({ options: { players: 2 } }));
    expect((await host.command("start")).error).toMatchObject({ code: "seats-empty", params: { free: 1 } });
    await host.command("addBot", { seat: 1 });
    expect((await host.command("start")).room.status).toBe("playing");
    expect(await getResultCode(host.command("setOptions", { options: {} }))).toBe("not-in-lobby");
    expect(await getResultCode(host.command("start"))).toBe("not-in-lobby");
  });

  it("applies a resent command once, though its sender has changed between watching and sitting", async () => {
    const code = await createTestRoom();
    const [ada, bo] = [await join(code), await join(code, { watch: true })];
    const requests = [
      ["chat", { text: "hi" }, "one"],
      ["sit", { seat: 1 }, "two"],
      ["leave", {}, "three"],
      ["sit", { seat: 2 }, "four"],
    ];
    for (const count of [1, 2, 3, 4]) {
      await bo.command(...requests[count - 1]);
      const { rev } = await ada.command("chat", { text: "next" });
      for (const request of requests.slice(0, count))
        expect(await bo.command(...request)).toMatchObject({ ack: request[2], rev });
    }
  });

  it("passes the host's role on when the host leaves", async () => {
    const code = await createTestRoom();
    const [ada, bo] = [await join(code), await join(code)];
    expect((await ada.command("leave")).you).toMatchObject({ seat: null, host: false });
    expect((await bo.fetchSnapshot()).you.host).toBe(true);
  });

  it("admits known tokens only once it is locked", async () => {
    const code = await createTestRoom();
    const [host, watcher] = [await join(code), await join(code, { watch: true })];
    await host.command("lock", { locked: true });
    await expect(join(code)).rejects.toThrow("4403");
    expect((await join(code, { token: watcher.token })).last.room.locked).toBe(true);
    await host.command("lock", { locked: false });
    expect((await join(code)).last.you.seat).toBe(1);
  });

  it("commits to a seed, and mixes in one stir for each person, in the order received", async () => {
    const code = await createTestRoom({ options: { players: 2 } });
    const [ada, bo, watcher] = [await join(code), await join(code), await join(code)];
    const { commitment } = ada.last.room;
    expect((await bo.command("stir", { entropy: "bb".repeat(16) })).you.stirred).toBe(true);
    await ada.command("stir", { entropy: "aa".repeat(16) });
    expect(await getResultCode(ada.command("stir", { entropy: "cc".repeat(16) }))).toBe("already-stirred");
    expect(await getResultCode(watcher.command("stir", { entropy: "cc".repeat(16) }))).toBe("not-seated");
    await ada.command("start");
    await ada.command("resign");
    const record = await get(`/rooms/${code}/matches/1`);
    expect([record.commitment, computeCommitment(record.seed)]).toEqual([commitment, commitment]);
    expect(record.stirs).toEqual([
      { seat: 1, entropy: "bb".repeat(16) },
      { seat: 0, entropy: "aa".repeat(16) },
    ]);
    const again = await ada.command("rematch");
    expect(again).toMatchObject({
      you: { seat: 0, stirred: false },
      room: { status: "lobby", match: 2, outcome: null },
      view: null,
    });
    expect(again.room.commitment).not.toBe(commitment);
  });
});

describe("chat", () => {
  it("retains the last thirty lines for later connections, and is not resent with other changes", async () => {
    const code = await createTestRoom();
    const ada = await join(code);
    for (const line of range(32)) await ada.command("chat", { text: ` <b>${line}</b> ` });
    const { chat } = (await join(code)).last;
    expect(chat.map(({ text }) => text)).toEqual(range(30).map((line) => `<b>${line + 2}</b>`));
    expect(chat[0]).toMatchObject({ seat: 0, from: { name: "Ada" } });
    expect(await ada.command("addBot", { seat: 3 })).not.toHaveProperty("chat");
  });

  it("measures a line in graphemes", async () => {
    const ada = await join(await createTestRoom());
    expect(await getResultCode(ada.command("chat", { text: "👍🏽".repeat(500) }))).toBe("ok");
    expect((await ada.command("chat", { text: "a".repeat(501) })).error.message).toContain("500");
    expect(await getResultCode(ada.command("chat", { text: " \n\u200b" }))).toBe("empty-text");
  });
});
