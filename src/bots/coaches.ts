import { blindRunCoach } from "./blind-run/coach.ts";
import { canastaCoach } from "./canasta/coach/index.ts";
import type { Coach } from "./coach.ts";

/** The built-in coaches by game id. Separate from `bots`, so that the server bundle excludes them. */
export const coaches: Readonly<Record<string, Coach>> = { canasta: canastaCoach, "blind-run": blindRunCoach };
