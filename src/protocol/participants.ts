import * as z from "zod";
import { BOT_LEVELS } from "../bots/bot.ts";

export const participantStatusSchema = z.enum(["played", "absent", "left", "removed", "resigned", "replaced"]);
export type ParticipantStatus = z.infer<typeof participantStatusSchema>;

export const participantSchema = z
  .object({
    seat: z.int().min(0),
    name: z.string(),
    twin: z.int().optional(),
    kind: z.enum(["human", "bot"]),
    level: z.enum(BOT_LEVELS).optional(),
    player: z.string().nullable().describe("The player's public id. Null for a guest or a bot."),
    moveCount: z.int().min(0).describe("Their own moves, without those of a clock or a stand-in."),
    status: participantStatusSchema,
    rank: z.int().min(1).describe("Winners, then others who played to the end, then the rest. Equal results share it."),
  })
  .meta({ id: "Participant" });
export type MatchParticipant = z.infer<typeof participantSchema>;
