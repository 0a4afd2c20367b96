import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import type WebSocket from "ws";
import { at, range } from "../src/engine/lists.ts";
import type { Recording } from "./recording.ts";
import type { Target } from "./targets/target.ts";

/** A round takes seconds, so reaching this timeout means that the server dropped a move. */
const ROUND_TIMEOUT_MS = 120_000;

/** One room's four sockets, playing a recorded game. */
export class LoadedRoom {
  readonly #target: Target;
  readonly #room: number;
  readonly #recording: Recording;
  readonly #sockets: readonly WebSocket[];
  #moveCount = 0;
  #pendingFrameCount = 0;
  #onAllFrames = (): void => {};
  #seatZeroFrame: Buffer | undefined;

  constructor(target: Target, room: number, recording: Recording, sockets: readonly WebSocket[]) {
    this.#target = target;
    this.#room = room;
    this.#recording = recording;
    this.#sockets = sockets;
    for (const [seat, socket] of sockets.entries()) {
      socket.on("message", (frame: Buffer) => {
        if (seat === 0) this.#seatZeroFrame = frame;
        if (--this.#pendingFrameCount === 0) this.#onAllFrames();
      });
    }
  }

  /** Plays the next move. Returns the milliseconds from sending it to the last of its four snapshots. */
  async move(): Promise<number> {
    const move = at(this.#recording.moves, this.#moveCount);
    const frame = this.#target.encodeMove(this.#room, move, this.#moveCount++);
    const sentAt = performance.now();
    this.#pendingFrameCount = this.#sockets.length;
    await new Promise<void>((resolve) => {
      this.#onAllFrames = resolve;
      at(this.#sockets, move.seat).send(frame);
    });
    return performance.now() - sentAt;
  }

  /** Throws unless the latest view of seat 0 equals the recorded one. */
  check(): void {
    const { decodeView: viewIn } = this.#target;
    if (!viewIn || !this.#seatZeroFrame) return;
    // The JSON round trip removes `undefined`, which MessagePack preserves.
    deepStrictEqual(
      JSON.parse(JSON.stringify(viewIn(this.#seatZeroFrame))),
      at(this.#recording.moves, this.#moveCount - 1).view,
    );
  }
}

/**
 * Plays `moves` moves in each room and returns the latencies: back to back, or one a second and staggered if
 * `paced`.
 */
export async function playMoves(rooms: readonly LoadedRoom[], moves: number, paced = false): Promise<number[]> {
  const latencies: number[] = [];
  const startedAt = performance.now();
  const played = Promise.all(
    rooms.map(async (room, index) => {
      for (const second of range(moves)) {
        if (paced) await sleep(Math.max(0, startedAt + (second + index / rooms.length) * 1000 - performance.now()));
        latencies.push(await room.move());
      }
    }),
  );
  const timeout = sleep(ROUND_TIMEOUT_MS, "overdue", { ref: false });
  if ((await Promise.race([played, timeout])) === "overdue")
    throw new Error(`The server did not finish ${moves} moves in each room within ${ROUND_TIMEOUT_MS} ms`);
  return latencies;
}
