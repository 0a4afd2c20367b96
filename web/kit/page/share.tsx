import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useModule } from "../routing/use-module.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { showToast } from "../ui/notices.tsx";
import { t } from "./locales/index.ts";
import styles from "./share.module.css";

function QrCode({ text }: { readonly text: string }): JSX.Element {
  const qr = useModule(() => import("uqr"))?.encode(text, { border: 3 });
  const squares = qr?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class={styles.qr} viewBox={`0 0 ${qr?.size ?? 1} ${qr?.size ?? 1}`} role="img" aria-label={t("qrCode")}>
      <path d={squares?.join("")} />
    </svg>
  );
}

interface ShareLinkProps {
  readonly path: string;
  readonly label: string;
  /** Shows the QR code inline rather than behind a button. */
  readonly withCode?: boolean;
}

/** Shows the URL of `path`, with buttons to copy it, share it and show its QR code. */
export function ShareLink({ path, label, withCode }: ShareLinkProps): JSX.Element {
  const url = location.origin + path;
  const field = useRef<HTMLInputElement>(null);
  const [scanning, setScanning] = useState(false);
  const copyUrl = (): void => {
    field.current?.select();
    // Unlike `navigator.clipboard`, this also works over plain HTTP.
    showToast(document.execCommand("copy") ? t("copied") : t("copyByHand"));
  };
  // `navigator.share` rejects when the user cancels, which is not an error.
  const shareUrl = (): void => void navigator.share({ url }).catch(() => undefined);
  return (
    <div class={styles.share}>
      <input ref={field} type="text" readOnly value={url} aria-label={label} onFocus={() => field.current?.select()} />
      <div class="row">
        <Button small icon="copy" onClick={copyUrl}>
          {t("copy")}
        </Button>
        {"share" in navigator && (
          <Button small icon="share" onClick={shareUrl}>
            {t("share")}
          </Button>
        )}
        {!withCode && (
          <Button small icon="qr" onClick={() => setScanning(true)}>
            {t("qrCode")}
          </Button>
        )}
      </div>
      {withCode && <QrCode text={url} />}
      {/^(localhost|127\.|\[::1\])/.test(location.host) && <small>{t("localOnly")}</small>}
      {scanning && (
        <Dialog title={t("scanThis")} onClose={() => setScanning(false)}>
          <QrCode text={url} />
        </Dialog>
      )}
    </div>
  );
}
