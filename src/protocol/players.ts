import * as z from "zod";
import { BOT_LEVELS } from "../bots/bot.ts";
import { LIMITS } from "./limits.ts";
import { createPageQuerySchema } from "./pages.ts";
import { participantSchema } from "./participants.ts";
import { matchRecordSchema } from "./record.ts";

// The bodies of the routes under /players and /me.

const time = z.iso.datetime();
const seat = z.int().min(0);
const device = z
  .string()
  .optional()
  .describe("What to call this device in the player's list. Without it, its browser and system.");
const kind = z.enum(["human", "bot"]);
const base64url = z.string().regex(/^[\w-]*={0,2}$/, "expected base64url");

export const pageQuerySchema = createPageQuerySchema(20, LIMITS.pageItems);
export const historyQuerySchema = pageQuerySchema.extend({ game: z.string().max(80).optional() });
export type HistoryQuery = z.infer<typeof historyQuerySchema>;

export const renameSchema = z.strictObject({ name: z.string().meta({ examples: ["Ada"] }) });
export const newPlayerSchema = renameSchema.extend({ device });

export const meSchema = z.object({ id: z.string().describe("Public."), name: z.string() });
export type Me = z.infer<typeof meSchema>;

export const credentialsSchema = meSchema.extend({
  key: z.string().describe("Secret. The server keeps only its hash."),
});
export type Credentials = z.infer<typeof credentialsSchema>;

export const signInSchema = z.strictObject({
  code: z.string().describe("A link code or a recovery code, in any case, with or without spaces and hyphens."),
  device,
});

export const mergeSchema = z.strictObject({ key: z.string().max(200).describe("A key of the other player.") });
export const deviceChangeSchema = z.strictObject({ label: z.string() });

export const linkCodeSchema = z.object({ code: z.string(), url: z.string(), expiresAt: time });
export type LinkCode = z.infer<typeof linkCodeSchema>;

export const recoveryCodeSchema = z.object({ code: z.string() });

export const deviceSchema = z.object({
  id: z.int(),
  label: z.string(),
  addedAt: time,
  seenAt: time.describe("To within a day."),
  current: z.boolean().describe("Its key made this request."),
  push: z.boolean(),
});
export type DeviceInfo = z.infer<typeof deviceSchema>;

export const recoverySchema = z.object({
  codeMadeAt: time.nullable(),
  passkeys: z.array(z.object({ id: z.string(), label: z.string(), addedAt: time })),
});
export type Recovery = z.infer<typeof recoverySchema>;

const credential = {
  id: base64url.max(1400),
  rawId: base64url,
  type: z.literal("public-key"),
  clientExtensionResults: z.object({}),
};

export const newPasskeySchema = z.strictObject({
  credential: z.object({
    ...credential,
    response: z.object({ clientDataJSON: base64url, attestationObject: base64url }),
  }),
  device,
});
export type NewPasskey = z.infer<typeof newPasskeySchema>;

export const passkeySignInSchema = z.strictObject({
  credential: z.object({
    ...credential,
    response: z.object({
      clientDataJSON: base64url,
      authenticatorData: base64url,
      signature: base64url,
      userHandle: base64url.optional(),
    }),
  }),
  device,
});
export type PasskeySignIn = z.infer<typeof passkeySignInSchema>;

export const mySeatSchema = z.object({
  room: z.string(),
  game: z.string(),
  name: z.string().optional(),
  status: z.enum(["lobby", "playing", "finished"]),
  seat,
  seats: z.array(z.object({ name: z.string(), twin: z.int().optional(), kind }).nullable()).readonly(),
  yourTurn: z
    .boolean()
    .describe("As of `at`. Only a game by correspondence reports every turn; otherwise, ask the room."),
  dueAt: time.optional().describe("When the turn clock runs out."),
  turnSeconds: z.int().nullable(),
  at: time,
});
export type MySeat = z.infer<typeof mySeatSchema>;

export const adoptionSchema = z.strictObject({ room: z.string(), token: z.string().max(128) });
export const adoptedSchema = z.object({ adopted: z.boolean().describe("False if the token holds no seat there.") });

export const MARKS = ["hints", "typed-seed", "repeated-deal", "local", "late", "left", "removed", "stand-in"] as const;
export type Mark = (typeof MARKS)[number];

export const historyEntrySchema = z
  .object({
    id: z.string(),
    game: z.string(),
    room: z.string(),
    match: z.int(),
    name: z.string().optional().describe("The room's."),
    seat,
    won: z.boolean(),
    startedAt: time.optional(),
    endedAt: time,
    options: z.unknown(),
    reason: z.string(),
    winners: z.array(seat).readonly(),
    scores: z.array(z.number()).readonly().describe("By seat. Empty for an offline match whose record has none."),
    sides: z.array(z.array(seat).readonly()).readonly(),
    players: z
      .array(
        z.object({
          seat,
          name: z.string(),
          twin: z.int().optional(),
          kind,
          level: z.enum(BOT_LEVELS).optional(),
          player: z.string().optional(),
        }),
      )
      .describe("Those who began, by seat, and then those who came late."),
    participants: z.array(participantSchema).describe("In the order of `players`."),
    marks: z.array(z.enum(MARKS)).describe("A match with any of these sets no record."),
    record: z.enum(["kept", "sealed", "gone"]),
    recordUrl: z.string().describe("It outlives the room, and needs no key."),
  })
  .meta({ id: "HistoryEntry" });
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const localMatchSchema = z.strictObject({ record: matchRecordSchema, seat });

const score = { played: z.int(), won: z.int() };
const gameStatsSchema = z.looseObject({
  ...score,
  marked: z.int(),
  streak: z.int(),
  bestStreak: z.int(),
  recent: z
    .array(z.boolean())
    .describe("Whether each of the last 30 matches that count for streaks was won, the oldest first."),
  months: z.record(z.string(), z.object(score)),
});
export type GameStats = z.infer<typeof gameStatsSchema>;

export const statsSchema = z.record(z.string(), gameStatsSchema);
export type Stats = z.infer<typeof statsSchema>;

export const myClubSchema = z.object({ id: z.string(), name: z.string() });
export type MyClub = z.infer<typeof myClubSchema>;

export const pushSubscriptionSchema = z.object({
  endpoint: z.url().max(2000),
  keys: z.object({
    p256dh: z.string().regex(/^B[\w-]{86}=?$/, "expected a P-256 public key in base64url"),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, "expected 16 bytes in base64url"),
  }),
  language: z.string().max(12).optional().describe("Sent back in each message."),
});
export type PushSubscription = z.infer<typeof pushSubscriptionSchema>;

export const pushStatusSchema = z.object({
  publicKey: z.string().describe("The `applicationServerKey` to subscribe with."),
  subscribed: z.boolean(),
});
export type PushStatus = z.infer<typeof pushStatusSchema>;

/** What a push holds once it is decrypted. */
export interface PushMessage {
  readonly type: "turn" | "nudge";
  readonly room: string;
  readonly game: string;
  readonly name?: string;
  readonly dueAt?: string;
  readonly language?: string;
}
