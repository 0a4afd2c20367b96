import { JOKER } from "../../../cards/faces.ts";
import {
  type Card,
  getCardRank,
  getDistinctCards,
  getRankValue,
  groupByRank,
  isWild,
  removeCards,
  sumPoints,
} from "../cards.ts";
import { getMeldCards, MAX_WILDS, MIN_MELD_SIZE, removeCardFromGroups, sumMeldPoints } from "../melds.ts";
import type { Meld } from "../types.ts";

/** Returns the highest-scoring melds from `sets` (two or more naturals each) and `wilds`, both in descending value. */
function buildHighestMelds(sets: readonly Meld[], wilds: readonly Card[]): Meld[] {
  const spare = [...wilds];
  const melds: Meld[] = [];
  for (const { rank, cards } of sets) {
    if (cards.length >= MIN_MELD_SIZE) melds.push({ rank, cards });
    else if (spare.length > 0) melds.push({ rank, cards: [...cards, ...spare.splice(0, 1)] });
  }
  return melds
    .sort((a, b) => b.cards.length - a.cards.length)
    .map(({ rank, cards }) => ({
      rank,
      cards: [...cards, ...spare.splice(0, MAX_WILDS - Number(cards.some(isWild)))],
    }));
}

/** Yields each distinct multiset of wild cards, ordered by count, then by value. */
function* generateWildChoices(jokers: readonly Card[], twos: readonly Card[]): Generator<Card[]> {
  for (let count = 0; count <= jokers.length + twos.length; count++) {
    for (let used = Math.max(0, count - twos.length); used <= Math.min(count, jokers.length); used++) {
      yield [...jokers.slice(0, used), ...twos.slice(0, count - used)];
    }
  }
}

/** Removes the cheapest `melds` while the rest still reach `need`. The meld of `top` is never removed. */
function trimMelds(melds: readonly Meld[], need: number, top: Card | undefined): readonly Meld[] {
  let retained = melds;
  for (const meld of melds.toSorted((a, b) => sumPoints(a.cards) - sumPoints(b.cards))) {
    const rest = retained.filter((other) => other !== meld);
    if (!(top && meld.rank === getCardRank(top)) && rest.length > 0 && sumMeldPoints(rest) >= need) retained = rest;
  }
  return retained;
}

/**
 * Returns groups from `hand` that reach `need` points with few wild cards and leave `keep` cards, if any. With `top`,
 * they take the pile: `top` counts towards `need`, and its group contains a natural pair.
 */
export function findOpening(
  hand: readonly Card[],
  need: number,
  keep: number,
  top?: Card,
): readonly Meld[] | undefined {
  const held = groupByRank(top ? [...hand, top] : hand);
  if (top && (held.get(getCardRank(top))?.length ?? 0) < MIN_MELD_SIZE) return undefined;
  const sets = [...held]
    .filter(([rank, cards]) => rank !== "3" && cards.length >= 2)
    .map(([rank, cards]) => ({ rank, cards }))
    .sort((a, b) => getRankValue(b.rank) - getRankValue(a.rank));
  const jokers = hand.filter((card) => card === JOKER);
  const twos = hand.filter((card) => card !== JOKER && isWild(card));
  const reachesMinimum = (melds: readonly Meld[]): boolean => melds.length > 0 && sumMeldPoints(melds) >= need;
  if (!reachesMinimum(buildHighestMelds(sets, [...jokers, ...twos]))) return undefined;

  for (const wilds of generateWildChoices(jokers, twos)) {
    const highest = buildHighestMelds(sets, wilds);
    if (!reachesMinimum(highest)) continue;
    const melds = trimMelds(highest, need, top);
    const groups = top ? removeCardFromGroups(melds, getCardRank(top), top) : melds;
    if (hand.length - getMeldCards(groups).length >= keep) return groups;
  }
  // `need` is reachable but leaves fewer than `keep` cards, so retry with each card withheld.
  for (const card of getDistinctCards(hand)) {
    const groups = findOpening(removeCards(hand, [card]), need, keep - 1, top);
    if (groups) return groups;
  }
  return undefined;
}
