import { IDLE_PERIOD_MS } from "./refresh-interval.ts";

let lastInputAt = Date.now();

/** Dispatches `resume` on the first user input after an idle period. */
export const userActivity = new EventTarget();

/** Returns the time since the last user input. */
export function getIdleMs(): number {
  return Date.now() - lastInputAt;
}

function recordInput(): void {
  const wasIdle = getIdleMs() >= IDLE_PERIOD_MS;
  lastInputAt = Date.now();
  if (wasIdle) userActivity.dispatchEvent(new Event("resume"));
}

for (const type of ["pointerdown", "pointermove", "keydown", "focus"])
  addEventListener(type, recordInput, { capture: true, passive: true });
