import * as z from "zod";
import type { BlindRunAction } from "./rules/actions.ts";
import { PRESETS } from "./rules/catalogue/presets.ts";
import { CHALLENGE_IDS, DECK_IDS, PRESET_IDS, STAKE_IDS, VERSUS_FORMATS } from "./rules/ids.ts";
import {
  type BlindRunOptions,
  type BlindRunOptionsInput,
  DEFAULT_LIVES,
  MAX_LIVES,
  MAX_SEED_LENGTH,
} from "./rules/options.ts";

const DEFAULTS = { deck: "red", stake: "white" } as const;
const VERSUS_FIELDS = ["format", "lives", "clocks", "duelClock"] as const;

/** Normalizes Unicode, white space and case, so that equivalent input gives the same seed. */
function normalizeSeed(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\s\p{Cf}]/gu, "")
    .toUpperCase()
    .normalize("NFKC");
}

const seedSchema = z
  .string()
  .overwrite(normalizeSeed)
  .max(MAX_SEED_LENGTH, `A seed has at most ${MAX_SEED_LENGTH} characters`)
  .describe("Makes a solo run repeatable. Case and spaces don't matter, and a blank one means a random run.");

const inputSchema = z.strictObject({
  preset: z.enum(PRESET_IDS).default("standard").describe("`starter` is the blinds alone: no money, shop or bosses."),
  players: z.literal([1, 2]).default(1).describe("2 is versus: both play the same seed."),
  deck: z.enum(DECK_IDS).default(DEFAULTS.deck),
  stake: z.enum(STAKE_IDS).default(DEFAULTS.stake),
  challenge: z
    .enum(CHALLENGE_IDS)
    .optional()
    .describe("A starting kit and changed rules, on the default deck and stake."),
  seed: seedSchema.optional(),
  format: z.enum(VERSUS_FORMATS).optional().describe("Versus only. `attrition` by default."),
  lives: z.int().min(1).max(MAX_LIVES).optional().describe(`Versus only. ${DEFAULT_LIVES} by default; 1 in survival.`),
  clocks: z
    .boolean()
    .optional()
    .describe(
      "Versus only. Whoever is ready for a duel may run the other's clock. In survival, the last run left is timed.",
    ),
  duelClock: z.boolean().optional().describe("Versus only. Times each player's hands in a duel."),
});
type ParsedInput = z.output<typeof inputSchema>;

function* findConflicts(input: ParsedInput): Generator<[field: keyof ParsedInput, cause: string]> {
  for (const field of ["deck", "stake"] as const) {
    if (!PRESETS[input.preset].extras && input[field] !== DEFAULTS[field]) {
      yield [field, `The ${input.preset} preset has no choice of ${field}`];
    } else if (input.challenge && input[field] !== DEFAULTS[field]) {
      yield [field, `A challenge has no choice of ${field}`];
    }
  }
  if (input.challenge && !PRESETS[input.preset].extras)
    yield ["challenge", `The ${input.preset} preset has no challenges`];
  if (input.players === 1) {
    for (const field of VERSUS_FIELDS) if (input[field] !== undefined) yield [field, `${field} needs two players`];
    return;
  }
  if (input.seed) yield ["seed", "A typed seed is for one player: in versus, whoever typed it would know the deal"];
  if (input.format === "survival" && (input.lives ?? 1) !== 1) yield ["lives", "Survival is played with 1 life"];
}

function resolveOptions({
  preset,
  players,
  deck,
  stake,
  challenge,
  seed,
  format = "attrition",
  ...rest
}: ParsedInput): BlindRunOptions {
  const setup = { deck, stake, ...(challenge && { challenge }) };
  if (players === 1) return { preset, players, ...setup, ...(seed ? { seed } : {}) };
  const { lives = format === "survival" ? 1 : DEFAULT_LIVES, clocks = false, duelClock = false } = rest;
  return { preset, players, ...setup, format, lives, clocks, duelClock };
}

export const optionsSchema: z.ZodType<BlindRunOptions, BlindRunOptionsInput> = inputSchema
  .superRefine((input, context) => {
    for (const [field, message] of findConflicts(input)) context.addIssue({ code: "custom", path: [field], message });
  })
  .transform(resolveOptions);

/** Far above any real hand size, so that a wrong count gets the game's refusal instead of a schema error. */
const MAX_IDS = 1_000;
const id = z.int();
const ids = z.array(id).max(MAX_IDS);

export const actionSchema: z.ZodType<BlindRunAction> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("selectBlind") }),
  z.strictObject({ type: z.literal("skipBlind") }),
  z.strictObject({ type: z.literal("rerollBoss") }),
  z.strictObject({ type: z.literal("play"), cards: ids }),
  z.strictObject({ type: z.literal("discard"), cards: ids }),
  z.strictObject({ type: z.literal("orderHand"), cards: ids }),
  z.strictObject({ type: z.literal("sortHand"), by: z.enum(["rank", "suit"]) }),
  z.strictObject({ type: z.literal("orderJokers"), jokers: ids }),
  z.strictObject({ type: z.literal("cashOut") }),
  z.strictObject({ type: z.literal("buy"), item: id }),
  z.strictObject({ type: z.literal("buyAndUse"), item: id }),
  z.strictObject({ type: z.literal("reroll") }),
  z.strictObject({ type: z.literal("leaveShop") }),
  z.strictObject({ type: z.literal("sell"), item: id }),
  z.strictObject({ type: z.literal("use"), item: id, cards: ids.optional() }),
  z.strictObject({ type: z.literal("pick"), item: id, cards: ids.optional() }),
  z.strictObject({ type: z.literal("skipPack") }),
  z.strictObject({ type: z.literal("continue") }),
  z.strictObject({ type: z.literal("finish") }),
  z.strictObject({ type: z.literal("ready"), ante: z.int(), round: z.int(), runClock: z.boolean().optional() }),
  z.strictObject({ type: z.literal("unready") }),
  z.strictObject({ type: z.literal("rivalClock"), running: z.boolean() }),
]);
