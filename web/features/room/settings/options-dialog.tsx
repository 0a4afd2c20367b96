import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { GameLobby } from "../../../kit/game/contract.ts";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog, type DialogProps } from "../../../kit/ui/dialog.tsx";
import { showToast } from "../../../kit/ui/notices.tsx";
import { t as tRoom } from "../locales/index.ts";
import type { RoomDialogProps } from "../room-props.ts";
import { SettingsFields } from "./fields.tsx";
import { t } from "./locales/index.ts";

/** Commits the focused input by blurring it, and returns the first invalid input. */
async function findInvalidField(form: HTMLFormElement | null): Promise<HTMLInputElement | undefined> {
  form?.querySelector<HTMLInputElement>("input:focus")?.blur();
  await new Promise((resolve) => setTimeout(resolve));
  const field = form?.querySelector<HTMLInputElement>('input:invalid, input[aria-invalid="true"]') ?? undefined;
  field?.closest("details")?.setAttribute("open", "");
  return field;
}

/**
 * A dialog of options that commit individually. Closing it reports an invalid input rather than dropping it silently.
 */
export function RulesForm({ onClose, children }: Pick<DialogProps, "onClose" | "children">): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const submitForm = async (): Promise<void> => {
    const field = await findInvalidField(form.current);
    if (!field) return onClose();
    field.focus();
    field.reportValidity();
  };
  const dismissForm = async (): Promise<void> => {
    const field = await findInvalidField(form.current);
    onClose();
    if (field) showToast(t("notChanged", { field: field.labels?.[0]?.textContent ?? field.value }), "problem");
  };
  const done = (
    <Button kind="primary" onClick={submitForm}>
      {tRoom("done")}
    </Button>
  );
  return (
    <Dialog title={tCommon("houseRules")} onClose={dismissForm} actions={done}>
      <form ref={form} class="stack" noValidate onSubmit={(event) => event.preventDefault()}>
        {children}
      </form>
    </Dialog>
  );
}

export function OptionsDialog({
  lobby,
  onClose,
  ...props
}: RoomDialogProps & { readonly lobby: GameLobby }): JSX.Element {
  const { session, latest } = props;
  const setHints = (value: boolean): void => void session.command({ type: "setSettings", settings: { hints: value } });
  return (
    <RulesForm onClose={onClose}>
      <lobby.OptionsForm
        options={latest.options}
        seeded={!latest.room.commitment}
        onChange={(options) => session.command({ type: "setOptions", options })}
        onHints={setHints}
      />
      <SettingsFields {...props} />
    </RulesForm>
  );
}
