import type { JSX } from "preact";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { t } from "./locales/index.ts";
import styles from "./log-dialog.module.css";

export function LogDialog({
  lines,
  onClose,
}: {
  readonly lines: readonly string[];
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <Dialog title={tCommon("log")} onClose={onClose}>
      <small>{lines.length > 0 ? t("newestFirst") : t("noLog")}</small>
      <ol class={styles.logLines}>
        {[...lines.entries()].reverse().map(([index, line]) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </Dialog>
  );
}
