import { type Signal, signal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import type { MatchRecord } from "../../../../src/protocol/record.ts";
import type { EvaluatedMove } from "../../../../src/records/review.ts";
import type { SeatInterval } from "../seat-intervals.ts";
import type { Review } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

export interface ReviewProgress {
  readonly status: "running" | "done" | "failed";
  readonly evaluations: readonly EvaluatedMove[];
  readonly total: number;
}

/** Returns the interval's move numbers, except those made by a clock or a stand-in. */
export function getDecisionIndexes({ actions }: MatchRecord, { moves }: SeatInterval): number[] {
  return moves.filter((move) => actions[move - 1]?.by === undefined);
}

/** Runs the reviews of one record. Each interval is evaluated once, in a worker that continues while the dialog is closed. */
export class ReviewRunner {
  readonly #record: MatchRecord;
  readonly #progressByInterval = new Map<SeatInterval, Signal<ReviewProgress>>();
  readonly #workers: Worker[] = [];

  constructor(record: MatchRecord) {
    this.#record = record;
  }

  getProgress(interval: SeatInterval): Signal<ReviewProgress> {
    const progress = this.#progressByInterval.get(interval) ?? signal<ReviewProgress>(this.#startWorker(interval));
    this.#progressByInterval.set(interval, progress);
    return progress;
  }

  retry(interval: SeatInterval): void {
    this.getProgress(interval).value = this.#startWorker(interval);
  }

  stop(): void {
    for (const worker of this.#workers) worker.terminate();
  }

  #startWorker(interval: SeatInterval): ReviewProgress {
    const moves = getDecisionIndexes(this.#record, interval);
    const worker = new Worker(workerUrl, { type: "module" });
    this.#workers.push(worker);
    const updateProgress = (getPatch: (old: ReviewProgress) => Partial<ReviewProgress>): void => {
      const progress = this.getProgress(interval);
      progress.value = { ...progress.value, ...getPatch(progress.value) };
    };
    const createEndHandler = (status: ReviewProgress["status"]) => (): void => {
      worker.terminate();
      updateProgress(() => ({ status }));
    };
    worker.addEventListener("error", createEndHandler("failed"));
    const addEvaluation = (evaluation: EvaluatedMove): void =>
      updateProgress(({ evaluations }) => ({ evaluations: [...evaluations, evaluation] }));
    wrap<Review>(worker)(this.#record, moves, proxy(addEvaluation)).then(
      createEndHandler("done"),
      createEndHandler("failed"),
    );
    return { status: "running", evaluations: [], total: moves.length };
  }
}
