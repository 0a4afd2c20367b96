import type { TraceStep } from "../../../../src/engine/blind-run/rules/index.ts";
import { sumBy } from "../../../../src/engine/lists.ts";

export const PLAY_ANIMATION_MS = 480;
const FIRST_STEP_MS = 400;
const MIN_STEP_MS = 120;
/** The ratio of each step's duration to the previous step's. */
const STEP_DECAY = 0.92;
/** The minimum duration of a joker's own step. These come last and matter most, so they stay longer than card steps. */
const FINAL_STEP_MS = 340;
const MAX_TOTAL_MS = 8000;

function getStepDuration({ source, on, effect }: TraceStep, index: number): number {
  if (effect.kind === "base") return 0;
  const isFinalStep = source.kind === "joker" && on === undefined;
  const length = Math.max(FIRST_STEP_MS * STEP_DECAY ** index, isFinalStep ? FINAL_STEP_MS : MIN_STEP_MS);
  return effect.kind === "xmult" ? 1.3 * length : length;
}

/** Returns each step's start time and then the end time, at normal speed. The steps take at most `MAX_TOTAL_MS`. */
export function getStepTimes(trace: readonly TraceStep[]): number[] {
  const lengths = trace.map(getStepDuration);
  const scale = Math.min(1, MAX_TOTAL_MS / sumBy(lengths, (length) => length));
  const times = [PLAY_ANIMATION_MS];
  for (const length of lengths) times.push((times.at(-1) ?? 0) + length * scale);
  return times;
}

/** A minor pentatonic scale in semitones, so that any two steps are consonant. */
const SCALE = [0, 3, 5, 7, 10];
const MAX_SCALE_DEGREE = 13;

/** Returns the playback rate for step `index` of `steps`. It rises, but never above `MAX_SCALE_DEGREE`. */
export function getStepPitch(index: number, steps: number): number {
  const degree = Math.floor(index * Math.min(1, MAX_SCALE_DEGREE / steps));
  return 2 ** (Math.floor(degree / SCALE.length) + ((SCALE[degree % SCALE.length] ?? 0) - 7) / 12);
}
