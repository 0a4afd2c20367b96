import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isMotionAllowed } from "../../../kit/ui/animation.ts";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import styles from "./animated-number.module.css";
import { formatScore } from "./numbers.ts";

const TWEEN_MS = 650;

/** A number whose font shrinks when it exceeds `--max-length` characters, so that its box keeps its size. */
export function AnimatedNumber({
  value,
  anchor,
}: {
  readonly value: number | string;
  readonly anchor?: string;
}): JSX.Element {
  const text = typeof value === "number" ? formatScore(value) : value;
  return (
    <span class={styles.number} data-part="number" style={{ "--length": text.length }} data-anchor={anchor}>
      {text}
    </span>
  );
}

/** Returns a value that eases up to `value` when it increases, and follows it immediately when it decreases. */
export function useTweenedNumber(value: number): number {
  const [shown, setShown] = useState(value);
  const isTweening = shown < value && isMotionAllowed();
  useEffect(() => {
    if (!isTweening) return setShown(value);
    const start = performance.now();
    let frame = requestAnimationFrame(function renderFrame(): void {
      const remaining = Math.max(1 - (performance.now() - start) / scaleDuration(TWEEN_MS), 0);
      setShown(Math.round(value - (value - shown) * remaining ** 3));
      if (remaining > 0) frame = requestAnimationFrame(renderFrame);
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return isTweening ? shown : value;
}

export function AnimatedTotal({ value, anchor }: { readonly value: number; readonly anchor?: string }): JSX.Element {
  return <AnimatedNumber value={useTweenedNumber(value)} anchor={anchor} />;
}

/** A decorative progress bar. Its numbers are always shown beside it. */
export function Gauge({ value, max }: { readonly value: number; readonly max: number }): JSX.Element {
  return (
    <span class={styles.gauge} data-part="gauge" style={{ "--progress": max > 0 ? Math.min(value / max, 1) : 0 }} />
  );
}
