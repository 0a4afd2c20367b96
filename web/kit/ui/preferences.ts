import { createStoredSettings } from "./stored-settings.ts";

export const SPEEDS = ["relaxed", "normal", "quick", "instant"] as const;
export type Speed = (typeof SPEEDS)[number];

export const SIZES = [1, 1.25, 1.5, 2] as const;
type Size = (typeof SIZES)[number];

const DURATION_FACTORS: Readonly<Record<Speed, number>> = { relaxed: 1.5, normal: 1, quick: 0.5, instant: 0 };

export interface Preferences {
  readonly fourColours: boolean;
  /** Cards show a large index in place of their pips. */
  readonly jumbo: boolean;
  /** Multiplies the root font size, and so every `rem` length. */
  readonly size: Size;
  readonly sound: boolean;
  /** Both volumes range from 0 to 1, and apply only while `sound` is true. */
  readonly effectsVolume: number;
  readonly musicVolume: number;
  readonly speed: Speed;
}

/** The preferences of all games. A game stores its own with `createStoredSettings`, under another key. */
export const [preferences, setPreferences] = createStoredSettings<Preferences>("preferences", {
  fourColours: false,
  jumbo: false,
  size: 1,
  sound: false,
  effectsVolume: 0.8,
  musicVolume: 0.5,
  speed: "normal",
});

/** Scales `ms` by the `speed` preference. */
export function scaleDuration(ms: number): number {
  return ms * DURATION_FACTORS[preferences.value.speed];
}
