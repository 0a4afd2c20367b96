/** The size of the single hidden layer. */
export const HIDDEN = 31;

/**
 * A network's weights: one row of `HIDDEN` + 1 per input, followed by the `HIDDEN` output weights. The last entry of
 * each row is a skip connection to the output.
 */
export type Network = Float64Array;
export const ROW = HIDDEN + 1;

/** Returns the unit sums `from` plus the contribution of `inputs`, whose first element is input number `first`. */
export function accumulateInputs(
  network: Network,
  inputs: readonly number[],
  first = 0,
  from?: Float64Array,
): Float64Array {
  const sums = from?.slice() ?? new Float64Array(ROW);
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input];
    if (!value) continue;
    const row = (first + input) * ROW;
    for (let unit = 0; unit < ROW; unit++) sums[unit] = (sums[unit] ?? 0) + value * (network[row + unit] ?? 0);
  }
  return sums;
}

function computeOutput(network: Network, sums: Float64Array): number {
  const last = network.length - HIDDEN;
  let result = sums[HIDDEN] ?? 0;
  for (let unit = 0; unit < HIDDEN; unit++) result += Math.max(0, sums[unit] ?? 0) * (network[last + unit] ?? 0);
  return result;
}

/** Returns the output for each of `choices`, whose inputs follow the `shared` ones. An empty `network` returns 0. */
export function evaluateNetwork(
  network: Network,
  shared: readonly number[],
  choices: readonly (readonly number[])[],
): number[] {
  if (network.length === 0) return choices.map(() => 0);
  const sums = accumulateInputs(network, shared);
  return choices.map((inputs) => computeOutput(network, accumulateInputs(network, inputs, shared.length, sums)));
}

export function computeLogistic(value: number): number {
  return 1 / (1 + Math.exp(-value));
}
