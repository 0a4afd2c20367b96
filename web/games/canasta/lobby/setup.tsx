import type { JSX } from "preact";
import { resolveOptions } from "../../../../src/engine/canasta/rules/options.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Icon } from "../../../kit/ui/icon.tsx";
import { getSelectedRules, lastRules, saveRules, setLastRules } from "../last-rules.ts";
import { getHouseRules } from "./changes.ts";
import styles from "./game-choice.module.css";
import { GameChoice } from "./game-choice.tsx";
import { t } from "./locales/index.ts";

/** The home page's preset choice, and a one-time link to the lesson. */
export function Setup(): JSX.Element {
  const rules = getSelectedRules();
  const { preset, players = 4 } = rules;
  return (
    <>
      <GameChoice brief value={preset} onChange={(selected) => setLastRules({ preset: selected })} />
      {(players !== 4 || Object.keys(getHouseRules(resolveOptions(rules))).length > 0) && (
        <p class="row">
          <small>{t("withLastRules", { players })}</small>
          <Button small kind="quiet" icon="undo" onClick={() => saveRules({ preset })}>
            {t("reset")}
          </Button>
        </p>
      )}
      {!lastRules.value.lessonOffered && (
        <div class={styles.offer}>
          <a class="button button-quiet button-small" href="/learn/canasta">
            <Icon name="hint" />
            {t("lesson")}
          </a>
          <Button
            kind="quiet"
            icon="close"
            label={t("noLesson")}
            onClick={() => setLastRules({ lessonOffered: true })}
          />
        </div>
      )}
    </>
  );
}
