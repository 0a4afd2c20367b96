import { useEffect } from "preact/hooks";
import type { RoomSession } from "./session.ts";

/** Fills the empty seats with bots and starts the match. `absent` selects how offline players are handled. */
export async function startMatch(session: RoomSession, absent?: "wait" | "standIn"): Promise<void> {
  for (const [seat, taken] of session.client.snapshot?.room.seats.entries() ?? []) {
    if (!taken && !(await session.command({ type: "addBot", seat }))) return;
  }
  await session.command({ type: "start", absent });
}

/** Runs the stored pending action after joining, and clears it once the room has left the lobby. */
export function usePendingAction(session: RoomSession): void {
  const { storedRoom, latest } = session.state.value;
  const status = latest?.room.status;
  useEffect(() => {
    const clearPendingAction = (): void => {
      if (session.client.status !== "closed") session.updateStoredRoom({ wish: undefined });
    };
    if (!storedRoom.wish || !status) return;
    if (storedRoom.wish === "seat" && latest?.you.seat === null) void session.command({ type: "askSeat" });
    if (status !== "lobby") clearPendingAction();
    else if (storedRoom.wish === "deal") void startMatch(session).finally(clearPendingAction);
  }, [storedRoom.wish, status]);
}
