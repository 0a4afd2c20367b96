import { computeCountChanges, summarizeRoom } from "../../domain/operator/room-summary.ts";
import type { RoomState } from "../../domain/room/state.ts";
import type { Database } from "../base/database.ts";
import { queueTelemetry } from "../telemetry.ts";

/** Reports to the operator whenever the result of `summarizeRoom` changes. */
export class RoomReporter {
  readonly #database: Database;
  #room: RoomState | undefined;
  #reportedJson: string | undefined;
  #sentAt = 0;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Sets the baseline of a room that was loaded from storage, without reporting it. */
  resume(room: RoomState, present: ReadonlySet<number>): void {
    this.#room = room;
    this.#reportedJson = JSON.stringify(summarizeRoom(room, present));
  }

  /** Forces the next report: if a close event woke the room, the baseline already lacks that socket. */
  invalidate(): void {
    this.#reportedJson = undefined;
  }

  observe(room: RoomState, present: ReadonlySet<number>): void {
    const [previous, summary] = [this.#room, summarizeRoom(room, present)];
    const json = JSON.stringify(summary);
    this.#room = room;
    if (json === this.#reportedJson) return;
    this.#reportedJson = json;
    // `Date.now()` does not advance within one event.
    this.#sentAt = Math.max(Date.now(), this.#sentAt + 0.01);
    const counts = computeCountChanges(previous?.closed && !room.closed ? undefined : previous, room);
    queueTelemetry({ room: { summary, counts, bytes: this.#database.sizeBytes, sentAt: this.#sentAt } });
  }
}
