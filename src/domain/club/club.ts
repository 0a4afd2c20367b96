import type { BotLevel } from "../../bots/bot.ts";
import type { Game, Seat } from "../../engine/game.ts";
import { HOUSE } from "../../protocol/club-links.ts";
import type { FormatId, Role } from "../../protocol/club-requests.ts";
import type { ClubTable, EventChange } from "../../protocol/club-responses.ts";
import type { EntrantIndex, Round, ScheduledTable } from "./formats/format.ts";

// A club's stored state. It refers to players by id, so that each name is in one row and can be
// deleted there.

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
}

/** Reads the stored members and names, which are rows of their own. */
export interface MemberReader {
  getRole(player: string): Role | undefined;
  /** Returns the members in the order in which they joined. */
  list(): Member[];
  /** Returns null unless `player` is or was a member, and has not been deleted. */
  getName(player: string): string | null;
  isDeleted(player: string): boolean;
}

export interface ListedTable extends Omit<ClubTable, "status"> {
  /**
   * A closed table is retained for a while, so that a stale update is not mistaken for a new table.
   */
  readonly status: ClubTable["status"] | "closed";
  readonly serial: number;
  readonly heardAt: number;
  readonly openedBy?: string;
}

export interface Webhook {
  readonly id: string;
  readonly url: string;
}

export interface Club {
  readonly id: string;
  /** The source of its invites, room codes, duplicate deals and webhook secrets. */
  readonly secret: string;
  readonly name: string;
  readonly private: boolean;
  readonly notes: string;
  readonly houseRules: Readonly<Record<string, unknown>>;
  readonly season: number;
  /** A club is deleted when this falls to 0. */
  readonly memberCount: number;
  readonly banned: readonly string[];
  readonly tables: readonly ListedTable[];
  /** The codes of its rooms that are in their lobby or playing, which can outlast their entry in `tables`. */
  readonly activeRooms?: readonly string[];
  readonly webhooks: readonly Webhook[];
  /** The ids of the scheduled and running events. */
  readonly openEvents: readonly string[];
  /** The counters from which ids are allocated. */
  readonly made: Readonly<Record<"invites" | "events" | "webhooks" | "matches", number>>;
}

export interface EventTable extends ScheduledTable {
  /** The player for whom each seat is reserved. */
  readonly players: readonly (string | null)[];
  /** Undefined until the room is created. */
  readonly code?: string;
  readonly begun?: true;
  /** Its match was played to the end, so there is a record. */
  readonly recorded?: true;
  readonly corrected?: true;
}

export interface EventRound extends Round<EventTable> {
  readonly drawnAt: number;
  /** The no-show check of this round's tables has run. */
  readonly rollCalled?: true;
  /** The players who were replaced during the round. */
  readonly replaced: readonly { readonly player: string; readonly table: number; readonly place: EntrantIndex }[];
}

export interface ClubEvent {
  readonly id: string;
  readonly name?: string;
  readonly format: FormatId;
  readonly game: string;
  readonly options: unknown;
  readonly sides: readonly (readonly Seat[])[];
  readonly fill: "bots" | "byes";
  readonly botLevel: BotLevel;
  readonly turnSeconds: number | null;
  readonly noShowMs: number;
  readonly roundMs: number;
  readonly askedRounds: number;
  readonly startsAt: number;
  readonly status: "waiting" | "playing" | "finished";
  readonly cancelled: boolean;
  /** Player ids by `EntrantIndex`. */
  readonly players: readonly string[];
  readonly withdrawn: readonly EntrantIndex[];
  readonly rounds: readonly EventRound[];
  readonly changes: readonly EventChange[];
  /** Set by the migration, for an event whose standings or bracket release 1.1 published. See `Tournament`. */
  readonly ignoresAbsence?: boolean;
}

/** Rounds and tables are counted from 1. */
export interface TableAddress {
  readonly event: string;
  readonly round: number;
  readonly table: number;
}

/**
 * A club's side effect on another object. Tasks are stored in the outbox, and each is idempotent.
 */
export type ClubTask =
  | { readonly type: "createRoom" | "rollCall"; readonly at: TableAddress }
  | { readonly type: "reseat"; readonly at: TableAddress; readonly seat: Seat }
  | { readonly type: "unseal" | "close"; readonly code: string }
  /** Removes a banned player from the room of a listed table or of an event's table. */
  | { readonly type: "expel" | "readmit"; readonly player: string; readonly code: string }
  | { readonly type: "expelFromTable"; readonly player: string; readonly at: TableAddress }
  | { readonly type: "linkPlayer"; readonly player: string };

/** The dependencies of the club's commands. */
export interface ClubContext {
  readonly now: number;
  readonly games: readonly Game[];
  readonly localWebhooks: boolean;
  readonly publicTables: boolean;
  loadEvent(id: string): ClubEvent | undefined;
  readonly members: MemberReader;
}

export function createClubState(input: Pick<Club, "id" | "secret" | "name" | "private">): Club {
  const empty = { notes: "", houseRules: {}, banned: [], tables: [], webhooks: [], openEvents: [] };
  return { ...input, ...empty, memberCount: 0, season: 1, made: { invites: 1, events: 0, webhooks: 0, matches: 0 } };
}

export function isDissolved(club: Club): boolean {
  return club.id !== HOUSE && club.memberCount === 0;
}
