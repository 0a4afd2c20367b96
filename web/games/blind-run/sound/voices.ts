import type { Note, Voice } from "../../../kit/ui/synth.ts";

/** Every pitched voice is tuned to A, so that a given `step` is the same pitch class on each. */
export const MARIMBA: Voice = { hz: 440, decay: 0.07, level: 0.25, release: 0.2, gain: 1.2 };
export const REED: Voice = { hz: 220, wave: "saw", decay: 0.06, level: 0.35, release: 0.18, lowPass: 700, gain: 0.7 };
export const BELL: Voice = { hz: 880, wave: "triangle", decay: 0.08, level: 0.25, release: 0.7, gain: 0.7 };
export const PIANO: Voice = {
  hz: 220,
  wave: "triangle",
  attack: 0.005,
  decay: 0.3,
  level: 0.3,
  release: 1.2,
  lowPass: 500,
};
export const BASS: Voice = {
  hz: 110,
  wave: "triangle",
  attack: 0.008,
  decay: 0.15,
  level: 0.5,
  release: 0.4,
  lowPass: 260,
};
export const HORN: Voice = {
  hz: 220,
  wave: "saw",
  attack: 0.03,
  decay: 0.1,
  level: 0.6,
  hold: 0.1,
  release: 0.35,
  lowPass: 600,
  gain: 0.6,
};
export const DRONE: Voice = { hz: 110, wave: "saw", attack: 0.9, hold: 0.6, release: 1.4, lowPass: 200, gain: 0.5 };
export const COIN: Voice = {
  hz: 1760,
  wave: "square",
  decay: 0.03,
  level: 0.25,
  release: 0.16,
  lowPass: 2600,
  gain: 0.25,
};

export const DRUM: Voice = { hz: 130, slide: -0.8, decay: 0.08, level: 0.35, release: 0.18, gain: 2 };
export const FLICK: Voice = {
  hz: 900,
  wave: "noise",
  decay: 0.012,
  level: 0.25,
  release: 0.035,
  lowPass: 2200,
  gain: 0.6,
};
export const SWISH: Voice = { hz: 700, wave: "noise", attack: 0.06, release: 0.14, lowPass: 1300, gain: 0.45 };
export const BRUSH: Voice = {
  hz: 900,
  wave: "noise",
  attack: 0.004,
  decay: 0.03,
  level: 0.2,
  release: 0.07,
  highPass: 3000,
  gain: 0.3,
};
export const CYMBAL: Voice = {
  hz: 900,
  wave: "noise",
  decay: 0.12,
  level: 0.25,
  release: 1,
  highPass: 2400,
  gain: 0.5,
};

/** Returns one note for each of `steps`, `gap` seconds apart, starting at `at`. */
export function createArpeggio(voice: Voice, steps: readonly number[], gap: number, at = 0, gain = 1): Note[] {
  return steps.map((step, index) => ({ voice, step, at: at + index * gap, gain }));
}

export function createChord(voice: Voice, steps: readonly number[], at = 0, gain = 1): Note[] {
  return createArpeggio(voice, steps, 0.012, at, gain);
}
