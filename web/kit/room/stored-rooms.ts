import { newToken } from "../../../src/client/secrets.ts";
import type { RoomInfo } from "../../../src/protocol/server-frames.ts";
import type { LobbyEvidence } from "../../../src/records/verify.ts";
import { loadStored, saveStored } from "../ui/storage.ts";

/** What to do after joining: fill the seats with bots and start, open the options, or request a seat. */
export type PendingAction = "deal" | "options" | "seat";

export interface ObservedDeal extends LobbyEvidence {
  /**
   * The entropy was accepted, but this browser has not seen the match start with its player seated, so it may have been
   * discarded.
   */
  readonly unconfirmed?: boolean;
}

/** This browser's data on one room. It is in localStorage, so its field names must not change without a migration. */
export interface StoredRoom {
  readonly token: string;
  /** The room is hosted in this browser. */
  readonly local?: boolean;
  /** `watch`, `pass` and `returning` are options of the next `hello`. They are cleared by the first snapshot. */
  readonly watch?: boolean;
  readonly pass?: string;
  readonly returning?: boolean;
  /** The name typed at this room's invite. It overrides the player's name. */
  readonly name?: string;
  /** The action to run after joining. */
  readonly wish?: PendingAction;
  readonly seenAt: number;
  readonly seat?: number | null;
  /** The last known state of the room. */
  readonly room?: RoomInfo;
  /** Hidden from the home page's list. The token is retained. */
  readonly hidden?: boolean;
  /** Each match's commitment and entropy, by match number. */
  readonly matches?: Readonly<Record<number, ObservedDeal>>;
  /** The `rev` of the last chat line read. */
  readonly chatRead?: number;
  readonly chatMuted?: boolean;
  readonly mutedPeople?: readonly number[];
}

const MAX_STORED_ROOMS = 200;

/** Returns `[code, room]` pairs, the most recently seen first. */
export function loadAllRooms(): [string, StoredRoom][] {
  return loadStored<[string, StoredRoom][]>("rooms") ?? [];
}

/** Like `loadAllRooms`, without the local rooms. */
export function loadServerRooms(): [string, StoredRoom][] {
  return loadAllRooms().filter(([, { local }]) => !local);
}

export function loadRoom(code: string): StoredRoom | undefined {
  return loadAllRooms().find(([storedCode]) => storedCode === code)?.[1];
}

function loadOtherRooms(code: string): [string, StoredRoom][] {
  return loadAllRooms().filter(([storedCode]) => storedCode !== code);
}

export function deleteStoredRoom(code: string): void {
  saveStored("rooms", loadOtherRooms(code));
  saveStored(`draft:${code}`, undefined);
}

/** Stores a token before it is first sent, so that a lost response cannot lose the seat. */
export function createStoredRoom(code: string, details: Partial<StoredRoom>): void {
  const storedRoom = { token: newToken(), seenAt: Date.now(), matches: loadRoom(code)?.matches, ...details };
  saveStored("rooms", [[code, storedRoom], ...loadOtherRooms(code)].slice(0, MAX_STORED_ROOMS));
}

export function updateStoredRoom(code: string, change: Partial<StoredRoom>): void {
  const all = loadAllRooms().map(([storedCode, storedRoom]): [string, StoredRoom] => [
    storedCode,
    storedCode === code ? { ...storedRoom, ...change } : storedRoom,
  ]);
  saveStored(
    "rooms",
    all.sort(([, a], [, b]) => b.seenAt - a.seenAt),
  );
}
