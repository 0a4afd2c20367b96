import type { Seat, Tagged } from "../../engine/game.ts";
import type { Closing } from "../../protocol/errors.ts";
import type { AddressedNotice } from "../../protocol/notices.ts";
import type { MatchRecord } from "../../protocol/record.ts";
import type { MatchNote, PlayedBy } from "../../protocol/server-frames.ts";
import type { ColdState, Identity, Occupant, Play, RoomContext, RoomState, SeatTally } from "./state.ts";

export interface Move {
  /** Null for a `RoomAction`. */
  readonly seat: Seat | null;
  readonly action: Tagged;
  readonly by?: PlayedBy;
}

/** One entry of a match's log. The deal's entry has no `move`. Browsers store these field names. */
export interface LogEntry {
  readonly move?: Move;
  readonly events: readonly Tagged[];
  /** The `events` for which `Game.isHistory` holds, redacted for a watcher. */
  readonly lasting: readonly Tagged[];
}

/** A state to broadcast, with the log entry that produced it, if any. Each connection gets one snapshot of it. */
export interface StateChange extends Partial<LogEntry> {
  readonly room: RoomState;
}

/** A finished match's record without its log. */
export type RecordHead = Omit<MatchRecord, "actions" | "events">;

type WithoutPosition<Note> = Note extends unknown ? Omit<Note, "at"> : never;

/**
 * Accumulates the results of one input, so that they are stored in one write before anything is sent. States are
 * immutable, so discarding a change undoes it.
 */
export class Change {
  readonly before: RoomState;
  context: RoomContext;
  room: RoomState;
  readonly stateChanges: StateChange[] = [];
  readonly log: LogEntry[] = [];
  /** Error codes for the server's log. */
  readonly errorCodes: string[] = [];
  /** The people whose connections are closed after the broadcast. */
  readonly ejected: { readonly person: number; readonly closing: Closing }[] = [];
  /** The ids of the watchers who got a seat. */
  readonly seated: number[] = [];
  readonly notices: AddressedNotice[] = [];
  /** Selects connections to close before anything more is sent. */
  revocation: { readonly closing: Closing; isRevoked(identity: Identity): boolean } | undefined;
  record: RecordHead | undefined;
  hint: Tagged | undefined;

  constructor(room: RoomState, context: RoomContext) {
    this.before = room;
    this.room = room;
    this.context = context;
  }

  set(fields: Partial<RoomState>): void {
    this.room = { ...this.room, ...fields, changedAt: this.context.now };
  }

  updateCold(fields: Partial<ColdState>): void {
    this.set({ cold: { ...this.room.cold, ...fields } });
  }

  /** Does nothing in the lobby. */
  updatePlay(fields: Partial<Play>): void {
    if (this.room.play) this.set({ play: { ...this.room.play, ...fields } });
  }

  updateTally(seat: Seat, update: (tally: SeatTally) => SeatTally): void {
    const tallies = this.room.play?.tallies.map((old, index) => (index === seat ? { ...old, ...update(old) } : old));
    this.updatePlay({ tallies });
  }

  setSeat(seat: Seat, occupant: Occupant | null): void {
    this.set({ seats: this.room.seats.with(seat, occupant) });
  }

  /** Adds `note` at the current action count. Snapshots and the record include it. */
  addNote(note: WithoutPosition<MatchNote>): void {
    this.updateCold({ notes: [...this.room.cold.notes, { ...note, at: this.room.play?.actions ?? 0 }] });
  }

  /** Increments `rev`, and queues the current state for broadcast. */
  publish(entry?: LogEntry): void {
    this.set({ rev: this.room.rev + 1 });
    this.stateChanges.push({ room: this.room, ...entry });
  }
}
