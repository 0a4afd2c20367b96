// `journal`: each change rewrites the newest row, which holds the hot state and the latest chunk of the match's log, so
//   a move costs one row however long the match is. Its `format` column makes 1.0 and 1.1 refuse a newer room.
// `archive`: the logs of finished matches, without the outdated states that make up most of a journal.
// `documents`: what seldom changes: the cold state with the seats, the outbox, and the head of each record.

import {
  addMoveTallies,
  migrateFromFormat1,
  migrateFromFormat2,
  STORAGE_FORMAT,
} from "../../domain/room/migrations.ts";
import type { AddressedNotice } from "../../protocol/notices.ts";
import type { MatchRecord } from "../../protocol/record.ts";
import type { StorageSchema } from "../base/base-object.ts";
import type { Database } from "../base/database.ts";
import { migrateOutbox } from "../base/legacy-outbox.ts";
import { getFirstRowId, parseValues, serializeHotState } from "./log-chunk.ts";
import { toEnvelope } from "./messages.ts";

export const JOURNAL_TABLE =
  "CREATE TABLE journal (id INTEGER PRIMARY KEY, format INTEGER, history TEXT, actions TEXT, events TEXT, room TEXT)";
export const ARCHIVE_TABLE = "CREATE TABLE archive (id INTEGER PRIMARY KEY, history TEXT, actions TEXT, events TEXT)";
/** The stored name of the cold state's document. */
const COLD_DOCUMENT = "shelf";
const NEWEST_ROW = "id = (SELECT max(id) FROM journal)";

/** Joins the hot and the cold state. `State` is the type of the stored format. */
export function readState<State>(database: Database): State {
  const hot = database.queryFirst<{ room: string }>(`SELECT room FROM journal WHERE ${NEWEST_ROW}`);
  const { seats, ...cold } = database.requireDocument<{ seats: unknown }>(COLD_DOCUMENT);
  return { ...JSON.parse(hot?.room ?? ""), seats, cold };
}

export function writeColdState(database: Database, { cold, seats }: { cold: object; seats: unknown }): void {
  database.writeDocument(COLD_DOCUMENT, { ...cold, seats });
}

function rewriteState(database: Database, format: number, state: { cold: object; seats: unknown }): void {
  writeColdState(database, state);
  database.execute(`UPDATE journal SET format = ?, room = ? WHERE ${NEWEST_ROW}`, format, serializeHotState(state));
}

/** Returns the actions of `match`, which is the latest. They are in the archive if it has ended. */
function readActions(database: Database, match: number): MatchRecord["actions"] {
  return ["archive", "journal"]
    .filter((table) => database.hasTable(table))
    .flatMap((table) =>
      database.queryAll<{ actions: string }>(
        `SELECT actions FROM ${table} WHERE id >= ? ORDER BY id`,
        getFirstRowId(match),
      ),
    )
    .flatMap(({ actions }) => parseValues<MatchRecord["actions"][number]>(actions));
}

export const ROOM_SCHEMA: StorageSchema<AddressedNotice> = {
  format: STORAGE_FORMAT,
  tables: JOURNAL_TABLE,
  readUnlabelledFormat: (database) =>
    database.hasTable("journal")
      ? database.queryFirst<{ format: number }>(`SELECT format FROM journal WHERE ${NEWEST_ROW}`)?.format
      : undefined,
  migrations: {
    1: (database) =>
      rewriteState(
        database,
        2,
        migrateFromFormat1(readState(database), (match) => readActions(database, match).length),
      ),
    2: (database, outbox) => {
      const noticeCount = migrateOutbox(database, "outbox", outbox, toEnvelope);
      const room = migrateFromFormat2(readState(database), noticeCount);
      rewriteState(database, 3, addMoveTallies(room, readActions(database, room.match)));
    },
  },
};
