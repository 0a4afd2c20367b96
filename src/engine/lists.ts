/** Like `Array.prototype.at`, but throws a RangeError if there is no item at `index`. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`Index ${index} is out of range for length ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sumBy<Item>(items: readonly Item[], measure: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += measure(item);
  return sum;
}

export function countWhere<Item>(items: readonly Item[], matches: (item: Item) => boolean): number {
  let count = 0;
  for (const item of items) if (matches(item)) count++;
  return count;
}
