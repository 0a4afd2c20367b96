import * as z from "zod";
import { BOT_LEVELS } from "../bots/bot.ts";
import { settingsSchema } from "./client-frames.ts";
import { CLUB_LIMITS } from "./club-limits.ts";
import { LIMITS } from "./limits.ts";
import { createPageQuerySchema } from "./pages.ts";
import { cleanText, countGraphemes } from "./text.ts";

// The bodies and queries of the clubs' routes.

function createTextSchema(minLength: 0 | 1, maxLength: number): z.ZodString {
  return z
    .string()
    .overwrite(cleanText)
    .refine((text) => text.length >= minLength, "type something first")
    .refine((text) => countGraphemes(text) <= maxLength, `at most ${maxLength} characters`)
    .describe(`Up to ${maxLength} characters.`);
}

const name = createTextSchema(1, CLUB_LIMITS.nameLength);
const playerId = z.string().trim().toLowerCase().min(1).max(64);
const options = z.looseObject({});
const startTime = z.union(
  [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: z.TimePrecision.Minute })],
  "expected a time with its zone, such as 2027-01-07T19:00Z or 2027-01-07T20:00+01:00",
);

export const roleSchema = z.enum(["organiser", "member"]);
export const formatSchema = z.enum(["rotating", "duplicate", "knockout"]);
export type Role = z.infer<typeof roleSchema>;
export type FormatId = z.infer<typeof formatSchema>;

export const newClubSchema = z.strictObject({
  name,
  private: z.boolean().default(true).describe("Any player with its id can see and join a club that is not private."),
});
export type NewClub = z.input<typeof newClubSchema>;

export const clubChangesSchema = z.strictObject({
  name: name.optional(),
  private: z.boolean().optional(),
  notes: createTextSchema(0, CLUB_LIMITS.notesLength).optional(),
  houseRules: z.record(z.string(), options).optional().describe("By game: the options of a table that names none."),
});
export type ClubChanges = z.infer<typeof clubChangesSchema>;

export const joinSchema = z.strictObject({
  invite: z.string().max(500).optional().describe("The invite, or the whole invite link."),
});
export const roleChangeSchema = z.strictObject({ role: roleSchema });
export const newWebhookSchema = z.strictObject({ url: z.string().trim().max(CLUB_LIMITS.webhookUrlLength) });

export const optionsDraftSchema = z.strictObject({
  game: z.string(),
  options: options.optional(),
  format: formatSchema.optional().describe("Resolves them as for an event of this format."),
});
export type OptionsDraft = z.infer<typeof optionsDraftSchema>;

export const newEventSchema = z.strictObject({
  format: formatSchema,
  game: z.string(),
  name: name.optional(),
  options: options.optional().describe("Without them, the house rules, shortened so that tables finish together."),
  rounds: z.int().min(1).max(CLUB_LIMITS.rounds).default(3).describe("A knockout has as many as it needs."),
  players: z
    .array(playerId)
    .refine((ids) => new Set(ids).size === ids.length, "a player is named twice")
    .default([])
    .describe("Members' ids. Duplicate and knockout pair neighbours in the list, and a knockout is seeded by it."),
  startsAt: startTime.optional().describe("Until then, members can sign up."),
  fill: z.enum(["bots", "byes"]).default("bots").describe("What is done about a table that would be short."),
  botLevel: z.enum(BOT_LEVELS).default("standard"),
  turnSeconds: settingsSchema.shape.turnSeconds.optional().describe("120 by default, in a game with turns."),
  noShowSeconds: z.int().min(1).max(604_800).default(300).describe("How long a table waits for its people."),
  roundMinutes: z.int().min(1).max(43_200).default(180).describe("After this, unfinished tables are called off."),
});
export type NewEvent = z.input<typeof newEventSchema>;
export type EventRequest = z.output<typeof newEventSchema>;

export const replacementSchema = z.strictObject({
  player: playerId.describe("Who goes."),
  by: playerId.describe("The member who takes over their place and points."),
});
export type Replacement = z.infer<typeof replacementSchema>;

const seatList = z.array(z.int().min(0)).max(16).optional();

/** A field that is left out is unchanged. */
export const correctionSchema = z.strictObject({
  round: z.int().min(1),
  table: z.int().min(1),
  scores: z
    .array(z.number().min(-1e15).max(1e15))
    .max(16)
    .optional()
    .describe("By seat. Required if the table has no result."),
  winners: seatList.describe("Seats. Without it, they change only if the scores decided them."),
  noShows: seatList.describe("Seats whose players were absent."),
  forfeits: seatList.describe("Seats whose players gave up."),
  note: createTextSchema(0, CLUB_LIMITS.notesLength).optional(),
});
export type Correction = z.infer<typeof correctionSchema>;

export const pageQuerySchema = createPageQuerySchema(CLUB_LIMITS.pageItems, CLUB_LIMITS.pageItems);
/** Rivals, public tables and webhooks are never more than one such page. */
export const shortListQuerySchema = createPageQuerySchema(LIMITS.pageItems, LIMITS.pageItems);

const gameQuerySchema = z.object({ game: z.string() });
export const seasonQuerySchema = gameQuerySchema.extend({
  season: z.coerce.number().int().min(1).optional().describe("The present one by default."),
});
export const standingsQuerySchema = seasonQuerySchema.extend(pageQuerySchema.shape);
export const rivalsQuerySchema = gameQuerySchema.extend(shortListQuerySchema.shape);
export const dayQuerySchema = z.object({ day: z.iso.date().optional().describe("In UTC. Today by default.") });
export const leaderboardQuerySchema = dayQuerySchema.extend(pageQuerySchema.shape);

/** The first and only frame that a club's socket takes. */
export const clubHelloSchema = z.strictObject({
  type: z.literal("hello"),
  playerKey: z.string(),
  event: z.string().max(16).optional(),
});
