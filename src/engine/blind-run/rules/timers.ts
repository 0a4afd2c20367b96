export const COUNTDOWN_MS = 3_000;
export const ANTE_CLOCK_MS = 150_000;
export const SKIP_BONUS_MS = 60_000;
export const OVERTIME_MS = 150_000;
export const DUEL_CLOCK_MS = 60_000;
export const DUEL_HAND_BONUS_MS = 10_000;
export const GRACE_MS = 60_000;

const TIMER_KINDS = ["duel-start", "clock", "overtime", "duel-clock", "grace"] as const;
export type TimerKind = (typeof TIMER_KINDS)[number];

/** `occurrence` distinguishes timers of one `kind`, so that a late expiry can't match a later timer. */
export function formatTimerId(kind: TimerKind, ...occurrence: number[]): string {
  return [kind, ...occurrence].join(":");
}

/** `kind` is undefined for a timer created by the room. */
export function parseTimer(id: string): { kind: TimerKind | undefined } {
  return { kind: TIMER_KINDS.find((kind) => id.startsWith(`${kind}:`)) };
}
