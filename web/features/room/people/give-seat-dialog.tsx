import type { JSX } from "preact";
import type { Seat } from "../../../../src/engine/game.ts";
import type { WatcherInfo } from "../../../../src/protocol/server-frames.ts";
import { displayName } from "../../../../src/protocol/text.ts";
import { getAssignableSeats } from "../../../kit/room/players.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import type { RoomDialogProps } from "../room-props.ts";
import { t } from "./locales/index.ts";
import { SeatChoice } from "./seat-choice.tsx";

export function GiveSeatDialog({
  session,
  latest: { room, settings },
  watcher,
  onClose,
}: RoomDialogProps & { readonly watcher: WatcherInfo }): JSX.Element {
  const assignSeat = (seat: Seat): void => {
    onClose();
    void session.command({ type: "seatWatcher", id: watcher.id, seat });
  };
  return (
    <Dialog title={t("seatFor", { name: displayName(watcher) })} onClose={onClose}>
      <div class="stack">
        {room.status === "playing" && <p>{t("seatForHelp")}</p>}
        {getAssignableSeats(room, settings).map((seat) => (
          <SeatChoice key={seat} occupant={room.seats[seat] ?? null} seat={seat} onClick={() => assignSeat(seat)} />
        ))}
      </div>
    </Dialog>
  );
}
