import type { JSX } from "preact";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import { cleanText, countGraphemes } from "../../../../src/protocol/text.ts";
import { formatDuration } from "../../../kit/i18n/format.ts";
import { t as tError } from "../../../kit/network/locales/index.ts";
import { TextForm } from "../../../kit/page/text-form.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { t as tRoom } from "../locales/index.ts";
import type { RoomDialogProps } from "../room-props.ts";
import { t } from "./locales/index.ts";

const limit = LIMITS.roomNameLength;

export function NameRoomDialog({ session, latest, onClose }: RoomDialogProps): JSX.Element {
  const submitName = async (input: string): Promise<void> => {
    if (await session.command({ type: "setName", name: input.trim() ? input : null })) onClose();
  };
  const validateName = (input: string): string | undefined => {
    const length = countGraphemes(cleanText(input));
    return length > limit || (length === 0 && input.trim()) ? tError("refusals.bad-room-name", { limit }) : undefined;
  };
  return (
    <Dialog title={tRoom("nameRoom")} onClose={onClose}>
      <TextForm
        label={t("roomName")}
        initial={latest.room.name}
        input={{ autofocus: true }}
        check={validateName}
        onSubmit={submitName}
      >
        <small>{t("roomNameHelp", { time: formatDuration(LIMITS.namedLobbyMs / 1000) })}</small>
        <Button submit kind="primary">
          {tRoom("done")}
        </Button>
      </TextForm>
    </Dialog>
  );
}
