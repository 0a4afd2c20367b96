// The RPC interface of each Durable Object class. Any method may throw an `ApiError`.

import type { ClubActor, ClubCommand } from "../domain/club/commands.ts";
import type { Counts, Tally } from "../domain/operator/days.ts";
import type { RoomStatusSummary } from "../domain/operator/room-summary.ts";
import type { SettingsCommand } from "../domain/operator/settings.ts";
import type { Metrics } from "../domain/operator/status.ts";
import type { StoredEntry } from "../domain/player/history.ts";
import type { NewDevice, Passkey, Profile, ProfileChange } from "../domain/player/profile.ts";
import type { Seats } from "../domain/player/seats.ts";
import type { AdminCommand } from "../domain/room/admin-commands.ts";
import type { RecordHead } from "../domain/room/change.ts";
import type { RoomPlan } from "../domain/room/plan.ts";
import type { DailyAddress } from "../protocol/club-links.ts";
import type { EventRequest, OptionsDraft } from "../protocol/club-requests.ts";
import type {
  ClubMatch,
  ClubView,
  CreatedWebhook,
  DailyEntry,
  EventSummary,
  EventView,
  InvitePreview,
  PublicTables,
  ResolvedOptions,
  Rival,
  Standing,
  WebhookInfo,
} from "../protocol/club-responses.ts";
import type { RoomSummary } from "../protocol/http.ts";
import type { AccessEvent, ClubNotice, PlayerNotice } from "../protocol/notices.ts";
import type { ServerSettings } from "../protocol/operator.ts";
import type { Page, PageQuery } from "../protocol/pages.ts";
import type { DeviceInfo, HistoryQuery, Me, MyClub, MySeat, Recovery, Stats } from "../protocol/players.ts";
import type { MatchAddress } from "../protocol/server-frames.ts";
import type { CodeKind } from "../protocol/sign-in-code.ts";
import type { RelocationApi } from "./base/relocation.ts";

/** Every method is idempotent. */
export interface RoomApi {
  /** Returns false if `code` is taken, unless by a room with the same `plan.club` id and tag. */
  create(code: string, plan: RoomPlan): boolean;
  getSummary(): RoomSummary;
  /** Returns the record as JSON. A closed room still serves it, since players copy it when the result arrives. */
  getRecord(match: number, credential?: string): Promise<ReadableStream<Uint8Array>>;
  /** `credential` is the bearer key of an outside request, or "" if it has none. A locked room checks it. */
  getRecordHead(match: number, credential?: string): Promise<RecordHead>;
  /** Ties the seat of `token` to the player of `playerKey`. Returns false if it holds none, or another player's. */
  adoptSeat(token: string, playerKey: string): Promise<boolean>;
  execute(command: AdminCommand): void;
}

/** A club or daily that stores a player's name. Only clubs of which they are a member are `listed`. */
export interface KnownClub extends MyClub {
  readonly listed: boolean;
}

export interface PlayerIdentity {
  readonly player: Me;
  readonly device: number;
  readonly banned: boolean;
  /** The ids of the players that were merged into this one. */
  readonly mergedIds: readonly string[];
}

/** A room or club that is sent a player's access events. */
export type Subscriber = `room:${string}` | `club:${string}`;

/** All of a merged player but their history, which follows in `importMatch` calls. */
export interface MergedPlayer {
  readonly profile: Profile;
  /** The key that authorised the merge, which is revoked. */
  readonly keyHash: string;
  readonly seats: Seats;
  readonly clubs: readonly KnownClub[];
  readonly subscribers: readonly Subscriber[];
}

/** The steps of merging the source player into the target. Each is idempotent. */
export interface MergeApi {
  /** On the target: for a minute it can't become a source itself, so merges never form a cycle. */
  prepareMerge(source: string): void;
  /** On the source. Once this has committed, the merge completes through any crash. */
  beginMerge(keyHash: string, target: string, preparedAt: number): Promise<void>;
  importProfile(source: MergedPlayer): void;
  importMatch(entry: StoredEntry, record: ArrayBuffer[]): Promise<void>;
  finishMerge(): void;
  /** On the source, once the target has been deleted. */
  deleteRedirect(): void;
}

/**
 * A method that needs the profile throws `wrong-key` if the player has been deleted. A merged player's object forwards
 * calls to the player that it was merged into.
 */
