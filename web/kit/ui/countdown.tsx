import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { TimerInfo } from "../../../src/protocol/server-frames.ts";
import { formatDuration } from "../i18n/format.ts";
import { joinClasses } from "./classes.ts";
import styles from "./countdown.module.css";
import { Icon } from "./icon.tsx";
import { t } from "./locales/index.ts";

export interface Clock extends TimerInfo {
  /** The local `Date.now()` at which `remainingMs` was measured. */
  readonly at: number;
}

const URGENT_SECONDS = 10;

function getRemainingSeconds({ remainingMs, running, at }: Clock): number {
  return Math.max(0, Math.ceil((remainingMs - (running ? Date.now() - at : 0)) / 1000));
}

/** Formats `seconds` as m:ss, or from two hours upwards as whole hours or days. */
function formatRemainingTime(seconds: number): string {
  const unit = seconds >= 2 * 86_400 ? 86_400 : 3600;
  if (seconds >= 7200) return formatDuration(Math.floor(seconds / unit) * unit);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Shows the time left on `timer`, in red for the last `URGENT_SECONDS`. */
export function Countdown({ timer }: { readonly timer: Clock }): JSX.Element {
  const [, setShown] = useState(0);
  useEffect(() => {
    const ticker = setInterval(() => setShown(getRemainingSeconds(timer)), 250);
    return () => clearInterval(ticker);
  }, [timer]);
  const seconds = getRemainingSeconds(timer);
  const urgent = timer.running && seconds <= URGENT_SECONDS;
  return (
    <span
      class={joinClasses(styles.countdown, urgent && styles.countdownUrgent)}
      data-part="countdown"
      role="timer"
      aria-label={t("timeLeft")}
    >
      <Icon name={timer.running ? "clock" : "pause"} />
      {formatRemainingTime(seconds)}
    </span>
  );
}
