// Imports parts of the engine, because its index would add the schemas and zod to the bundle.
import { applyAction } from "../../../../src/engine/canasta/moves.ts";
import type { CanastaAction, CanastaEvent } from "../../../../src/engine/canasta/rules/index.ts";
import type { CanastaState } from "../../../../src/engine/canasta/state.ts";
import { redactEvent } from "../../../../src/engine/canasta/view.ts";
import { createLessonDeal, isSameMove, SCRIPT } from "./script.ts";

export const LEARNER = 0;

export interface Progress {
  readonly state: CanastaState;
  /** The number of `SCRIPT` steps played. */
  readonly stepCount: number;
  /** The events of the latest step, as the learner sees them. */
  readonly events: readonly CanastaEvent[];
  /** The events of all steps so far. */
  readonly past: readonly CanastaEvent[];
}

export function startLesson(): Progress {
  return { state: createLessonDeal(), stepCount: 0, events: [], past: [] };
}

/** Applies `moves` through the engine. Returns undefined unless they are the next moves of `SCRIPT`. */
export function advanceLesson(from: Progress, moves: readonly CanastaAction[]): Progress | undefined {
  let { state, stepCount } = from;
  const events: CanastaEvent[] = [];
  for (const move of moves) {
    const expected = SCRIPT[stepCount++]?.move;
    if (!expected || !isSameMove(move, expected)) return undefined;
    const result = applyAction(state, state.turn, move);
    state = result.state;
    events.push(...result.events.map((event) => redactEvent(event, LEARNER)));
  }
  return { state, stepCount, events, past: [...from.past, ...events] };
}
