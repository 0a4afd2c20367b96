import type { JSX } from "preact";
import { accessState, updateAccessState } from "../../session/identity.ts";
import { Button } from "../../ui/button.tsx";
import { joinClasses } from "../../ui/classes.ts";
import { Icon } from "../../ui/icon.tsx";
import styles from "./access-notice.module.css";
import { t } from "./locales/index.ts";

/** Explains why the server rejected the player's key. The notice of a ban stays until the ban is lifted. */
export function AccessNotice(): JSX.Element | null {
  const { denial } = accessState.value;
  if (!denial) return null;
  return (
    <div class={joinClasses("paper", styles.accessNotice)} role="alert" data-testid="access-notice">
      <Icon name="warning" />
      <p>
        {t(`denials.${denial}`)} {denial === "banned" && <a href="/me/data">{t("myData")}</a>}
        {denial === "revoked" && <a href="/me/link">{t("linkAgain")}</a>}
      </p>
      {denial !== "banned" && (
        <Button
          kind="quiet"
          icon="close"
          label={t("dismiss")}
          onClick={() => updateAccessState({ denial: undefined })}
        />
      )}
    </div>
  );
}
