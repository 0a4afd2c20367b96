import type { JSX } from "preact";
import {
  type CanastaOptions,
  type CanastaOptionsInput,
  getMaxHandSize,
  OPTION_LIMITS,
  type OptionName,
  PLAYER_COUNTS,
} from "../../../../src/engine/canasta/rules/options.ts";
import { hasPartners } from "../../../../src/engine/canasta/rules/sides.ts";
import { range } from "../../../../src/engine/lists.ts";
import { Choice, Select, Toggle } from "../../../kit/ui/fields.tsx";
import { showToast } from "../../../kit/ui/notices.tsx";
import { t } from "./form-locales/index.ts";
import { MinimumsField, RoundMinimumsField } from "./minimums-field.tsx";
import { NumberField } from "./number-field.tsx";

interface OptionFieldProps {
  readonly name: OptionName;
  readonly options: CanastaOptions;
  /** Applies `change`, or returns an error message if the resulting game is unplayable. */
  set(change: CanastaOptionsInput): string | undefined;
}

const { bonus, booksToGoOut } = OPTION_LIMITS;
const LIMITS = {
  target: OPTION_LIMITS.target,
  rounds: OPTION_LIMITS.rounds,
  packs: OPTION_LIMITS.packs,
  handSize: OPTION_LIMITS.handSize,
  drawCount: OPTION_LIMITS.drawCount,
  canastasToGoOut: OPTION_LIMITS.canastasToGoOut,
  wildToGoOut: OPTION_LIMITS.wildToGoOut,
  redThreePenalty: OPTION_LIMITS.redThreePenalty,
  naturalBonus: bonus,
  mixedBonus: bonus,
  wildBonus: bonus,
  outBonus: bonus,
  concealedBonus: bonus,
  cleanToGoOut: booksToGoOut,
  dirtyToGoOut: booksToGoOut,
};
type NumberOption = keyof typeof LIMITS;

/** The initial value of `rounds` when the host fixes the length of the match. */
const DEFAULT_ROUND_COUNT = 4;

/** Returns whether the other `options` make the option `name` irrelevant. */
function isInapplicable(name: OptionName, options: CanastaOptionsInput & { readonly players: number }): boolean {
  if (name === "target") return options.rounds !== null;
  if (name === "askPartner") return !hasPartners(options.players);
  if (name === "rounds") return options.roundMinimums !== undefined && options.rounds === null;
  return (name === "wildToGoOut" || name === "wildBonus") && !options.wildBooks;
}

export function OptionField({ name, options, set }: OptionFieldProps): JSX.Element | null {
  const values: CanastaOptionsInput = options;
  const hasFoot = "packs" in options;
  // Toggles and choices have no inline error, so they report in a toast.
  const setOrReport = (change: CanastaOptionsInput): void => {
    const error = set(change);
    if (error) showToast(error, "problem");
  };
  const renderChoice = <Value,>(
    label: string,
    all: readonly Value[],
    getLabel: (value: Value) => string,
    help?: string,
  ): JSX.Element => (
    <Choice<unknown>
      label={label}
      help={help}
      value={values[name]}
      choices={all.map((value) => ({ value, label: getLabel(value) }))}
      onChange={(value) => setOrReport({ [name]: value })}
    />
  );
  const renderNumber = (option: NumberOption, limits: { min: number; max: number } = LIMITS[option]): JSX.Element => (
    <NumberField
      label={(hasFoot && t.find(`footedNumbers.${option}`)) || t(`numbers.${option}`)}
      value={values[option] ?? 0}
      {...limits}
      onChange={(value) => set({ [option]: value })}
    />
  );
  if (isInapplicable(name, options)) return null;
  switch (name) {
    case "preset":
      return null;
    case "players":
      return renderChoice(t("players.label"), PLAYER_COUNTS, (count) => t(`players.choices.${count}`));
    case "redThreesNeed":
      return renderChoice(
        t("redThreesNeed.label"),
        ["canasta", "meld"] as const,
        (value) => t(`redThreesNeed.choices.${value}`),
        t("redThreesNeed.help"),
      );
    case "redThrees":
      return renderChoice(t("redThrees.label"), ["bonus", "penalty"] as const, (value) =>
        t(`redThrees.choices.${value}`),
      );
    case "specialHands":
      return renderChoice(t("specialHands.label"), ["league", "basic", "none"] as const, (value) =>
        t(`specialHands.choices.${value}`),
      );
    case "takeBack":
    case "askPartner":
    case "meldsNeedCanasta":
    case "addToBooks":
    case "wildBooks":
    case "ruleOfFive":
    case "splash":
      return (
        <Toggle
          label={t(`switches.${name}.label`)}
          help={t(`switches.${name}.help`)}
          value={values[name] === true}
          onChange={(on) => setOrReport({ [name]: on })}
        />
      );
    case "rounds":
      return (
        <>
          <Toggle
            label={t("switches.rounds.label")}
            help={t("switches.rounds.help")}
            value={options.rounds !== null}
            onChange={(fixed) => setOrReport({ rounds: fixed ? DEFAULT_ROUND_COUNT : null })}
          />
          {options.rounds !== null && renderNumber(name)}
        </>
      );
    case "pileTake": {
      const counts = [...range(OPTION_LIMITS.pileTake.max).map((index) => index + 1), "all" as const];
      const choices = counts.map((value) => ({ value, label: value === "all" ? t("wholePile") : String(value) }));
      return (
        <Select
          label={t("pileTake")}
          value={values.pileTake}
          choices={choices}
          onChange={(pileTake) => setOrReport({ pileTake })}
        />
      );
    }
    case "minimums":
      return <MinimumsField bands={values.minimums ?? []} onChange={(minimums) => set({ minimums })} />;
    case "roundMinimums":
      return (
        <RoundMinimumsField points={values.roundMinimums ?? []} onChange={(roundMinimums) => set({ roundMinimums })} />
      );
    case "handSize":
      return renderNumber(
        name,
        hasFoot ? OPTION_LIMITS.footSize : { ...LIMITS.handSize, max: getMaxHandSize(options.players) },
      );
    default:
      return renderNumber(name);
  }
}
