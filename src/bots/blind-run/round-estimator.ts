import { WEIGHTS } from "./weights.ts";

/** A hand to aim for. */
export interface Aim {
  /** The conditional probability that each successive draw completes the hand. */
  readonly chances: readonly number[];
  /** The score if the hand is completed (`hit`), and of the fallback play if not (`miss`). */
  readonly hit: number;
  readonly miss: number;
}

/** The points still needed in a round, and the remaining plays and discards. */
export interface RoundBudget {
  readonly need: number;
  readonly plays: number;
  readonly discards: number;
  /** The value of an unused play, where winning the round is 1. */
  readonly spareHand: number;
}

/** The number of buckets into which `need` is discretized. */
const STEPS = 16;
/** The assumed relative error of an estimated score. */
const SCORE_ERROR = 0.15;

/**
 * Estimates the value of the rest of a round: its win probability, plus small terms for unused plays and for points.
 * Uses dynamic programming over aims instead of cards, for speed.
 */
export class RoundEstimator {
  readonly #start: RoundBudget;
  readonly #usual: readonly Aim[];
  readonly #fillerScore: number;
  readonly #cache: number[] = [];

  /** `usual` are the aims for an undrawn hand. `fillerScore` is the score of a play made only to draw. */
  constructor(start: RoundBudget, usual: readonly Aim[], fillerScore: number) {
    this.#start = start;
    this.#usual = usual;
    this.#fillerScore = fillerScore;
  }

  #evaluateBucket(step: number, plays: number, discards: number): number {
    const key = (plays * (this.#start.discards + 1) + discards) * (STEPS + 2) + step;
    const need = Math.max(1, (this.#start.need * step) / STEPS);
    this.#cache[key] ??= Math.max(...this.#usual.map((aim) => this.#evaluateDraws(aim, 0, need, plays, discards)));
    return this.#cache[key];
  }

  #evaluateFreshHand(need: number, plays: number, discards: number): number {
    const left = Math.max(0, need) / this.#start.need;
    if (plays === 0) return -WEIGHTS.shortfall * left;
    const step = Math.floor(left * STEPS);
    const past = left * STEPS - step;
    return (
      (1 - past) * this.#evaluateBucket(step, plays, discards) + past * this.#evaluateBucket(step + 1, plays, discards)
    );
  }

  #evaluateAfterScore(score: number, need: number, plays: number, discards: number): number {
    const wins = Math.min(1, Math.max(0, (score / Math.max(1, need) - 1 + SCORE_ERROR) / (2 * SCORE_ERROR)));
    const won = 1 + this.#start.spareHand * (plays - 1);
    return wins === 1 ? won : wins * won + (1 - wins) * this.#evaluateFreshHand(need - score, plays - 1, discards);
  }

  #evaluateDraws(aim: Aim, draw: number, need: number, plays: number, discards: number, share = 1): number {
    const chance = (aim.chances[draw] ?? 0) * share;
    let missed = this.#evaluateAfterScore(aim.miss, need, plays, discards);
    if (draw + 1 < aim.chances.length) {
      if (discards > 0) missed = Math.max(missed, this.#evaluateDraws(aim, draw + 1, need, plays, discards - 1));
      else if (plays > 1)
        missed = Math.max(missed, this.#evaluateDraws(aim, draw + 1, need - this.#fillerScore, plays - 1, 0));
    }
    return chance * Math.max(missed, this.#evaluateAfterScore(aim.hit, need, plays, discards)) + (1 - chance) * missed;
  }

  /** Returns the value before drawing for `aim`. `share` is the number of cards drawn, as a fraction of a full draw. */
  evaluateAim(aim: Aim, { need, plays, discards }: RoundBudget, share: number): number {
    return this.#evaluateDraws(aim, 0, need, plays, discards, share);
  }

  /** Returns the value before a draw that keeps no particular cards. */
  evaluateRedraw(budget: RoundBudget, share: number): number {
    return Math.max(...this.#usual.map((aim) => this.evaluateAim(aim, budget, share)));
  }
}
