import { at } from "../../../../src/engine/lists.ts";
import type { Note, Tune, Voice } from "../../../kit/ui/synth.ts";
import { BASS, BELL, BRUSH, createArpeggio, createChord, DRONE, DRUM, MARIMBA, PIANO, REED } from "./voices.ts";

/** A root and the notes of its chord, in semitones from A. */
type Harmony = readonly [root: number, notes: readonly number[]];

const getCyclic = <Item>(items: readonly Item[], index: number): Item => at(items, index % items.length);
const pickRandom = <Item>(items: readonly Item[]): Item => at(items, Math.floor(Math.random() * items.length));

/** Returns a random walk over the chord tones `notes`, one note at each of `times`. */
function createPhrase(voice: Voice, notes: readonly number[], times: readonly number[], gain: number): Note[] {
  const scale = [...notes, ...notes.slice(0, 2).map((note) => note + 12)];
  let index = pickRandom([1, 2, 3]);
  return times.map((time) => {
    index = Math.abs(index + pickRandom([-1, -1, 1, 1, 2])) % scale.length;
    return { voice, step: at(scale, index), at: time, gain };
  });
}

const SWING_BEAT = 0.68;
// biome-ignore format: one chord to a bar
const SWING: readonly Harmony[] = [
  [0, [3, 7, 10, 14]], [0, [3, 7, 9, 14]], [5, [3, 7, 8, 12]], [-2, [2, 5, 8, 12]],
  [3, [2, 5, 7, 10]], [-4, [0, 3, 7, 10]], [2, [0, 5, 8, 14]], [-5, [2, 5, 8, 11]],
];
const SWING_RHYTHMS = [[0.67, 1, 2.67], [0, 1.67, 2, 3], [1, 1.67], [2, 2.67, 3.67], []];

/** Slow swing in A minor, with a walking bass and brushes. */
const table: Tune = {
  barSeconds: 4 * SWING_BEAT,
  bar(index) {
    const [root, notes] = getCyclic(SWING, index);
    const [next] = getCyclic(SWING, index + 1);
    const walk = [root, root + 12, at(notes, 1) - 12 * pickRandom([0, 1]), next + pickRandom([-1, 1])];
    const times = pickRandom(SWING_RHYTHMS).map((beat) => beat * SWING_BEAT);
    return [
      ...createArpeggio(BASS, walk, SWING_BEAT, 0, 0.8),
      ...createChord(PIANO, notes, 0, 0.28),
      ...(index % 2 ? createChord(PIANO, notes, 1.67 * SWING_BEAT, 0.18) : []),
      ...[1, 1.67, 3, 3.67].map((beat) => ({ voice: BRUSH, at: beat * SWING_BEAT, gain: beat % 1 ? 0.3 : 0.6 })),
      ...createPhrase(MARIMBA, notes, times, 0.25),
    ];
  },
};

const WALTZ_BEAT = 0.44;
// biome-ignore format: one chord to a bar
const WALTZ: readonly Harmony[] = [
  [3, [3, 7, 10]], [0, [3, 7, 12]], [5, [5, 8, 12]], [-2, [2, 5, 10]],
  [3, [3, 7, 10]], [-4, [3, 8, 12]], [-2, [2, 8, 10]], [3, [3, 7, 10]],
];
const WALTZ_RHYTHMS = [
  [0, 1, 2],
  [0, 1.5, 2],
  [0, 0.5, 1, 2],
  [0, 2],
];

/** A music-box waltz in C major. */
const shop: Tune = {
  barSeconds: 3 * WALTZ_BEAT,
  bar(index) {
    const [root, notes] = getCyclic(WALTZ, index);
    const times = (index % 4 === 3 ? [0] : pickRandom(WALTZ_RHYTHMS)).map((beat) => beat * WALTZ_BEAT);
    const tune = notes.map((note) => note - 12);
    return [
      { voice: BASS, step: root, gain: 0.8 },
      ...[1, 2].flatMap((beat) => createChord(MARIMBA, tune, beat * WALTZ_BEAT, 0.16)),
      ...createPhrase(BELL, tune, times, 0.4),
    ];
  },
};

const MARCH_BEAT = 0.54;
const MARCH_ROOTS = [0, 0, 1, 0, -4, -4, -5, -5];

/** A march: paired drum beats under a semitone ostinato. */
const boss: Tune = {
  barSeconds: 4 * MARCH_BEAT,
  bar(index) {
    const root = getCyclic(MARCH_ROOTS, index);
    const ostinato = [0, 0, 7, 0, 8, 0, 7, pickRandom([0, 1, 12])].map((step) => root + step - 12);
    return [
      ...createChord(DRONE, [root, root + 7], 0, 0.5),
      ...createArpeggio(REED, ostinato, MARCH_BEAT / 2, 0, 0.45),
      ...[0, 0.4, 2, 2.4].map((beat) => ({
        voice: DRUM,
        at: beat * MARCH_BEAT,
        step: -3,
        gain: beat % 1 ? 0.2 : 0.35,
      })),
      ...(index % 2 ? [] : createChord(BELL, [root - 12, root + pickRandom([-6, -5, 0])], 0, 0.25)),
    ];
  },
};

export const tunes = { table, shop, boss };
