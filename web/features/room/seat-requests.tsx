import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WatcherInfo } from "../../../src/protocol/server-frames.ts";
import { displayName } from "../../../src/protocol/text.ts";
import { getAssignableSeats } from "../../kit/room/players.ts";
import { Button } from "../../kit/ui/button.tsx";
import { t } from "./locales/index.ts";
import { GiveSeatDialog } from "./people/index.ts";
import type { RoomProps } from "./room-props.ts";
import { Strip } from "./strip.tsx";

/** A dismissible strip with which a watcher requests a bot's seat, or the host grants it. */
export function SeatRequests(props: RoomProps): JSX.Element | null {
  const { session, latest } = props;
  const { room, you, watchers, settings } = latest;
  const [dismissedKeys, setDismissedKeys] = useState<readonly string[]>([]);
  const [selectedWatcher, setSelectedWatcher] = useState<WatcherInfo>();
  const seats = getAssignableSeats(room, settings);
  // The key includes `seats`, so a dismissed strip returns when another seat opens.
  const getRequestKey = ({ id }: WatcherInfo): string => `${id} ${seats}`;
  const watcher = watchers.find(
    (candidate) =>
      (you.host ? candidate.wantsSeat : candidate.id === you.id) && !dismissedKeys.includes(getRequestKey(candidate)),
  );
  if (selectedWatcher)
    return <GiveSeatDialog {...props} watcher={selectedWatcher} onClose={() => setSelectedWatcher(undefined)} />;
  // In the lobby, a watcher can take an empty seat without asking.
  if (!watcher || seats.length === 0 || (room.status === "lobby" && room.seats.includes(null) && !you.host))
    return null;
  const dismissRequest = (): void => setDismissedKeys([...dismissedKeys, getRequestKey(watcher)]);
  if (you.host) {
    return (
      <Strip icon="people" text={t("asksForSeat", { name: displayName(watcher) })} onDismiss={dismissRequest}>
        <Button small kind="primary" onClick={() => setSelectedWatcher(watcher)}>
          {t("giveSeat")}
        </Button>
      </Strip>
    );
  }
  const asking = !watcher.wantsSeat;
  return (
    <Strip icon="eye" text={asking ? t("seatToBeHad") : t("askedForSeat")} onDismiss={dismissRequest}>
      <Button small kind={asking ? "primary" : "plain"} onClick={() => session.command({ type: "askSeat", asking })}>
        {asking ? t("askForSeat") : t("stopAsking")}
      </Button>
    </Strip>
  );
}
