import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type CanastaOptions,
  type CanastaOptionsInput,
  findOptionErrors,
  OPTION_NAMES,
  type OptionName,
  resolveOptions,
} from "../../../../src/engine/canasta/rules/index.ts";
import type { OptionsFormProps } from "../../../kit/game/contract.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { getSelectedRules, saveRules } from "../last-rules.ts";
import { applyChange, getHouseRules, getSelectedRulesFromOptions, type SelectedRules } from "./changes.ts";
import { t } from "./form-locales/index.ts";
import { GameChoice } from "./game-choice.tsx";
import { t as lobbyWords } from "./locales/index.ts";
import { OptionField } from "./option-field.tsx";
import styles from "./options-form.module.css";

/** In display order. Each preset shows the options that it has. */
const MAIN: readonly OptionName[] = ["players", "rounds", "target", "takeBack"];
const MORE: readonly OptionName[] = [
  "packs",
  "handSize",
  "drawCount",
  "pileTake",
  "canastasToGoOut",
  "cleanToGoOut",
  "dirtyToGoOut",
  "wildBooks",
  "wildToGoOut",
  "addToBooks",
  "ruleOfFive",
  "splash",
  "specialHands",
  "askPartner",
  "meldsNeedCanasta",
  "redThreesNeed",
  "redThrees",
  "redThreePenalty",
  "naturalBonus",
  "mixedBonus",
  "wildBonus",
  "outBonus",
  "concealedBonus",
  "minimums",
  "roundMinimums",
];

function getOptionsError(selected: SelectedRules): string | undefined {
  const [reason] = findOptionErrors(resolveOptions(selected));
  if (!reason) return undefined;
  if (reason.kind === "stock-too-small")
    return t("stockTooSmall", { packs: reason.packs, players: reason.players, size: reason.handSize });
  if (reason.kind === "minimum-too-high") return t("tooHigh", { points: reason.points, most: reason.max });
  return reason.kind === "no-books" ? t("noBooks") : t("outOfReach", { points: reason.points, most: reason.max });
}

export function OptionsForm(props: OptionsFormProps<CanastaOptions>): JSX.Element {
  // A second change can precede the server's response to the first, and must build on it.
  const [sent, setSent] = useState<SelectedRules>();
  const selected = sent ?? getSelectedRulesFromOptions(props.options, getSelectedRules(props.options.preset));
  const options = resolveOptions(selected);
  const sendRules = async (requested: SelectedRules): Promise<void> => {
    setSent(requested);
    if (await props.onChange(requested)) saveRules(requested);
    setSent((latest) => (latest === requested ? undefined : latest));
  };
  const changeOptions = (change: CanastaOptionsInput): string | undefined => {
    const requested = applyChange(selected, change);
    const error = getOptionsError(requested);
    if (!error) void sendRules(requested);
    return error;
  };
  const { preset, players, takeBack } = options;
  const switchGame = (next: SelectedRules["preset"]): void => {
    const withLastRules = applyChange(getSelectedRules(next), { players, takeBack });
    void sendRules(
      getOptionsError(withLastRules) ? applyChange({ preset: next }, { players, takeBack }) : withLastRules,
    );
  };
  const renderFields = (names: readonly OptionName[]): JSX.Element[] =>
    names
      .filter((name) => OPTION_NAMES[preset].includes(name))
      .map((name) => <OptionField key={preset + name} name={name} options={options} set={changeOptions} />);
  return (
    <>
      <GameChoice value={preset} onChange={switchGame} />
      {renderFields(MAIN)}
      <details class={styles.more}>
        <summary>{t("more")}</summary>
        <div class="stack">{renderFields(MORE)}</div>
      </details>
      {Object.keys(getHouseRules(options)).length > 0 && (
        <Button small icon="undo" onClick={() => void sendRules(applyChange({ preset }, { players, takeBack: true }))}>
          {lobbyWords("reset")}
        </Button>
      )}
    </>
  );
}
