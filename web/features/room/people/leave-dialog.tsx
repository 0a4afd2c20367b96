import type { JSX } from "preact";
import { navigateHome, runIfStillOnPage } from "../../../kit/routing/navigation.ts";
import { Confirm } from "../../../kit/ui/dialog.tsx";
import { t as tRoom } from "../locales/index.ts";
import type { RoomDialogProps, RoomProps } from "../room-props.ts";
import { t } from "./locales/index.ts";

/** Selects the text on what happens if the player closes the page. Other humans can nudge even without a clock. */
function getAbsenceOutcome({ entry, latest: { room, settings } }: RoomProps): "waits" | "playedFor" | "mayLose" {
  const humanCount = room.seats.filter((seat) => seat?.kind === "human").length;
  if (entry.takesTurns) return humanCount > 1 || settings.turnSeconds !== null ? "playedFor" : "waits";
  return humanCount > 1 || room.timers?.some(({ seat }) => seat !== null) ? "mayLose" : "waits";
}

export function LeaveDialog(props: RoomDialogProps): JSX.Element {
  const { session, latest, entry, onClose } = props;
  const playing = latest.room.status === "playing" && latest.you.seat !== null;
  // Leaving a solo match that is already won does not lose it.
  const consequence = latest.room.seats.length === 1 ? "alone" : entry.leaving;
  const leaveRoom = (): Promise<void> => runIfStillOnPage(session.leave(), (left) => left && navigateHome());
  return (
    <Confirm danger title={t("leaveQuestion")} confirm={tRoom("leave")} onConfirm={leaveRoom} onClose={onClose}>
      {!session.transport.shared && t("leaveLocal")}
      {playing &&
        session.transport.shared &&
        `${t(`leaveHelp.${consequence}`)} ${t(`takeBreak.${getAbsenceOutcome(props)}`)}`}
    </Confirm>
  );
}
