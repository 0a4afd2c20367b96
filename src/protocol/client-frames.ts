import * as z from "zod";
import { BOT_LEVELS } from "../bots/bot.ts";
import { LIMITS, PROTOCOL } from "./limits.ts";

export const requestIdSchema = z.string().min(1).max(64);
export const tokenSchema = z.string().regex(/^[\w-]{22,128}$/, "expected 22 to 128 characters of base64url");
const seat = z.int().min(0);

/** Unvalidated game options. The game's own schema validates their fields. */
const optionsInputSchema = z.custom<object>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
  "expected an object",
);

/** Room settings that are independent of the game. */
export const settingsSchema = z.strictObject({
  turnSeconds: z.int().min(5).max(LIMITS.longestTurnSeconds).nullable().describe("The turn clock, or null for none."),
  hints: z.boolean(),
  fixed: z.boolean().optional().describe("Nobody can change the options, settings or seats, or remove a player."),
});
export type Settings = z.infer<typeof settingsSchema>;

export const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("sit"), seat }),
  z.strictObject({ type: z.literal("leave") }),
  z.strictObject({ type: z.literal("resign") }),
  z.strictObject({ type: z.literal("rename"), name: z.string() }),
  z.strictObject({
    type: z.literal("chat"),
    text: z.string(),
    phrase: z
      .string()
      .regex(/^[\w-]{1,32}$/, "expected up to 32 letters, digits and hyphens")
      .optional(),
  }),
  z.strictObject({
    type: z.literal("stir"),
    entropy: z.string().regex(/^[0-9a-f]{32}$/, "expected 16 bytes in lower-case hex"),
  }),
  z.strictObject({ type: z.literal("hint") }),
  z.strictObject({ type: z.literal("rollCall") }),
  z.strictObject({ type: z.literal("setOptions"), options: optionsInputSchema }),
  z.strictObject({ type: z.literal("setSettings"), settings: settingsSchema.partial() }),
  z.strictObject({ type: z.literal("lock"), locked: z.boolean() }),
  z.strictObject({ type: z.literal("addBot"), seat, level: z.enum(BOT_LEVELS).optional() }),
  z.strictObject({ type: z.literal("removeSeat"), seat }),
  z.strictObject({ type: z.literal("removeWatcher"), id: z.int() }),
  z.strictObject({ type: z.literal("standIn"), seat }),
  z.strictObject({ type: z.literal("start"), absent: z.enum(["wait", "standIn"]).optional() }),
  z.strictObject({ type: z.literal("setName"), name: z.string().nullable() }),
  z.strictObject({ type: z.literal("swapSeats"), a: seat, b: seat }),
  z.strictObject({ type: z.literal("shuffleSeats") }),
  z.strictObject({ type: z.literal("stand") }),
  z.strictObject({ type: z.literal("askSeat"), asking: z.boolean().optional() }),
  z.strictObject({ type: z.literal("seatWatcher"), id: z.int(), seat }),
  z.strictObject({ type: z.literal("nudge"), seat }),
  z.strictObject({ type: z.literal("resume") }),
  z.strictObject({ type: z.literal("replaceToken"), token: tokenSchema }),
  z.strictObject({ type: z.literal("makePass"), pass: tokenSchema }),
  z.strictObject({ type: z.literal("revokePass") }),
  z.strictObject({ type: z.literal("rematch") }),
]);
export type Command = z.infer<typeof commandSchema>;

export const clientFrameSchema = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("hello"),
    protocol: z.literal(PROTOCOL),
    token: tokenSchema,
    name: z.string().optional(),
    watch: z.boolean().optional(),
    playerKey: z.string().optional(),
    pass: z.string().optional(),
    returning: z.boolean().optional(),
    bot: z.boolean().optional(),
    /** Documented by 1.1. It has no effect, since additions are the only form of chat. */
    moreChat: z.boolean().optional(),
    recent: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal("command"), id: requestIdSchema, command: commandSchema }),
  z.strictObject({
    type: z.literal("act"),
    id: requestIdSchema,
    step: z.int().min(0),
    action: z.unknown().optional(),
    actions: z.array(z.unknown()).min(1).max(LIMITS.actionsPerFrame).optional(),
  }),
]);
export type ClientFrame = z.infer<typeof clientFrameSchema>;
export type Hello = Extract<ClientFrame, { type: "hello" }>;
export type Act = Extract<ClientFrame, { type: "act" }>;
export type Request = Exclude<ClientFrame, Hello>;

const DETAIL_LENGTH = 300;

/** Formats the first few issues of `error`, each with its field path. */
export function describeIssues(error: z.ZodError, parentPath: readonly PropertyKey[] = []): string {
  const lines = error.issues.slice(0, 3).map(({ path, message }) => {
    const field = z.core.toDotPath([...parentPath, ...path]);
    return field ? `${field}: ${message}` : message;
  });
  return lines.join("; ").slice(0, DETAIL_LENGTH);
}
