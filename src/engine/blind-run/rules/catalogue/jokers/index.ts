import type { JokerId } from "../../ids.ts";
import { CARD_BONUSES } from "./card-bonuses.ts";
import { COUNTING } from "./counting.ts";
import { CREATORS } from "./creators.ts";
import type { JokerDefinition } from "./define.ts";
import { GROWING } from "./growing.ts";
import { HAND_BONUSES } from "./hand-bonuses.ts";
import { RULE_CHANGERS } from "./rule-changers.ts";
import { TEMPORARY } from "./temporary.ts";

export const JOKERS = {
  ...HAND_BONUSES,
  ...CARD_BONUSES,
  ...COUNTING,
  ...GROWING,
  ...TEMPORARY,
  ...RULE_CHANGERS,
  ...CREATORS,
} satisfies Record<JokerId, JokerDefinition>;

export function getJokerDefinition({ joker }: { readonly joker: JokerId }): JokerDefinition {
  return JOKERS[joker];
}
