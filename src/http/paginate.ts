import { createBadCursorError } from "../protocol/errors.ts";
import type { Page, PageQuery } from "../protocol/pages.ts";
/** Returns one page of a list that is short enough to be read whole. The cursor is an offset. */
export function paginateList<Item>(items: readonly Item[], { limit, after = "0" }: PageQuery): Page<Item> {
  if (!/^\d+$/.test(after)) throw createBadCursorError();
  const end = Number(after) + limit;
  return { items: items.slice(Number(after), end), next: end < items.length ? String(end) : null };
}
