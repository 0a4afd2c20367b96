import * as z from "zod";
import { BOT_LEVELS } from "../bots/bot.ts";
import { settingsSchema, tokenSchema } from "./client-frames.ts";
import { matchAddressSchema, roomInfoSchema } from "./server-frames.ts";

const anyObject = z.looseObject({});

export const errorBodySchema = z
  .object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      params: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
    }),
  })
  .meta({ id: "Error" });

export const healthSchema = z.object({ protocol: z.int() });

export const gameListSchema = z.object({
  games: z.array(
    z.object({
      id: z.string(),
      rulesVersion: z.int(),
      presets: z.array(z.string()).readonly().describe("The first is the default."),
      players: z.array(z.int()).readonly(),
      options: anyObject.describe("JSON Schema."),
    }),
  ),
});
export type GameList = z.infer<typeof gameListSchema>;

const plannedSeatSchema = z
  .strictObject({ token: tokenSchema.optional(), name: z.string().optional(), bot: z.enum(BOT_LEVELS).optional() })
  .refine(
    ({ token, name, bot }) => (bot ? token === undefined && name === undefined : token !== undefined),
    "expected a token with or without a name, or a bot's level alone",
  );

export const newRoomSchema = z.strictObject({
  game: z.string().meta({ examples: ["canasta"] }),
  options: anyObject.optional().describe("A preset and any overrides: see /api/v1/games."),
  settings: settingsSchema.partial().optional(),
  name: z.string().optional().describe("Up to 60 characters."),
  hostToken: tokenSchema.optional().describe("This token is the host, seated or watching."),
  seats: z
    .array(plannedSeatSchema.nullable())
    .optional()
    .describe("One entry for each seat: kept for a token, a bot's level, or null for a free one."),
  startWhenFull: z.boolean().optional().describe("Start once every seat is taken and its person is connected."),
  deal: matchAddressSchema.optional().describe("The same cards as this ended match, and its options unless given."),
  locationHint: z
    .enum(["wnam", "enam", "sam", "weur", "eeur", "apac", "apac-ne", "apac-se", "oc", "afr", "me"])
    .optional()
    .describe("Where the room should live. Without it, near whoever makes it."),
});
export type NewRoom = z.infer<typeof newRoomSchema>;

export const createdRoomSchema = z.object({
  code: z.string(),
  url: z.string().describe("The invite link."),
  socketUrl: z.string(),
});
export type CreatedRoom = z.infer<typeof createdRoomSchema>;

export const roomSummarySchema = z
  .object({
    ...roomInfoSchema.shape,
    options: z.unknown().describe("Resolved, without any typed seed."),
    settings: settingsSchema,
  })
  .meta({ id: "Room" });
export type RoomSummary = z.infer<typeof roomSummarySchema>;

export { type MatchRecord, matchRecordSchema } from "./record.ts";
