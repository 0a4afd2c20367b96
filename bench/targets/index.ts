import { startBaizeTarget } from "./baize.ts";
import { createFloorTarget } from "./floor.ts";
import { createSocketIoTarget, startBoardgameIo, startColyseus } from "./peers.ts";

export const TARGETS = {
  Baize: startBaizeTarget,
  Baseline: startBaizeTarget,
  Floor: createFloorTarget("row"),
  "Socket.IO + SQLite": createSocketIoTarget(true),
  "Socket.IO": createSocketIoTarget(false),
  Colyseus: startColyseus,
  "boardgame.io": startBoardgameIo,
  "Floor, no write": createFloorTarget("none"),
  "Floor, 16-byte row": createFloorTarget("small-row"),
  "Floor, appended row": createFloorTarget("append"),
  "Floor, key-value API": createFloorTarget("key-value"),
  "Floor, log grown first": createFloorTarget("grown-log"),
};

export type TargetName = keyof typeof TARGETS;
