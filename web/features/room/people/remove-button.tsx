import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../src/engine/game.ts";
import { getSeatRemovalError } from "../../../../src/protocol/seat-removal.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Confirm } from "../../../kit/ui/dialog.tsx";
import type { RoomProps } from "../room-props.ts";
import { t } from "./locales/index.ts";

/** Whether to offer the viewer the removal of the human in `seat`. */
export function canRemove({ entry, latest: { room, you, settings } }: RoomProps, seat: Seat): boolean {
  if (!you.host || settings.fixed || room.seats[seat]?.kind !== "human") return false;
  return !getSeatRemovalError({
    status: room.status,
    leaving: entry.leaving,
    isHuman: true,
    isOwnSeat: seat === you.seat,
    isOwnerSeat: seat === room.hostAway?.seat,
  });
}

export function RemoveButton({
  name,
  onConfirm,
}: {
  readonly name: string;
  readonly onConfirm: () => void;
}): JSX.Element {
  const [isConfirming, setConfirming] = useState(false);
  return (
    <>
      <Button small onClick={() => setConfirming(true)}>
        {t("remove")}
        <span class="sr-only"> {name}</span>
      </Button>
      {isConfirming && (
        <Confirm
          danger
          title={t("removeNamed", { name })}
          confirm={t("remove")}
          onConfirm={onConfirm}
          onClose={() => setConfirming(false)}
        >
          {t("removeHelp")}
        </Confirm>
      )}
    </>
  );
}
