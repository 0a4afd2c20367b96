// A cursor holds the sort key of a page's last row, so that every page costs the same to read.
import { createBadCursorError } from "../../protocol/errors.ts";
import type { Page } from "../../protocol/pages.ts";

/** Returns the leading numbers of the cursor `after`, or `initial` if there is none, and any text that follows them. */
export function parseCursor(
  after: string | undefined,
  initial: readonly number[],
): { numbers: number[]; rest: string } {
  if (!after) return { numbers: [...initial], rest: "" };
  const parts = after.split("_");
  const numbers = initial.map((_, index) => Number(parts[index] || Number.NaN));
  if (!numbers.every(Number.isFinite)) throw createBadCursorError();
  return { numbers, rest: parts[initial.length] ?? "" };
}

/** `rows` has `limit + 1` elements if there is a next page. */
export function buildPage<Row, Item>(
  rows: readonly Row[],
  limit: number,
  toItem: (row: Row, index: number) => Item,
  getSortKey: (row: Row) => readonly (string | number)[],
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit).map(toItem), next: last ? getSortKey(last).join("_") : null };
}

/**
 * Returns the rank of each row of a page, where equal `keys` share one. `previous` describes the last row of the
 * preceding page, and `offset` counts the rows before this one.
 */
export function computePageRanks(
  keys: readonly (readonly number[])[],
  offset: number,
  previous: { readonly key: readonly number[]; readonly rank: number },
): number[] {
  let { key: lastKey, rank } = previous;
  return keys.map((key, index) => {
    if (key.some((value, column) => value !== lastKey[column])) rank = offset + index + 1;
    lastKey = key;
    return rank;
  });
}
