import type { JSX } from "preact";
import styles from "./connection-status.module.css";

/** A live region at the top of the viewport. It shows `text`, if any, with a spinner. */
export function ConnectionStatus({ text }: { readonly text?: string | false }): JSX.Element {
  return (
    <div role="status" class={styles.connection}>
      {text && <p data-testid="connection">{text}</p>}
    </div>
  );
}
