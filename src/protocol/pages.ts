import * as z from "zod";

// The response of every paginated list.

export interface Page<Item> {
  readonly items: readonly Item[];
  /** Pass it as `after` for the next page. */
  readonly next: string | null;
}

export interface PageQuery {
  readonly limit: number;
  readonly after?: string;
}

export function createPageSchema<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), next: z.string().nullable() });
}

/**
 * A `limit` above the maximum is clamped, not refused, since `next` leads to the remaining items.
 */
export function createPageQuerySchema(defaultLimit: number, maxLimit: number) {
  const limit = z.coerce
    .number()
    .int()
    .min(1)
    .overwrite((requested) => Math.min(requested, maxLimit));
  return z.object({
    limit: limit.default(defaultLimit).describe(`More than ${maxLimit} counts as ${maxLimit}.`),
    after: z.string().max(200).optional().describe("The `next` of the page before."),
  });
}
