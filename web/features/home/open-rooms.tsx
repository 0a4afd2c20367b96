import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MySeat } from "../../../src/protocol/players.ts";
import type { RoomInfo } from "../../../src/protocol/server-frames.ts";
import { usePolling } from "../../kit/data/use-polling.ts";
import type { GameEntry } from "../../kit/game/contract.ts";
import { findGameEntry, getGameText } from "../../kit/game/registry.ts";
import { formatList, getDateLocale } from "../../kit/i18n/format.ts";
import { HomeRow, HomeSection } from "../../kit/page/home-section.tsx";
import { t as tCommon } from "../../kit/page/locales/index.ts";
import { getOccupantName } from "../../kit/room/players.ts";
import { loadServerRooms, updateStoredRoom } from "../../kit/room/stored-rooms.ts";
import { getRoomPath } from "../../kit/routing/paths.ts";
import { Button } from "../../kit/ui/button.tsx";
import { t } from "./locales/index.ts";

interface OpenRoom {
  readonly room: RoomInfo;
  readonly entry: GameEntry;
  readonly seat: number;
  readonly myTurn: boolean;
  /** The ISO deadline of the player's turn, in a correspondence match. */
  readonly dueAt?: string;
}

const REFRESH_INTERVAL_MS = 60_000;
const INITIAL_ROW_COUNT = 2;

/** Returns a sort key: 0 off turn, 1 on turn against bots, 2 against humans, and above 2 for an earlier `dueAt`. */
function getUrgency({ room, myTurn, dueAt }: OpenRoom): number {
  const humanCount = room.seats.filter((seat) => seat?.kind === "human").length;
  if (!myTurn) return 0;
  return dueAt ? 2 + 1 / Math.max(1, Date.parse(dueAt) - Date.now()) : Math.min(humanCount, 2);
}

function readOpenRooms(seats: readonly MySeat[]): OpenRoom[] {
  return loadServerRooms()
    .flatMap(([code, { room, seat, hidden }]) => {
      const entry = room && findGameEntry(room.game);
      if (!room || !entry || room.status === "finished" || typeof seat !== "number" || hidden) return [];
      const myTurn = entry.takesTurns && room.toAct.includes(seat);
      const dueAt = seats.find((serverSeat) => serverSeat.room === code)?.dueAt;
      return {
        room,
        entry,
        seat,
        myTurn,
        dueAt: myTurn && dueAt && Date.parse(dueAt) > Date.now() ? dueAt : undefined,
      };
    })
    .sort((a, b) => getUrgency(b) - getUrgency(a));
}

/** Returns the player's unfinished rooms from storage, and keeps storage in sync with the server while mounted. */
export function useOpenRooms(): { rooms: readonly OpenRoom[]; hideRoom: (code: string) => void } {
  const { value: seats = [] } = usePolling(
    async (signal) => (await import("../player/room-sync.ts")).refreshRooms(signal),
    REFRESH_INTERVAL_MS,
  );
  const [, setLastHidden] = useState<object>();
  const hideRoom = (code: string): void => {
    updateStoredRoom(code, { hidden: true });
    // Storage is not reactive, so a state change forces the rerender.
    setLastHidden({ code });
  };
  return { rooms: readOpenRooms(seats), hideRoom };
}

/** Omits the year, since a turn lasts at most a week. */
function formatDue(iso: string): string {
  return new Date(iso).toLocaleString(getDateLocale(), {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

function RoomRow({
  room,
  entry,
  seat,
  myTurn,
  dueAt,
  onHide,
}: OpenRoom & { readonly onHide: () => void }): JSX.Element {
  const otherNames = room.seats.flatMap((other, index) => (other && index !== seat ? [getOccupantName(other)] : []));
  const { title } = getGameText(entry);
  const note = [dueAt ? t("playBy", { time: formatDue(dueAt) }) : room.code, formatList(otherNames)];
  return (
    <HomeRow
      to={getRoomPath(room.code)}
      title={room.name ?? title}
      note={note.filter(Boolean).join(" · ")}
      tag={myTurn ? tCommon("yourTurn") : tCommon(`statuses.${room.status}`)}
      bright={myTurn}
    >
      <Button kind="quiet" icon="close" label={t("hideRoom", { code: room.code })} onClick={onHide} />
    </HomeRow>
  );
}

interface OpenRoomsProps {
  readonly rooms: readonly OpenRoom[];
  readonly onHide: (code: string) => void;
}

export function OpenRooms({ rooms, onHide }: OpenRoomsProps): JSX.Element {
  const [isExpanded, setExpanded] = useState(false);
  // Rooms in which other humans wait for the player are never collapsed.
  const urgentCount = rooms.filter((openRoom) => getUrgency(openRoom) > 1).length;
  const visibleRooms = isExpanded ? rooms : rooms.slice(0, Math.max(INITIAL_ROW_COUNT, urgentCount));
  const showAllButton = visibleRooms.length < rooms.length && (
    <Button small kind="quiet" onClick={() => setExpanded(true)}>
      {tCommon("showAll", { count: rooms.length })}
    </Button>
  );
  return (
    <HomeSection title={t("yourRooms")} more={showAllButton}>
      {visibleRooms.map((openRoom) => (
        <RoomRow key={openRoom.room.code} {...openRoom} onHide={() => onHide(openRoom.room.code)} />
      ))}
    </HomeSection>
  );
}
