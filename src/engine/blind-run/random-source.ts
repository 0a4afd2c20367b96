import { Stream } from "../random.ts";
import { BLIND_TYPES } from "./rules/ids.ts";
import type { Random, RandomSource, Run } from "./rules/run.ts";

/**
 * A run's random streams, named by purpose and ante. The name excludes the seat, so rivals get the same draws. The ante
 * is derived from the round number, because a voucher can decrease `ante` and draws must not repeat.
 */
export class RunRandomSource implements RandomSource {
  readonly #key: string;
  readonly #run: Run;
  readonly #streams = new Map<string, Stream>();
  #anteNumber: number;

  constructor(key: string, run: Run) {
    this.#key = key;
    this.#run = run;
    this.#anteNumber = this.#getAnteNumber();
  }

  #getAnteNumber(): number {
    return Math.ceil(this.#run.blindState.round / BLIND_TYPES.length);
  }

  #resetStreamsOnNewAnte(): void {
    if (this.#anteNumber === this.#getAnteNumber()) return;
    this.#anteNumber = this.#getAnteNumber();
    this.#streams.clear();
    this.#run.streams = {};
  }

  stream(purpose: string): Random {
    this.#resetStreamsOnNewAnte();
    const stream =
      this.#streams.get(purpose) ??
      new Stream(this.#key, `ante ${this.#anteNumber} ${purpose}`, this.#run.streams[purpose]);
    this.#streams.set(purpose, stream);
    return stream;
  }

  forRound(purpose: string): Random {
    return new Stream(this.#key, `round ${this.#run.blindState.round} ${purpose}`);
  }

  /** Writes each open stream's position to `run.streams`. */
  save(): void {
    this.#resetStreamsOnNewAnte();
    for (const [purpose, { position }] of this.#streams) if (position > 0) this.#run.streams[purpose] = position;
  }
}
