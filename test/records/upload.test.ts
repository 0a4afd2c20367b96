import { globSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseLocalMatch } from "../../src/domain/player/local-match.ts";
import { games } from "../../src/engine/registry.ts";
import { findExceededLimit } from "../../src/protocol/json-limits.ts";
import { PLAYER_LIMITS } from "../../src/protocol/player-limits.ts";

const record = JSON.parse(readFileSync("test/fixtures/releases/1.1.0/matches/starter.json", "utf8"));
const parseBody = (body) => parseLocalMatch(Object.values(games), "player", body, Date.UTC(2027, 0));
/** Returns an upload in which `field` of the record is the JSON text `json`. */
const createBody = (field, json) =>
  JSON.stringify({ record: { ...record, [field]: "@" }, seat: 0 }).replace('"@"', json);
const createArray = (length, item = "0") => `[${Array(length).fill(item)}]`;

it.each([
  ...["actions", "events", "seats", "notes", "stirs", "rulesVersions", "options"].map((field) => [
    field,
    "more than 40000 items",
    createArray(500_000),
  ]),
  ["events", "more than 600000 items in total", createArray(1000, createArray(1000))],
  ["finalView", "deeper than 32", "[".repeat(100_000) + "]".repeat(100_000)],
  ["options", "deeper than 32", `${'{"a":'.repeat(100)}0${"}".repeat(100)}`],
  ["events", /record\.events\[0\]\[0\]: [^;]*$/, createArray(500, createArray(1000))],
  ["startedAt", "record.startedAt", '"yesterday"'],
])("refuses an invalid %s with a 400 that says %s", (field, message, json) => {
  const parseInvalidBody = () => parseBody(createBody(field, json));
  expect(parseInvalidBody).toThrow(message);
  expect(parseInvalidBody).toThrow(expect.objectContaining({ status: 400 }));
});

it.each([
  ["[[1,2],[3]]", undefined],
  [JSON.stringify(['\\"[[[,,,', "\\"]), undefined],
  ["[[[1]]]", "the body is nested deeper than 2 levels"],
  ["[1,[2],3]", "an array or object has more than 2 items"],
  ["[[1,2],[3,4]]", "the body has more than 5 items in total"],
])("applies the limits to %s exactly, ignoring the contents of strings", (json, expected) => {
  expect(findExceededLimit(json, { depth: 2, items: 2, totalItems: 5 })).toBe(expected);
});

it("has limits above those of any golden record scaled to the maximum body size", () => {
  const { localRecordBytes, localRecordShape } = PLAYER_LIMITS;
  for (const file of globSync("test/fixtures/releases/*/matches/*.json")) {
    const json = JSON.stringify(JSON.parse(readFileSync(file, "utf8")));
    const scale = json.length / localRecordBytes;
    const limits = {
      depth: localRecordShape.depth / 2,
      items: localRecordShape.items * scale,
      totalItems: localRecordShape.totalItems * scale,
    };
    expect(findExceededLimit(json, limits), file).toBeUndefined();
  }
});

it.each(["2026-03-01T12:00:00+00:00", "2026-03-01T14:00:00.000000+02:00", "2026-03-01T12:00:00Z"])(
  "normalizes the time %s",
  (time) => {
    const { entry, record: parsed } = parseBody(
      JSON.stringify({ record: { ...record, startedAt: time, endedAt: time }, seat: 0 }),
    );
    expect([parsed.startedAt, entry.endedAt]).toEqual(["2026-03-01T12:00:00.000Z", "2026-03-01T12:00:00.000Z"]);
  },
);
