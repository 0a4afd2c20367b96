import { toDay } from "../../domain/club/daily.ts";
import { type Counts, type Day, EMPTY_DAY, mergeDays } from "../../domain/operator/days.ts";
import { applySettingsCommand, DEFAULT_SERVER_SETTINGS, type SettingsCommand } from "../../domain/operator/settings.ts";
import { isActive, type Metrics } from "../../domain/operator/status.ts";
import { HOUSE } from "../../protocol/club-links.ts";
import type { ServerSettings, WatchedRoom } from "../../protocol/operator.ts";
import { DAY_MS } from "../../protocol/player-limits.ts";
import { toIsoTime } from "../../protocol/time.ts";
import { BaseObject, type StorageSchema } from "../base/base-object.ts";
import type { ImportSource } from "../base/relocation.ts";
import { ObjectClient } from "../base/rpc.ts";
import type { OperatorApi, RoomReport, TelemetryReport } from "../interfaces.ts";
import { findStub } from "../stubs.ts";

const SCHEMA: StorageSchema<never> = {
  format: 1,
  tables: `
    CREATE TABLE IF NOT EXISTS days (day TEXT PRIMARY KEY, json TEXT) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, sentAt REAL, bytes INTEGER, json TEXT) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS failed_deliveries (id TEXT PRIMARY KEY, until INTEGER) WITHOUT ROWID`,
};

/** The operator's settings and metrics. There is one instance. */
export class Operator extends BaseObject implements OperatorApi {
  protected readonly schema = SCHEMA;

  report({ room, errors = {}, failedDeliveries = {} }: TelemetryReport): void {
    this.#commit(() => {
      for (const entry of Object.entries(failedDeliveries))
        this.database.execute("INSERT OR REPLACE INTO failed_deliveries VALUES (?, ?)", ...entry);
      this.#addToToday({ counts: room ? this.#storeRoomReport(room) : {}, errors });
    });
  }

  getMetrics(): Metrics {
    if (!this.exists) return { rooms: [], days: new Map(), backlog: 0 };
    const now = Date.now();
    const rooms = this.database
      .queryAll<{ json: string; sentAt: number }>("SELECT json, sentAt FROM rooms ORDER BY sentAt DESC")
      .map(({ json, sentAt }): WatchedRoom => ({ ...JSON.parse(json), heardAt: toIsoTime(sentAt) }));
    const days = this.database.queryAll<{ day: string; json: string }>("SELECT day, json FROM days");
    const backlogQuery = "SELECT count(*) AS count FROM failed_deliveries WHERE until > ?";
    return {
      rooms: rooms.filter((room) => isActive(room, now)),
      days: new Map(days.map(({ day, json }) => [day, JSON.parse(json)])),
      backlog: this.database.queryFirst<{ count: number }>(backlogQuery, now)?.count ?? 0,
    };
  }

  getSettings(): ServerSettings {
    return { ...DEFAULT_SERVER_SETTINGS, ...(this.exists && this.database.readDocument<ServerSettings>("settings")) };
  }

  changeSettings(command: SettingsCommand): ServerSettings {
    const settings = applySettingsCommand(this.getSettings(), command);
    this.#commit(() => this.database.writeDocument("settings", settings));
    return settings;
  }

  /** Release 1.1 stored this data in the house club's object. */
  protected override getImportSource(): ImportSource {
    return {
      client: new ObjectClient(() => findStub(this.env, "Club", this.env.CLUB, HOUSE)),
      copies: [
        { selection: { document: "office" }, into: "settings" },
        { selection: { table: "office_days", columns: "day, json" }, into: "days" },
        { selection: { table: "office_rooms", columns: "code, sentAt, bytes, json" }, into: "rooms" },
        { selection: { table: "office_stuck", columns: "letter, until" }, into: "failed_deliveries" },
      ],
    };
  }

  #commit(write: () => void): void {
    if (this.exists) this.database.commit(write);
    else this.createStorage(write);
  }

  /** Returns what the report adds to the day's counts. */
  #storeRoomReport({ summary, bytes, counts, sentAt }: RoomReport): Partial<Counts> {
    const query = "SELECT sentAt, bytes FROM rooms WHERE code = ?";
    const previous = this.database.queryFirst<{ sentAt: number; bytes: number }>(query, summary.code);
    if (previous && previous.sentAt > sentAt) return { ...counts, reports: 1 };
    const row = [summary.code, sentAt, bytes, JSON.stringify(summary)];
    this.database.execute("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)", ...row);
    return { ...counts, reports: 1, bytes: bytes - (previous?.bytes ?? (counts.rooms ? 0 : bytes)) };
  }

  #addToToday(addition: Day): void {
    const now = Date.now();
    const today = this.database.queryFirst<{ json: string }>("SELECT json FROM days WHERE day = ?", toDay(now));
    // The day's first report deletes stale rows, so this object needs no alarm.
    if (!today) {
      this.database.execute("DELETE FROM rooms WHERE sentAt < ?", now - DAY_MS);
      this.database.execute("DELETE FROM failed_deliveries WHERE until < ?", now);
    }
    const day = mergeDays(today ? JSON.parse(today.json) : EMPTY_DAY, addition);
    this.database.execute("INSERT OR REPLACE INTO days VALUES (?, ?)", toDay(now), JSON.stringify(day));
  }
}
