import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PLAYER_LIMITS } from "../../../../src/protocol/player-limits.ts";
import type { Credentials, LinkCode } from "../../../../src/protocol/players.ts";
import { useServerQuery } from "../../../kit/data/queries.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import { ShareLink } from "../../../kit/page/share.tsx";
import { createPlayerClient } from "../../../kit/session/client.ts";
import { detectRevocation } from "../../../kit/session/revocation.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { showToast } from "../../../kit/ui/notices.tsx";
import { t } from "../locales/index.ts";
import { Pending } from "../profile-screen.tsx";
import styles from "./code.module.css";

const POLL_INTERVAL_MS = 2000;

interface LinkDialogProps {
  readonly me: Credentials;
  /** The highest device id before linking. */
  readonly newest: number;
  readonly onClose: () => void;
}

function LinkCodePanel({
  link,
  me,
  newest,
  onClose,
  onRenew,
}: LinkDialogProps & { readonly link: LinkCode; readonly onRenew: () => void }): JSX.Element {
  const [expired, setExpired] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(true), PLAYER_LIMITS.linkCodeMs);
    return () => clearTimeout(timer);
  }, []);
  const device = useServerQuery({
    key: ["newest-device"],
    refresh: expired ? "on-demand" : POLL_INTERVAL_MS,
    fetch: (signal) => createPlayerClient(me, signal).devices({ limit: 1 }),
  }).value?.items[0];
  const linkedDevice = device && device.id > newest ? device : undefined;
  useEffect(() => {
    if (!linkedDevice) return;
    onClose();
    showToast(t("linked", { device: linkedDevice.label || t("unnamedDevice") }));
  }, [linkedDevice]);
  if (expired) {
    return (
      <div class="stack">
        <p role="alert">{t("codeExpired")}</p>
        <Button kind="primary" onClick={onRenew}>
          {t("newCode")}
        </Button>
      </div>
    );
  }
  const { host, pathname, hash } = new URL(link.url);
  return (
    <div class="stack">
      <p>{t("linkHow", { address: host + pathname })}</p>
      <p class={styles.code} data-testid="code">
        {link.code}
      </p>
      <small>{t("linkWarning", { minutes: PLAYER_LIMITS.linkCodeMs / 60_000 })}</small>
      <ShareLink path={pathname + hash} label={t("linkForDevice")} withCode />
    </div>
  );
}

export function LinkDialog(props: LinkDialogProps): JSX.Element {
  const request = useAsync((signal) => detectRevocation(createPlayerClient(props.me, signal).makeLinkCode()));
  return (
    <Dialog title={t("linkDevice")} onClose={props.onClose}>
      {request.value ? (
        <LinkCodePanel {...props} link={request.value} onRenew={request.retry} />
      ) : (
        <Pending request={request} />
      )}
    </Dialog>
  );
}
