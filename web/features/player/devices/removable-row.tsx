import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../kit/ui/button.tsx";
import { Confirm } from "../../../kit/ui/dialog.tsx";
import { Icon, type IconName } from "../../../kit/ui/icon.tsx";
import { t } from "../locales/index.ts";

interface RemovableRowProps {
  readonly icon: IconName;
  readonly name: string;
  readonly note: string;
  /** The consequence of removal, shown in the confirmation dialog. */
  readonly warning: string;
  readonly onRemove: () => void;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

export function RemovableRow({ icon, name, note, warning, onRemove, children }: RemovableRowProps): JSX.Element {
  const [confirming, setConfirming] = useState(false);
  return (
    <li>
      <Icon name={icon} />
      <p>
        {name}
        <small>{note}</small>
      </p>
      {children}
      <Button kind="quiet" icon="close" label={t("removeNamed", { name })} onClick={() => setConfirming(true)} />
      {confirming && (
        <Confirm
          danger
          title={t("removeNamed", { name })}
          confirm={t("remove")}
          onConfirm={onRemove}
          onClose={() => setConfirming(false)}
        >
          <p>{warning}</p>
        </Confirm>
      )}
    </li>
  );
}
