import { at, sumBy } from "../../lists.ts";
import type { Effect, RunEvent, TraceStep } from "./events.ts";
import { hasFix } from "./revisions.ts";
import type { Run } from "./run.ts";

/** The maximum length of a `played` event's trace, and of the held cards' `effect` events at the end of a round. */
export const MAX_TRACE_STEPS = 1000;
/** The maximum length of `lastHand.trace`, which is part of the state and of every view. */
export const MAX_STORED_TRACE_STEPS = 50;

type EffectEvent = Extract<RunEvent, { type: "effect" }>;

export function getMoneyChange(effect: Effect): number {
  if (effect.kind === "summary") return effect.money;
  return effect.kind === "money" ? effect.amount : 0;
}

function mergeEffects(effects: readonly Effect[]): Effect {
  return {
    kind: "summary",
    steps: sumBy(effects, (effect) => (effect.kind === "summary" ? effect.steps : 1)),
    money: sumBy(effects, getMoneyChange),
  };
}

/** Returns at most `limit` steps. The middle of a longer `steps` is replaced by one step from `createSummary`. */
function summarizeSteps<Step extends { effect: Effect }>(
  run: Run,
  steps: Step[],
  limit: number,
  createSummary: (effect: Effect, lastOmitted: Step) => Step,
): Step[] {
  if (steps.length <= limit || !hasFix(run, "boundedTrace")) return steps;
  const headLength = Math.floor(limit / 2);
  const omitted = steps.slice(headLength, headLength + steps.length - limit + 1);
  const summary = createSummary(mergeEffects(omitted.map(({ effect }) => effect)), at(omitted, -1));
  return steps.toSpliced(headLength, omitted.length, summary);
}

/** The summary step has the running `chips` and `mult` of the last step that it replaces. */
export function summarizeTrace(run: Run, trace: TraceStep[], limit: number): TraceStep[] {
  return summarizeSteps(run, trace, limit, (effect, { chips, mult }) => ({
    source: { kind: "hand" },
    effect,
    chips,
    mult,
  }));
}

export function summarizeEffectEvents(run: Run, events: EffectEvent[]): EffectEvent[] {
  return summarizeSteps(
    run,
    events,
    MAX_TRACE_STEPS,
    (effect): EffectEvent => ({ type: "effect", source: { kind: "hand" }, effect }),
  );
}

export function summarizeLastHand(run: Run): void {
  if (run.lastHand) run.lastHand.trace = summarizeTrace(run, run.lastHand.trace, MAX_STORED_TRACE_STEPS);
}
