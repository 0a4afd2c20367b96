import { accumulateInputs, HIDDEN, ROW } from "../../../src/bots/canasta/expert/network.ts";
import type { Stream } from "../../../src/engine/random.ts";

const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
/** Weight decay. */
const DECAY = 0.01;

/**
 * A network trained with Adam. Its weights are empty, and its output is 0, until the first `accumulateGradient` call.
 */
export class Learner {
  weights: Float64Array;
  #gradient = new Float64Array();
  #mean = new Float64Array();
  #square = new Float64Array();
  #steps = 0;
  readonly #random: Stream;

  constructor(random: Stream, weights: ArrayLike<number> = []) {
    this.#random = random;
    this.weights = Float64Array.from(weights);
  }

  #initialize(inputs: number): void {
    const size = inputs * ROW + HIDDEN;
    if (this.weights.length !== size) {
      const isHidden = (index: number): boolean => index < inputs * ROW && index % ROW < HIDDEN;
      const spread = 4 / Math.sqrt(inputs);
      this.weights = new Float64Array(size).map(
        (_, index) => (this.#random.fraction() - 0.5) * (isHidden(index) ? spread : 0.02),
      );
    }
    [this.#gradient, this.#mean, this.#square] = [
      new Float64Array(size),
      new Float64Array(size),
      new Float64Array(size),
    ];
  }

  #backpropagate(inputs: readonly number[], first: number, bySum: Float64Array): void {
    const gradient = this.#gradient;
    for (let input = 0; input < inputs.length; input++) {
      const value = inputs[input];
      if (!value) continue;
      const row = (first + input) * ROW;
      for (let unit = 0; unit < ROW; unit++)
        gradient[row + unit] = (gradient[row + unit] ?? 0) + value * (bySum[unit] ?? 0);
    }
  }

  /** Accumulates the gradient that raises the output for each of `choices` by its entry in `outputGradients`. */
  accumulateGradient(
    shared: readonly number[],
    choices: readonly (readonly number[])[],
    outputGradients: readonly number[],
  ): void {
    if (this.#gradient.length === 0) this.#initialize(shared.length + (choices[0]?.length ?? 0));
    const { weights } = this;
    const last = weights.length - HIDDEN;
    const base = accumulateInputs(weights, shared);
    const forShared = new Float64Array(ROW);
    for (const [index, inputs] of choices.entries()) {
      const outputGradient = outputGradients[index] ?? 0;
      const bySum = accumulateInputs(weights, inputs, shared.length, base);
      for (let unit = 0; unit < ROW; unit++) {
        const sum = bySum[unit] ?? 0;
        if (unit < HIDDEN && sum > 0)
          this.#gradient[last + unit] = (this.#gradient[last + unit] ?? 0) + outputGradient * sum;
        const slope = unit === HIDDEN ? outputGradient : sum > 0 ? outputGradient * (weights[last + unit] ?? 0) : 0;
        bySum[unit] = slope;
        forShared[unit] = (forShared[unit] ?? 0) + slope;
      }
      this.#backpropagate(inputs, shared.length, bySum);
    }
    this.#backpropagate(shared, 0, forShared);
  }

  /** Applies one Adam update with the accumulated gradient, then clears it. */
  updateWeights(rate: number): void {
    if (this.#gradient.length === 0) return;
    this.#steps++;
    const size = (rate * Math.sqrt(1 - SMOOTHING ** this.#steps)) / (1 - MOMENTUM ** this.#steps);
    for (let index = 0; index < this.weights.length; index++) {
      const slope = this.#gradient[index] ?? 0;
      const mean = MOMENTUM * (this.#mean[index] ?? 0) + (1 - MOMENTUM) * slope;
      const square = SMOOTHING * (this.#square[index] ?? 0) + (1 - SMOOTHING) * slope * slope;
      this.#mean[index] = mean;
      this.#square[index] = square;
      this.weights[index] =
        (this.weights[index] ?? 0) * (1 - rate * DECAY) + (size * mean) / (Math.sqrt(square) + 1e-6);
    }
    this.#gradient.fill(0);
  }
}
