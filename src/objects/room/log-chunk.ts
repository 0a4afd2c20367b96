import type { LogEntry } from "../../domain/room/change.ts";

/**
 * The part of a match's log in one row. Each text field is a sequence of JSON values, each preceded
 * by a comma.
 */
export type LogChunk = { id: number; history: string; actions: string; events: string };

export const EMPTY_CHUNK: LogChunk = { id: 0, history: "", actions: "", events: "" };

/** A row of this length fits one SQLite page. Rewriting a longer one touches three. */
const PAGE_LENGTH = 4000;
/**
 * A full row permanently retains a stale room state, so a chunk is at least this fraction of that
 * state's length.
 */
const MIN_CHUNK_RATIO = 0.4;

/** Well within a row's 2 MB, even at three bytes a character. */
const MAX_ARCHIVED_LENGTH = 256_000;

/** Returns the id of the first row of `match`. Its rows are consecutive, so they need no index. */
export function getFirstRowId(match: number): number {
  return match * 2 ** 24;
}

/**
 * Serialises the fields of `room` that share the chunk's row, and so are written with every change.
 */
export function serializeHotState(room: object): string {
  return JSON.stringify({ ...room, seats: undefined, cold: undefined });
}

function appendEntries({ id, history, actions, events }: LogChunk, log: readonly LogEntry[]): LogChunk {
  for (const entry of log) {
    for (const event of entry.lasting) history += `,${JSON.stringify(event)}`;
    if (entry.move) actions += `,${JSON.stringify(entry.move)}`;
    events += `,${JSON.stringify(entry.events)}`;
  }
  return { id, history, actions, events };
}

function getChunkLength({ history, actions, events }: LogChunk): number {
  return history.length + actions.length + events.length;
}

/** Returns the chunk to write: `last` extended or, if its row is full, a new one. */
export function extendChunk(last: LogChunk, match: number, log: readonly LogEntry[], roomLength: number): LogChunk {
  if (last.id < getFirstRowId(match)) return appendEntries({ ...EMPTY_CHUNK, id: getFirstRowId(match) }, log);
  const longer = appendEntries(last, log);
  const fits = getChunkLength(longer) <= PAGE_LENGTH - (roomLength % PAGE_LENGTH);
  return fits || getChunkLength(last) < roomLength * MIN_CHUNK_RATIO
    ? longer
    : appendEntries({ ...EMPTY_CHUNK, id: last.id + 1 }, log);
}

/** Merges one match's `chunks` into a few long ones, numbered from the same first id. */
export function mergeChunks(chunks: readonly LogChunk[]): LogChunk[] {
  const merged: LogChunk[] = [];
  for (const chunk of chunks) {
    const last = merged.at(-1);
    if (!last || getChunkLength(last) + getChunkLength(chunk) > MAX_ARCHIVED_LENGTH)
      merged.push({ ...chunk, id: last ? last.id + 1 : chunk.id });
    else for (const column of ["history", "actions", "events"] as const) last[column] += chunk[column];
  }
  return merged;
}

/** Parses one text field of a `LogChunk`. */
export function parseValues<Value>(text: string): Value[] {
  return JSON.parse(`[${text.slice(1)}]`);
}
