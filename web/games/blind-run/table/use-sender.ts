import { useRef, useState } from "preact/hooks";
import {
  type BlindRunAction,
  type BlindRunView,
  predict,
  whyNot,
} from "../../../../src/engine/blind-run/rules/index.ts";
import type { RunProps } from "./table-context.ts";
import { showRefusal } from "./use-selection.ts";

/** A queued action is dropped if it has waited longer than this. */
const QUEUE_TIMEOUT_MS = 3000;

export interface Sender {
  /** The action that awaits the server's response. */
  readonly pendingAction: BlindRunAction | undefined;
  /** True while an action with an unpredictable result is pending. No other action can be queued behind it. */
  readonly waiting: boolean;
  /** Sends `action`, or shows why the rules would refuse it in `view`. */
  send(view: BlindRunView, action: BlindRunAction): Promise<boolean>;
}

/** Sends actions one at a time. Further actions can be queued behind one whose result is fully predicted. */
export function useSender(sendToRoom: RunProps["send"]): Sender {
  const [pendingAction, setPendingAction] = useState<BlindRunAction>();
  const [waiting, setWaiting] = useState(false);
  const queue = useRef<{ readonly done: Promise<boolean>; readonly allowsQueueing: boolean }>(undefined);

  async function sendAfter(previous: Promise<boolean> | undefined, action: BlindRunAction): Promise<boolean> {
    const queuedAt = performance.now();
    if (previous && (!(await previous) || performance.now() - queuedAt > QUEUE_TIMEOUT_MS)) return false;
    setPendingAction(action);
    const done = await sendToRoom(action);
    setPendingAction(undefined);
    return done;
  }

  async function send(view: BlindRunView, action: BlindRunAction): Promise<boolean> {
    if (queue.current?.allowsQueueing === false) return false;
    const refusal = whyNot(view, action);
    if (refusal) {
      showRefusal(refusal);
      return false;
    }
    const prediction = predict(view, action);
    const entry = {
      done: sendAfter(queue.current?.done, action),
      allowsQueueing: prediction !== undefined && !prediction.partial,
    };
    queue.current = entry;
    setWaiting(!entry.allowsQueueing);
    const done = await entry.done;
    if (queue.current === entry) {
      queue.current = undefined;
      setWaiting(false);
    }
    return done;
  }
  return { pendingAction, waiting, send };
}
