// Shared configuration of property tests. FUZZ_SEED is an integer or "random"; FUZZ_SCALE multiplies every run count.
import * as fc from "fast-check";

const { FUZZ_SEED = "1", FUZZ_SCALE = "1" } = process.env;
const seed = FUZZ_SEED === "random" ? Math.floor(Math.random() * 2 ** 31) : Number(FUZZ_SEED);
const scale = Number(FUZZ_SCALE);
if (!Number.isInteger(seed)) throw new RangeError(`FUZZ_SEED must be an integer or "random", not "${FUZZ_SEED}"`);
if (!Number.isInteger(scale) || scale < 1) {
  throw new RangeError(`FUZZ_SCALE must be a positive integer, not "${FUZZ_SCALE}"`);
}

/** Returns the parameters for `fc.assert`, which must be awaited. A failure prints the seed, which FUZZ_SEED reproduces. */
export function getFuzzParameters(runCount: number) {
  return { seed, numRuns: runCount * scale };
}

/** The `moveLimit` of an unshrunk match property: more moves than any match that ends. */
export const MAX_MOVES = 20_000;

/** Always generates `MAX_MOVES`, and shrinks like an integer. */
class MoveLimitArbitrary extends fc.Arbitrary<number> {
  readonly #integer = fc.nat(MAX_MOVES);

  generate(): fc.Value<number> {
    return new fc.Value(MAX_MOVES, undefined);
  }

  canShrinkWithoutContext(value: unknown): value is number {
    return this.#integer.canShrinkWithoutContext(value);
  }

  shrink(value: number, context: unknown) {
    return this.#integer.shrink(value, context);
  }
}

/**
 * Asserts `check` for `runCount` random matches. It must derive all randomness from `seed`, and stop after `moveLimit`
 * moves. A failure shrinks to the shortest failing prefix of the match. The first runs use `fixedSeeds`, for tests that
 * also assert coverage.
 */
export function assertMatchProperty(
  runCount: number,
  check: (match: { seed: number; moveLimit: number }) => void,
  fixedSeeds: readonly number[] = [],
): Promise<void> {
  const match = fc.record({ seed: fc.noShrink(fc.noBias(fc.nat())), moveLimit: new MoveLimitArbitrary() });
  const examples = fixedSeeds.map((seed): [{ seed: number; moveLimit: number }] => [{ seed, moveLimit: MAX_MOVES }]);
  return fc.assert(fc.property(match, check), { ...getFuzzParameters(runCount), examples });
}

/** Turns `generate`, which draws from `random`, into an arbitrary that shrinks each of its draws. */
export function toArbitrary<Value>(
  generate: (random: { int(bound: number): number; pick<Item>(items: readonly Item[]): Item }) => Value,
): fc.Arbitrary<Value> {
  return fc.noBias(fc.gen()).map((draw) => {
    const drawInteger = (bound: number) => draw(fc.nat, bound - 1);
    return generate({ int: drawInteger, pick: (items) => items[drawInteger(items.length)] });
  });
}
