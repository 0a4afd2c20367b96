import type { GamePlugin } from "../../domain/game-plugin.ts";
import type { StoredEntry } from "../../domain/player/history.ts";
import { getEntryId, migrateParticipants } from "../../domain/player/history.ts";
import type { StatisticsAggregator } from "../../domain/player/statistics/aggregator.ts";
import {
  addRecordToTotals,
  addResultToTotals,
  buildGameStats,
  NO_TOTALS,
  type Totals,
} from "../../domain/player/statistics/totals.ts";
import { sumBy } from "../../engine/lists.ts";
import { createBadCursorError } from "../../protocol/errors.ts";
import type { Page } from "../../protocol/pages.ts";
import { PLAYER_LIMITS } from "../../protocol/player-limits.ts";
import type { HistoryQuery, Stats } from "../../protocol/players.ts";
import type { Database } from "../base/database.ts";
import { buildPage } from "../base/paging.ts";
import { type CompressedRecord, decompressRecord } from "./records.ts";

interface Summary {
  readonly recordBytes: number;
  readonly games: Readonly<Record<string, Totals>>;
}

/** A row holds at most 2 MB. */
const CHUNK_BYTES = 1_000_000;
const CURSOR = /^\d{14}-[\da-f]+$/;

const TABLES = `
  CREATE TABLE matches (id TEXT PRIMARY KEY, position TEXT, game TEXT, json TEXT) WITHOUT ROWID;
  CREATE INDEX matches_by_time ON matches (position);
  CREATE INDEX matches_by_game ON matches (game, position);
  CREATE TABLE records (position TEXT, piece INTEGER, gzip BLOB, PRIMARY KEY (position, piece))`;

/** Returns a key that sorts by `endedAt`, and also serves as a page's cursor. */
function getPosition({ endedAt, id }: Pick<StoredEntry, "endedAt" | "id">): string {
  return `${String(Math.max(0, Date.parse(endedAt))).padStart(14, "0")}-${id}`;
}

/** A player's matches, their records and the running totals. The first match creates the tables. */
export class HistoryStore {
  readonly #database: Database;
  readonly #games: readonly GamePlugin[];

  constructor(database: Database, games: readonly GamePlugin[]) {
    this.#database = database;
    this.#games = games;
  }

  findEntry(id: string): StoredEntry | undefined {
    return this.#queryEntries("WHERE id = ?", id)[0];
  }

  /** Returns `entry` under the id with which one of `playerIds` has stored its match, if one has. */
  resolveId(entry: StoredEntry, playerIds: readonly string[]): StoredEntry {
    if (entry.marks.includes("local")) return entry;
    return { ...entry, id: playerIds.map((id) => getEntryId(id, entry)).find((id) => this.findEntry(id)) ?? entry.id };
  }

  /** Returns whether `addEntry` would change anything. */
  isNew(entry: StoredEntry): boolean {
    const existing = this.findEntry(entry.id);
    return !existing || (existing.record === "sealed" && entry.record !== "sealed");
  }

