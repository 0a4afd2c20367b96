import { bots } from "../src/bots/registry.ts";
import { computeHint } from "../src/domain/room/autoplay.ts";
import { Change } from "../src/domain/room/change.ts";
import { admitVisitor } from "../src/domain/room/hello.ts";
import { playAction } from "../src/domain/room/match.ts";
import { DEFAULT_SETTINGS } from "../src/domain/room/options.ts";
import { createRoomState } from "../src/domain/room/plan.ts";
import { buildDetailChanges, SnapshotBuilder } from "../src/domain/room/snapshots.ts";
import { startMatch } from "../src/domain/room/start.ts";
import type { RoomContext } from "../src/domain/room/state.ts";
import type { Tagged } from "../src/engine/game.ts";
import { at, range } from "../src/engine/lists.ts";
import { games } from "../src/engine/registry.ts";
import { deriveDealKey, hashTypedSeed } from "../src/records/seed.ts";

export const SEATS = range(4);
/** The default rules, with a target that no game reaches before a run is over. */
export const OPTIONS = { target: 50_000 };
export const NAMES = ["North", "East", "South", "West"];

export interface Move {
  readonly id: string;
  readonly seat: number;
  readonly step: number;
  readonly action: Tagged;
  /** The length of each seat's snapshot from Baize, and of the game's state in JSON. */
  readonly frameSizes: readonly number[];
  readonly stateSize: number;
  /** The view of seat 0 after the move, which verifies that a server applied it. */
  readonly view: unknown;
}

export interface Recording {
  readonly seed: string;
  readonly key: string;
  readonly moves: readonly Move[];
}

/** Returns a four-player Canasta room whose match has just started. `number` determines the seed. */
export function createStartedRoom(number: number, options: object = OPTIONS): Change {
  const game = games.canasta;
  const seed = hashTypedSeed(`bench ${number}`);
  const context: RoomContext = {
    game,
    bot: bots.canasta,
    now: 0,
    present: new Set([1, 2, 3, 4]),
    drawSeed: () => seed,
  };
  const plan = { game: game.id, options: game.optionsSchema.parse(options), settings: DEFAULT_SETTINGS };
  const change = new Change(createRoomState("K7PQ2M", plan, context), context);
  for (const name of NAMES) admitVisitor(change, { token: name, name });
  startMatch(change);
  return change;
}

/** Records the first `length` moves of that match between strong bots. */
export function recordGame(number: number, length: number, options?: object): Recording {
  const change = createStartedRoom(number, options);
  const { context } = change;
  const seed = context.drawSeed();
  const moves: Move[] = [];
  for (let before = change.room; moves.length < length && before.play && !before.play.outcome; before = change.room) {
    const seat = at(before.play.toAct, 0);
    const action = computeHint(change, before.play, seat);
    playAction(change, seat, action);
    const id = hashTypedSeed(`${number} ${moves.length}`).slice(0, 10);
    const stateChange = at(change.stateChanges, -1);
    const snapshots = new SnapshotBuilder(stateChange, context, buildDetailChanges(stateChange, context, before));
    const frames = SEATS.map((viewer) =>
      JSON.stringify(
        snapshots.build({ person: viewer + 1, watchOnly: false }, viewer === seat ? { ack: id } : undefined),
      ),
    );
    const frameSizes = frames.map(({ length }) => length);
    const stateSize = JSON.stringify(change.room.play?.state).length;
    moves.push({
      id,
      seat,
      step: at(before.steps, seat),
      action,
      frameSizes,
      stateSize,
      view: JSON.parse(at(frames, 0)).view,
    });
  }
  return { seed, key: deriveDealKey(seed, []), moves };
}
