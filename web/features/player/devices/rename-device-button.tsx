import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayerClient } from "../../../../src/client/player-client.ts";
import { PLAYER_LIMITS } from "../../../../src/protocol/player-limits.ts";
import type { DeviceInfo } from "../../../../src/protocol/players.ts";
import { cleanText, countGraphemes } from "../../../../src/protocol/text.ts";
import { TextForm } from "../../../kit/page/text-form.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { t } from "../locales/index.ts";
import { useProfileAction } from "../requests.ts";

interface RenameDeviceProps {
  readonly client: PlayerClient;
  readonly device: DeviceInfo;
}

function validateLabel(text: string): string | undefined {
  const [length, limit] = [countGraphemes(cleanText(text)), PLAYER_LIMITS.deviceLabelLength];
  return length === 0 || length > limit ? t("badDeviceName", { limit }) : undefined;
}

export function RenameDeviceButton({ client, device }: RenameDeviceProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [busy, run] = useProfileAction();
  const title = t("renameNamed", { name: device.label || t("unnamedDevice") });
  const closeDialog = (): void => setOpen(false);
  return (
    <>
      <Button kind="quiet" icon="pencil" label={title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} onClose={closeDialog}>
          <TextForm
            label={t("deviceName")}
            initial={device.label}
            input={{ autofocus: true, autocomplete: "off" }}
            check={validateLabel}
            onSubmit={(label) => run(() => client.renameDevice(device.id, label).then(closeDialog))}
          >
            <Button submit kind="primary" disabled={busy}>
              {t("saveName")}
            </Button>
          </TextForm>
        </Dialog>
      )}
    </>
  );
}
