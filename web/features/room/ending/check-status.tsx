import type { ComponentChildren, JSX } from "preact";
import styles from "./check-status.module.css";

interface CheckStatusProps {
  /** The record check's result. "verified" and "differs" are coloured. */
  readonly result?: string;
  readonly children: ComponentChildren;
}

/** The box that shows the progress or the result of a record check. */
export function CheckStatus({ result, children }: CheckStatusProps): JSX.Element {
  return (
    <div class={styles.checkStatus} data-result={result}>
      {children}
    </div>
  );
}
