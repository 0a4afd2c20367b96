import {
  type CanastaOptions,
  type CanastaOptionsInput,
  findOptionErrors,
  getMaxHandSize,
  type HandAndFootOptions,
  OPTION_LIMITS,
  OPTION_NAMES,
  type OptionError,
  resolveOptions,
} from "./rules/index.ts";

interface Conflict {
  readonly path: (string | number)[];
  readonly message: string;
}

function describeOptionError(reason: OptionError, options: CanastaOptions): Conflict {
  const { handSize } = options;
  switch (reason.kind) {
    case "stock-too-small": {
      const message = `packs: ${reason.packs} leave too small a stock once ${reason.players} players have a hand and a foot of ${handSize}`;
      return { path: ["packs"], message };
    }
    case "no-books":
      return { path: ["cleanToGoOut"], message: "cleanToGoOut and dirtyToGoOut can't both be 0" };
    case "minimum-too-high": {
      const path = "roundMinimums" in options ? ["roundMinimums", reason.band] : ["minimums", reason.band, "points"];
      const message = `${path[0]} asks for ${reason.points} points, which a hand of ${handSize} would hardly ever reach: ${reason.max} at most`;
      return { path, message };
    }
    case "minimum-out-of-reach": {
      const message = `minimums asks for ${reason.points} points, but a hand of ${handSize} and a draw can meld ${reason.max} at most`;
      return { path: ["minimums", reason.band, "points"], message };
    }
  }
}

/** Rejects each field of `input` that the preset does not offer, unless it equals the preset's own value. */
function* findUnsupportedOptions(input: CanastaOptionsInput, { preset, players }: CanastaOptions): Generator<Conflict> {
  const names: readonly string[] = OPTION_NAMES[preset];
  const defaults = new Map(Object.entries(resolveOptions({ preset, ...(names.includes("players") && { players }) })));
  for (const [name, value] of Object.entries(input)) {
    const fixed = JSON.stringify(defaults.get(name));
    if (value === undefined || names.includes(name) || JSON.stringify(value) === fixed) continue;
    const message =
      name === "players" ? `players must be ${fixed} in ${preset}` : `${name} is not an option of ${preset}`;
    yield { path: [name], message };
  }
}

function* findHandAndFootConflicts(options: HandAndFootOptions): Generator<Conflict> {
  const { handSize } = options;
  const { min, max } = OPTION_LIMITS.footSize;
  if (handSize < min || handSize > max) {
    yield { path: ["handSize"], message: `handSize must be from ${min} to ${max} in hand-and-foot` };
  }
  if (options.wildToGoOut > 0 && !options.wildBooks) {
    yield { path: ["wildToGoOut"], message: "wildToGoOut needs wildBooks, without which there are no wild books" };
  }
}

/** Yields the errors of `options` whose values are individually in range but mutually inconsistent. */
export function* findConflicts(input: CanastaOptionsInput, options: CanastaOptions): Generator<Conflict> {
  yield* findUnsupportedOptions(input, options);
  for (const reason of findOptionErrors(options)) {
    // Release 1.0 stored matches with such minimums, so the schema must still accept them.
    if (reason.kind !== "minimum-too-high") yield describeOptionError(reason, options);
  }
  if ("packs" in options) return yield* findHandAndFootConflicts(options);
  const { players, handSize, minimums } = options;
  if (handSize > getMaxHandSize(players)) {
    const message = `handSize ${handSize} leaves too small a stock: ${players} players can have ${getMaxHandSize(players)} cards at most`;
    yield { path: ["handSize"], message };
  }
  for (const [index, { from }] of minimums.entries()) {
    const path = ["minimums", index, "from"];
    if (index === 0 && from !== null) {
      yield { path, message: 'minimums must begin with "from": null, so that every total has a band' };
    } else if (index > 0 && (from === null || from <= (minimums[index - 1]?.from ?? -Infinity))) {
      yield { path, message: `minimums must rise: band ${index + 1} has to start above band ${index}` };
    }
  }
}

/** Returns "field: message" if a new match may not use `options`, or undefined. */
export function validateMatchOptions(options: CanastaOptions): string | undefined {
  const [reason] = findOptionErrors(options);
  if (!reason) return undefined;
  const { path, message } = describeOptionError(reason, options);
  return `${path.join(".")}: ${message}`;
}
