import { isExpiredDaily } from "../../domain/club/daily.ts";
import type { Profile } from "../../domain/player/profile.ts";
import type { Seats } from "../../domain/player/seats.ts";
import { PLAYER_LIMITS } from "../../protocol/player-limits.ts";
import type { StorageSchema } from "../base/base-object.ts";
import type { Database } from "../base/database.ts";
import { migrateOutbox } from "../base/legacy-outbox.ts";
import type { KnownClub, Subscriber } from "../interfaces.ts";
import { type PlayerMessage, toEnvelope } from "./messages.ts";

const FORMAT = 2;

interface ProfileDocument {
  /** Release 1.1 reads the format here, and so refuses a newer player. */
  readonly format: number;
  readonly usedAt: number;
  readonly profile: Profile;
}

/** Marks a player that is being merged, or has been, into `target`. */
export interface Redirect {
  readonly target: string;
  readonly keyHash: string;
}

const SUBSCRIBER_TABLE = "CREATE TABLE subscribers (name TEXT PRIMARY KEY, addedAt INTEGER) WITHOUT ROWID";

export const PLAYER_SCHEMA: StorageSchema<PlayerMessage> = {
  format: FORMAT,
  tables: SUBSCRIBER_TABLE,
  readUnlabelledFormat: (database) => (database.hasTable("documents") ? 1 : undefined),
  migrations: {
    1: (database, outbox) => {
      migrateOutbox(database, "outbox", outbox, toEnvelope);
      database.execute(SUBSCRIBER_TABLE);
      database.execute("UPDATE documents SET json = json_set(json, '$.format', 2) WHERE name = 'profile'");
    },
  },
};

/** A player's documents. The history has tables of its own: see `HistoryStore`. */
export class PlayerStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Returns undefined once the player is deleted. */
  readProfile(): Profile | undefined {
    return this.#database.readDocument<ProfileDocument>("profile")?.profile;
  }

  writeProfile(profile: Profile): void {
    this.#database.writeDocument("profile", { format: FORMAT, usedAt: Date.now(), profile } satisfies ProfileDocument);
  }

  deleteProfile(): void {
    this.#database.writeDocument("profile", undefined);
  }

  /** Each day of use writes the profile, so an unused player expires `idlePlayerMs` after the last write. */
  getExpiryTime(): number {
    const usedAt = this.#database.readDocument<ProfileDocument>("profile")?.usedAt ?? Number.POSITIVE_INFINITY;
    return usedAt + PLAYER_LIMITS.idlePlayerMs;
  }

  readSeats(): Seats {
    return this.#database.readDocument("seats") ?? [];
  }

  writeSeats(seats: Seats): void {
    this.#database.writeDocument("seats", seats);
  }

  /** Each daily attempt adds an element, so expired dailies are omitted. */
  readClubs(): readonly KnownClub[] {
    return (this.#database.readDocument<KnownClub[]>("clubs") ?? []).filter(
      ({ id }) => !isExpiredDaily(id, Date.now()),
    );
  }

  writeClubs(clubs: readonly KnownClub[]): void {
    this.#database.writeDocument("clubs", clubs);
  }

  /** While a merge from `source` is pending, until at most `expiresAt`, this player can't be merged into another. */
  setMergeLock(source: string, expiresAt: number | undefined): void {
    this.#database.writeDocument(`merge-lock:${source}`, expiresAt);
  }

  hasMergeLock(): boolean {
    return this.#database.listDocuments<number>("merge-lock").some((expiresAt) => Date.now() < expiresAt);
  }

  readRedirect(): Redirect | undefined {
    return this.#database.readDocument("redirect");
  }

  writeRedirect(redirect: Redirect | undefined): void {
    this.#database.writeDocument("redirect", redirect);
  }

  /** Returns every room and club that may hold a credential or the id of the player, the most recent first. */
  listSubscribers(): Subscriber[] {
    const rows = this.#database.queryAll<{ name: Subscriber }>("SELECT name FROM subscribers ORDER BY addedAt DESC");
    const rooms = this.readSeats().flatMap(({ room, status }) =>
      status === "closed" ? [] : (`room:${room}` as const),
    );
    const clubs = this.readClubs().map(({ id }) => `club:${id}` as const);
    return [...new Set([...rows.map(({ name }) => name), ...rooms, ...clubs])];
  }

  /** Writes only if `name` is new, so a reconnection costs no row and works on a full disk. */
  addSubscriber(name: Subscriber): void {
    if (!this.#database.queryFirst("SELECT 1 FROM subscribers WHERE name = ?", name))
      this.#database.execute("INSERT INTO subscribers VALUES (?, ?)", name, Date.now());
  }

  removeSubscriber(name: Subscriber): void {
    this.#database.execute("DELETE FROM subscribers WHERE name = ?", name);
  }

  /** Deletes everything but the label, the redirect and the outbox. */
  deleteAll(): void {
    this.#database.execute(`DROP TABLE IF EXISTS matches; DROP TABLE IF EXISTS records; DROP TABLE subscribers;
      ${SUBSCRIBER_TABLE}; DELETE FROM documents WHERE name NOT IN ('label', 'redirect') AND name NOT LIKE 'outbox:%'`);
  }

  /** Returns whether it holds no profile, and no data that `KeyStore` has yet to import. */
  isEmpty(): boolean {
    return !this.readProfile() && !this.readRedirect() && !this.#database.hasTable("codes");
  }
}
