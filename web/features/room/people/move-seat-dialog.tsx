import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { newToken } from "../../../../src/client/secrets.ts";
import { formatDateTime } from "../../../kit/i18n/format.ts";
import { ShareLink } from "../../../kit/page/share.tsx";
import { getPassPath } from "../../../kit/routing/paths.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { t as tRoom } from "../locales/index.ts";
import type { RoomDialogProps } from "../room-props.ts";
import { t } from "./locales/index.ts";

/** The room stores only a pass's hash, so only the dialog that created a pass can show its link. */
export function MoveSeatDialog({ session, latest: { you }, onClose }: RoomDialogProps): JSX.Element {
  const [pass, setPass] = useState<string>();
  const [busy, setBusy] = useState(false);
  const createPass = async (): Promise<void> => {
    const newPass = newToken();
    setBusy(true);
    if (await session.command({ type: "makePass", pass: newPass })) setPass(newPass);
    setBusy(false);
  };
  useEffect(() => {
    // A new pass revokes the previous one, so opening the dialog must not create a second.
    if (!you.passUntil) void createPass();
  }, []);
  const actions = (
    <>
      {you.passUntil && <Button onClick={() => session.command({ type: "revokePass" })}>{t("revokeLink")}</Button>}
      {!(pass && you.passUntil) && (
        <Button kind="primary" disabled={busy} onClick={createPass}>
          {t("newLink")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={tRoom("moveSeat")} onClose={onClose} actions={actions}>
      <div class="stack">
        <p>{t("moveSeatHelp")}</p>
        {pass && you.passUntil && (
          <ShareLink withCode path={getPassPath(session.code, pass)} label={t("privateLink")} />
        )}
        <p class="soft" role="status">
          {you.passUntil ? t("linkWorksUntil", { time: formatDateTime(you.passUntil) }) : !busy && t("noLink")}
        </p>
      </div>
    </Dialog>
  );
}
