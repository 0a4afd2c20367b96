// Baize's own share of a move, stage by stage: the room's code on Node, with no socket and no disk.

import { reduceRoom } from "../src/domain/room/reducer.ts";
import { SnapshotBuilder } from "../src/domain/room/snapshots.ts";
import { at, range } from "../src/engine/lists.ts";
import { EMPTY_CHUNK, extendChunk, serializeHotState } from "../src/objects/room/log-chunk.ts";
import { parseClientFrame } from "../src/runtime/parse-frame.ts";
import { createStartedRoom, recordGame, SEATS } from "./recording.ts";
import type { Metric } from "./report.ts";

const MOVES = 2000;
const ROUNDS = 9;

function timeOneGame(frames: readonly { seat: number; text: string }[]): Map<string, number> {
  const microseconds = new Map<string, number>();
  function timed<Result>(stage: string, work: () => Result): Result {
    const startedAt = performance.now();
    const result = work();
    microseconds.set(stage, (microseconds.get(stage) ?? 0) + (1000 * (performance.now() - startedAt)) / frames.length);
    return result;
  }
  let { room, context: world } = createStartedRoom(0);
  let chunk = EMPTY_CHUNK;
  for (const { seat, text } of frames) {
    const request = timed("readFrame", () => parseClientFrame(text));
    if (request.type !== "act") throw new Error("A recorded move was not read");
    const from = { person: seat + 1, watchOnly: false };
    const result = timed("rulesAndRoom", () => reduceRoom(room, { type: "request", from, request }, world));
    if (result.room === room) throw new Error("A recorded move was refused");
    room = result.room;
    chunk = timed("rowAsJson", () => extendChunk(chunk, room.match, result.log, serializeHotState(room).length));
    timed("fourSnapshots", () => {
      const snapshots = new SnapshotBuilder({ room, ...at(result.log, 0) }, world);
      return SEATS.map((viewer) => JSON.stringify(snapshots.build({ ...from, person: viewer + 1 })));
    });
  }
  return microseconds;
}

export function movePathFigures(): Metric[] {
  const frames = recordGame(0, MOVES).moves.map(({ id, seat, step, action }) => ({
    seat,
    text: JSON.stringify({ type: "act", id, step, action }),
  }));
  const rounds = range(ROUNDS + 1).map(() => timeOneGame(frames));
  return [...at(rounds, 0).keys()].map((stage) => ({
    key: `microseconds.${stage}`,
    values: rounds.slice(1).map((round) => round.get(stage) ?? 0),
  }));
}
