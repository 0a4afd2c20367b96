import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isCorrespondenceClock } from "../../../../src/protocol/limits.ts";
import { formatList } from "../../../kit/i18n/format.ts";
import { buildPlayers } from "../../../kit/room/players.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { t as tRoom } from "../locales/index.ts";
import type { RoomDialogProps } from "../room-props.ts";
import { startMatch } from "../starting.ts";
import { t } from "./locales/index.ts";

/** Asks the host how to start a match while a seated player is offline. */
export function AbsentDialog({ session, latest, onClose }: RoomDialogProps): JSX.Element {
  const names = buildPlayers(latest.room.seats).flatMap(({ name, online }) => (online ? [] : [name]));
  useEffect(() => {
    if (names.length === 0) onClose();
  }, [names.length]);
  const isByCorrespondence = isCorrespondenceClock(latest.settings.turnSeconds);
  const renderChoice = (absent: "wait" | "standIn"): JSX.Element => (
    <div class="field">
      <Button onClick={() => startMatch(session, absent).then(onClose)}>{t(`startWithout.${absent}`)}</Button>
      <small>{t(`startWithoutHelp.${isByCorrespondence ? "correspondence" : absent}`)}</small>
    </div>
  );
  return (
    <Dialog title={tRoom("areOffline", { names: formatList(names) })} onClose={onClose}>
      <div class="stack">
        <Button autofocus kind="primary" onClick={onClose}>
          {t("notYet")}
        </Button>
        {renderChoice("wait")}
        {!isByCorrespondence && renderChoice("standIn")}
      </div>
    </Dialog>
  );
}
