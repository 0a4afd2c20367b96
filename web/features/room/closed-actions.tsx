import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { getCloseName } from "../../kit/network/errors.ts";
import { ReloadButton } from "../../kit/page/screen.tsx";
import { deleteStoredRoom, loadRoom, updateStoredRoom } from "../../kit/room/stored-rooms.ts";
import { player } from "../../kit/session/identity.ts";
import { Slot } from "../../kit/slot.tsx";
import { Button } from "../../kit/ui/button.tsx";
import { t } from "./locales/index.ts";
import type { RoomSession } from "./session.ts";

type CloseKind = "gone" | "barred" | "elsewhere" | "bad-link";

/** Classifies close reasons by their effect on the stored room. For any other reason, the screen offers a reload. */
const CLOSE_KINDS: Readonly<Record<string, CloseKind>> = {
  noRoom: "gone",
  expired: "gone",
  sealed: "gone",
  removed: "barred",
  removedByHost: "barred",
  bannedFromClub: "barred",
  playerDeleted: "gone",
  left: "elsewhere",
  moved: "elsewhere",
  badPass: "bad-link",
  hasSeat: "bad-link",
  unknownToken: "bad-link",
};

/** Retains a revoked token, so that a removed participant stays out and a reload shows the same reason. */
function cleanUpStoredRoom(code: string, closeKind: CloseKind): void {
  if (closeKind === "gone" || (closeKind === "bad-link" && !loadRoom(code)?.room)) deleteStoredRoom(code);
  else updateStoredRoom(code, closeKind === "bad-link" ? { pass: undefined } : { seat: null });
}

/** Offers the ways to continue after the room has closed the connection permanently, and updates the stored room. */
export function ClosedActions({ session: { code, client } }: { readonly session: RoomSession }): JSX.Element {
  const closeName = getCloseName(client.error) ?? "";
  // A player's room is retained, since a reload verifies their key again. A guest has only the revoked token.
  const closeKind = closeName === "revoked" && !player.value ? "gone" : CLOSE_KINDS[closeName];
  const isCurrentToken = (): boolean => loadRoom(code)?.token === client.token;
  useEffect(() => {
    if (closeKind && isCurrentToken()) cleanUpStoredRoom(code, closeKind);
  }, []);
  const rejoinRoom = (): void => {
    if (closeKind === "elsewhere" && isCurrentToken()) deleteStoredRoom(code);
    location.reload();
  };
  const rejoinButton = (closeKind === "elsewhere" || closeKind === "bad-link") && (
    <Button onClick={rejoinRoom}>{t("goToRoom")}</Button>
  );
  const club = client.snapshot?.room.club;
  return (
    <>
      {closeKind ? rejoinButton : <ReloadButton />}
      {club && <Slot name="clubLink" club={club} code={code} ended />}
    </>
  );
}
