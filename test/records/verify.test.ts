import { createHmac } from "node:crypto";
import { describe, expect, it } from "vitest";
import { findGame } from "../../src/engine/registry.ts";
import { computeCommitment, deriveDealKey, deriveMatchKey } from "../../src/records/seed.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import { Table } from "../support/table.ts";

const OTHER_SEED = "11".repeat(32);

it("derives the protocol's example commitment and key", () => {
  const seed = Buffer.from(Array.from({ length: 32 }, (_, byte) => byte)).toString("hex");
  expect(computeCommitment(seed)).toBe("630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd");
  expect(deriveMatchKey(seed, [{ entropy: "aa".repeat(16) }, { entropy: "bb".repeat(16) }])).toBe(
    "a75212b041f3bad423cf5b163091aa974e48b4e10eba71968acfcb1234392924",
  );
});

it("derives a deal key that differs from the public commitment, even without stirs", () => {
  const commitment = computeCommitment(OTHER_SEED);
  expect(deriveMatchKey(OTHER_SEED, [])).toBe(commitment);
  expect(deriveDealKey(OTHER_SEED, [])).toBe(
    createHmac("sha256", Buffer.from(OTHER_SEED, "hex")).update(commitment, "hex").digest("hex"),
  );
});

describe.each([
  ["canasta", { target: 1000 }],
  ["blind-run", {}],
  ["blind-run", { players: 2 }],
])("a record of %s with %j", (id, options) => {
  const game = findGame(id);
  const original = new Table(id, options).playOut();
  const verifyAfter = (tamper, evidence = undefined) => {
    const record = structuredClone(original);
    tamper(record);
    return verifyRecord(game, record, evidence);
  };

  it("verifies, also with its keys in another order", () => {
    const reverseKeys = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const evidence = { commitment: original.commitment, entropy: "ab".repeat(16) };
    expect(verifyRecord(game, JSON.parse(JSON.stringify(original, reverseKeys)), evidence).result).toBe("verified");
  });

  it.each([
    ["seed", (record) => Object.assign(record, { seed: OTHER_SEED })],
    [
      "seed and commitment",
      (record) => Object.assign(record, { seed: OTHER_SEED, commitment: computeCommitment(OTHER_SEED) }),
    ],
    ["stir", (record) => Object.assign(record.stirs[0], { entropy: "cd".repeat(16) })],
    ["seat of a stir", (record) => Object.assign(record.stirs[0], { seat: 1 })],
    ["list of stirs", (record) => record.stirs.pop()],
    ["seat of an action", (record) => Object.assign(record.actions[2], { seat: 7 })],
    ["type of an action", (record) => Object.assign(record.actions[2].action, { type: "cheat" })],
    ["last action", (record) => record.actions.pop()],
    ["number of actions", (record) => record.actions.push(record.actions[0])],
    ["outcome", (record) => Object.assign(record.outcome, { winners: [0, 1, 2] })],
    ["score", (record) => Object.assign(record.outcome, { scores: record.seats.map(() => -7) })],
    ["event", (record) => Object.assign(record.events.findLast(({ length }) => length)[0], { novelty: 1 })],
    ["claim that someone left", (record) => Object.assign(record.seats[0], { left: true })],
    ["count of moves played for a seat", (record) => Object.assign(record.seats[0], { movesPlayedFor: 3 })],
    ["final view", (record) => Object.assign(record.finalView, { phase: "other" })],
    ["claim to be seeded", (record) => Object.assign(record, { seeded: true })],
  ])("differs with a changed %s", (_what, tamper) => {
    expect(verifyAfter(tamper).result).toBe("differs");
  });

  it("differs if the commitment or the stir from the lobby was replaced", () => {
    expect(verifyAfter(() => {}, { commitment: OTHER_SEED }).at).toBe("remembered-commitment");
    expect(verifyAfter(() => {}, { entropy: "cd".repeat(16) }).at).toBe("remembered-stir");
  });

  it("is reported as other-rules, not as differing, if it was played under newer rules", () => {
    const newer = game.version + 1;
    expect(verifyAfter((record) => Object.assign(record, { rulesVersions: [newer] })).result).toBe("other-rules");
    const addRevision = (record) => {
      record.rulesVersions.push(newer);
      record.actions.splice(3, 0, { seat: null, action: { type: "revise", revision: newer } });
    };
    expect(verifyAfter(addRevision).result).toBe("other-rules");
  });

  it.each([[[0]], [[-1]], [[0, 1]], [[1, 1]], [[99, 1]], [[0, 99]], [[1, 99]]])(
    "is reported as differing if it lists the revisions %j",
    (rulesVersions) => {
      expect(verifyAfter((record) => Object.assign(record, { rulesVersions })).result).toBe("differs");
    },
  );

  it("verifies with a view field that this release does not know", () => {
    expect(verifyAfter(({ finalView }) => Object.assign(finalView, { novelty: 1 })).result).toBe("verified");
  });

  const reduceEvents = (record) =>
    Object.assign(record, { events: record.events.map((events) => events.map(({ type }) => ({ type }))) });

  it.each([
    ["events reduced to their types", reduceEvents],
    ["an empty final view", (record) => Object.assign(record, { finalView: {} })],
    ["no final view", (record) => delete record.finalView],
    ["no scores", (record) => delete record.outcome.scores],
    ["reduced events, posing as release 1.0", (record) => delete reduceEvents(record).startedAt],
  ])("differs with %s", (_what, tamper) => {
    expect(verifyAfter(tamper).result).toBe("differs");
  });

  it("differs without any one field of the final view or of the last events", () => {
    for (const getObject of [(record) => record.finalView, (record) => record.events.at(-1)[0]])
      for (const name of Object.keys(JSON.parse(JSON.stringify(getObject(original)))))
        expect(verifyAfter((record) => delete getObject(record)[name]).result, name).toBe("differs");
  });

  it("says that names are not covered", () => {
    expect(verifyAfter(() => {}).message).toMatch(/Names.* not covered/);
  });
});

it("reports the action at which a different legal discard was substituted", () => {
  const record = new Table("canasta", { target: 1000 }).playOut();
  const index = record.actions.findIndex(
    ({ action }, at) =>
      action.type === "discard" &&
      record.events[at].some((event) => event.type === "drew" && event.cards[0] !== action.card),
  );
  record.actions[index].action.card = record.events[index].find(({ type }) => type === "drew").cards[0];
  expect(verifyRecord(findGame("canasta"), record)).toMatchObject({
    at: "action",
    message: expect.stringContaining(`Action ${index + 1} `),
  });
});

it("uses a typed seed in place of the random one, and sets seeded", () => {
  const playSeeded = (seed) => {
    const table = new Table("blind-run", { preset: "starter", seed: "lucky" }, { seed });
    expect(() => table.command("stir", { entropy: "ab".repeat(16) })).toThrow("takes no stirs");
    table.command("start");
    table.move();
    return table.command("resign").record;
  };
  expect(playSeeded("one")).toEqual(playSeeded("another"));
  expect(playSeeded("one")).toMatchObject({ seeded: true, stirs: [] });
});
