import { effect, type Signal, signal } from "@preact/signals";

export interface PacedStep {
  /** Shown immediately, skipping the queue. */
  readonly resync: boolean;
  /** Caused by this player, so it cancels the delays before it. */
  readonly own: boolean;
}

export interface PacerState<Step> {
  readonly step: Step;
  /** The last `MAX_PAST_STEPS` steps, including skipped ones. */
  readonly past: readonly Step[];
  readonly behind: boolean;
  /** The step's display time has elapsed, there is no hold, and the queue is empty. */
  readonly settled: boolean;
}

const MAX_PAST_STEPS = 300;
/** Above this queue length, display times are halved. */
const FAST_FORWARD_QUEUE_LENGTH = 16;
/** Above this queue length, the pacer skips to the last step. */
const MAX_QUEUE_LENGTH = 60;

/** Shows steps one at a time, since the server sends a whole round of bot moves at once. */
export class Pacer<Step extends PacedStep> {
  readonly showing: Signal<PacerState<Step>>;
  #queue: Step[] = [];
  #state: "undrawn" | "dwelling" | "done" = "undrawn";
  #holds = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(first: Step) {
    this.showing = signal({ step: first, past: [first], behind: false, settled: false });
  }

  get newest(): Step {
    return this.#queue.at(-1) ?? this.showing.value.step;
  }

  push(step: Step): void {
    this.#queue.push(step);
    if (step.resync) this.#show(this.#queue.length);
    else {
      if (step.own && this.#state === "dwelling") this.#endDwell();
      this.#advance();
    }
  }

  /**
   * Starts the display time of `step`, `ms` long. The queue does not advance before this call, so every step renders.
   */
  markRendered(step: Step, ms: number): void {
    if (step !== this.showing.value.step || this.#state !== "undrawn") return;
    this.#state = "dwelling";
    const time = this.#queue.length > FAST_FORWARD_QUEUE_LENGTH ? ms / 2 : ms;
    const finishStep = (): void => {
      this.#endDwell();
      this.#advance();
    };
    this.#timer = setTimeout(finishStep, this.#hasOwnStepQueued() ? 0 : time);
  }

  readonly hold = (): (() => void) => {
    let held = true;
    this.#holds++;
    this.#advance();
    return () => {
      if (held) this.#holds--;
      held = false;
      // Deferred, because the next hold often starts in the same tick.
      queueMicrotask(() => this.#advance());
    };
  };

  /** Resolves once the queue holds none of the player's own steps. */
  waitForOwnSteps(): Promise<void> {
    return new Promise((resolve) => {
      const isShown = (): boolean => !this.showing.value.behind || !this.#hasOwnStepQueued();
      effect(function () {
        if (!isShown()) return;
        this.dispose();
        resolve();
      });
    });
  }

  #hasOwnStepQueued(): boolean {
    return this.#queue.some(({ own }) => own);
  }

  #endDwell(): void {
    clearTimeout(this.#timer);
    this.#state = "done";
  }

  #advance(): void {
    const canAdvance = this.#state === "done" && this.#holds === 0;
    const queueLength = this.#queue.length;
    const now = this.showing.value;
    if (canAdvance && queueLength > 0) this.#show(queueLength > MAX_QUEUE_LENGTH ? queueLength : 1);
    else if (now.behind !== queueLength > 0 || now.settled !== canAdvance) {
      this.showing.value = { ...now, behind: queueLength > 0, settled: canAdvance };
    }
  }

  #show(count: number): void {
    const steps = this.#queue.splice(0, count);
    const last = steps.at(-1);
    if (!last) return;
    clearTimeout(this.#timer);
    this.#state = "undrawn";
    this.showing.value = {
      step: count > 1 ? { ...last, resync: true } : last,
      past: [...this.showing.value.past, ...steps].slice(-MAX_PAST_STEPS),
      behind: this.#queue.length > 0,
      settled: false,
    };
  }
}
