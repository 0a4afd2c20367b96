import { at, range, sumBy } from "../../../engine/lists.ts";

/** After this many steps the search returns its best partition so far. */
const MAX_SEARCH_STEPS = 2000;

/**
 * Returns the opponent of `index` in `round` of a round robin of `count`, which takes `count - 1`
 * rounds. An odd `count` takes one round more, and the entrant with the bye gets their own index.
 */
export function getRoundRobinPartner(index: number, count: number, round: number): number {
  const cycleLength = count % 2 === 1 ? count : count - 1;
  if (index === cycleLength) return round % cycleLength;
  const partner = (((2 * round - index) % cycleLength) + cycleLength) % cycleLength;
  return partner === index && cycleLength < count ? cycleLength : partner;
}

/**
 * Partitions `items` into groups of `size`, minimising the sum of `cost` over the pairs within
 * groups. A greedy choice can make later rounds costly, so ties go to `favourite`, which a round
 * robin can supply.
 */
export function partitionByCost<Item>(
  items: readonly Item[],
  size: number,
  cost: (a: Item, b: Item) => number,
  getPreferred: (item: Item) => Item | undefined,
): Item[][] {
  let best = { order: items, cost: Number.POSITIVE_INFINITY };
  let steps = 0;

  function extendOrder(order: readonly Item[], rest: readonly Item[], costSoFar: number): void {
    if (rest.length === 0) {
      best = { order, cost: costSoFar };
      return;
    }
    const group = order.slice(order.length - (order.length % size));
    const preferred = group.map(getPreferred);
    const choices = (group.length === 0 ? rest.slice(0, 1) : rest)
      .map((item) => ({ item, added: sumBy(group, (member) => cost(member, item)) }))
      .sort((a, b) => a.added - b.added || Number(preferred.includes(b.item)) - Number(preferred.includes(a.item)));
    for (const { item, added } of choices) {
      if (costSoFar + added >= best.cost || steps++ > MAX_SEARCH_STEPS) return;
      const others = rest.filter((other) => other !== item);
      extendOrder([...order, item], others, costSoFar + added);
    }
  }

  extendOrder([], items, 0);
  return range(items.length / size).map((group) => range(size).map((member) => at(best.order, group * size + member)));
}
