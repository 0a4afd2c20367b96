import { describe, expect, it, vi } from "vitest";
import { findGame } from "../../src/engine/registry.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { getResultCode, playOneMove, playToEnd } from "../support/peer.ts";
import { breakWrites, evictRoom, get, join, queryRoom, startMatch } from "./harness.ts";

describe("an action", () => {
  it("is acknowledged to its sender alone, and shown to each seat and watcher in its own way", async () => {
    const { code, peers, getMover } = await startMatch(4);
    const watcher = await join(code);
    const player = getMover();
    const before = player.last;
    const response = await player.act({ type: "draw" }, { id: "a1" });
    expect(response).toMatchObject({ ack: "a1", rev: before.rev + 1, you: { step: before.you.step + 1 } });
    expect(response.events.find(({ type }) => type === "drew").cards).toHaveLength(1);
    expect(response).not.toHaveProperty("options");
    for (const other of [...peers.filter((peer) => peer !== player), watcher]) {
      const observed = await other.until(({ rev }) => rev === response.rev);
      expect(observed).not.toHaveProperty("ack");
      expect(observed.events.find(({ type }) => type === "drew")).not.toHaveProperty("cards");
      expect(observed.view.hand).toHaveLength(other === watcher ? 0 : 11);
    }
  });

  it("is applied once however often it is sent, also after an eviction and on another socket", async () => {
    const { code, getMover } = await startMatch(4);
    const player = getMover();
    const frame = { type: "act", id: "once", step: player.last.you.step, action: { type: "draw" } };
    const { rev, view } = await player.request(frame);
    expect(await player.request(frame)).toMatchObject({ ack: "once", rev, view });
    await evictRoom(code, { webSockets: "close" });
    const back = await join(code, { token: player.token });
    expect(await back.request(frame)).toMatchObject({ ack: "once", rev, view });
    expect(await getResultCode(back.request({ ...frame, id: "twice" }))).toBe("stale-step");
  });

  it("that is refused changes nothing, and its id can be used again", async () => {
    const { code, peers, getMover } = await startMatch(4);
    const stored = await queryRoom(code, "SELECT * FROM journal");
    const waiting = peers.find((peer) => peer !== getMover());
    expect(await getResultCode(waiting.act({ type: "draw" }))).toBe("not-your-turn");
    expect(await getResultCode(getMover().act({ type: "fly" }, { id: "x" }))).toBe("bad-action");
    expect(await queryRoom(code, "SELECT * FROM journal")).toEqual(stored);
    expect((await getMover().act({ type: "draw" }, { id: "x" })).view.phase).toBe("play");
  });

  it("that can't be stored is not broadcast, and the room continues from its stored state", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const { code, peers, getMover } = await startMatch(4);
    const { rev } = getMover().last;
    const restoreWrites = await breakWrites(code);
    expect(await getResultCode(getMover().act({ type: "draw" }))).toBe("not-stored");
    expect(await getResultCode(getMover().command("chat", { text: "lost" }))).toBe("not-stored");
    for (const peer of peers) expect((await peer.fetchSnapshot()).rev).toBe(rev);
    expect(JSON.parse(log.mock.calls[0][0])).toEqual({
      level: "error",
      code: "not-stored",
      room: code,
      during: "act",
      cause: expect.stringContaining("SQLITE_CONSTRAINT"),
      stack: expect.arrayContaining([expect.stringContaining("Store.save")]),
    });
    await restoreWrites();
    await evictRoom(code);
    expect((await getMover().act({ type: "draw" })).rev).toBe(rev + 1);
    expect((await join(code)).last.chat).toEqual([]);
  });
});

describe("a match", () => {
  it("continues in mid-turn after an eviction, on the same sockets", async () => {
    const { code, peers, getMover } = await startMatch(4);
    const player = getMover();
    const { view } = await player.act({ type: "draw" });
    await evictRoom(code);
    const after = await player.act({ type: "discard", card: view.hand[0] });
    expect(after.view.pile.top).toBe(view.hand[0]);
    expect(after.room.seats.every(({ online }) => online)).toBe(true);
    for (const peer of peers) await peer.until(({ rev }) => rev === after.rev);
  });

  it.each([
    ["canasta", 4, { target: 500 }],
    ["canasta", 1, { target: 1500, players: 3 }],
    ["blind-run", 1, { stake: "gold" }],
  ])("of %s for %i with %j finishes though the room is evicted after every action", async (game, people, options) => {
    const { code, peers } = await startMatch(people, { game, options });
    await playToEnd(peers, () => evictRoom(code));
    expect(verifyRecord(findGame(game), await get(`/rooms/${code}/matches/1`)).result).toBe("verified");
    const revs = peers[0].frames.map(({ rev }) => rev);
    expect(revs).toEqual(revs.toSorted((a, b) => a - b));
  });

  it("gives every bot's move a snapshot of its own", async () => {
    const { code, peers, host } = await startMatch(1, { options: { target: 500 } });
    await playToEnd(peers);
    const { actions } = await get(`/rooms/${code}/matches/1`);
    expect(host.frames.filter(({ events }) => events?.length > 0)).toHaveLength(actions.length + 1);
  });

  it("sends earlier score sheets to a later connection", async () => {
    const { code, peers, host } = await startMatch(1);
    while (host.last.view.round < 3) await playOneMove(peers);
    await evictRoom(code);
    const { history } = (await join(code)).last;
    expect(history.map(({ sheet }) => sheet.round)).toEqual([1, 2]);
    expect(host.frames.flatMap((frame) => [...(frame.history ?? []), ...(frame.moreHistory ?? [])])).toEqual(history);
    await host.command("resign");
    expect((await host.command("rematch")).history).toEqual([]);
    await evictRoom(code);
    expect((await join(code)).last.history).toEqual([]);
  });

  it("never decreases a step, even through a rematch with seats swapped", async () => {
    const { peers, host } = await startMatch(2, { options: { players: 3 } });
    for (let moves = 0; moves < 3; moves++) await playOneMove(peers);
    await host.command("resign");
    await host.command("rematch");
    await host.command("removeSeat", { seat: 2 });
    await peers[1].command("sit", { seat: 2 });
    const steps = peers[1].frames.map(({ you }) => you.step);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
  });
});

describe("a hint", () => {
  it("goes only to whoever asked, and changes nothing", async () => {
    const { peers, getMover } = await startMatch(4);
    const waiting = peers.find((peer) => peer !== getMover());
    const { rev } = waiting.last;
    expect(await getMover().command("hint")).toMatchObject({
      rev,
      hint: { type: expect.stringMatching(/draw|takePile/) },
    });
    expect(await getResultCode(waiting.command("hint"))).toBe("not-to-act");
    expect(waiting.frames.some((frame) => frame.hint)).toBe(false);
  });

  it("is refused in a room that turned hints off", async () => {
    const { getMover } = await startMatch(4, { settings: { hints: false } });
    expect(await getResultCode(getMover().command("hint"))).toBe("hints-off");
  });
});
