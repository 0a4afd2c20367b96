import { type CanastaOptionsInput, type PresetName, resolveOptions } from "./rules/index.ts";
import type { CanastaState } from "./state.ts";

/** Constants that release 1.1 stored in the options of these presets, in rooms, clubs and records. No rule reads them. */
const OBSOLETE_OPTIONS: Partial<Record<PresetName, CanastaOptionsInput>> = {
  "hand-and-foot": {
    target: 1_000_000,
    minimums: [{ from: null, points: 0 }],
    meldsNeedCanasta: false,
    redThreesNeed: "meld",
    concealedBonus: 0,
    canastasToGoOut: 1,
  },
  american: { meldsNeedCanasta: true, redThreesNeed: "canasta", concealedBonus: 0, canastasToGoOut: 2 },
};

/** Removes the fields of `options` that equal their entry in `OBSOLETE_OPTIONS`. Returns `options` if there are none. */
export function removeObsoleteOptions(options: CanastaOptionsInput): CanastaOptionsInput {
  const obsolete = new Map(Object.entries((options.preset && OBSOLETE_OPTIONS[options.preset]) ?? {}));
  const entries = Object.entries(options);
  const retained = entries.filter(
    ([name, value]) => !obsolete.has(name) || JSON.stringify(value) !== JSON.stringify(obsolete.get(name)),
  );
  return retained.length === entries.length ? options : Object.fromEntries(retained);
}

function isStoredState(stored: unknown): stored is CanastaState {
  return typeof stored === "object" && stored !== null && "options" in stored && "hands" in stored;
}

/** Only `options` has changed shape: release 1.0 stored fewer fields, and 1.1 stored `OBSOLETE_OPTIONS`. */
export function migrate(stored: unknown): CanastaState {
  if (!isStoredState(stored)) throw new TypeError('A stored Canasta state must have "options" and "hands"');
  const options = removeObsoleteOptions(stored.options);
  const isCurrent = options === stored.options && Object.hasOwn(options, "takeBack");
  return isCurrent ? stored : { ...stored, options: resolveOptions(options) };
}
