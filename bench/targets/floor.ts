import { startBenchWorker } from "../bench-worker.ts";
import { SEATS } from "../recording.ts";
import { openSocket, type StartTarget } from "./target.ts";

/** `write` selects the storage method: see `bench/workers/floor.ts`. */
export function createFloorTarget(write: string): StartTarget {
  return async (directory) => {
    const server = await startBenchWorker("floor", directory);
    return {
      ...server,
      open: (room) => Promise.all(SEATS.map(() => openSocket(`${server.url}/${room}`))),
      encodeMove: (_room, { frameSizes, stateSize }) => JSON.stringify({ write, frameSizes, stateSize }),
    };
  };
}
