import { FACES, type Face, getRank, getSuit, JOKER, type Joker, RANKS, type Rank } from "../../cards/faces.ts";
import { range, sumBy } from "../../lists.ts";

export type Card = Face | Joker;

/** Returns `deckCount` decks, each of 52 cards and two jokers. */
export function createPack(deckCount: number): Card[] {
  return [...range(deckCount).flatMap(() => FACES), ...range(deckCount * 2).map((): Card => JOKER)];
}

/** The 53 distinct cards. */
export const CARDS: readonly Card[] = [...FACES, JOKER];
export const PACK: readonly Card[] = createPack(2);
export const NATURAL_RANKS: readonly Rank[] = RANKS.filter((rank) => rank !== "2" && rank !== "3");

// Hot path for bots: ranks are looked up by character code.
const RANK_BY_CODE = range(128).map((code) => RANKS.find((rank) => rank.charCodeAt(0) === code) ?? "2");
const JOKER_MARK = JOKER.charCodeAt(1);

/** Returns the rank that `card` plays as. Jokers map to "2", so "2" means wild. */
export function getCardRank(card: Card): Rank {
  return card.charCodeAt(1) === JOKER_MARK ? "2" : (RANK_BY_CODE[card.charCodeAt(0)] ?? "2");
}

export function isWild(card: Card): boolean {
  return getCardRank(card) === "2";
}

export function isThree(card: Card): boolean {
  return getCardRank(card) === "3";
}

export function isRedThree(card: Card): boolean {
  return isThree(card) && (card === "3H" || card === "3D");
}

export function isBlackThree(card: Card): boolean {
  return isThree(card) && !isRedThree(card);
}

export function isNatural(card: Card): boolean {
  return !isWild(card) && !isThree(card);
}

/** Returns the wild cards in `cards`, in ascending value. */
export function filterWilds(cards: readonly Card[]): Card[] {
  return cards.filter(isWild).sort((a, b) => getCardValue(a) - getCardValue(b));
}

export function filterByRank(cards: readonly Card[], rank: Rank): Card[] {
  return cards.filter((card) => getCardRank(card) === rank);
}

/** Rule 2. */
export function getRankValue(rank: Rank): number {
  if (rank === "A" || rank === "2") return 20;
  return rank.charCodeAt(0) <= "7".charCodeAt(0) ? 5 : 10;
}

/** Rule 2. A red three has no value of its own. */
export function getCardValue(card: Card): number {
  if (card.charCodeAt(1) === JOKER_MARK) return 50;
  return isRedThree(card) ? 0 : getRankValue(getCardRank(card));
}

export function sumPoints(cards: readonly Card[]): number {
  return sumBy(cards, getCardValue);
}

function getSortKey(card: Card): number {
  if (card === JOKER) return 100;
  const rankIndex = isWild(card) ? RANKS.length : RANKS.indexOf(getRank(card));
  return rankIndex * 4 + "SHCD".indexOf(getSuit(card));
}

/** Sort order of a hand: threes, fours to aces, twos, jokers. Suits alternate in colour. */
export function compareCards(a: Card, b: Card): number {
  return getSortKey(a) - getSortKey(b);
}

/** Returns `cards` without one copy of each card in `removed`. */
export function removeCards(cards: readonly Card[], removed: readonly Card[]): Card[] {
  const rest = [...cards];
  for (const card of removed) {
    const index = rest.indexOf(card);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

/** Groups `cards` by rank, omitting wild cards. */
export function groupByRank(cards: readonly Card[]): Map<Rank, Card[]> {
  const groups = new Map<Rank, Card[]>();
  for (const card of cards) {
    if (isWild(card)) continue;
    const rank = getCardRank(card);
    const group = groups.get(rank);
    if (group) group.push(card);
    else groups.set(rank, [card]);
  }
  return groups;
}

/** Returns one card per rank, ignoring suits. Jokers are distinct from twos, because their value differs. */
export function getDistinctCards(cards: readonly Card[]): Card[] {
  return [...new Map(cards.map((card) => [card === JOKER ? card : getCardRank(card), card])).values()];
}