  /** Deletes a match that has been transferred to another player. It does not update the totals. */
  deleteEntry(entry: StoredEntry): void {
    this.#database.commit(() => {
      this.#database.execute("DELETE FROM matches WHERE id = ?", entry.id);
      this.#database.execute("DELETE FROM records WHERE position = ?", getPosition(entry));
    });
  }

  /** Recomputes streaks and counts in chronological order, which a merge has interleaved. */
  recomputeTotals(): void {
    const summary = this.#readSummary();
    if (!summary) return;
    const games = Object.entries(summary.games).map(([game, { figures }]) => {
      const entries = this.#queryEntries("WHERE game = ? ORDER BY position", game);
      return [game, { ...entries.reduce(addResultToTotals, NO_TOTALS), figures }];
    });
    this.#database.writeDocument("summary", { ...summary, games: Object.fromEntries(games) } satisfies Summary);
  }

  /** Counts a match once, however often it is added. A sealed match's record is counted when it is unsealed. */
  addEntry(entry: StoredEntry, compressed: CompressedRecord | undefined): void {
    if (!this.isNew(entry)) return;
    const existing = this.findEntry(entry.id);
    const stored = existing ? { ...existing, record: entry.record } : entry;
    const summary = this.#readSummary();
    let totals = summary?.games[entry.game] ?? NO_TOTALS;
    let recordBytes = summary?.recordBytes ?? 0;
    this.#database.commit(() => {
      if (!summary) this.#database.execute(TABLES);
      this.#writeEntry(stored);
      if (!existing) totals = addResultToTotals(totals, stored);
      if (compressed) {
        totals = addRecordToTotals(totals, this.#findAggregator(entry.game), stored, compressed.record);
        recordBytes += this.#writeRecord(stored, compressed.gzip);
        while (recordBytes > PLAYER_LIMITS.replayBytes) recordBytes -= this.#deleteOldestRecord();
      }
      const games = { ...summary?.games, [entry.game]: totals };
      this.#database.writeDocument("summary", { recordBytes, games } satisfies Summary);
    });
  }

  listEntries({ limit, after, game }: HistoryQuery): Page<StoredEntry> {
    if (after !== undefined && !CURSOR.test(after)) throw createBadCursorError();
    const range = "position < ? ORDER BY position DESC LIMIT ?";
    const bounds = [after ?? "~", limit + 1];
    const rows = game
      ? this.#queryEntries(`WHERE game = ? AND ${range}`, game, ...bounds)
      : this.#queryEntries(`WHERE ${range}`, ...bounds);
    return buildPage(
      rows,
      limit,
      (entry) => entry,
      (entry) => [getPosition(entry)],
    );
  }

  /**
   * Adds `participants` to an entry of release 1.1, from its record. Decompression is asynchronous, so this runs when
   * the entry is first read instead of in the schema's migration.
   */
  async migrateEntry(entry: Omit<StoredEntry, "participants"> & Partial<StoredEntry>): Promise<StoredEntry> {
    if (entry.participants) return { ...entry, participants: entry.participants };
    const chunks = this.readRecord(entry);
    const record = chunks.length > 0 ? JSON.parse(await new Response(decompressRecord(chunks)).text()) : undefined;
    const participants = migrateParticipants(entry, record);
    const current = this.findEntry(entry.id);
    if (current && record) this.#writeEntry({ ...current, participants });
    return { ...entry, participants };
  }

  getStats(): Stats {
    const games = Object.entries(this.#readSummary()?.games ?? {});
    return Object.fromEntries(
      games.map(([game, totals]) => [game, buildGameStats(totals, this.#findAggregator(game))]),
    );
  }

  /** Returns the chunks of the gzip stream. */
  readRecord(entry: Pick<StoredEntry, "endedAt" | "id">): ArrayBuffer[] {
    const query = "SELECT gzip FROM records WHERE position = ? ORDER BY piece";
    return this.#database.queryAll<{ gzip: ArrayBuffer }>(query, getPosition(entry)).map(({ gzip }) => gzip);
  }

  #findAggregator(gameId: string): StatisticsAggregator | undefined {
    return this.#games.find(({ game }) => game.id === gameId)?.statistics;
  }

  #readSummary(): Summary | undefined {
    return this.#database.readDocument("summary");
  }

  #queryEntries(clause: string, ...values: readonly unknown[]): StoredEntry[] {
    if (!this.#database.hasTable("matches")) return [];
    const rows = this.#database.queryAll<{ json: string }>(`SELECT json FROM matches ${clause}`, ...values);
    return rows.map(({ json }) => JSON.parse(json));
  }

  #writeEntry(entry: StoredEntry): void {
    const upsert = "INSERT INTO matches VALUES (?1, ?2, ?3, ?4) ON CONFLICT (id) DO UPDATE SET json = ?4";
    this.#database.execute(upsert, entry.id, getPosition(entry), entry.game, JSON.stringify(entry));
  }

  /** Returns the number of bytes written. */
  #writeRecord(entry: StoredEntry, gzip: Uint8Array): number {
    for (let offset = 0; offset < gzip.length; offset += CHUNK_BYTES) {
      const chunk = gzip.slice(offset, offset + CHUNK_BYTES).buffer;
      this.#database.execute("INSERT INTO records VALUES (?, ?, ?)", getPosition(entry), offset / CHUNK_BYTES, chunk);
    }
    return gzip.length;
  }

  /** Returns the number of bytes freed. */
  #deleteOldestRecord(): number {
    const oldest = "position = (SELECT min(position) FROM records)";
    for (const entry of this.#queryEntries(`WHERE ${oldest}`)) this.#writeEntry({ ...entry, record: "gone" });
    const statement = `DELETE FROM records WHERE ${oldest} RETURNING length(gzip) AS bytes`;
    return sumBy(this.#database.queryAll<{ bytes: number }>(statement), ({ bytes }) => bytes);
  }
}
