import * as z from "zod";
import { RANKS } from "../cards/faces.ts";
import { findConflicts } from "./conflicts.ts";
import { removeObsoleteOptions } from "./migrate.ts";
import {
  CARDS,
  type CanastaAction,
  type CanastaOptions,
  type CanastaOptionsInput,
  createPack,
  OPTION_LIMITS,
  PACK,
  PLAYER_COUNTS,
  PRESET_NAMES,
  resolveOptions,
} from "./rules/index.ts";

function createIntegerSchema(name: string, { min, max }: { min: number; max: number }): z.ZodInt {
  const error = `${name} must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

function createBooleanSchema(name: string): z.ZodBoolean {
  return z.boolean({ error: `${name} must be true or false` });
}

const { target, bonus, bands, roundMinimums, pileTake, booksToGoOut } = OPTION_LIMITS;
const roundsError = `roundMinimums must list ${roundMinimums.min} to ${roundMinimums.max} numbers, such as [50,90,120,150]`;
const takeError = `pileTake must be a whole number from ${pileTake.min} to ${pileTake.max}, or "all"`;
const bandsError = `minimums must list ${bands.min} to ${bands.max} bands, such as {"from":0,"points":50}`;
const band = z.strictObject({
  from: createIntegerSchema("from in minimums", { min: -target.max, max: target.max }).nullable(),
  points: createIntegerSchema("points in minimums", bonus),
});

const inputSchema = z
  .strictObject({
    preset: z
      .enum(PRESET_NAMES, { error: "preset must be kanasta or classic, or hand-and-foot or american" })
      .describe("The rules to start from"),
    players: z.literal(PLAYER_COUNTS, { error: "players must be 4, 3 or 2" }).describe("Four play as two pairs"),
    target: createIntegerSchema("target", target).describe("The total that ends the game"),
    minimums: z
      .array(band, { error: bandsError })
      .min(bands.min, { error: bandsError })
      .max(bands.max, { error: bandsError })
      .describe("Points needed to open, by the side's total: rising lower bounds, the first of them null"),
    meldsNeedCanasta: createBooleanSchema("meldsNeedCanasta").describe(
      "Whether melds count against a side with no canasta",
    ),
    redThreesNeed: z
      .enum(["canasta", "meld"], { error: "redThreesNeed must be canasta or meld" })
      .describe("What a side needs for its red threes to count in its favour"),
    naturalBonus: createIntegerSchema("naturalBonus", bonus).describe("For a canasta with no wild card"),
    mixedBonus: createIntegerSchema("mixedBonus", bonus).describe("For a canasta with wild cards"),
    outBonus: createIntegerSchema("outBonus", bonus).describe("For going out"),
    concealedBonus: createIntegerSchema("concealedBonus", bonus).describe(
      "For going out concealed, in place of outBonus",
    ),
    askPartner: createBooleanSchema("askPartner").describe(
      "Whether a player may ask their partner for leave to go out",
    ),
    handSize: createIntegerSchema("handSize", OPTION_LIMITS.handSize).describe("Cards dealt to each player"),
    drawCount: createIntegerSchema("drawCount", OPTION_LIMITS.drawCount).describe("Cards taken by a draw"),
    canastasToGoOut: createIntegerSchema("canastasToGoOut", OPTION_LIMITS.canastasToGoOut).describe(
      "Canastas that a side needs to go out",
    ),
    rounds: createIntegerSchema("rounds", OPTION_LIMITS.rounds)
      .nullable()
      .describe("The match ends after this many rounds, whatever the totals"),
    takeBack: createBooleanSchema("takeBack").describe("Whether a meld can be taken back until the discard"),
    packs: createIntegerSchema("packs", OPTION_LIMITS.packs).describe(
      "Hand and Foot: packs of 52 cards and two jokers",
    ),
    roundMinimums: z
      .array(createIntegerSchema("each of roundMinimums", bonus), { error: roundsError })
      .min(roundMinimums.min, { error: roundsError })
      .max(roundMinimums.max, { error: roundsError })
      .describe("Hand and Foot: the points needed to open, one entry for each round"),
    pileTake: z
      .union(
        [
          z.int({ error: takeError }).min(pileTake.min, { error: takeError }).max(pileTake.max, { error: takeError }),
          z.literal("all"),
        ],
        { error: takeError },
      )
      .describe("Hand and Foot: how many cards leave the pile in a take"),
    addToBooks: createBooleanSchema("addToBooks").describe("Hand and Foot: whether a book can take more naturals"),
    wildBooks: createBooleanSchema("wildBooks").describe(
      "Hand and Foot: whether wild cards can make melds of their own",
    ),
    cleanToGoOut: createIntegerSchema("cleanToGoOut", booksToGoOut).describe(
      "Hand and Foot: clean books needed to go out",
    ),
    dirtyToGoOut: createIntegerSchema("dirtyToGoOut", booksToGoOut).describe(
      "Hand and Foot: dirty books needed to go out",
    ),
    wildToGoOut: createIntegerSchema("wildToGoOut", OPTION_LIMITS.wildToGoOut).describe(
      "Hand and Foot: wild books needed to go out",
    ),
    redThrees: z
      .enum(["bonus", "penalty"], { error: "redThrees must be bonus or penalty" })
      .describe("Hand and Foot: whether red threes are laid out for points, or stay in the hand"),
    redThreePenalty: createIntegerSchema("redThreePenalty", OPTION_LIMITS.redThreePenalty).describe(
      "Hand and Foot: what a red three costs in a hand or foot",
    ),
    wildBonus: createIntegerSchema("wildBonus", bonus).describe("Hand and Foot: for a book of wild cards"),
    ruleOfFive: createBooleanSchema("ruleOfFive").describe(
      "Modern American: whether, after the opening, a wild card needs five naturals beside it",
    ),
    splash: createBooleanSchema("splash").describe(
      "Modern American: whether an unmixed canasta from the hand opens with no minimum",
    ),
    specialHands: z
      .enum(["league", "basic", "none"], { error: "specialHands must be league, basic or none" })
      .describe("Modern American: all eleven special hands, four of them, or none"),
  })
  .partial();

export const optionsSchema: z.ZodType<CanastaOptions, CanastaOptionsInput> = inputSchema.transform((input, context) => {
  const overrides = removeObsoleteOptions(input);
  const options = resolveOptions(overrides);
  for (const conflict of findConflicts(overrides, options)) context.addIssue({ code: "custom", ...conflict });
  return options;
});

const MAX_CARDS = createPack(OPTION_LIMITS.packs.max).length;
const card = z.enum(CARDS, { error: "A card is a rank (A 2-9 T J Q K) and a suit (S H D C), such as KH, or JK" });
const rank = z.enum(RANKS, { error: "A rank is one of A 2-9 T J Q K" });
const melds = z
  .array(
    z.strictObject({
      rank,
      cards: z.array(card).max(MAX_CARDS),
      meld: z.int().min(0).max(MAX_CARDS).exactOptional(),
    }),
  )
  .max(PACK.length);

export const actionSchema: z.ZodType<CanastaAction> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("draw") }),
  z.strictObject({ type: z.literal("takePile"), melds }),
  z.strictObject({ type: z.literal("meld"), melds }),
  z.strictObject({ type: z.literal("discard"), card }),
  z.strictObject({ type: z.literal("askPartner") }),
  z.strictObject({ type: z.literal("answer"), yes: z.boolean() }),
  z.strictObject({ type: z.literal("takeBack") }),
  z.strictObject({ type: z.literal("layThree"), card: card.exactOptional() }),
  z.strictObject({ type: z.literal("specialHand") }),
]);
