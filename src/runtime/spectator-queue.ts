import type { SnapshotBuilder } from "../domain/room/snapshots.ts";
import { flushOutput } from "./connections.ts";
import type { RoomConnection } from "./room-connections.ts";

/** With more connections than this, frames to spectators are queued behind those to seats. */
export const MAX_UNQUEUED_CONNECTIONS = 12;

const BATCH_SIZE = 4;
/** Long enough to flush the seats' frames, and to read the next move. */
const FIRST_PAUSE_MS = 4;
const PAUSE_MS = 1;
/** A burst of moves defers the queue by at most about 250 ms. */
const MAX_DEFERRALS = 60;

/**
 * Sends to spectators in small batches, so that they delay no move. Each still gets every frame, in
 * order.
 */
export class SpectatorQueue {
  /** In FIFO order. */
  readonly #waiting = new Set<RoomConnection>();
  #deferralCount = 0;
  #hasNewBacklog = false;

  enqueue(connection: RoomConnection, snapshots: SnapshotBuilder): void {
    const { identity } = connection.state;
    if (!identity) return;
    connection.pendingOutput.push(() => snapshots.build(identity));
    if (this.#waiting.size === 0) {
      this.#deferralCount = 0;
      setTimeout(() => this.#sendNextBatch(), FIRST_PAUSE_MS);
    }
    this.#hasNewBacklog ||= connection.pendingOutput.length > 1;
    this.#waiting.add(connection);
  }

  #sendNextBatch(): void {
    const shouldDefer = this.#hasNewBacklog && this.#deferralCount++ < MAX_DEFERRALS;
    this.#hasNewBacklog = false;
    if (shouldDefer) {
      setTimeout(() => this.#sendNextBatch(), FIRST_PAUSE_MS);
      return;
    }
    const next = [...this.#waiting].slice(0, BATCH_SIZE);
    for (const connection of next) this.#waiting.delete(connection);
    if (this.#waiting.size > 0) setTimeout(() => this.#sendNextBatch(), PAUSE_MS);
    next.forEach(flushOutput);
  }
}
