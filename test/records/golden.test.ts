import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { findGame } from "../../src/engine/registry.ts";
import { matchRecordSchema } from "../../src/protocol/record.ts";
import { verifyRecord } from "../../src/records/verify.ts";

const golden = globSync("test/fixtures/releases/*/matches/*.json").map((file) => ({
  file,
  record: matchRecordSchema.parse(JSON.parse(readFileSync(file, "utf8"))),
}));

// If this fails, a released rule has changed. Put the change behind a new revision of the game's rules.
it.each(golden)("replays $file as it was played", ({ record }) => {
  const verification = verifyRecord(findGame(record.game), record);
  expect(verification.result, verification.message).toBe("verified");
});

it("has golden matches of both games from the first release", () => {
  const first = golden.filter(({ file }) => file.includes("1.0.0"));
  expect(new Set(first.map(({ record }) => record.game))).toEqual(new Set(["canasta", "blind-run"]));
  expect(first.length).toBeGreaterThanOrEqual(7);
});
