import { expect, it } from "vitest";
import { findGame } from "../../src/engine/registry.ts";
import { replayRecord } from "../../src/records/replay.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import asReleased from "../fixtures/releases/1.0.0/matches/one-short.json";
import lobby from "../fixtures/releases/1.0.0/rooms/lobby.json";
import midTurn from "../fixtures/releases/1.0.0/rooms/mid-turn.json";
import beforeTheHand from "../fixtures/releases/1.0.0/rooms/one-short.json";
import { getResultCode } from "../support/peer.ts";
import { evictRoom, get, getRoomStub, join, queryRoom, restoreTables } from "./harness.ts";

/** Restores a room that release 1.0 stored, and connects its first seat. */
async function reopenRoom({ code, dump, seats }) {
  await restoreTables(getRoomStub(code), dump.tables);
  await queryRoom(code, "UPDATE journal SET room = json_set(room, '$.changedAt', ?)", Date.now());
  await evictRoom(code);
  return join(code, { token: seats[0].token });
}

const blindRun = findGame("blind-run");
const getPlayedScore = (events) => events.find(({ type }) => type === "played")?.score;
/** The action that played 240 chips × 26.6 mult, which release 1.0 held as 26.599999999999998. */
const hand = asReleased.events.findIndex((events) => getPlayedScore(events) === 6383) - 1;

it("replays a hand that release 1.0 scored one short, and would not under today's rules", () => {
  const { events } = replayRecord(blindRun, asReleased).steps[hand + 1];
  expect(events.find(({ type }) => type === "played")).toMatchObject({ chips: 240, score: 6383 });
  expect(verifyRecord(blindRun, asReleased).result).toBe("verified");
  expect(verifyRecord(blindRun, { ...asReleased, rulesVersions: [blindRun.version] }).result).toBe("differs");
});

it("scores that hand in full in a match that runs across the upgrade, whose record verifies", async () => {
  const peer = await reopenRoom(beforeTheHand);
  expect(getPlayedScore((await peer.act(asReleased.actions[hand].action)).events)).toBe(6384);
  await evictRoom(beforeTheHand.code);
  await peer.command("resign");
  const record = await get(`/rooms/${beforeTheHand.code}/matches/1`);
  expect(record.rulesVersions).toEqual([1, blindRun.version]);
  expect(record.actions.slice(hand).map(({ action }) => action.type)).toEqual(["revise", "play", "resign"]);
  expect(verifyRecord(blindRun, record).result).toBe("verified");
});

it.each([
  ["lobby", lobby],
  ["match", midTurn],
])("gives a stored %s every option that has been added since, and writes today's format", async (_stage, room) => {
  const peer = await reopenRoom(room);
  const stored = room.seats[0].snapshot.options;
  const today = findGame("canasta").optionsSchema.parse(stored);
  expect([stored.takeBack, today.takeBack]).toEqual([undefined, false]);
  expect(peer.getLatest("options")).toEqual(today);
  expect(await getResultCode(peer.command("chat", { text: "Still here" }))).toBe("ok");
  expect(await queryRoom(room.code, "SELECT format FROM journal ORDER BY id DESC LIMIT 1")).toEqual([{ format: 3 }]);
  await evictRoom(room.code);
  expect((await peer.fetchSnapshot()).view).toEqual(peer.frames[0].view);
});
