import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { Stream } from "../../src/engine/random.ts";

const KEY = "ab".repeat(32);

it("draws the words of SHA-256 over the key, a block number and the name", () => {
  const block = createHash("sha256").update(`${KEY}00000001`, "hex").update("deal").digest();
  expect(new Stream(KEY, "deal", 9).int(2 ** 32)).toBe(block.readUInt32BE(4));
});

it("resumes from a stored position", () => {
  const whole = new Stream(KEY, "deal");
  whole.shuffled(range(20));
  const resumed = new Stream(KEY, "deal", whole.position);
  expect(resumed.shuffled(range(20))).toEqual(whole.shuffled(range(20)));
});

it("has no modulo bias for a bound that doesn't divide 2^32", () => {
  const stream = new Stream(KEY, "bias");
  // A plain remainder would put half of these draws in the lowest third.
  const low = range(6000).filter(() => stream.int(3 * 2 ** 30) < 2 ** 30).length;
  expect(low / 6000).toBeCloseTo(1 / 3, 1);
});

it("shuffles into every order about equally often", () => {
  const stream = new Stream(KEY, "orders");
  const orders = Object.groupBy(range(12_000), () => stream.shuffled(["a", "b", "c"]).join(""));
  expect(Object.keys(orders)).toHaveLength(6);
  for (const { length } of Object.values(orders)) expect(Math.abs(length - 2000)).toBeLessThan(150);
});
