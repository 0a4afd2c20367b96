import type { Rank } from "../../cards/faces.ts";
import { countWhere, sumBy } from "../../lists.ts";
import { type Card, getCardRank, isWild, removeCards, sumPoints } from "./cards.ts";
import type { CanastaKind, Group, Meld } from "./types.ts";

export const MIN_MELD_SIZE = 3;
export const CANASTA_SIZE = 7;
export const MAX_WILDS = 3;

export function findMeld(melds: readonly Meld[], rank: Rank): Meld | undefined {
  return melds.find((meld) => meld.rank === rank);
}

export function isCanasta(meld: Meld): boolean {
  return meld.cards.length >= CANASTA_SIZE;
}

export function countCanastas(melds: readonly Meld[]): number {
  return countWhere(melds, isCanasta);
}

/** Rule 14. Returns `null` if `meld` is not a canasta. */
export function getCanastaKind(meld: Meld): CanastaKind | null {
  if (!isCanasta(meld)) return null;
  if (meld.rank === "2") return "wild";
  return meld.cards.some(isWild) ? "mixed" : "natural";
}

export function countWilds(meld: Meld): number {
  return countWhere(meld.cards, isWild);
}

export function countCanastasOfKind(melds: readonly Meld[], kind: CanastaKind): number {
  return countWhere(melds, (meld) => getCanastaKind(meld) === kind);
}

/** Rule 12: returns how many more wild cards `meld` can take. */
export function getWildCapacity(meld: Meld): number {
  return meld.rank === "3" ? 0 : MAX_WILDS - countWilds(meld);
}

/** Rules 11 and 12: whether `card` can be added to `meld`. */
export function canAddToMeld(meld: Meld, card: Card): boolean {
  return isWild(card) ? getWildCapacity(meld) > 0 : meld.rank === getCardRank(card);
}

export function getMeldCards(melds: readonly Meld[]): Card[] {
  const cards: Card[] = [];
  for (const meld of melds) cards.push(...meld.cards);
  return cards;
}

export function sumMeldPoints(melds: readonly Meld[]): number {
  return sumBy(melds, (meld) => sumPoints(meld.cards));
}

/** Merges `groups` into `melds` by rank only. `placeGroups` applies the rule set's placement. */
export function joinMelds(melds: readonly Meld[], groups: readonly Meld[]): Meld[] {
  const joined = [...melds];
  for (const { rank, cards } of groups) {
    const index = joined.findIndex((meld) => meld.rank === rank);
    const meld = joined[index];
    if (meld) joined[index] = { rank, cards: [...meld.cards, ...cards] };
    else joined.push({ rank, cards });
  }
  return joined;
}

/** Returns the groups melded by a take: `top`, followed by the hand's `groups`. */
export function addTopCard(groups: readonly Group[], top: Card): Group[] {
  const rank = getCardRank(top);
  return [{ ...groups.find((group) => group.rank === rank), rank, cards: [top] }, ...groups];
}

/** Returns `groups` with one copy of `card` removed from the group of `rank`. */
export function removeCardFromGroups(groups: readonly Meld[], rank: Rank, card: Card): Meld[] {
  return groups.map((group) => (group.rank === rank ? { rank, cards: removeCards(group.cards, [card]) } : group));
}
