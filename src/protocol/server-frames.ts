import * as z from "zod";
import { BOT_LEVELS } from "../bots/bot.ts";
import type { Refusal, Tagged, Viewer } from "../engine/game.ts";
import type { Settings } from "./client-frames.ts";

export const seatInfoSchema = z
  .object({
    name: z.string(),
    twin: z.int().optional().describe("2 for the second person of this name, and so on."),
    kind: z.enum(["human", "bot"]),
    online: z.boolean(),
    level: z.enum(BOT_LEVELS).optional(),
    standIn: z.literal(true).optional().describe("A bot plays until this person returns."),
    clockPending: z
      .literal(true)
      .optional()
      .describe("They are offline, but `standIn` is refused until their turn clock has run out."),
    expected: z.literal(true).optional().describe("The seat is kept for someone who has not come yet."),
    bot: z.literal(true).optional().describe("A program that says so holds the seat."),
    player: z.string().optional().describe("The player's public id."),
  })
  .meta({ id: "Seat" });
export type SeatInfo = z.infer<typeof seatInfoSchema>;

export const outcomeSchema = z.object({ winners: z.array(z.int()).readonly(), reason: z.string() });

export const matchAddressSchema = z.strictObject({ room: z.string(), match: z.int().min(1) });
export type MatchAddress = z.infer<typeof matchAddressSchema>;

const personFields = { seat: z.int(), name: z.string(), twin: z.int().optional() };
const at = z.int().min(0).describe("How many of the match's actions came before it.");
const by = z.string().optional().describe("The name of the host who did it.");

/** A change of seats or settings during a match. It is broadcast, and stored in the record. */
export const matchNoteSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("left"), at, ...personFields }),
  z.object({ type: z.literal("removed"), at, by, ...personFields }),
  z.object({ type: z.literal("seated"), at, by, ...personFields }),
  z.object({ type: z.literal("settings"), at, by, turnSeconds: z.int().nullable(), hints: z.boolean() }),
]);
export type MatchNote = z.infer<typeof matchNoteSchema>;

/**
 * What moved on a participant's behalf: the turn clock, a stand-in, or the bot that replaced them.
 */
export const playedBySchema = z.enum(["clock", "stand-in", "bot"]);
export type PlayedBy = z.infer<typeof playedBySchema>;

const timerInfoSchema = z.object({
  id: z.string().describe("`turn` for the turn clock; the others are the game's."),
  seat: z.int().nullable(),
  remainingMs: z.number(),
  running: z.boolean(),
});
export type TimerInfo = z.infer<typeof timerInfoSchema>;

const waitInfoSchema = z.object({
  seat: z.int(),
  waitedMs: z.number().describe("After a minute, the seat can be nudged."),
  nudged: z.boolean().optional(),
  movesOnInMs: z.number().optional().describe("When the game will go on without them."),
});
export type WaitInfo = z.infer<typeof waitInfoSchema>;

export const roomInfoSchema = z.object({
  code: z.string(),
  game: z.string(),
  name: z.string().optional(),
  status: z.enum(["lobby", "playing", "finished"]),
  match: z.int().describe("The match being prepared, played or just ended, from 1."),
  toAct: z.array(z.int()).readonly(),
  outcome: outcomeSchema.nullable(),
  seats: z.array(seatInfoSchema.nullable()),
  sides: z
    .array(z.array(z.int()).readonly())
    .readonly()
    .optional()
    .describe("The seats of each team, if there are partners."),
  host: z.int().nullable().describe("The host's seat."),
  watchingHost: z.int().optional().describe("The id of a host who has no seat."),
  hostAway: z
    .object({ id: z.int(), seat: z.int().nullable() })
    .optional()
    .describe("The room's own host, while someone else acts as host."),
  locked: z.boolean(),
  sameDealAs: matchAddressSchema.optional(),
  sealed: z.boolean().optional().describe("Nobody can watch, or have the record, yet."),
  oneMatch: z.boolean().optional().describe("There is no rematch."),
  club: z.object({ id: z.string(), tag: z.string().optional() }).optional(),
  keptUntil: z.iso.datetime().optional().describe("In the lobby: when the room is deleted, unless someone comes."),
  startWhenFull: z.boolean().optional(),
  startBy: z.iso.datetime().optional().describe("When an event's match starts without those who haven't come."),
  commitment: z.string().optional().describe("The SHA-256 of the seed. In the lobby, unless a seed was typed."),
  timers: z.array(timerInfoSchema).optional(),
  waits: z.array(waitInfoSchema).optional().describe("The people whom the table is waiting for."),
});
export type RoomInfo = z.infer<typeof roomInfoSchema>;

export interface PersonInfo {
  /** Public, and stable for as long as the room retains the participant. */
  readonly id: number;
  readonly name: string;
  readonly twin?: number;
}

export interface ChatLine {
  /** The `rev` at which it was sent. */
  readonly rev: number;
  readonly from: PersonInfo;
  readonly seat: Viewer;
  readonly text: string;
  /** The id of a quick phrase, which a page shows in its reader's language in place of `text`. */
  readonly phrase?: string;
}

export interface WatcherInfo extends PersonInfo {
  readonly wantsSeat?: true;
}

/** A move was made on behalf of this seat's occupant. */
export interface PlayedFor {
  readonly seat: number;
  readonly by: PlayedBy;
}

/** The effect of one action, from a spectator's view. */
export interface RecentStep<Event = Tagged> {
  /** The action's number in the match, from 1. The deal is 0. */
  readonly move: number;
  readonly events: readonly Event[];
  readonly playedFor?: PlayedFor;
}

/** Large fields that seldom change. Each is sent after hello, and then only when it changes. */
export interface Details<Options = unknown, Event = Tagged> {
  readonly options: Options;
  readonly settings: Settings;
  readonly chat: readonly ChatLine[];
  /** This match's lasting events, such as Canasta's score sheets. */
  readonly history: readonly Event[];
  /** Who has left this match or joined it, and how its settings were changed. */
  readonly notes: readonly MatchNote[];
  /** The connected spectators. */
  readonly watchers: readonly WatcherInfo[];
}

export interface DetailChanges<Options = unknown, Event = Tagged> extends Partial<Details<Options, Event>> {
  /** To be added to the end of `history`, which is not sent whole again during a match. */
  readonly moreHistory?: readonly Event[];
  /** Lines to append to `chat`, which is sent whole only after hello. */
  readonly moreChat?: readonly ChatLine[];
  /** After a hello that asked for it: the steps since the last lasting event, that one included. */
  readonly recent?: readonly RecentStep<Event>[];
}

export interface SnapshotFrame<Options = unknown, Action = Tagged, View = unknown, Event = Tagged>
  extends DetailChanges<Options, Event> {
  readonly type: "snapshot";
  readonly rev: number;
  readonly ack?: string;
  readonly you: {
    readonly id: number;
    readonly seat: Viewer;
    readonly step: number;
    readonly host: boolean;
    /** In the lobby: whether this participant has contributed entropy. */
    readonly stirred?: boolean;
    /** The expiry time of this participant's device pass, if they have one. */
    readonly passUntil?: string;
  };
  readonly room: RoomInfo;
  readonly view: View | null;
  readonly events: readonly Event[];
  readonly playedFor?: PlayedFor;
  /** The result of the `hint` command. */
  readonly hint?: Action;
}

export interface RefusedFrame {
  readonly type: "refused";
  readonly id: string | null;
  readonly error: Refusal & { readonly retryAfterMs?: number };
}
