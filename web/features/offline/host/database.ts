import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { LogEntry } from "../../../../src/domain/room/change.ts";
import type { RoomSummary } from "../../../../src/protocol/http.ts";
import type { MatchRecord } from "../../../../src/protocol/record.ts";

// The IndexedDB schema of local games. Later releases must remain able to read it.

export interface LocalRoom {
  readonly code: string;
  /** Incremented on each write, so that a tab can detect another tab's changes. */
  readonly version: number;
  /** The room's storage format, as on the server. */
  readonly format: number;
  /** The serialized `RoomState`. */
  readonly state: string;
  /** Lets the home page list rooms without loading the engine. */
  readonly summary: Pick<RoomSummary, "game" | "status" | "match">;
  readonly changedAt: number;
}

interface UnsentRecord {
  readonly record: MatchRecord;
  readonly seat: number;
}

interface Schema extends DBSchema {
  rooms: { key: string; value: LocalRoom };
  /** The log entries of each write in the room's current match, keyed by [code, version]. */
  log: { key: [string, number]; value: readonly LogEntry[] };
  /** Keyed by [code, match]. */
  records: { key: [string, number]; value: MatchRecord };
  /** Records awaiting upload, keyed by [code, match]. They are retained when their room is deleted. */
  unsent: { key: [string, number]; value: UnsentRecord };
}

export const STORES = ["rooms", "log", "records", "unsent"] as const;

type Database = IDBPDatabase<Schema>;
export type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

let opening: Promise<Database> | undefined;

export function openDatabase(): Promise<Database> {
  const resetConnection = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>("baize-local", 1, {
    upgrade(created) {
      created.createObjectStore("rooms", { keyPath: "code" });
      for (const name of ["log", "records", "unsent"] as const) created.createObjectStore(name);
    },
    // Safari closes the connection of a page that stays in the background.
    terminated: resetConnection,
  });
  opening.catch(resetConnection);
  return opening;
}

/** Returns the range of the keys whose first element is `code`. */
export function getRoomKeyRange(code: string): IDBKeyRange {
  return IDBKeyRange.bound([code], [code, Number.POSITIVE_INFINITY]);
}

/** Returns all local rooms in descending order of `changedAt`. */
export async function listLocalRooms(): Promise<LocalRoom[]> {
  const rooms = await (await openDatabase()).getAll("rooms");
  return rooms.sort((a, b) => b.changedAt - a.changedAt);
}

export function deleteRoomEntries(transaction: Transaction, code: string): Promise<unknown>[] {
  const parts = (["log", "records"] as const).map((name) =>
    transaction.objectStore(name).delete(getRoomKeyRange(code)),
  );
  return [transaction.objectStore("rooms").delete(code), ...parts];
}

export async function deleteLocalRoom(code: string): Promise<void> {
  const transaction = (await openDatabase()).transaction(STORES, "readwrite");
  await Promise.all([...deleteRoomEntries(transaction, code), transaction.done]);
}

/** Deletes all local rooms and unsent records. A database that can't be opened has none to disclose. */
export async function clearDatabase(): Promise<void> {
  let database: Database;
  try {
    database = await openDatabase();
  } catch {
    return;
  }
  const transaction = database.transaction(STORES, "readwrite");
  await Promise.all([...STORES.map((name) => transaction.objectStore(name).clear()), transaction.done]);
}
