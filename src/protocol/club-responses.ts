import * as z from "zod";
import { formatSchema, roleSchema } from "./club-requests.ts";
import { createPageSchema } from "./pages.ts";
import { participantStatusSchema } from "./participants.ts";

// Response schemas of the club routes.

const time = z.iso.datetime();
const person = { player: z.string(), name: z.string().nullable().describe("Null once the player is deleted.") };
const bySeat = z.array(z.number()).readonly();

export const createdSchema = z.object({ id: z.string() });
export const invitationSchema = z.object({ id: z.string(), url: z.string(), invite: z.string() });
export type Invitation = z.infer<typeof invitationSchema>;
export const invitePreviewSchema = z.object({ name: z.string(), members: z.int() });
export type InvitePreview = z.infer<typeof invitePreviewSchema>;
export const resolvedOptionsSchema = z.object({ options: z.unknown(), sides: z.array(bySeat).readonly() });
export type ResolvedOptions = z.infer<typeof resolvedOptionsSchema>;

const tableSchema = z.object({
  code: z.string(),
  game: z.string(),
  name: z.string().optional(),
  status: z.enum(["lobby", "playing", "finished"]),
  locked: z.boolean(),
  seats: z.array(z.object({ name: z.string(), bot: z.boolean(), player: z.string().optional() }).nullable()),
});
export type ClubTable = z.infer<typeof tableSchema>;

export const publicTablesSchema = createPageSchema(tableSchema).extend({
  enabled: z.boolean().describe("False if the operator has turned public tables off."),
});
export type PublicTables = z.infer<typeof publicTablesSchema>;

export const eventSummarySchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  format: formatSchema,
  game: z.string(),
  status: z.enum(["waiting", "playing", "finished"]),
  cancelled: z.boolean().describe("An organiser ended it early, or too few signed up."),
  round: z.int().describe("The one being played, from 1."),
  rounds: z.int(),
  startsAt: time,
  entrants: z.int(),
});
export type EventSummary = z.infer<typeof eventSummarySchema>;

const callSchema = z.object({ event: z.string(), round: z.int(), table: z.int(), code: z.string() });
export type TableCall = z.infer<typeof callSchema>;

export const clubViewSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    private: z.boolean(),
    notes: z.string(),
    houseRules: z.record(z.string(), z.unknown()).describe("Resolved options, by game."),
    season: z.int(),
    matches: z.int().describe("How many it has counted."),
    role: roleSchema.nullable().describe("Yours."),
    invite: z.string().optional().describe("For members."),
    canOpenTables: z.boolean().describe("False in the house club of a server without public tables."),
    here: z.int().describe("How many people have the club open."),
    members: z.array(z.object({ id: z.string(), name: z.string(), role: roleSchema, here: z.boolean() })),
    banned: z.array(z.object(person)).optional().describe("For organisers."),
    tables: z.array(tableSchema),
    events: z.array(eventSummarySchema).describe("Those not yet finished, and the latest that are."),
    yourTables: z.array(callSchema).describe("The events' tables at which you are to play now."),
  })
  .meta({ id: "Club" });
export type ClubView = z.infer<typeof clubViewSchema>;

export const standingSchema = z.object({
  rank: z.int().describe("Shared by those with the same rating and wins."),
  ...person,
  played: z.int(),
  won: z.int(),
  points: z.number().describe("The sum of their scores."),
  rated: z.int().describe("How many of their matches, in any season, were rated."),
  rating: z.number().describe("openskill's mu − 3 sigma. It starts at 0 and carries over from season to season."),
});
export type Standing = z.infer<typeof standingSchema>;

const tally = z.object({ played: z.int(), won: z.int(), lost: z.int() });
export const rivalSchema = z.object({ ...person, against: tally, with: tally });
export type Rival = z.infer<typeof rivalSchema>;

export const clubMatchSchema = z.object({
  id: z.string(),
  game: z.string(),
  room: z.string(),
  match: z.int(),
  endedAt: time,
  season: z.int(),
  event: z.string().optional(),
  unrated: z.enum(["solo", "bots", "guests", "hints", "known-deal"]).nullable().describe("Why it was not rated."),
  sealed: z.boolean().describe("Its record is not open yet."),
  corrected: z.boolean().optional().describe("An organiser has amended or entered its result."),
  hasRecord: z.boolean().optional().describe("False for a result that an organiser entered."),
  seats: z.array(
    z.object({
      seat: z.int(),
      side: z.int(),
      player: z.string().nullable().describe("Null for a bot or a guest."),
      name: z.string().nullable(),
      bot: z.boolean(),
      won: z.boolean(),
      score: z.number(),
      status: participantStatusSchema.optional().describe("Missing from a match of release 1.1."),
      late: z.boolean().optional().describe("They took the seat over, so their rating is unchanged."),
    }),
  ),
});
export type ClubMatch = z.infer<typeof clubMatchSchema>;

