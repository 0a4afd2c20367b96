import type { Bot, BotLevel } from "../../bots/bot.ts";
import type { Game, Outcome, Seat, Timer } from "../../engine/game.ts";
import type { Settings } from "../../protocol/client-frames.ts";
import type { ClubLink, Revocation } from "../../protocol/notices.ts";
import type { ChatLine, MatchNote, PersonInfo } from "../../protocol/server-frames.ts";
import type { Deal, MatchSpec, Participant } from "./match-spec.ts";

// A room is stored as the JSON of these types, so changing them needs a migration.

export interface Person extends PersonInfo {
  /** Absent until a reserved player first connects, and after the token is revoked. */
  readonly tokenHash?: string;
  readonly player?: string;
  /** Ids that were merged into `player`. An access event that was delayed may still name one. */
  readonly formerPlayers?: readonly string[];
  /** The devices of `player` that have presented the token. Revoking any ends the token; with none, any revocation does. */
  readonly devices?: readonly string[];
  /** Its hello declared it a program. */
  readonly bot?: true;
  /** Has a reservation and has not connected yet. An `unnamed` one takes the name from their hello. */
  readonly expected?: "named" | "unnamed";
  /** Their seat was reserved. */
  readonly reserved?: true;
  /** A watcher who left a seat. Another person may take their name without a twin number. */
  readonly left?: true;
  readonly wantsSeat?: true;
  /** A single-use secret that transfers the token to another device. */
  readonly pass?: { readonly hash: string; readonly expiresAt: number };
}

/** The authenticated person of a connection. */
export interface Identity {
  readonly person: number;
  /** The person is seated, but this connection gets only a watcher's view. */
  readonly watchOnly: boolean;
  /** The device whose key it presented, or null if it has only the token. Undefined on a socket opened under 1.1. */
  readonly device?: string | null;
}

/** The ids of a person's last applied requests, oldest first. */
export interface Receipts {
  readonly person: number;
  readonly ids: readonly string[];
}

/** A token that is no longer valid. If `player` is set, that player's keys are refused too. */
export interface RevokedToken {
  readonly tokenHash?: string;
  readonly player?: string;
  readonly reason: "left" | "removed" | "moved" | "unknown" | "bannedFromClub" | Revocation["reason"];
}

export type Occupant =
  | { readonly kind: "human"; readonly person: Person; readonly standIn?: true }
  | { readonly kind: "bot"; readonly level: BotLevel };

export interface Clock extends Omit<Timer, "running"> {
  /** The time that elapsed before `since`. */
  readonly usedMs: number;
  /** When it was last started, or null while it is stopped. */
  readonly since: number | null;
  readonly expired: boolean;
}

/** A seat that is to act. */
export interface Wait {
  readonly seat: Seat;
  /** When it became due to act, or last made an action for which `Game.makesHeadway` holds. */
  readonly since: number;
  readonly nudgedAt?: number;
}

export interface SeatTally {
  readonly hints?: number;
  /** The id of the last hint request, so that a resend is counted once. */
  readonly lastHint?: string;
  /** The moves that its participants made themselves. */
  readonly moveCount?: number;
  readonly resigned?: true;
  readonly movesPlayedFor?: number;
  /** Their turn clock has run out since they were last here. */
  readonly timedOut?: true;
  /** The person has not connected since the deal. While `awaited`, no clock runs against them. */
  readonly unseen?: "awaited" | "given-up";
}

export interface Play {
  readonly state: unknown;
  /** Every revision of the rules that the match has been played under. */
  readonly rulesVersions: readonly number[];
  /** The number of actions in the log. */
  readonly actions: number;
  readonly toAct: readonly Seat[];
  readonly outcome: Outcome | null;
  readonly endedAt?: number;
  readonly botMemory: unknown;
  readonly clocks: readonly Clock[];
  readonly waits: readonly Wait[];
  readonly tallies: readonly SeatTally[];
  /** When pages will have finished animating the moves so far. It is maintained only with a turn clock. */
  readonly shownAt: number;
}

/** The parameters fixed at a room's creation, besides options, settings and seats. */
export interface Arrangement {
  /** The plan named the host, who retains the role without a seat. */
  readonly namedHost?: true;
  readonly startWhenFull?: boolean;
  /**
   * At this time the match starts without absent people, if any seated person is connected. The host can't start it.
   */
  readonly startBy?: number;
  /** A seat that is idle this long is treated as after an expired nudge, even if nobody is connected. */
  readonly idleTimeoutMs?: number;
  /** The deal of the first match. A room with a `shared` deal has no rematch. */
  readonly deal?: Deal;
  /** Refuses watchers and withholds records until `until`, or until the `unseal` command. */
  readonly sealed?: { readonly until?: number };
  readonly oneMatch?: boolean;
  readonly club?: ClubLink;
}

/** The state that most moves leave unchanged. It is written only when it changes. */
export interface ColdState {
  readonly name?: string;
  readonly options: unknown;
  readonly settings: Settings;
  readonly arrangement: Arrangement;
  readonly seed: string;
  readonly stirs: readonly { readonly person: number; readonly entropy: string }[];
  /** Null in the lobby. */
  readonly spec: MatchSpec | null;
  /** The participants who took a seat during the match, and below those who left one, as of that time. */
  readonly latecomers: readonly Participant[];
  readonly leavers: readonly Participant[];
  readonly notes: readonly MatchNote[];
  readonly watchers: readonly Person[];
  /** The watchers' receipts, stored here so that a move does not rewrite them. */
  readonly receipts: readonly Receipts[];
  /** The concatenated digests of the latest commands: see `receipts.ts`. */
  readonly commandDigests?: string;
  readonly revokedTokens: readonly RevokedToken[];
  readonly chat: readonly ChatLine[];
}

export interface RoomState {
  readonly code: string;
  readonly game: string;
  readonly rev: number;
  readonly match: number;
  readonly locked: boolean;
  /** The room has expired or been closed, and is deleted once its outbox is empty. */
  readonly closed?: true;
  readonly seats: readonly (Occupant | null)[];
  readonly steps: readonly number[];
  readonly receipts: readonly Receipts[];
  /** The id of the host's `Person`. */
  readonly host: number | null;
  /** The seated people and the host who are offline while someone else is connected. */
  readonly away: readonly { readonly person: number; readonly since: number }[];
  /** The host has been offline for `LIMITS.hostAwayMs`, so a seated person acts as host. */
  readonly hostLent: boolean;
  readonly lastPersonId: number;
  readonly changedAt: number;
  /** Null in the lobby. */
  readonly play: Play | null;
  readonly cold: ColdState;
  /** How many notices the room has sent. It gives each its `serial`. */
  readonly noticeCount: number;
}

/** The reducer's dependencies. */
export interface RoomContext {
  readonly game: Game;
  readonly bot: Bot | undefined;
  readonly now: number;
  /** The ids of the people who are connected. */
  readonly present: ReadonlySet<number>;
  /** Returns 32 random bytes, in hex. */
  drawSeed(): string;
}

export function getRoomStatus({ play }: RoomState): "lobby" | "playing" | "finished" {
  if (!play) return "lobby";
  return play.outcome ? "finished" : "playing";
}
