import { RefusedError } from "../../../src/client/errors.ts";
import { withTimeout } from "../../kit/network/timeout.ts";
import type { RoomRequest } from "../../kit/room/room-request.ts";
import { createStoredRoom, type PendingAction } from "../../kit/room/stored-rooms.ts";
import { showToast } from "../../kit/ui/notices.tsx";
import { t } from "./locales/index.ts";
import { updateLocalPlay } from "./preferences.ts";
import { getLocalHost, getLocalRoomPath, LOCAL_TOKEN } from "./transport.ts";

/** Creates a local room and returns its path. `isFallback` is true if the server was tried first and failed. */
export async function createLocalRoom(
  room: RoomRequest,
  pendingAction: PendingAction,
  isFallback: boolean,
): Promise<string> {
  const code = await withTimeout(getLocalHost().create(room)).catch(() => {
    throw new RefusedError({ code: "no-local-storage", message: t("cannotStore") });
  });
  updateLocalPlay({ used: true });
  createStoredRoom(code, { token: LOCAL_TOKEN, local: true, wish: pendingAction });
  if (isFallback) showToast(t("fellBack"));
  return getLocalRoomPath(code);
}
