import type { LogEntry, RecordHead } from "../../../../src/domain/room/change.ts";
import { STORAGE_FORMAT } from "../../../../src/domain/room/migrations.ts";
import type { DispatchResult } from "../../../../src/domain/room/reducer.ts";
import { getRoomStatus, type RoomState } from "../../../../src/domain/room/state.ts";
import type { Tagged } from "../../../../src/engine/game.ts";
import type { MatchRecord } from "../../../../src/protocol/record.ts";
import type { RoomStore } from "../../../../src/runtime/ports.ts";
import { deleteRoomEntries, getRoomKeyRange, type Transaction } from "./database.ts";

/** Round-trips through JSON, as the server does, so that both produce identical records. */
function buildRecord(head: RecordHead, log: readonly LogEntry[]): MatchRecord {
  const actions = log.flatMap(({ move }) => move ?? []);
  return JSON.parse(JSON.stringify({ ...head, actions, events: log.map(({ events }) => events) }));
}

/** A `RoomStore` on IndexedDB. `save` is synchronous and buffers changes, which `write` adds to a transaction. */
export class LocalStore implements RoomStore {
  version: number;
  #isClosed = false;
  #log: readonly LogEntry[];
  readonly #unwritten: { result: DispatchResult; before: RoomState | undefined; wholeLog: readonly LogEntry[] }[] = [];

  constructor(version = 0, log: readonly LogEntry[] = []) {
    this.version = version;
    this.#log = log;
  }

  save(result: DispatchResult, before: RoomState | undefined): void {
    this.#log = [...(result.room.match === before?.match ? this.#log : []), ...result.log];
    this.#isClosed = result.room.closed === true;
    this.#unwritten.push({ result, before, wholeLog: this.#log });
  }

  readHistory(): Tagged[] {
    return this.#log.flatMap(({ lasting: events }) => events);
  }

  readLastEntries(_match: number, count: number): LogEntry[] {
    return this.#log.slice(-count);
  }

  write(transaction: Transaction, code: string): Promise<unknown>[] {
    if (this.#isClosed) return deleteRoomEntries(transaction, code);
    return this.#unwritten.splice(0).flatMap(({ result: { room, log, record: head }, before, wholeLog }) => {
      const { game, match, changedAt } = room;
      const version = ++this.version;
      const summary = { game, match, status: getRoomStatus(room) };
      const state = JSON.stringify(room);
      const writes: Promise<unknown>[] = [
        transaction.objectStore("rooms").put({ code, version, format: STORAGE_FORMAT, state, summary, changedAt }),
      ];
      if (match !== before?.match) writes.push(transaction.objectStore("log").delete(getRoomKeyRange(code)));
      if (log.length > 0) writes.push(transaction.objectStore("log").put(log, [code, version]));
      if (head) {
        const record = buildRecord(head, wholeLog);
        const seat = head.seats.findIndex(({ kind }) => kind === "human");
        writes.push(transaction.objectStore("records").put(record, [code, head.match]));
        if (seat >= 0) writes.push(transaction.objectStore("unsent").put({ record, seat }, [code, head.match]));
      }
      return writes;
    });
  }
}
