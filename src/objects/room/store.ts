import type { LogEntry, RecordHead } from "../../domain/room/change.ts";
import { STORAGE_FORMAT } from "../../domain/room/migrations.ts";
import type { DispatchResult } from "../../domain/room/reducer.ts";
import type { RoomState } from "../../domain/room/state.ts";
import type { Tagged } from "../../engine/game.ts";
import type { AddressedNotice } from "../../protocol/notices.ts";
import type { Outbox } from "../../runtime/outbox.ts";
import type { RoomStore } from "../../runtime/ports.ts";
import type { Database } from "../base/database.ts";
import {
  EMPTY_CHUNK,
  extendChunk,
  getFirstRowId,
  type LogChunk,
  mergeChunks,
  parseValues,
  serializeHotState,
} from "./log-chunk.ts";
import { toEnvelope } from "./messages.ts";
import { ARCHIVE_TABLE, JOURNAL_TABLE, writeColdState } from "./schema.ts";

const WRITE_ROW = `INSERT INTO journal VALUES (?1, ${STORAGE_FORMAT}, ?2, ?3, ?4, ?5)
  ON CONFLICT (id) DO UPDATE SET history = ?2, actions = ?3, events = ?4, room = ?5`;
const SELECT_CHUNKS = "SELECT id, history, actions, events FROM";

type LoggedStep = Pick<LogEntry, "move" | "events">;

/** Reads and writes the tables of `ROOM_SCHEMA`. */
export class SqliteRoomStore implements RoomStore {
  readonly #database: Database;
  readonly #outbox: Outbox<AddressedNotice>;
  readonly #createStorage: (write: () => void) => void;
  /** The log in the newest row of the journal. */
  #chunk = EMPTY_CHUNK;

  /** `createStorage` runs the first write of a new room. */
  constructor(database: Database, outbox: Outbox<AddressedNotice>, createStorage: (write: () => void) => void) {
    this.#database = database;
    this.#outbox = outbox;
    this.#createStorage = createStorage;
  }

  /** Call it before the first `save` of a stored room. */
  loadChunk(): void {
    this.#chunk =
      this.#database.queryFirst<LogChunk>(`${SELECT_CHUNKS} journal ORDER BY id DESC LIMIT 1`) ?? EMPTY_CHUNK;
  }

  save({ room, log, record, notices }: DispatchResult, previous: RoomState | undefined): void {
    const hot = serializeHotState(room);
    let chunk = extendChunk(previous ? this.#chunk : EMPTY_CHUNK, room.match, log, hot.length);
    const isColdChanged = room.cold !== previous?.cold || room.seats !== previous.seats;
    const writeAll = (): void => {
      this.#writeRow(chunk, hot);
      if (isColdChanged) writeColdState(this.#database, room);
      this.#outbox.enqueue(room.code, notices.map(toEnvelope));
      if (!record) return;
      this.#database.writeDocument(`match:${record.match}`, record);
      this.#archiveJournal(record.match);
      chunk = { ...EMPTY_CHUNK, id: chunk.id + 1 };
      this.#writeRow(chunk, hot);
    };
    if (!previous) this.#createStorage(writeAll);
    else if (isColdChanged || record || notices.length > 0) this.#database.commit(writeAll);
    else this.#writeRow(chunk, hot);
    this.#chunk = chunk;
  }

  readHistory(match: number): Tagged[] {
    const query = `SELECT history FROM ${this.#getLogSource()} WHERE id >= ? AND history != '' ORDER BY id`;
    const rows = this.#database.queryAll<LogChunk>(query, getFirstRowId(match));
    return rows.flatMap(({ history }) => parseValues<Tagged>(history));
  }

  readLastEntries(match: number, count: number): LoggedStep[] {
    // Only the oldest and the newest row can lack a move, so `count + 2` rows suffice.
    const query = `SELECT actions, events FROM ${this.#getLogSource()} WHERE id >= ? ORDER BY id DESC LIMIT ?`;
    const entries: LoggedStep[] = [];
    for (const row of this.#database.queryAll<LogChunk>(query, getFirstRowId(match), count + 2)) {
      const moves = parseValues<LogEntry["move"]>(row.actions);
      const eventLists = parseValues<LogEntry["events"]>(row.events);
      // Aligned from the end, since the deal has events and no move.
      const steps = eventLists.map((events, index) => ({
        events,
        move: moves[index - eventLists.length + moves.length],
      }));
      entries.unshift(...steps.slice(-count));
      if (entries.length >= count) break;
    }
    return entries;
  }

  readRecordHead(match: number): RecordHead {
    return this.#database.requireDocument(`match:${match}`);
  }

  /** Yields a finished match's record as JSON, one row at a time, so that it never has to fit in memory. */
  *readRecord(match: number): Generator<string> {
    yield JSON.stringify(this.readRecordHead(match)).slice(0, -1);
    for (const column of ["actions", "events"]) {
      yield `,"${column}":[`;
      let isFirst = true;
      for (let id = getFirstRowId(match); ; id++) {
        const query = `SELECT ${column} AS text FROM ${this.#getLogSource()} WHERE id = ?`;
        const row = this.#database.queryFirst<{ text: string }>(query, id);
        if (!row) break;
        if (!row.text) continue;
        yield isFirst ? row.text.slice(1) : row.text;
        isFirst = false;
      }
      yield "]";
    }
    yield "}";
  }

  /** Returns an SQL table expression for every chunk of every match. */
  #getLogSource(): string {
    return this.#database.hasTable("archive")
      ? `(${SELECT_CHUNKS} archive UNION ALL ${SELECT_CHUNKS} journal)`
      : "journal";
  }

  /** Moves the journal's chunks to the archive. `DROP TABLE` is billed no rows, unlike `DELETE`. */
  #archiveJournal(match: number): void {
    const database = this.#database;
    const firstId = getFirstRowId(match);
    if (!database.hasTable("archive")) database.execute(ARCHIVE_TABLE);
    // Matches that release 1.0 finished retain their ids, since a download of one may be in progress.
    database.execute(`INSERT INTO archive ${SELECT_CHUNKS} journal WHERE id < ? AND events != ''`, firstId);
    const chunks = database.queryAll<LogChunk>(`${SELECT_CHUNKS} journal WHERE id >= ? ORDER BY id`, firstId);
    for (const { id, history, actions, events } of mergeChunks(chunks))
      database.execute("INSERT INTO archive VALUES (?, ?, ?, ?)", id, history, actions, events);
    database.execute(`DROP TABLE journal; ${JOURNAL_TABLE}`);
  }

  #writeRow({ id, history, actions, events }: LogChunk, hot: string): void {
    this.#database.execute(WRITE_ROW, id, history, actions, events, hot);
  }
}
