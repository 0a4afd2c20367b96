// The public Canasta module for bots and the page. It imports neither zod nor the secret state.

export * from "./advice.ts";
export * from "./cards.ts";
export * from "./check.ts";
export { checkGroups } from "./check-melds.ts";
export { checkCanGoOut, findWayOut } from "./check-out.ts";
export * from "./closing.ts";
export * from "./melds.ts";
export * from "./memory.ts";
export * from "./options.ts";
export * from "./pace.ts";
export { checkPlaced, type Placing, revertGroups } from "./placing.ts";
export * from "./predict.ts";
export * from "./proposals.ts";
export * from "./reasons.ts";
export * from "./refusals.ts";
export type * from "./rule-set.ts";
export * from "./scoring.ts";
export { findOpening } from "./search/greedy-opening.ts";
export { isSpecialMeld } from "./sets/american-melds.ts";
export { AMERICAN_POINTS } from "./sets/american-scoring.ts";
export { getRuleSet } from "./sets/index.ts";
export { getEnabledSpecialHands } from "./sets/special-hands.ts";
export * from "./slips.ts";
export * from "./table.ts";
export * from "./targets.ts";
export type * from "./types.ts";
export * from "./unplayable.ts";
