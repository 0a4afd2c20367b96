import { useLayoutEffect } from "preact/hooks";
import type { TableProps } from "./contract.ts";

/** Keeps the table on its current step while `active` is true. */
export function useHold(hold: TableProps["hold"], active: boolean): void {
  useLayoutEffect(() => (active ? hold() : undefined), [hold, active]);
}
