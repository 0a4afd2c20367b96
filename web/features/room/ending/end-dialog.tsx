import type { JSX } from "preact";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Dialog, type DialogProps } from "../../../kit/ui/dialog.tsx";
import styles from "./end-dialog.module.css";

/** The dialog of a match's result, live or in a replay. */
export function EndDialog({ isWin, ...dialog }: DialogProps & { readonly isWin?: boolean }): JSX.Element {
  return (
    <Dialog
      {...dialog}
      class={joinClasses(styles.endDialog, isWin && styles.endWon)}
      testId={isWin ? "end-screen-won" : "end-screen"}
    />
  );
}
