import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { PRESET_NAMES, type PresetName } from "../../../../src/engine/canasta/rules/options.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import styles from "./game-choice.module.css";
import { t } from "./locales/index.ts";

interface GameChoiceProps {
  readonly value: PresetName;
  /** Shows the description of the selected preset only. */
  readonly brief?: boolean;
  readonly onChange: (preset: PresetName) => void;
}

export function GameChoice({ value, brief, onChange }: GameChoiceProps): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={joinClasses(brief && "sr-only")}>{t("preset")}</legend>
      <div class={joinClasses(styles.games, brief && styles.gamesBrief)} data-testid="canasta-presets">
        {PRESET_NAMES.map((preset) => (
          <label key={preset}>
            <input type="radio" name={name} checked={preset === value} onChange={() => onChange(preset)} />
            <b>{t(`presets.${preset}`)}</b>{" "}
            <small class={joinClasses(brief && "sr-only")}>{t(`presetHelp.${preset}`)}</small>
          </label>
        ))}
      </div>
      {brief && <small aria-hidden="true">{t(`presetHelp.${value}`)}</small>}
    </fieldset>
  );
}
