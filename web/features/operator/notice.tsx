import type { JSX } from "preact";
import { getNotice } from "../../../src/client/operator-client.ts";
import { usePolling } from "../../kit/data/use-polling.ts";
import { joinClasses } from "../../kit/ui/classes.ts";
import { Icon } from "../../kit/ui/icon.tsx";
import styles from "./notice.module.css";

const POLL_INTERVAL_MS = 300_000;

/** The operator's notice, on the home page. */
export function Notice(): JSX.Element | null {
  const notice = usePolling((signal) => getNotice(location.origin, { signal }), POLL_INTERVAL_MS).value;
  if (!notice) return null;
  return (
    <p class={joinClasses("sheet paper", styles.homeNotice)} role="status">
      <Icon name="info" />
      <span dir="auto">{notice}</span>
    </p>
  );
}
