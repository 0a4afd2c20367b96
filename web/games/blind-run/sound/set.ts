import type { SoundSet } from "../../../kit/ui/synth.ts";
import { tunes } from "./tunes.ts";
import {
  BASS,
  BELL,
  COIN,
  CYMBAL,
  createArpeggio,
  createChord,
  DRONE,
  DRUM,
  FLICK,
  HORN,
  MARIMBA,
  REED,
  SWISH,
} from "./voices.ts";

export default {
  effects: {
    lift: [{ voice: FLICK }, { voice: MARIMBA, step: -12, gain: 0.3 }],
    lower: [{ voice: FLICK, step: -5 }],
    deal: [{ voice: FLICK, step: 2 }],
    lay: [{ voice: SWISH }, { voice: DRUM, at: 0.18, step: 5, gain: 0.3 }],
    discard: createArpeggio(SWISH, [0, -4], 0.07),
    shuffle: createArpeggio(FLICK, [0, 1, 2, 3, 4, 5, 6, 7], 0.035, 0, 0.7),
    refused: createArpeggio(BASS, [1, 0], 0.1),

    chips: [{ voice: MARIMBA }, { voice: FLICK, gain: 0.5 }],
    mult: createChord(REED, [0, 7]),
    xmult: [...createChord(HORN, [0, 7, 12]), { voice: DRUM, gain: 0.7 }, { voice: BELL, gain: 0.5 }],
    retrigger: createArpeggio(MARIMBA, [-5, 0], 0.05, 0, 0.7),
    dud: [
      { voice: BASS, step: -2 },
      { voice: FLICK, step: -12 },
    ],
    ablaze: [{ voice: SWISH, step: -14, gain: 1.6 }, ...createArpeggio(BELL, [0, 7, 12], 0.05, 0, 0.5)],
    total: [{ voice: DRUM }, ...createChord(MARIMBA, [0, 7], 0, 0.7)],
    beaten: [{ voice: DRUM }, ...createArpeggio(BELL, [-9, -5, -2, 3], 0.07)],
    knockout: [
      ...createArpeggio(DRUM, [3, 3, 3, 0], 0.09),
      ...createArpeggio(HORN, [-2, 3, 7], 0.09),
      ...createChord(HORN, [3, 7, 10, 15], 0.27),
      ...createArpeggio(BELL, [3, 7, 10, 15, 19], 0.06, 0.4, 0.6),
      { voice: CYMBAL, at: 0.27 },
    ],
    glass: [{ voice: CYMBAL, step: 9 }, ...createArpeggio(BELL, [25, 19, 28, 22, 30, 24], 0.035, 0, 0.5)],
    burn: [{ voice: SWISH, step: -12, gain: 1.5 }, ...createArpeggio(FLICK, [-7, -3, -9], 0.07, 0.08, 0.6)],

    coin: createArpeggio(COIN, [-2, 3], 0.05),
    print: createArpeggio(FLICK, [7, 7, 7], 0.035, 0, 0.6),
    buy: [{ voice: FLICK, step: -7 }, ...createArpeggio(COIN, [3, 0], 0.05), ...createChord(BELL, [10, 15], 0.12)],
    door: createArpeggio(BELL, [10, 7, 10, 7], 0.09, 0, 0.6),
    tear: [
      ...createArpeggio(FLICK, [-6, -4, -2, 0, 2, 4], 0.03, 0.25),
      ...createArpeggio(BELL, [-2, 3, 7, 10], 0.06, 0.45, 0.6),
    ],
    charm: createArpeggio(BELL, [0, 3, 7, 14], 0.05, 0, 0.6),
    level: createArpeggio(MARIMBA, [3, 7, 10, 15], 0.08),
    blind: [...createArpeggio(DRUM, [5, 0], 0.12, 0, 0.5), { voice: BELL, step: -12, at: 0.12 }],
    boss: [
      ...createArpeggio(DRUM, [-2, -2, -7], 0.2),
      ...createChord(HORN, [-12, -6, -11], 0.4, 1.3),
      ...createChord(DRONE, [0, 6]),
      { voice: CYMBAL, step: -14, at: 0.4 },
    ],
    lifeLost: [{ voice: DRUM, step: -5 }, ...createArpeggio(HORN, [0, -1, -5], 0.2)],
  },
  tunes,
} satisfies SoundSet;
