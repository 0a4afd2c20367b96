import {
  CHALLENGES,
  type Challenge,
  type ChallengeId,
  HAND_TYPES,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { formatMoney, type Item } from "../items/index.ts";
import { getHandName } from "../table/names.ts";
import { t } from "./locales/index.ts";

type NumericRule = Exclude<keyof NonNullable<Challenge["rules"]>, "paysInterest">;

const RULE_FORMATTERS: Readonly<Record<NumericRule, (value: number) => string>> = {
  plays: (count) => t("rules.plays", { count }),
  discards: (count) => t("rules.discards", { count }),
  handSize: (count) => t("rules.handSize", { count }),
  jokerSlots: (count) => t("rules.jokerSlots", { count }),
  consumableSlots: (count) => t("rules.consumableSlots", { count }),
  targetMultiplier: (times) => t("rules.targetMultiplier", { times }),
  moneyPerPlay: (amount) => t("rules.moneyPerPlay", { amount: formatMoney(amount) }),
  rerollPrice: (amount) => t("rules.rerollPrice", { amount: formatMoney(amount) }),
  discount: (percent) => t("rules.discount", { percent }),
  perishable: (percent) => t("rules.perishable", { percent }),
  rental: (percent) => t("rules.rental", { percent }),
};

/** Returns one line for each way in which the challenge differs from the standard rules. */
export function describeChallengeRules(id: ChallengeId): string[] {
  const { money, cards, levels = {}, rules: { paysInterest, ...numericRules } = {} } = CHALLENGES[id];
  const valuesByRule = new Map(Object.entries(numericRules));
  return [
    money !== undefined && t("money", { money: formatMoney(money) }),
    cards && t("cards", { count: cards.length }),
    ...HAND_TYPES.map((hand) => levels[hand] && t("handLevel", { hand: getHandName(hand), level: levels[hand] })),
    ...Object.entries(RULE_FORMATTERS).map(([rule, formatRule]) => {
      const value = valuesByRule.get(rule);
      return value !== undefined && formatRule(value);
    }),
    paysInterest !== undefined && t("interest", { paid: paysInterest }),
  ].filter((line) => typeof line === "string");
}

export function getStartingItems(id: ChallengeId): Item[] {
  const { jokers = [], consumables = [], vouchers = [] } = CHALLENGES[id];
  return [
    ...jokers.map((joker): Item => ({ kind: "joker", id: joker })),
    ...consumables.map((consumable): Item => ({ kind: "consumable", id: consumable })),
    ...vouchers.map((voucher): Item => ({ kind: "voucher", id: voucher })),
  ];
}

/** Returns the item whose picture represents the challenge: its first starting item, or else one that fits its rules. */
export function getEmblemItem(id: ChallengeId): Item {
  const [first] = getStartingItems(id);
  if (first) return first;
  return CHALLENGES[id].rules?.perishable ? { kind: "sticker", id: "perishable" } : { kind: "deck", id: "yellow" };
}
