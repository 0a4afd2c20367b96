import {
  type Card,
  getCardRank,
  getCardSuit,
  type HandCard,
  type PieceId,
  type PlayingCard,
  RANK_ORDER,
} from "../../engine/blind-run/rules/index.ts";
import { SUITS, type Suit } from "../../engine/cards/faces.ts";
import { at, countWhere, range, sumBy } from "../../engine/lists.ts";
import { MODIFIER_POWER, WEIGHTS } from "./weights.ts";

const MIDDLE_RANK = 8;

export const isFaceUp = (card: HandCard): card is Card => card.card !== null;
export const getIds = (pieces: readonly { id: PieceId }[]): PieceId[] => pieces.map(({ id }) => id);

export const getRankOrder = (card: PlayingCard): number => {
  const rank = getCardRank(card);
  return rank ? RANK_ORDER[rank] : 0;
};

/** Returns a stable sort of `items` by descending `measure`. */
export function sortDescending<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, size: measure(item) }))
    .sort((a, b) => b.size - a.size)
    .map(({ item }) => item);
}

/** Returns up to `count` evenly spaced items of `cards`. */
export function sampleEvenly<Piece>(cards: readonly Piece[], count: number): Piece[] {
  const taken = Math.min(count, cards.length);
  return range(taken).map((index) => at(cards, Math.floor(((index + 0.4) * cards.length) / taken)));
}

export function sortSuitsByLength(deck: readonly PlayingCard[]): Suit[] {
  return sortDescending(SUITS, (suit) => countWhere(deck, (card) => getCardSuit(card) === suit));
}

/** Returns the power that `card` adds to a deck relative to an average card; negative if it is below average. */
export function getCardPower(card: PlayingCard, mainSuit: Suit | undefined): number {
  const suit = getCardSuit(card);
  const modifiers = sumBy([card.enhancement, card.edition, card.seal], (each) => (each ? MODIFIER_POWER[each] : 0));
  const fit = suit === mainSuit || suit === "any" ? 1 / 2 : -1 / 2;
  return modifiers + fit * WEIGHTS.mainSuit + (getRankOrder(card) - MIDDLE_RANK) * WEIGHTS.rankStep;
}
