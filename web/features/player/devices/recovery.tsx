import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Recovery } from "../../../../src/protocol/players.ts";
import { formatDate } from "../../../kit/i18n/format.ts";
import { Section } from "../../../kit/page/section.tsx";
import sectionsStyles from "../../../kit/page/sections.module.css";
import { Button } from "../../../kit/ui/button.tsx";
import { Confirm, Dialog } from "../../../kit/ui/dialog.tsx";
import { saveFile } from "../../../kit/ui/save-file.ts";
import { t } from "../locales/index.ts";
import type { PlayerProps } from "../profile-screen.tsx";
import { useProfileAction } from "../requests.ts";
import codeStyles from "./code.module.css";
import { addPasskey, canUsePasskeys } from "./passkeys.ts";
import { RemovableRow } from "./removable-row.tsx";

function CodeDialog({ code, onClose }: { readonly code: string; readonly onClose: () => void }): JSX.Element {
  const text = `${t("recoveryCode")}: ${code}\n${location.origin}/me/link\n`;
  const actions = (
    <>
      <Button icon="download" onClick={() => saveFile("baize-recovery-code.txt", new Blob([text]))}>
        {t("saveAsFile")}
      </Button>
      <Button kind="primary" autofocus onClick={onClose}>
        {t("writtenDown")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("recoveryCode")} actions={actions} onClose={onClose}>
      <div class="stack">
        <p class={codeStyles.code} data-testid="code">
          {code}
        </p>
        <p>{t("recoveryHow", { address: `${location.host}/me/link` })}</p>
      </div>
    </Dialog>
  );
}

interface RecoveryProps extends PlayerProps {
  readonly recovery: Recovery;
}

export function RecoverySection({ client, recovery: { passkeys, codeMadeAt } }: RecoveryProps): JSX.Element {
  const [code, setCode] = useState<string>();
  const [replacing, setReplacing] = useState(false);
  const [busy, run] = useProfileAction();
  const createCode = (): void => run(() => client.makeRecoveryCode().then(setCode));
  return (
    <Section title={t("ifLost")}>
      <p class="soft">{t("ifLostHelp")}</p>
      {passkeys.length > 0 && (
        <ul class={sectionsStyles.list} aria-label={t("passkeys")}>
          {passkeys.map(({ id, label, addedAt }) => (
            <RemovableRow
              key={id}
              icon="lock"
              name={t("passkeyOn", { device: label || t("unnamedDevice") })}
              note={t("addedOn", { day: formatDate(addedAt) })}
              warning={t("removePasskeyWarning")}
              onRemove={() => run(() => client.removePasskey(id))}
            />
          ))}
        </ul>
      )}
      {canUsePasskeys() ? (
        <Button icon="lock" disabled={busy} onClick={() => run(() => addPasskey(client), { isUntimed: true })}>
          {t("addPasskey")}
        </Button>
      ) : (
        <small>{t("noPasskeysHere")}</small>
      )}
      <Button icon="shield" disabled={busy} onClick={codeMadeAt ? () => setReplacing(true) : createCode}>
        {codeMadeAt ? t("replaceRecoveryCode") : t("makeRecoveryCode")}
      </Button>
      {codeMadeAt && <small>{t("codeMadeOn", { day: formatDate(codeMadeAt) })}</small>}
      {replacing && (
        <Confirm
          title={t("replaceRecoveryCode")}
          confirm={t("newCode")}
          onConfirm={createCode}
          onClose={() => setReplacing(false)}
        >
          <p>{t("oldCodeStops")}</p>
        </Confirm>
      )}
      {code && <CodeDialog code={code} onClose={() => setCode(undefined)} />}
    </Section>
  );
}
