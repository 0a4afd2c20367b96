import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../../kit/ui/button.tsx";
import { Confirm } from "../../kit/ui/dialog.tsx";
import { t } from "./locales/index.ts";
import { useClubAction } from "./requests.ts";

interface ConfirmButtonProps extends Pick<ButtonProps, "icon"> {
  /** The prefix of three messages: `label`, `question` and `help`. */
  readonly messageId:
    | "ban"
    | "cancelEvent"
    | "deleteClub"
    | "endEvent"
    | "leaveClub"
    | "newSeason"
    | "remove"
    | "removeWebhook"
    | "renewInvite"
    | "withdraw";
  /** The member that the question names. */
  readonly name?: string;
  readonly danger?: boolean;
  readonly action: () => Promise<unknown>;
}

/** A button that asks for confirmation before it runs an irreversible `action`. */
export function ConfirmButton({ messageId, name, danger, icon, action }: ConfirmButtonProps): JSX.Element {
  const label = t(`${messageId}.label`);
  const [confirming, setConfirming] = useState(false);
  const [busy, run] = useClubAction();
  return (
    <>
      <Button small icon={icon} disabled={busy} onClick={() => setConfirming(true)}>
        {label}
      </Button>
      {confirming && (
        <Confirm
          title={t.dynamic(`${messageId}.question`, { name })}
          confirm={label}
          danger={danger}
          onClose={() => setConfirming(false)}
          onConfirm={() => run(action)}
        >
          <p>{t(`${messageId}.help`)}</p>
        </Confirm>
      )}
    </>
  );
}
