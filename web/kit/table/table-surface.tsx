import type { ComponentChildren, JSX, Ref } from "preact";
import { joinClasses } from "../ui/classes.ts";
import styles from "./table-surface.module.css";
import "./tokens.css";

export interface TableSurfaceProps {
  /** The grid element, for `useCardAnimations`. */
  readonly ref?: Ref<HTMLDivElement>;
  /** Sets the grid's template. */
  readonly class?: string | undefined;
  /** Further attributes of the grid element. */
  readonly attributes?: Readonly<Partial<Record<`data-${string}`, string | number | boolean>>>;
  readonly children: ComponentChildren;
}

/**
 * A grid on a cloth with a wooden rim, which fills the `table` container. It sets a font size that follows the large
 * print preference as far as the screen allows, and scrolls if the content overflows.
 *
 * @example
 * <TableSurface ref={root} class={styles.table}>
 *   <SeatRing … />
 *   <PromptBar … />
 *   <Hand … />
 * </TableSurface>
 */
export function TableSurface({ ref, class: className, attributes, children }: TableSurfaceProps): JSX.Element {
  return (
    <div class={styles.viewport} data-part="table-viewport">
      <div ref={ref} class={joinClasses(styles.surface, className)} data-part="table-surface" {...attributes}>
        <div class={styles.cloth} />
        {children}
      </div>
    </div>
  );
}
