import {
  type CanastaOptions,
  type CanastaOptionsInput,
  getMaxHandSize,
  OPTION_NAMES,
  type PresetName,
  resolveOptions,
} from "../../../../src/engine/canasta/rules/options.ts";

/** A preset, and the options that the host has set explicitly. */
export type SelectedRules = CanastaOptionsInput & { readonly preset: PresetName };

const isJsonEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function filterAllowedOptions(selected: SelectedRules): SelectedRules {
  const names: readonly string[] = OPTION_NAMES[selected.preset];
  return {
    ...Object.fromEntries(Object.entries(selected).filter(([name]) => names.includes(name))),
    preset: selected.preset,
  };
}

/** Returns the entries of `options` that differ from the page's defaults for its preset and player count. */
export function getHouseRules(options: CanastaOptions): CanastaOptionsInput {
  const { preset, players } = options;
  const defaults = new Map(Object.entries(resolveOptions({ preset, players, takeBack: true })));
  return Object.fromEntries(Object.entries(options).filter(([name, value]) => !isJsonEqual(value, defaults.get(name))));
}

/**
 * Returns the options that the host set explicitly. An explicit value can equal the default for this player count, so
 * `saved` is returned for as long as it resolves to `options`.
 */
export function getSelectedRulesFromOptions(options: CanastaOptions, saved: SelectedRules): SelectedRules {
  const { preset, players, takeBack } = options;
  const resolved = new Map(Object.entries(resolveOptions(saved)));
  const isCurrent = Object.entries(options).every(([name, value]) => isJsonEqual(value, resolved.get(name)));
  return isCurrent ? saved : filterAllowedOptions({ players, takeBack, ...getHouseRules(options), preset });
}

/** Returns `selected` with `change` applied, and with dependent options clamped to legal values. */
export function applyChange(selected: SelectedRules, change: CanastaOptionsInput): SelectedRules {
  const changed = filterAllowedOptions({ ...selected, ...change, preset: selected.preset });
  const { handSize, players = 4, wildToGoOut, wildBooks } = changed;
  return {
    ...changed,
    ...(handSize && { handSize: Math.min(handSize, getMaxHandSize(players)) }),
    ...(wildToGoOut && !wildBooks && { wildToGoOut: 0 }),
  };
}

/** Parses an integer such as "10,000", "10 000", "10.000", "−50" or full-width digits. Returns undefined otherwise. */
export function parseNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace(/^[−–]/, "-");
  return /^[+-]?(\d+|\d{1,3}([\s,.'’]\d{3})+)$/.test(plain) ? Number(plain.replace(/[^\d-]/g, "")) : undefined;
}
