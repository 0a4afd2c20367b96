import { joinClasses } from "../../kit/ui/classes.ts";
import "./tokens.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../kit/page/locales/index.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Icon, type IconName } from "../../kit/ui/icon.tsx";
import { announce } from "../../kit/ui/notices.tsx";
import styles from "./strip.module.css";

interface StripProps {
  readonly icon: IconName;
  readonly text: string;
  /** Highlights a message that the player must act on. */
  readonly loud?: boolean;
  readonly onDismiss?: () => void;
  readonly children?: ComponentChildren;
}

/** A message with its actions across the top of the room. It takes layout space, so it covers nothing. */
export function Strip({ icon, text, loud, onDismiss, children }: StripProps): JSX.Element {
  useEffect(() => announce(text), [text]);
  return (
    <div class={joinClasses(styles.strip, loud && styles.stripLoud)} data-part="strip" data-loud={loud}>
      <Icon name={icon} />
      <p>{text}</p>
      {children}
      {onDismiss && <Button kind="quiet" icon="close" label={t("later")} onClick={onDismiss} />}
    </div>
  );
}
