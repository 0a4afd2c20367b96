import {
  BOSS_IDS,
  CONSUMABLE_IDS,
  DECK_IDS,
  JOKER_IDS,
  TAG_IDS,
  VOUCHER_IDS,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { getItemTexts, type Item, toPlainText } from "../items/index.ts";

export const ITEMS_BY_CATEGORY = {
  joker: JOKER_IDS.map((id): Item => ({ kind: "joker", id })),
  consumable: CONSUMABLE_IDS.map((id): Item => ({ kind: "consumable", id })),
  voucher: VOUCHER_IDS.map((id): Item => ({ kind: "voucher", id })),
  boss: BOSS_IDS.map((id): Item => ({ kind: "boss", id })),
  tag: TAG_IDS.map((id): Item => ({ kind: "tag", id })),
  deck: DECK_IDS.map((id): Item => ({ kind: "deck", id })),
};
export type Category = keyof typeof ITEMS_BY_CATEGORY;

/** Removes diacritics and case, and maps × and ’ to the ASCII characters that users type. */
function normalizeText(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("×", "x").replaceAll("’", "'");
}

/** Returns the items whose name, kind, description or id contain every term of `query`. Name matches sort first. */
export function searchItems(query: string): Item[] {
  const terms = normalizeText(query).split(/\s+/);
  const { name, kindName, describe } = getItemTexts();
  const containsAllTerms = (text: string): boolean => terms.every((term) => normalizeText(text).includes(term));
  return Object.values(ITEMS_BY_CATEGORY)
    .flat()
    .filter((item) => containsAllTerms([name(item), kindName(item), toPlainText(describe(item)), item.id].join(" ")))
    .sort((left, right) => Number(containsAllTerms(name(right))) - Number(containsAllTerms(name(left))));
}
