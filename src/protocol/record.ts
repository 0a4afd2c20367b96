import * as z from "zod";
import { BOT_LEVELS } from "../bots/bot.ts";
import { settingsSchema } from "./client-frames.ts";
import { participantSchema } from "./participants.ts";
import { matchAddressSchema, matchNoteSchema, outcomeSchema, playedBySchema } from "./server-frames.ts";

// A field that is optional here and described as part of every record is missing from those of release 1.0.

const tagged = z.looseObject({ type: z.string() });
const createHexSchema = (bytes: number): z.ZodString =>
  z.string().regex(new RegExp(`^[0-9a-f]{${bytes * 2}}$`), `expected ${bytes} bytes in lower-case hex`);

/** Accepts any UTC offset and normalizes to `Z`, because histories compare and hash times as strings. */
const recordedTimeSchema = z.iso
  .datetime({
    offset: true,
    abort: true,
    error: "expected a time such as 2026-03-01T12:00:00Z or 2026-03-01T14:00:00+02:00",
  })
  .overwrite((time) => new Date(time).toISOString());

const recordedSeatSchema = z.object({
  name: z.string(),
  twin: z.int().optional(),
  kind: z.enum(["human", "bot"]),
  level: z.enum(BOT_LEVELS).optional(),
  bot: z.literal(true).optional().describe("A program that said so held the seat."),
  player: z.string().optional().describe("The player's public id."),
  hints: z.int().min(0).optional().describe("How many hints the seat asked for."),
  movesPlayedFor: z.int().min(0).optional().describe("How many of its moves a clock or a stand-in made."),
  left: z.boolean().optional().describe("This person left or was removed, and so did not win, whatever the seat did."),
});

const recordedActionSchema = z.object({
  seat: z.int().nullable().describe("Null for the room's own actions."),
  action: tagged,
  by: playedBySchema.optional().describe("What made the move in a person's place."),
});

export const matchRecordSchema = z
  .object({
    format: z.literal(1),
    code: z.string(),
    game: z.string(),
    match: z.int(),
    name: z.string().optional().describe("The room's."),
    rulesVersions: z.array(z.int()).min(1).describe("Every revision of the game's rules that it was played under."),
    options: z.unknown(),
    settings: z.object(settingsSchema.shape).optional().describe("As at the start. `notes` has any change."),
    startedAt: recordedTimeSchema.optional(),
    endedAt: recordedTimeSchema.optional(),
    seats: z.array(recordedSeatSchema).describe("Who began the match. `notes` has any change."),
    participants: z
      .array(participantSchema)
      .max(1000)
      .optional()
      .describe("Everyone who held a seat: those who began, then those who came late."),
    notes: z.array(matchNoteSchema).optional(),
    seeded: z.boolean().describe("The seed was typed by the player, not drawn."),
    sameDealAs: matchAddressSchema.optional().describe("The seed and stirs are those of this earlier match."),
    commitment: createHexSchema(32),
    seed: createHexSchema(32),
    stirs: z.array(z.object({ seat: z.int(), entropy: createHexSchema(16) })),
    actions: z.array(recordedActionSchema),
    events: z.array(z.array(tagged)).describe("Unredacted: first those of the deal, then those of each action."),
    finalView: z.unknown().describe("The last position, with every hand open."),
    outcome: outcomeSchema.extend({
      scores: z.array(z.number()).readonly().optional().describe("By seat. More is better."),
    }),
  })
  .meta({ id: "MatchRecord" });
export type MatchRecord = z.infer<typeof matchRecordSchema>;
