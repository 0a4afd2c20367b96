import type { BlindType, PresetId } from "../ids.ts";

export interface Preset {
  readonly plays: number;
  /** Enables money, the shop, jokers, consumables, skipping, boss effects, decks, stakes and endless play. */
  readonly extras: boolean;
  /** Overrides the targets: `first` in ante 1, plus `perAnte` for each later ante. */
  readonly targets?: { readonly first: Readonly<Record<BlindType, number>>; readonly perAnte: number };
}

export const PRESETS: Readonly<Record<PresetId, Preset>> = {
  standard: { plays: 4, extras: true },
  starter: { plays: 5, extras: false, targets: { first: { small: 150, big: 250, boss: 350 }, perAnte: 50 } },
};
