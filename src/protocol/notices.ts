import type { BotLevel } from "../bots/bot.ts";
import type { Seat, Viewer } from "../engine/game.ts";
import type { Settings } from "./client-frames.ts";
import type { ParticipantStatus } from "./participants.ts";
import type { MatchAddress, RoomInfo } from "./server-frames.ts";

// Messages from a room to players and clubs. They are stored in outboxes, so a later release must
// still read these shapes. None holds a card, a seed or a secret. Times are ISO 8601.

/**
 * The club that owns a room. `tag` identifies the room within the club, and is opaque to the room.
 */
export interface ClubLink {
  readonly id: string;
  readonly tag?: string;
}

/** A person or bot that held a seat for all or part of a match. */
export interface ResultParticipant {
  readonly seat: Seat;
  readonly name: string;
  readonly twin?: number;
  readonly kind: "human" | "bot";
  readonly level?: BotLevel;
  /** The client declared itself a bot. */
  readonly bot?: true;
  readonly player?: string;
  /** Took the seat over during the match. */
  readonly late: boolean;
  readonly status: ParticipantStatus;
  /** Their own moves, without those of a clock or a stand-in. */
  readonly moveCount: number;
  readonly rank: number;
  /** False unless `status` is `played`. */
  readonly won: boolean;
  /** These two count for the seat, across all its occupants. */
  readonly hints: number;
  readonly movesPlayedFor: number;
}

export interface MatchResult extends MatchAddress {
  readonly game: string;
  readonly name?: string;
  /** Missing for a match begun under release 1.0. */
  readonly startedAt?: string;
  readonly endedAt: string;
  /** Without any typed seed. */
  readonly options: unknown;
  readonly settings: Settings;
  readonly sides: readonly (readonly Seat[])[];
  readonly outcome: { readonly winners: readonly Seat[]; readonly reason: string; readonly scores: readonly number[] };
  /** The initial participants by seat, and then the late ones. */
  readonly participants: readonly ResultParticipant[];
  /** `shared` is the unpredictable seed of an event or a daily. */
  readonly deal: "fresh" | "typed" | "repeated" | "shared";
  readonly sameDealAs?: MatchAddress;
  /** The record is not available yet. The result is sent again once it is. */
  readonly sealed: boolean;
  readonly club?: ClubLink;
}

/**
 * A room's entry in a list. Of two updates of one room, the one with the higher `serial` is newer.
 */
export interface TableUpdate {
  readonly room: string;
  readonly serial: number;
  readonly game: string;
  readonly name?: string;
  readonly match: number;
  /** A closed room has expired or was closed by a command, and sends no more updates. */
  readonly status: RoomInfo["status"] | "closed";
  readonly locked: boolean;
  readonly seats: readonly (Pick<ResultParticipant, "name" | "twin" | "kind" | "player"> | null)[];
  readonly turnSeconds: number | null;
  readonly club?: ClubLink;
  readonly at: string;
}

export interface ResultNotice {
  readonly type: "result";
  readonly result: MatchResult;
}

export interface TableNotice extends TableUpdate {
  readonly type: "table";
}

export interface SeatNotice extends TableUpdate {
  readonly type: "seat";
  /** Null once the player has no seat. */
  readonly seat: Viewer;
  /**
   * As of this notice. Only a correspondence game sends one for every turn; for others, query the
   * room.
   */
  readonly yourTurn: boolean;
  /** The deadline of the turn clock. */
  readonly dueAt?: string;
  /** The reason for a push: their turn began, or they were nudged, while they were disconnected. */
  readonly alert?: "turn" | "nudge";
}

export type PlayerNotice = ResultNotice | SeatNotice;
export type ClubNotice = ResultNotice | TableNotice;

/** What a room's outbox holds. */
export type AddressedNotice =
  { readonly player: string; readonly notice: PlayerNotice } | { readonly club: string; readonly notice: ClubNotice };

/** Devices of `player` have lost access. `devices` are ids from `getDeviceId`: all of theirs, unless `revoked`. */
export interface Revocation {
  readonly player: string;
  readonly devices: readonly string[];
  readonly reason: "revoked" | "playerDeleted" | "banned";
}

/**
 * Sent by a player to each subscribed room and club. Every event is idempotent, and may arrive in
 * any order.
 */
export type AccessEvent =
  | ({ readonly type: "revoke" } & Revocation)
  /** Everything of the player `from` now belongs to `into`. */
  | { readonly type: "merge"; readonly from: string; readonly into: { readonly id: string; readonly name: string } };