export interface PlayerApi extends MergeApi, RelocationApi {
  create(id: string, name: string, device: NewDevice): void;
  identify(keyHash: string, subscriber?: Subscriber): PlayerIdentity | undefined;
  findMe(): Me | undefined;
  changeProfile(change: ProfileChange): Me;
  getAccess(currentDevice: number): { devices: DeviceInfo[]; recovery: Recovery };
  findPasskey(id: string): Passkey | undefined;
  listSeats(): MySeat[];
  listMatches(query: HistoryQuery): Promise<Page<StoredEntry>>;
  getMatch(id: string): Promise<StoredEntry>;
  /** Returns the gzip stream of the record, in chunks. */
  getRecord(id: string): ArrayBuffer[];
  getStats(): Stats;
  /** `body` is the unparsed body of `POST /me/matches`: a worker may have only 10 ms of CPU. */
  addLocalMatch(body: string): Promise<StoredEntry>;
  /** `addressee` is the id by which the room knows the player. */
  receive(notice: PlayerNotice, addressee: string): Promise<void>;
  listClubs(): MyClub[];
  /** Returns false if the player has been deleted. */
  linkClub(club: KnownClub, addressee: string): boolean;
  /** Returns everything stored about the player, as JSON. */
  exportData(currentDevice: number): ReadableStream<Uint8Array>;
  deleteData(): Promise<void>;
}

/** What rooms and players send to a club or a daily. */
export interface CompetitionApi {
  receive(notice: ClubNotice): void;
  /** `name` is null if the player has been deleted. */
  updatePlayer(id: string, name: string | null): void;
  receiveAccessEvent(event: AccessEvent): void;
}

/** Where a match's record may be: in its room, and in the history of each participant. */
export interface RecordLocations extends MatchAddress {
  readonly copies: readonly { readonly player: string; readonly entry: string }[];
}

export interface ClubApi extends CompetitionApi, RelocationApi {
  /** Returns the invite. */
  create(id: string, founder: Me, details: { name: string; private: boolean }): Promise<string>;
  execute(actor: ClubActor, command: ClubCommand): Promise<void>;
  createEvent(actor: ClubActor, request: EventRequest): Promise<{ id: string }>;
  addWebhook(actor: ClubActor, url: string): CreatedWebhook;
  /** Checks that `actor` may open a table, and returns the club's house rules for `game`. */
  prepareTable(
    actor: ClubActor,
    game: string,
  ): { houseRules: Record<string, unknown>; bannedPlayers: readonly string[] };
  /** Lists a new table at once, ahead of its first notice. */
  listTable(actor: ClubActor, room: string, plan: Pick<RoomPlan, "game" | "name">): void;
  previewInvite(invite: string): InvitePreview;
  listPublicTables(): Omit<PublicTables, "next">;
  getView(actor: ClubActor): ClubView;
  listWebhooks(actor: ClubActor): WebhookInfo[];
  listStandings(actor: ClubActor, query: { game: string; season?: number } & PageQuery): Page<Standing>;
  listRivals(actor: ClubActor, game: string, player: string): Rival[];
  listMatches(actor: ClubActor, query: PageQuery): Page<ClubMatch>;
  getRecordLocations(actor: ClubActor, match: string): RecordLocations;
  listEvents(actor: ClubActor, query: PageQuery): Page<EventSummary>;
  getEvent(actor: ClubActor, id: string): Promise<EventView>;
  resolveOptions(actor: ClubActor, draft: OptionsDraft): ResolvedOptions;
}

export interface DailyApi extends CompetitionApi {
  /** Returns the code of the player's room, the same on every call. `codeSecret` makes that code unguessable. */
  enter(address: DailyAddress, player: Me, seed: string, codeSecret: string): Promise<string>;
  getLeaderboard(query: PageQuery): Page<DailyEntry> & { entries: number };
  getEntry(player: string): DailyEntry;
  /** Removes an entry from the leaderboard permanently. */
  removeEntry(player: string): void;
}

export interface ServerSecrets {
  /** Signs ids and challenges, and encrypts the recovery cookie. */
  readonly signing: string;
  readonly push: { readonly publicKey: string; readonly privateKey: string };
}

export interface KeyStoreApi {
  /** Generates the secrets on first use, so that a server needs no set-up. */
  getSecrets(): Promise<ServerSecrets>;
  /** Only an index: the player's own object decides whether a code is still valid. */
  indexCode(player: string, kind: CodeKind, hash: string): void;
  findCodeOwner(hash: string): string | undefined;
  deleteCodes(player: string): void;
}

export interface RoomReport {
  readonly summary: RoomStatusSummary;
  /** The size of the room's database. */
  readonly bytes: number;
  readonly counts: Partial<Counts>;
  /** Strictly increasing for one room, since reports can arrive out of order. */
  readonly sentAt: number;
}

export interface TelemetryReport {
  readonly room?: RoomReport;
  /** Counts by error code. */
  readonly errors?: Tally;
  /** By the id of an outbox entry that failed: the time after which its retry is assumed to have succeeded. */
  readonly failedDeliveries?: Tally;
}

export interface OperatorApi {
  report(report: TelemetryReport): void;
  getMetrics(): Metrics;
  getSettings(): ServerSettings;
  changeSettings(command: SettingsCommand): ServerSettings;
}
