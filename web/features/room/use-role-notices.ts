import { useEffect, useRef } from "preact/hooks";
import type { Snapshot } from "../../../src/client/types.ts";
import { getAwayHostName } from "../../kit/room/players.ts";
import { showToast } from "../../kit/ui/notices.tsx";
import { t } from "./locales/index.ts";

function describeHostChange(before: Snapshot, { you, room }: Snapshot): string | undefined {
  if (you.host === before.you.host) return undefined;
  if (!you.host) return before.room.hostAway && t("hostIsBack");
  return room.hostAway
    ? t("actingHost", { hasHost: getAwayHostName(room) !== undefined, host: getAwayHostName(room) ?? "" })
    : t("nowHost");
}

/** Shows a toast when the viewer's host role or lobby seat changes. */
export function useRoleNotices(latest: Snapshot | undefined): void {
  const previous = useRef(latest);
  useEffect(() => {
    const before = previous.current;
    previous.current = latest;
    if (!before || !latest) return;
    const { you, room, ack } = latest;
    const moved = room.status === "lobby" && ack === undefined && you.seat !== before.you.seat;
    const notice =
      describeHostChange(before, latest) ?? (moved && you.seat !== null && t("youSitAt", { seat: you.seat + 1 }));
    if (notice) showToast(notice);
  }, [latest]);
}
