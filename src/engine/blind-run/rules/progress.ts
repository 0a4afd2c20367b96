import type { BlindRunAction } from "./actions.ts";

const REPEATABLE: readonly BlindRunAction["type"][] = ["orderHand", "sortHand", "orderJokers", "unready", "rivalClock"];

/**
 * False for actions that can be repeated indefinitely. Every other action consumes a hand, money, an item or a step.
 */
export function isProgressAction({ type }: BlindRunAction): boolean {
  return !REPEATABLE.includes(type);
}
