import type { ComponentChildren, JSX } from "preact";
import { type BlindRunAction, whyNot } from "../../../../src/engine/blind-run/rules/index.ts";
import { ActionButton as KitActionButton } from "../../../kit/table/actions.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { formatMoney } from "../items/index.ts";
import { t } from "../locales/index.ts";
import styles from "./action-button.module.css";
import { useTable } from "./table-context.ts";

interface ActionButtonProps {
  readonly action: BlindRunAction;
  readonly primary?: boolean;
  readonly price?: number;
  /** The action's target, for screen readers, where several buttons have the same label. */
  readonly subject?: string;
  /** Receives the focus when the focused element is removed. */
  readonly focusFallback?: boolean;
  readonly children: ComponentChildren;
}

function isSameAction(action: BlindRunAction, other: BlindRunAction | undefined): boolean {
  if (action.type !== other?.type) return false;
  return !("item" in action) || ("item" in other && other.item === action.item);
}

/** Sends `action`. If the rules would refuse it, the button is `aria-disabled` and a click shows the reason. */
export function ActionButton({
  action,
  primary,
  price,
  subject,
  focusFallback,
  children,
}: ActionButtonProps): JSX.Element | null {
  const { view, canAct, busy, hint, sendAction } = useTable();
  if (!canAct) return null;
  const refused = whyNot(view, action) !== undefined;
  return (
    <KitActionButton
      primary={primary}
      disabled={refused || busy}
      class={joinClasses(styles.actionButton, !refused && styles.allowed, isSameAction(action, hint) && styles.hinted)}
      attributes={{ "data-start": focusFallback }}
      onClick={() => sendAction(action)}
    >
      {children}
      {subject && <span class="sr-only"> {subject}</span>}
      {price !== undefined && <span class={styles.price}> {price === 0 ? t("shop.free") : formatMoney(price)}</span>}
    </KitActionButton>
  );
}

/** The button row at the bottom of the table. Its primary button always advances the run. */
export function ActionBar({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class={styles.actionBar} data-anchor="actions">
      {children}
    </div>
  );
}
