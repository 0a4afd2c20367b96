import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DeviceInfo } from "../../../../src/protocol/players.ts";
import { invalidateQueries } from "../../../kit/data/queries.ts";
import { formatDate } from "../../../kit/i18n/format.ts";
import { Section } from "../../../kit/page/section.tsx";
import styles from "../../../kit/page/sections.module.css";
import { navigateHome, runIfStillOnPage } from "../../../kit/routing/navigation.ts";
import { signOut } from "../../../kit/session/identity.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { t } from "../locales/index.ts";
import { Pending, type PlayerProps, ProfileScreen } from "../profile-screen.tsx";
import { TurnAlerts } from "../push/turn-alerts.tsx";
import { type Access, hasSingleCredential, useAccess } from "../queries.ts";
import { useProfileAction } from "../requests.ts";
import { flushPlayerData } from "../sign-out.ts";
import { LinkDialog } from "./link-dialog.tsx";
import { RecoverySection } from "./recovery.tsx";
import { RemovableRow } from "./removable-row.tsx";
import { RenameDeviceButton } from "./rename-device-button.tsx";

function DeviceList({ me, client, access }: PlayerProps & { readonly access: Access }): JSX.Element {
  const { devices } = access;
  const [linking, setLinking] = useState(false);
  const [, run] = useProfileAction();
  const ownWarning = hasSingleCredential(access) ? t("lastWayInWarning") : t("signOutWarning");
  const removeDevice = async ({ id, current }: DeviceInfo): Promise<void> => {
    if (!current) return client.revokeDevice(id);
    const signOutDevice = async (): Promise<void> => {
      await flushPlayerData();
      await client.revokeDevice(id);
      await signOut();
    };
    await runIfStillOnPage(signOutDevice(), navigateHome);
  };
  const stopLinking = (): void => {
    setLinking(false);
    void invalidateQueries(["access"]);
  };
  return (
    <Section title={t("myDevices")}>
      <ul class={styles.list} aria-label={t("myDevices")}>
        {devices.map((device) => (
          <RemovableRow
            key={device.id}
            icon="phone"
            name={device.label || t("unnamedDevice")}
            note={device.current ? t("thisDevice") : t("lastUsed", { day: formatDate(device.seenAt) })}
            warning={device.current ? ownWarning : t("revokeWarning")}
            onRemove={() => run(() => removeDevice(device))}
          >
            <RenameDeviceButton client={client} device={device} />
          </RemovableRow>
        ))}
      </ul>
      <Button kind="primary" icon="qr" onClick={() => setLinking(true)}>
        {t("linkDevice")}
      </Button>
      <a href="/me/link" class="button button-quiet">
        {t("haveCode")}
      </a>
      {linking && <LinkDialog me={me} newest={devices[0]?.id ?? 0} onClose={stopLinking} />}
    </Section>
  );
}

function Devices(playerProps: PlayerProps): JSX.Element {
  const request = useAccess(playerProps.me);
  const access = request.value;
  if (!access) return <Pending request={request} />;
  return (
    <div class={styles.grid}>
      <DeviceList {...playerProps} access={access} />
      <RecoverySection {...playerProps} recovery={access.recovery} />
      <Section title={t("alerts")}>
        <TurnAlerts />
      </Section>
    </div>
  );
}

export function Page(): JSX.Element {
  return <ProfileScreen tab="devices" Body={Devices} />;
}
