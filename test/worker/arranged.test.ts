import { env, listDurableObjectIds } from "cloudflare:test";
import { describe, expect, it } from "vitest";
import { newToken } from "../../src/client/secrets.ts";
import { findGame } from "../../src/engine/registry.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { getResultCode, playOneMove } from "../support/peer.ts";
import { createTestRoom, evictRoom, get, join, post, startMatch } from "./harness.ts";

const TOKEN = "a".repeat(22);
const BOT = { bot: "standard" };

it("keeps seats, a name and a host for a room that is evicted before anyone comes", async () => {
  const [host, ada] = [newToken(), newToken()];
  const seats = [{ token: ada, name: " Ada " }, BOT, null, { bot: "easy" }];
  const code = await createTestRoom({
    name: "<b>Thursday</b>",
    hostToken: host,
    seats,
    startWhenFull: true,
    settings: { fixed: true },
  });
  await evictRoom(code);
  const summary = await get(`/rooms/${code}`);
  expect(summary).toMatchObject({
    name: "<b>Thursday</b>",
    settings: { fixed: true },
    seats: [{ name: "Ada" }, {}, null, { level: "easy" }],
  });
  const organiser = await join(code, { token: host, watch: true });
  expect(organiser.last.you).toMatchObject({ host: true, seat: null });
  expect(await getResultCode(organiser.command("removeSeat", { seat: 1 }))).toBe("fixed");
  expect((await join(code, { name: "Cy" })).last.you.seat).toBe(2);
  await join(code, { token: ada });
  expect((await organiser.fetchSnapshot()).room.status).toBe("playing");
  expect(JSON.stringify(summary) + organiser.texts.join()).not.toContain(ada);
});

it.each([
  ["name", { name: "x".repeat(61) }],
  ["name", { name: " \u2800" }],
  ["name", { name: 7 }],
  ["hostToken", { hostToken: "short" }],
  ["seats", { seats: [null, null] }],
  ["seats", { seats: "all" }],
  ["seats[1].token", { seats: [{ token: TOKEN }, { token: TOKEN }, null, null] }],
  ["seats[0].token", { seats: [{ token: "no" }, null, null, null] }],
  ["seats[2].name", { seats: [null, null, { token: TOKEN, name: "x".repeat(25) }, null] }],
  ["seats[0].bot", { seats: [{ bot: "genius" }, null, null, null] }],
  ["seats[3]", { seats: [null, null, null, { token: TOKEN, ...BOT }] }],
  ["seats[0]", { seats: [{ name: "Ada" }, null, null, null] }],
  ["startWhenFull", { startWhenFull: "yes" }],
  ["settings.fixed", { settings: { fixed: 1 } }],
  ["deal.room", { deal: { room: "nonsense", match: 1 } }],
  ["deal.match", { deal: { room: "K7PQ2M", match: 0 } }],
])("names the field %s in refusing %j, and makes no room", async (field, body) => {
  const before = await listDurableObjectIds(env.ROOM);
  const response = await post({ game: "canasta", ...body });
  expect([response.status, (await response.json()).error.message]).toEqual([400, expect.stringContaining(field)]);
  expect(await listDurableObjectIds(env.ROOM)).toHaveLength(before.length);
});

describe("the same deal", () => {
  async function playToEnd(body) {
    const { code, host, peers } = await startMatch(1, body);
    await playOneMove(peers);
    await host.command("resign");
    return get(`/rooms/${code}/matches/1`);
  }

  it.each([
    [{ game: "canasta", options: { preset: "classic" } }],
    [{ game: "blind-run", options: { deck: "ghost" } }],
    [{ game: "blind-run", options: { seed: "typed" } }],
  ])("as an ended match of %j gives the same cards, and a record that says so", async (body) => {
    const first = await playToEnd(body);
    const deal = { room: first.code, match: 1 };
    const second = await playToEnd({ game: body.game, deal: { ...deal, room: deal.room.toLowerCase() } });
    expect([second.events, second.options, second.sameDealAs]).toEqual([first.events, first.options, deal]);
    expect(verifyRecord(findGame(body.game), second).result).toBe("verified");
  });

  it("is refused until the match has ended, for another game, and with options that deal other cards", async () => {
    const { code, host } = await startMatch(1);
    const getError = async (body) => {
      const response = await post({ game: "canasta", deal: { room: code, match: 1 }, ...body });
      const { error } = await response.json();
      expect(error.message).toContain("deal");
      return [response.status, error.code];
    };
    expect(await getError({})).toEqual([409, "not-finished"]);
    await host.command("resign");
    expect(await getError({ deal: { room: code, match: 2 } })).toEqual([404, "no-such-match"]);
    expect(await getError({ deal: { room: "AAAAAA", match: 1 } })).toEqual([404, "no-such-room"]);
    expect(await getError({ game: "blind-run" })).toEqual([400, "bad-request"]);
    expect(await getError({ options: { players: 2 } })).toEqual([400, "other-cards"]);
  });
});
