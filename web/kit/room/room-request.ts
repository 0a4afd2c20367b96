import type { Settings } from "../../../src/protocol/client-frames.ts";

export interface RoomRequest {
  readonly game: string;
  readonly options?: object;
  readonly settings?: Partial<Settings>;
  /** Reuses the deal of a finished match, on the server or on this device. */
  readonly deal?: { readonly room: string; readonly match: number };
}
