import type { Note, SoundSet, Voice } from "./synth.ts";

const BELL: Voice = { hz: 440, wave: "triangle", decay: 0.12, level: 0.3, release: 0.4 };
const TICK: Voice = { hz: 1319, wave: "triangle", decay: 0.03, level: 0.3, release: 0.06 };
const FLICK: Voice = { hz: 900, wave: "noise", decay: 0.015, level: 0.25, release: 0.04, lowPass: 1800, gain: 0.5 };

const createChime = (...steps: number[]): Note[] =>
  steps.map((step, index) => ({ voice: BELL, step, at: index * 0.12 }));

export default {
  effects: {
    turn: createChime(7, 12),
    card: [{ voice: FLICK }],
    chip: [{ voice: TICK }],
    chat: createChime(14),
    nudge: createChime(12, 7, 12, 7, 12, 7),
    win: createChime(3, 7, 10, 15),
    lose: createChime(-2, -5, -9),
  },
  tunes: {},
} satisfies SoundSet;
