import { type Card, compareCards, getCardRank, isWild } from "../../../../src/engine/canasta/rules/index.ts";
import { countWhere } from "../../../../src/engine/lists.ts";
import { createStoredSettings } from "../../../kit/ui/stored-settings.ts";

export const HAND_ORDERS = ["rising", "falling", "wildsFirst", "groups"] as const;
export type HandOrder = (typeof HAND_ORDERS)[number];

export const [handSettings, setHandSettings] = createStoredSettings<{ order: HandOrder }>("canasta-hand", {
  order: "rising",
});

/** Returns a comparator that sorts the cards of `hand` in `order`. */
export function createCardComparator(order: HandOrder, hand: readonly Card[]): (a: Card, b: Card) => number {
  const getGroupSize = (card: Card): number =>
    isWild(card) ? hand.length + 1 : countWhere(hand, (other) => getCardRank(other) === getCardRank(card));
  switch (order) {
    case "rising":
      return compareCards;
    case "falling":
      return (a, b) => compareCards(b, a);
    case "wildsFirst":
      return (a, b) => Number(isWild(b)) - Number(isWild(a)) || compareCards(a, b);
    case "groups":
      return (a, b) => getGroupSize(a) - getGroupSize(b) || compareCards(a, b);
  }
}
