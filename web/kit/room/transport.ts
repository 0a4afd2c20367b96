import { getRecord } from "../../../src/client/http.ts";
import { type JoinOptions, RoomClient } from "../../../src/client/room-client.ts";
import type { MatchRecord } from "../../../src/protocol/http.ts";
import { getReplayPath } from "../routing/paths.ts";
import { claimSeat, player } from "../session/identity.ts";
import { withRoomCredential } from "./room-credential.ts";

/** The subset of `RoomClient` that the page uses. */
export type RoomConnection = Pick<
  RoomClient,
  | "token"
  | "status"
  | "onStall"
  | "snapshot"
  | "error"
  | "act"
  | "actTogether"
  | "command"
  | "until"
  | "onSnapshot"
  | "onStatus"
  | "wake"
  | "close"
>;

/** The page's only interface to rooms, whether on the server or in this browser. */
export interface RoomTransport {
  /** Whether other devices can reach the rooms. If false, the page offers no link and no chat. */
  readonly shared: boolean;
  join(options: Omit<JoinOptions, "server">): RoomConnection;
  fetchRecord(code: string, match: number, signal?: AbortSignal): Promise<MatchRecord>;
  getReplayPath(code: string, match: number): string;
  /** Deletes a local room. It replaces the `leave` command. */
  discard?(code: string): Promise<void>;
}

/** Joins without waiting for a player to be created: a guest is seated first, and the seat is claimed afterwards. */
function joinAsPlayer(options: Omit<JoinOptions, "server">): RoomClient {
  const client = new RoomClient({ ...options, server: location.origin, playerKey: player.peek()?.key });
  const claimWhenSeated = async (): Promise<void> => {
    const { room, you } = await client.until(({ you }) => you.seat !== null);
    const seat = room.seats[you.seat ?? 0];
    if (seat && !seat.player) await claimSeat(room.code, client.token, seat.name);
  };
  // `RoomSession` reports a closed connection.
  claimWhenSeated().catch(() => undefined);
  return client;
}

export const serverTransport: RoomTransport = {
  shared: true,
  join: joinAsPlayer,
  fetchRecord: (code, match, signal) =>
    withRoomCredential(code, (key) => getRecord(location.origin, code, match, { signal, key })),
  getReplayPath,
};
