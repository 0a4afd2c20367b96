import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import { joinClasses } from "./classes.ts";
import styles from "./dialog.module.css";
import { closeOnBack } from "./dialog-history.ts";
import { t } from "./locales/index.ts";
import { Notices } from "./notices.tsx";

export interface DialogProps {
  readonly title: string;
  /** Called for the close button, Escape, Back and a tap outside. Stop rendering the dialog to close it. */
  readonly onClose: () => void;
  /** Buttons fixed below the scrolling body. Give one of them `autofocus`. */
  readonly actions?: ComponentChildren;
  readonly wide?: boolean;
  readonly testId?: string;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** When true, a dialog is not modal and covers only its containing block, so a replay's controls stay usable. */
export const InlineDialogContext = createContext(false);

/** A modal dialog that is open while it is rendered, and restores the focus when it closes. */
export function Dialog({
  title,
  onClose,
  actions,
  wide,
  testId,
  class: className,
  children,
}: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isInline = useContext(InlineDialogContext);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (isInline) return;
    dialog?.showModal();
    const stopListening = closeOnBack(() => close.current());
    return () => {
      stopListening();
      dialog?.close();
    };
  }, []);
  return (
    <dialog
      ref={ref}
      class={joinClasses("paper", styles.dialog, wide && styles.wide, isInline && styles.inline, className)}
      open={isInline || undefined}
      aria-labelledby={titleId}
      data-testid={testId}
      onCancel={onClose}
      onMouseDown={(event) => event.target === ref.current && onClose()}
    >
      <div class={styles.head} data-part="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" label={t("close")} onClick={onClose} />
      </div>
      {children && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div class={styles.body} data-part="dialog-body" tabIndex={0}>
          {children}
        </div>
      )}
      {actions && (
        <div class={styles.actions} data-part="dialog-actions">
          {actions}
        </div>
      )}
      {!isInline && <Notices />}
    </dialog>
  );
}

export interface ConfirmProps extends Pick<DialogProps, "title" | "onClose" | "children"> {
  /** The label of the confirming button. */
  readonly confirm: string;
  readonly danger?: boolean;
  /** Called after `onClose`. */
  readonly onConfirm: () => void;
}

export function Confirm({ confirm, danger, onConfirm, ...dialog }: ConfirmProps): JSX.Element {
  const handleConfirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button autofocus onClick={dialog.onClose}>
        {t("cancel")}
      </Button>
      <Button kind={danger ? "danger" : "primary"} onClick={handleConfirm}>
        {confirm}
      </Button>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}
