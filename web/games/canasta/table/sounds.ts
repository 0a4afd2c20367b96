import type { Note, SoundSet, Voice } from "../../../kit/ui/synth.ts";

/** Three soft voices: a sliding card, a knock and a marimba. */
const SLIDE: Voice = { hz: 700, wave: "noise", attack: 0.03, level: 0.3, release: 0.07, lowPass: 1100, gain: 0.22 };
const PAT: Voice = { hz: 170, decay: 0.02, level: 0.3, release: 0.06, slide: -1, grit: 0.4, lowPass: 700, gain: 0.6 };
const WOOD: Voice = { hz: 262, attack: 0.004, decay: 0.1, level: 0.25, release: 0.45, gain: 0.55 };

const repeatNote = (voice: Voice, count: number, intervalSeconds: number): Note[] =>
  Array.from({ length: count }, (_, index) => ({ voice, at: index * intervalSeconds, step: index % 3 }));
const createPhrase = (intervalSeconds: number, ...steps: number[]): Note[] =>
  steps.map((step, index) => ({ voice: WOOD, step, at: index * intervalSeconds }));

export default {
  effects: {
    deal: repeatNote(SLIDE, 8, 0.075),
    draw: [{ voice: SLIDE }],
    discard: [{ voice: SLIDE }, { voice: PAT, at: 0.2 }],
    meld: repeatNote(PAT, 3, 0.08),
    take: repeatNote(SLIDE, 4, 0.06),
    bigPile: [...repeatNote(SLIDE, 9, 0.05), ...createPhrase(0.14, -5, 0, 4)],
    three: createPhrase(0.1, 9, 12),
    foot: [...repeatNote(SLIDE, 4, 0.06), ...createPhrase(0.14, 0, 7)],
    question: createPhrase(0.16, 4, 9),
    canasta: createPhrase(0.09, 0, 4, 7, 12),
    out: [...createPhrase(0.13, -5, 0, 4, 7), { voice: WOOD, step: 12, at: 0.6 }, { voice: WOOD, step: 4, at: 0.6 }],
  },
  tunes: {},
} satisfies SoundSet;
