import { createFace } from "../../../cards/faces.ts";
import { filterByRank, filterWilds, getCardRank } from "../cards.ts";
import { findMeld, removeCardFromGroups } from "../melds.ts";
import type { Search } from "../rule-set.ts";
import { findOpening } from "./greedy-opening.ts";
import { findGreedyWayOut, getHandsAfterDiscard, meldEverything } from "./greedy-way-out.ts";

/** Fast search, exact under rules 11 to 15: one meld per rank, and up to three wild cards per meld. */
export const GREEDY_SEARCH: Search = {
  opening: (_rules, _table, { hand, need, keep, top }) => findOpening(hand, need, keep, top),
  wayOut: (rules, { ours }, hand) => findGreedyWayOut(rules, ours, hand),

  *takes(_rules, { ours }, { hand, pile }, top) {
    const rank = getCardRank(top);
    const naturals = filterByRank(hand, rank);
    const cards = [...naturals, ...filterWilds(hand)].slice(0, 2);
    if (!pile.frozen && findMeld(ours, rank)) yield [{ rank, cards: [] }];
    else if (naturals.length > 0 && cards.length === 2) yield [{ rank, cards }];
  },

  *lastTakes(_rules, { ours }, { hand, pile }, top) {
    const rank = getCardRank(top);
    if (filterByRank(hand, rank).length === 0) return;
    for (const cards of getHandsAfterDiscard(hand)) {
      const groups = meldEverything(ours, [...cards, top]);
      if (groups) yield removeCardFromGroups(groups, rank, top);
    }
    // Rule 27: `pile.beneath` may complete the canasta.
    if (!pile.beneath) return;
    const awaited = createFace(pile.beneath, "S");
    const groups = removeCardFromGroups(meldEverything(ours, [...hand, top, awaited]) ?? [], rank, top);
    for (const group of groups) {
      yield removeCardFromGroups(groups, group.rank, awaited).filter(
        (each) => each.cards.length > 0 || each.rank === rank,
      );
    }
  },
};
