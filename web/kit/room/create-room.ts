import { RefusedError } from "../../../src/client/errors.ts";
import { createRoom } from "../../../src/client/http.ts";
import { newToken } from "../../../src/client/secrets.ts";
import { getAppConfig } from "../app-config.ts";
import { withSlowNotice } from "../network/timeout.ts";
import { navigate, runIfStillOnPage, trackPage } from "../routing/navigation.ts";
import { getRoomPath } from "../routing/paths.ts";
import { withRoomCredential } from "./room-credential.ts";
import type { RoomRequest } from "./room-request.ts";
import { createStoredRoom, loadRoom, type PendingAction } from "./stored-rooms.ts";

/** Sends a `hostToken`, so this browser is the host even if someone else opens the link first. */
async function createServerRoom(room: RoomRequest, pendingAction?: PendingAction): Promise<string> {
  const token = newToken();
  const request = { ...room, options: room.options && { ...room.options }, hostToken: token };
  const { code } = await withSlowNotice(
    withRoomCredential(room.deal?.room, (key) => createRoom<string>(location.origin, request, key)),
  );
  createStoredRoom(code, { token, wish: pendingAction });
  return getRoomPath(code);
}

/** True for a network failure, or a refusal that means that the server cannot store a room now. */
function isServerUnavailable(error: unknown): boolean {
  return !(error instanceof RefusedError) || ["over-quota", "not-stored", "server-fault"].includes(error.code);
}

/**
 * A room with a `pendingAction` is for immediate play, so it is local if the player prefers that or the server is
 * unavailable.
 */
async function createRoomWithFallback(room: RoomRequest, pendingAction?: PendingAction): Promise<string> {
  const host = getAppConfig().features.find((feature) => feature.localRoomHost)?.localRoomHost;
  if (!host || !pendingAction || (room.deal && !loadRoom(room.deal.room)?.local))
    return createServerRoom(room, pendingAction);
  if (room.deal || host.isPreferred()) return host.createRoom(room, pendingAction, false);
  const isStillOnPage = trackPage();
  try {
    return await createServerRoom(room, pendingAction);
  } catch (error) {
    if (!isServerUnavailable(error) || !isStillOnPage()) throw error;
    return host.createRoom(room, pendingAction, true);
  }
}

/** Creates a room and navigates to it, unless the player has left the page meanwhile. */
export function createAndOpenRoom(room: RoomRequest, pendingAction?: PendingAction): Promise<void> {
  return runIfStillOnPage(createRoomWithFallback(room, pendingAction), (path) => navigate(path));
}
