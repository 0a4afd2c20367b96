import { useRef } from "preact/hooks";
import type { BlindRunEvent, LastHand, RunView, TraceStep } from "../../../../src/engine/blind-run/rules/index.ts";

/**
 * Returns `run.lastHand` with the trace of its `played` event, if that was among `events` in this or an earlier render.
 * The view's own trace is summarized to fewer steps.
 */
export function useLastHand(run: RunView | null, events: readonly BlindRunEvent[]): LastHand | undefined {
  const received = useRef<{ handsPlayed: number; trace: TraceStep[] } | undefined>(undefined);
  if (!run?.lastHand) return undefined;
  const { handsPlayed } = run.tally;
  const played = events.findLast((event) => event.type === "played");
  if (played?.score === run.lastHand.score) received.current = { handsPlayed, trace: played.trace };
  return received.current?.handsPlayed === handsPlayed
    ? { ...run.lastHand, trace: received.current.trace }
    : run.lastHand;
}
