import { createFace, FACE_RANKS, getRank, getSuit, RANKS, type Rank, SUITS, type Suit } from "../../cards/faces.ts";
import { matchesSuit, type PokerCard } from "../../poker/classify-hand.ts";
import type { Rules } from "./base-rules.ts";
import { getEnhancementDefinition } from "./catalogue/modifiers.ts";
import type { PlayingCard } from "./pieces.ts";

type AnyCard = PlayingCard & { readonly debuffed?: true };

export function getCardRank(card: PlayingCard): Rank | undefined {
  return getEnhancementDefinition(card)?.blank ? undefined : getRank(card.card);
}

/** A debuffed wild card has only its printed suit. */
export function getCardSuit(card: AnyCard): PokerCard["suit"] {
  const enhancement = getEnhancementDefinition(card);
  if (enhancement?.blank) return undefined;
  return enhancement?.anySuit && !card.debuffed ? "any" : getSuit(card.card);
}

export function hasSuit(card: AnyCard, suit: Suit, rules: Rules): boolean {
  return matchesSuit(getCardSuit(card), suit, rules);
}

export function hasRank(card: PlayingCard, ranks: readonly (Rank | undefined)[]): boolean {
  const rank = getCardRank(card);
  return rank !== undefined && ranks.includes(rank);
}

export function isFaceCard(card: PlayingCard, rules: Rules): boolean {
  return rules.allFaces || hasRank(card, FACE_RANKS);
}

export function withRank(card: PlayingCard, rank: Rank): Pick<PlayingCard, "card"> {
  return { card: createFace(rank, getSuit(card.card)) };
}

export function withSuit(card: PlayingCard, suit: Suit): Pick<PlayingCard, "card"> {
  return { card: createFace(getRank(card.card), suit) };
}

/** Returns the card's persistent fields, without `id`, `debuffed` and `faceDown`. */
export function toPlayingCard({ card, enhancement, edition, seal, chips, played }: PlayingCard): PlayingCard {
  const bare: PlayingCard = { card };
  if (enhancement) bare.enhancement = enhancement;
  if (edition) bare.edition = edition;
  if (seal) bare.seal = seal;
  if (chips) bare.chips = chips;
  if (played) bare.played = played;
  return bare;
}

/** Returns the sort key for sorting `by` rank (descending) or suit. Cards without a rank sort last. */
export function getSortKey(card: PlayingCard, by: "rank" | "suit"): number {
  const rank = RANKS.length - 1 - RANKS.indexOf(getRank(card.card));
  const suit = SUITS.indexOf(getSuit(card.card));
  const sortKey = by === "rank" ? rank * SUITS.length + suit : suit * RANKS.length + rank;
  return getCardRank(card) ? sortKey : sortKey + RANKS.length * SUITS.length;
}

const getModifierKey = (card: PlayingCard): string =>
  [card.enhancement, card.edition, card.seal, card.chips, card.played].join();

/** Returns copies of `cards` in a canonical order, which leaks nothing about the input order. */
export function sortInDeckOrder(cards: readonly PlayingCard[]): PlayingCard[] {
  return cards
    .map((card) => ({ card: toPlayingCard(card), place: getSortKey(card, "suit") }))
    .sort((a, b) => a.place - b.place || (getModifierKey(a.card) < getModifierKey(b.card) ? -1 : 1))
    .map(({ card }) => card);
}
