import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ActionButton, ToolButton } from "../../../kit/table/actions.tsx";
import styles from "./action-bar.module.css";
import type { Control } from "./controls.ts";
import { SortDialog } from "./dialogs.tsx";
import { sortHand } from "./draft.ts";
import { t } from "./locales/index.ts";
import type { Turn } from "./use-turn.ts";

export function ActionBar({ turn }: { readonly turn: Turn }): JSX.Element {
  const { controls, plan, busy, moves, edit } = turn;
  const [isSorting, setSorting] = useState(false);
  const hasDraft = plan.move !== undefined || plan.selected.length > 0;
  const canTakeBack = !hasDraft && plan.step === "play" && plan.view.undoable !== undefined;
  const runControl = ({ run, reason }: Control): void => {
    if (busy) return;
    if (run) run();
    else if (reason) moves.showReason(reason);
  };
  return (
    <div class={styles.bar}>
      {controls.map((control, index) => (
        <ActionButton
          key={index}
          primary={control.primary}
          disabled={busy || !control.run}
          onClick={() => runControl(control)}
        >
          {control.label}
        </ActionButton>
      ))}
      <ToolButton
        class={styles.undo}
        icon="undo"
        caption={t(canTakeBack ? "buttons.takeBack" : "buttons.undo")}
        disabled={busy || !(hasDraft || canTakeBack)}
        onClick={() => moves.undo()}
      />
      <ToolButton class={styles.sort} icon="sort" caption={t("buttons.sort")} onClick={() => setSorting(true)} />
      {isSorting && (
        <SortDialog onSort={(order) => edit((draft) => sortHand(draft, order))} onClose={() => setSorting(false)} />
      )}
    </div>
  );
}
