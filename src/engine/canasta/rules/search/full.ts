import { range } from "../../../lists.ts";
import { filterByRank, filterWilds, getCardRank } from "../cards.ts";
import type { Search } from "../rule-set.ts";
import { searchOpening } from "./full-opening.ts";
import { searchWaysOut } from "./full-way-out.ts";
import { getLayings, substituteWilds } from "./layings.ts";

/**
 * Exhaustive search that validates each candidate with the rule set, so it fits any variant whose takes need a pair.
 */
export const FULL_SEARCH: Search = {
  opening: searchOpening,
  wayOut: (rules, table, hand) => searchWaysOut(rules, table, hand, Number(rules.goingOut.needsDiscard))[0],

  takes(rules, table, { hand }, top) {
    const rank = getCardRank(top);
    const naturals = filterByRank(hand, rank);
    const wilds = filterWilds(hand);
    return range(naturals.length + 1)
      .slice(2)
      .flatMap((count) => getLayings(rules, table, rank, naturals.slice(0, count), wilds.length, top))
      .sort((a, b) => a.wilds - b.wilds)
      .map(({ group, wilds: used }) => substituteWilds([group], wilds.slice(0, used)));
  },

  lastTakes: (rules, table, { hand }, top) => searchWaysOut(rules, table, hand, 0, top),
};
