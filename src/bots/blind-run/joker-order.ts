import { getJokerDefinition, type Joker } from "../../engine/blind-run/rules/index.ts";

/** Whether `joker` multiplies mult, inferred from its `numbers`. */
function isMultiplier(joker: Joker): boolean {
  const { xmult, gain = 0, loss = 0, start } = getJokerDefinition(joker).numbers;
  return xmult !== undefined || start === 1 || !Number.isInteger(gain + loss);
}

function getOrderKey(joker: Joker): number {
  // A joker whose `select` hook acts on its right neighbour goes last, so that it has none.
  if (getJokerDefinition(joker).growth?.select) return 3;
  if (isMultiplier(joker)) return 2;
  return joker.edition === "polychrome" ? 1 : 0;
}

/**
 * Returns candidate orders: additive jokers before multiplicative ones, with copiers placed to copy each candidate.
 * Independent of the order of `jokers`, so reordering never oscillates.
 */
export function getCandidateOrders(jokers: readonly Joker[]): Joker[][] {
  const sorted = jokers.toSorted((a, b) => getOrderKey(a) - getOrderKey(b) || a.id - b.id);
  const copiers = sorted.filter((joker) => getJokerDefinition(joker).copies);
  const others = sorted.filter((joker) => !copiers.includes(joker));
  const models = others.filter((joker) => getJokerDefinition(joker).scoring).reverse();
  if (copiers.length === 0 || models.length === 0) return [sorted];
  const ofNeighbour = copiers.filter((joker) => getJokerDefinition(joker).copies?.(0) !== 0);
  const ofFirst = copiers.filter((joker) => !ofNeighbour.includes(joker));
  return models.map((model) => {
    const line = ofNeighbour.length > 0 ? others : [model, ...others.filter((joker) => joker !== model)];
    return [...line.toSpliced(line.indexOf(model), 0, ...ofNeighbour), ...ofFirst];
  });
}
