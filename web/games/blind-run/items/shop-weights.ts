import { createBaseRules } from "../../../../src/engine/blind-run/rules/base-rules.ts";

/** The shop weight of jokers. Messages state another ware's weight relative to it. */
export const JOKER_WEIGHT = createBaseRules(1).shopWeights.joker;
