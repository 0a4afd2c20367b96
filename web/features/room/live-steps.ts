import type { Snapshot } from "../../../src/client/types.ts";
import type { MatchNote } from "../../../src/protocol/server-frames.ts";
import { type PacedStep, Pacer } from "./pacer.ts";

export interface LiveStep extends PacedStep {
  readonly snapshot: Snapshot;
  /** The notes added since the previous step. */
  readonly notes: readonly MatchNote[];
}

/** Serialises what the table renders. Chat and presence do not affect it. */
function getPositionKey({ view, room, you }: Snapshot): string {
  return JSON.stringify([view, room.toAct, room.outcome, you.seat]);
}

/** Queues `snapshot` if it changes the table, and returns the pacer of the match to show. */
export function enqueueSnapshot(pacer: Pacer<LiveStep> | undefined, snapshot: Snapshot): Pacer<LiveStep> | undefined {
  if (snapshot.room.status === "lobby") return pacer?.newest.snapshot.room.outcome ? pacer : undefined;
  const step = { snapshot, notes: [], resync: snapshot.resync, own: snapshot.ack !== undefined };
  if (pacer?.newest.snapshot.room.match !== snapshot.room.match) return new Pacer<LiveStep>(step);
  const before = pacer.newest.snapshot;
  // Seat changes after the end must not change who is shown as having played.
  if (before.room.outcome) return pacer;
  const notes = snapshot.notes.slice(before.notes.length);
  const changed = snapshot.events.length + notes.length > 0 || getPositionKey(snapshot) !== getPositionKey(before);
  const resync = snapshot.resync || snapshot.you.seat !== before.you.seat;
  if (changed || (resync && pacer.showing.value.behind)) pacer.push({ ...step, notes, resync });
  return pacer;
}
