/** An item's named constants. Its hooks and its description both read them, so they stay consistent. */
export type Numbers = Readonly<Record<string, number>>;

/** Returns a function that defines an item from its `numbers` and a factory of its hooks. */
export function createDefiner<Parts>() {
  return <Own extends Numbers>(numbers: Own, parts: (numbers: Own) => Parts): Parts & { readonly numbers: Own } => ({
    ...parts(numbers),
    numbers,
  });
}

/** Flags of any item that is drawn from a pool. */
export interface Pooled {
  /** Excluded from versus formats that have duels. */
  readonly spoilsDuels?: true;
  /** The fallback item when its pool is empty. */
  readonly fillsEmptyPool?: true;
}
