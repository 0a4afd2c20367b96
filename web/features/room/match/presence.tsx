import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Player } from "../../../kit/game/contract.ts";
import { formatList } from "../../../kit/i18n/format.ts";
import { buildPlayers } from "../../../kit/room/players.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { showToast } from "../../../kit/ui/notices.tsx";
import { t as tRoom } from "../locales/index.ts";
import type { RoomProps } from "../room-props.ts";
import { t } from "./locales/index.ts";
import { describeNote } from "./notes.ts";
import styles from "./presence.module.css";

function describeStandInChange(before: Player | undefined, now: Player): string | undefined {
  if (before?.name !== now.name || before.standIn === now.standIn) return undefined;
  return now.standIn ? t("botPlaysFor", { name: now.name }) : t("isBack", { name: now.name });
}

/** Shows a toast for each change of occupant, stand-in or settings. */
export function useTableNotices({ latest, entry }: RoomProps): void {
  const previous = useRef(latest);
  useEffect(() => {
    const before = previous.current;
    previous.current = latest;
    if (before.room.match !== latest.room.match) return;
    const [previousPlayers, players] = [buildPlayers(before.room.seats), buildPlayers(latest.room.seats)];
    const seated = before.you.seat === null && latest.you.seat !== null && latest.room.status === "playing";
    const notices = [
      ...latest.notes.slice(before.notes.length).map((note) => describeNote(note, entry)),
      ...players.flatMap((now, seat) =>
        seat === latest.you.seat ? [] : (describeStandInChange(previousPlayers[seat], now) ?? []),
      ),
    ];
    if (seated) showToast(t("seatIsYours"));
    else if (notices.length > 0) showToast(notices.join(" "));
  }, [latest]);
}

/** Names the offline players. It opens the people dialog, where the host can call a stand-in. */
export function Absences({ latest, onOpen }: RoomProps & { readonly onOpen: () => void }): JSX.Element | null {
  const players = buildPlayers(latest.room.seats);
  const offlineNames = players.filter(({ online, standIn }) => !online && !standIn).map(({ name }) => name);
  if (offlineNames.length === 0) return null;
  const text = tRoom("areOffline", { names: formatList(offlineNames) });
  return (
    <button type="button" class={styles.absences} aria-label={text} title={text} onClick={onOpen}>
      <Icon name="offline" />
      <span>{text}</span>
    </button>
  );
}
