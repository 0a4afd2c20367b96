import { useCallback, useEffect, useState } from "preact/hooks";
import { scaleDuration } from "../../kit/ui/preferences.ts";

/** The minimum display time of a step, which also applies at instant speed. */
const MIN_STEP_MS = 150;
const MIN_PACED_STEP_MS = 600;

export interface Playhead {
  readonly index: number;
  /** True if `index` was reached other than by one step forward. */
  readonly jumped: boolean;
  readonly playing: boolean;
  /** Pauses playback and moves to `index`. */
  seek(index: number): void;
  /** Pauses playback and moves to the nearest eventful step in `direction`. */
  step(direction: 1 | -1): void;
  toggle(): void;
  hold(): () => void;
}

interface PlayheadOptions {
  readonly length: number;
  readonly start: number;
  /** Returns the display duration of step `index` at normal speed. */
  showMs(index: number): number;
  /** Steps for which this returns false are skipped. */
  isEventful(index: number): boolean;
}

/** Holds the replay's current index and playback state. */
export function usePlayhead({ length, start, showMs, isEventful }: PlayheadOptions): Playhead {
  const [{ index, jumped }, setPosition] = useState({ index: start, jumped: true });
  const [playRequested, setPlaying] = useState(false);
  const [holds, setHolds] = useState(0);
  const atEnd = index === length - 1;
  const playing = playRequested && !atEnd;
  const moveTo = (to: number, jump = to !== index + 1): void => {
    if (to >= 0 && to < length && to !== index) setPosition({ index: to, jumped: jump });
  };
  const stepBy = (direction: 1 | -1): void => {
    let to = index + direction;
    while (to > 0 && to < length - 1 && !isEventful(to)) to += direction;
    moveTo(to, direction < 0);
  };
  useEffect(() => {
    if (!playing || holds > 0) return;
    const ms = jumped ? 0 : scaleDuration(Math.max(showMs(index), MIN_PACED_STEP_MS));
    const timer = setTimeout(() => stepBy(1), Math.max(ms, MIN_STEP_MS));
    return () => clearTimeout(timer);
  }, [playing, holds, index]);
  const hold = useCallback(() => {
    setHolds((count) => count + 1);
    return () => setHolds((count) => count - 1);
  }, []);
  return {
    index,
    jumped,
    playing,
    hold,
    seek(to) {
      setPlaying(false);
      moveTo(to);
    },
    step(direction) {
      setPlaying(false);
      stepBy(direction);
    },
    toggle() {
      if (atEnd) moveTo(0);
      setPlaying(!playing);
    },
  };
}
