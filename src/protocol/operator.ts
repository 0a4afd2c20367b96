import * as z from "zod";
import { meSchema } from "./players.ts";

// Schemas of the routes under /admin. None has a field for a card, a token or a key.

const count = z.int().min(0);

export const watchedRoomSchema = z.object({
  code: z.string(),
  game: z.string(),
  name: z.string().optional(),
  status: z.enum(["lobby", "playing", "finished", "closed"]),
  match: z.int(),
  people: z
    .array(z.object({ name: z.string(), player: z.string().optional(), online: z.boolean() }))
    .describe("Those who have a seat."),
  heardAt: z.iso.datetime(),
});
export type WatchedRoom = z.infer<typeof watchedRoomSchema>;

const allowanceSchema = z.object({ estimate: count, limit: count });

export const serverStatusSchema = z.object({
  at: z.iso.datetime(),
  rooms: z.object({ active: count, playing: count, today: count.describe("Made today.") }),
  players: z.object({ active: count.describe("People with a seat in an active room."), online: count }),
  matches: z.object({ today: count.describe("Started today."), endedToday: count }),
  errors: z.object({ today: count, byCode: z.record(z.string(), count) }),
  outbox: z.object({ backlog: count.describe("Outbox entries that have failed and await a retry.") }),
  freePlan: z.object({ rowsToday: allowanceSchema, requestsToday: allowanceSchema, storedBytes: allowanceSchema }),
  days: z
    .array(z.object({ day: z.iso.date(), started: count, ended: count, errors: count }))
    .describe("The last 30, in UTC, the oldest first."),
});
export type ServerStatus = z.infer<typeof serverStatusSchema>;

export const noticeSchema = z.object({ notice: z.string().nullable().describe("Shown on the home page.") });

export const serverSettingsSchema = noticeSchema.extend({
  roomsBy: z.enum(["anyone", "listed"]).describe("Who may make rooms. `listed` is those in `roomMakers`."),
  roomMakers: z.array(meSchema),
  bans: z.array(meSchema),
});
export type ServerSettings = z.infer<typeof serverSettingsSchema>;

export const settingsChangeSchema = z
  .strictObject(serverSettingsSchema.pick({ notice: true, roomsBy: true }).shape)
  .partial();
export type SettingsChange = z.infer<typeof settingsChangeSchema>;
