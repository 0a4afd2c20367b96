import type { CanastaOptionsInput, PresetName } from "../../../src/engine/canasta/rules/options.ts";
import { language } from "../../kit/i18n/language.ts";
import { createStoredSettings } from "../../kit/ui/stored-settings.ts";

interface LastRules {
  readonly preset?: PresetName;
  /** By preset, only the options that the player set, so that the others keep the defaults for the player count. */
  readonly byGame: Readonly<Partial<Record<PresetName, CanastaOptionsInput>>>;
  /** True once the lesson has been started or dismissed. */
  readonly lessonOffered?: boolean;
}

export const [lastRules, setLastRules] = createStoredSettings<LastRules>("canasta-rules", { byGame: {} });

/** Returns `preset` with the house rules last saved for it. On the page, `takeBack` defaults to true. */
export function getSelectedRules(
  preset = lastRules.value.preset ?? (language.value === "cs" ? "kanasta" : "classic"),
): CanastaOptionsInput & { readonly preset: PresetName } {
  return { takeBack: true, ...lastRules.value.byGame[preset], preset };
}

export function saveRules(rules: CanastaOptionsInput & { readonly preset: PresetName }): void {
  setLastRules({ preset: rules.preset, byGame: { ...lastRules.value.byGame, [rules.preset]: rules } });
}
