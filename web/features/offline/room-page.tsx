import type { JSX } from "preact";
import { useAsync } from "../../kit/data/use-async.ts";
import { RequestFallback } from "../../kit/page/failure.tsx";
import { MessageScreen } from "../../kit/page/screen.tsx";
import { createStoredRoom, loadRoom, type StoredRoom } from "../../kit/room/stored-rooms.ts";
import type { PageProps } from "../../kit/routing/routes.ts";
import { Room } from "../room/room-page.tsx";
import { openDatabase } from "./host/database.ts";
import { t } from "./locales/index.ts";
import { LOCAL_TOKEN, localTransport } from "./transport.ts";

/** IndexedDB is authoritative: the room's localStorage entry may have been cleared or evicted, and is recreated. */
async function loadRoomSession(code: string): Promise<{ visit?: StoredRoom }> {
  if (!(await (await openDatabase()).getKey("rooms", code))) return {};
  if (!loadRoom(code)?.local) createStoredRoom(code, { token: LOCAL_TOKEN, local: true });
  return { visit: loadRoom(code) };
}

export function Page({ params: { code = "" } }: PageProps): JSX.Element {
  const request = useAsync(() => loadRoomSession(code));
  if (request.error) return <MessageScreen text={t("cannotStore")} />;
  if (!request.value) return <RequestFallback request={request} />;
  const { visit: storedRoom } = request.value;
  return storedRoom ? (
    <Room code={code} storedRoom={storedRoom} transport={localTransport} />
  ) : (
    <MessageScreen text={t("gone")} />
  );
}
