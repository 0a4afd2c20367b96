import { createBaseRules, type Rules } from "../base-rules.ts";
import { BOSSES, type BossDefinition } from "../catalogue/bosses.ts";
import { CHALLENGES } from "../catalogue/challenges.ts";
import { DECKS } from "../catalogue/decks.ts";
import { getJokerDefinition } from "../catalogue/jokers/index.ts";
import { getExtraSlots } from "../catalogue/modifiers.ts";
import { PRESETS } from "../catalogue/presets.ts";
import { STAKES } from "../catalogue/stakes.ts";
import { VOUCHERS } from "../catalogue/vouchers.ts";
import { STAKE_IDS } from "../ids.ts";
import type { Run } from "../run.ts";

/** Returns the boss whose effect currently applies. */
export function getActiveBoss({ phase, blindState }: Run): BossDefinition | undefined {
  return phase === "playing" && blindState.boss && !blindState.bossOff ? BOSSES[blindState.boss] : undefined;
}

export function computeRules(run: Run): Rules {
  const preset = PRESETS[run.preset];
  const rules = createBaseRules(preset.plays);
  if (preset.extras) {
    DECKS[run.deck].passive?.(rules);
    for (const stake of STAKE_IDS.slice(0, STAKE_IDS.indexOf(run.stake) + 1)) STAKES[stake].passive?.(rules);
  }
  if (run.challenge) Object.assign(rules, CHALLENGES[run.challenge].rules);
  for (const voucher of run.vouchers) VOUCHERS[voucher].passive?.(rules);
  for (const joker of run.jokers) {
    rules.jokerSlots += getExtraSlots(joker);
    if (!joker.debuffed) getJokerDefinition(joker).passive?.(rules, joker);
  }
  for (const consumable of run.consumables) rules.consumableSlots += getExtraSlots(consumable);
  rules.handSize += run.handSizeChange + (run.blindState.extraHandSize ?? 0);
  getActiveBoss(run)?.passive?.(rules);
  rules.handSize = Math.max(1, rules.handSize);
  rules.plays = Math.max(1, rules.plays);
  rules.discards = Math.max(0, rules.discards);
  return rules;
}