const resultSchema = z.object({
  scores: bySeat,
  winners: bySeat,
  noShows: bySeat,
  forfeits: bySeat.optional().describe("Seats whose players resigned, left or were removed."),
});

const eventTableSchema = z.object({
  round: z.int(),
  table: z.int(),
  code: z.string(),
  players: z.array(z.string().nullable()).readonly().describe("By seat. Null is a bot."),
  status: z.enum(["waiting", "playing", "finished", "called-off"]),
  result: resultSchema.nullable(),
  corrected: z.boolean(),
  replay: z.boolean().describe("Its record, match 1, is open."),
});
export type EventTableView = z.infer<typeof eventTableSchema>;

const organiser = { at: time, organiser: z.string() };
const eventChangeSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("replaced"), ...organiser, player: z.string(), by: z.string() }),
  z.object({ type: z.literal("withdrew"), at: time, player: z.string() }),
  z.object({ type: z.literal("ended"), ...organiser }),
  z.object({
    type: z.literal("corrected"),
    ...organiser,
    round: z.int(),
    table: z.int(),
    from: bySeat.nullable(),
    to: bySeat,
    note: z.string().optional(),
  }),
]);
export type EventChange = z.infer<typeof eventChangeSchema>;

export const eventViewSchema = eventSummarySchema
  .extend({
    options: z.unknown(),
    sides: z.array(bySeat).readonly(),
    startsBy: time.nullable().describe("When this round's tables stop waiting for their people."),
    tables: z.array(eventTableSchema),
    byes: z.array(z.object({ round: z.int(), player: z.string() })),
    standings: z.array(
      z.object({
        rank: z.int().describe("Shared by those who are level."),
        ...person,
        points: z.number(),
        played: z.int(),
        won: z.int(),
        withdrawn: z.boolean(),
      }),
    ),
    changes: z.array(eventChangeSchema).readonly(),
    names: z.record(z.string(), person.name).describe("Of everyone that it mentions, by id."),
  })
  .meta({ id: "Event" });
export type EventView = z.infer<typeof eventViewSchema>;

export const webhookSchema = z.object({
  id: z.string(),
  url: z.string(),
  waiting: z.int().describe("Messages not yet delivered."),
});
export type WebhookInfo = z.infer<typeof webhookSchema>;
export const createdWebhookSchema = z.object({ id: z.string(), secret: z.string().describe("Shown only once.") });
export type CreatedWebhook = z.infer<typeof createdWebhookSchema>;

export const dailyEntrySchema = z.object({
  rank: z.int().describe("Equal results share it, and the first to finish is listed first."),
  ...person,
  score: z.number(),
  won: z.boolean(),
  resigned: z.boolean().describe("It ranks below every attempt that was played to the end."),
  endedAt: time,
  room: z.string().optional().describe("Once the day is over. Its record is match 1."),
});
export type DailyEntry = z.infer<typeof dailyEntrySchema>;

export const leaderboardSchema = createPageSchema(dailyEntrySchema).extend({
  game: z.string(),
  day: z.iso.date(),
  endsAt: time,
  commitment: z.string().describe("The SHA-256 of the day's seed."),
  nextCommitment: z.string().describe("The same for the day after."),
  seed: z.string().optional().describe("Once the day is over."),
  entries: z.int(),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;

/** The members and tables that are new or have changed, and the ids and codes of those that are `gone`. */
export interface ClubUpdate extends Pick<ClubView, "here" | "matches" | "members" | "tables"> {
  readonly type: "update";
  readonly gone: readonly string[];
  /** All events, if any has changed. `yourTables` is then included, unless it is empty. */
  readonly events?: ClubView["events"];
  readonly yourTables?: ClubView["yourTables"];
}

/** A frame from a club's socket. */
export type ClubFrame =
  | { readonly type: "club"; readonly club: ClubView }
  | ClubUpdate
  | { readonly type: "event"; readonly event: EventView };
