import { sortInDeckOrder } from "../../../engine/blind-run/rules/cards.ts";
import {
  type Card,
  getCardRank,
  getCardSuit,
  type HandType,
  MAX_SELECTION,
  type PlayingCard,
} from "../../../engine/blind-run/rules/index.ts";
import { createFace, type Rank, SUITS } from "../../../engine/cards/faces.ts";
import { at, range, sumBy } from "../../../engine/lists.ts";
import { getRankOrder } from "../cards.ts";
import { hasRankOrder } from "../plays.ts";
import { normalizeShape } from "./simulator.ts";

/** A hand sampled from the deck, with other cards to hold. */
export interface Sample {
  readonly played: readonly Card[];
  readonly others: readonly Card[];
}

/**
 * Any window of this order has a representative mix of high, odd, even and face cards, unlike a small random sample.
 */
const RANK_ORDER: readonly Rank[] = ["A", "K", "8", "5", "Q", "4", "T", "7", "J", "2", "9", "6", "3"];
const FACE_INDEXES = new Map(
  range(RANK_ORDER.length * SUITS.length).map((faceIndex) => [
    createFace(at(RANK_ORDER, faceIndex % RANK_ORDER.length), at(SUITS, faceIndex % SUITS.length)),
    faceIndex,
  ]),
);
const STRAIGHT_STARTS = [10, 5, 8, 2, 9, 4, 7, 6];
const GROUPS: Partial<Record<HandType, readonly number[]>> = {
  "high-card": [1],
  pair: [2],
  "two-pair": [2, 2],
  "three-of-a-kind": [3],
  "full-house": [3, 2],
};
const MAX_HELD = 12;
/** A suit's share of the sampled flushes is proportional to its length raised to this exponent. */
const SUIT_EXPONENT = 4;

/** Returns up to `count` of `items` starting at index `from`, wrapping around. */
function sliceCyclic<Item>(items: readonly Item[], from: number, count: number): Item[] {
  const start = from % Math.max(1, items.length);
  const toEnd = items.slice(start, start + count);
  return toEnd.concat(items.slice(0, Math.min(start, count - toEnd.length)));
}

/** Returns five of `suited` from index `from`, avoiding a straight flush, which would bias the small sample. */
function samplePlainFlush(suited: readonly Card[], from: number): Card[] {
  const cards = sliceCyclic(suited, from, MAX_SELECTION);
  const heights = cards.map(getRankOrder);
  const isRun = new Set(heights).size === MAX_SELECTION && Math.max(...heights) - Math.min(...heights) < MAX_SELECTION;
  return isRun ? sliceCyclic(suited, from + 1, MAX_SELECTION) : cards;
}

/**
 * Samples hands of a given type from a deck, evenly and deterministically, so that builds are compared on equal hands.
 */
export class Samples {
  readonly cards: readonly Card[];
  readonly #count: number;
  readonly #ranks: readonly (Rank | undefined)[];
  readonly #byRank = new Map<Rank | undefined, Card[]>();
  readonly #dealt: Partial<Record<HandType, Sample[]>> = {};

  constructor(deck: readonly PlayingCard[], count: number, debuffs?: (card: PlayingCard) => true | undefined) {
    const getFaceIndex = ({ card }: PlayingCard): number => FACE_INDEXES.get(card) ?? 0;
    this.cards = sortInDeckOrder(deck)
      .sort((a, b) => getFaceIndex(a) - getFaceIndex(b))
      .map((card, index) => normalizeShape({ id: -1 - index, ...card, debuffed: debuffs?.(card) }));
    this.#count = count;
    this.#ranks = this.cards.map(getCardRank);
    for (const [index, rank] of this.#ranks.entries()) {
      this.#byRank.set(rank, [...(this.#byRank.get(rank) ?? []), at(this.cards, index)]);
    }
  }

  #sampleFlushes(): Card[][] {
    const own = this.cards.map(getCardSuit);
    const suits = SUITS.map((suit) => this.cards.filter((_, index) => own[index] === suit || own[index] === "any"));
    const long = suits.filter((cards) => cards.length >= MAX_SELECTION);
    const total = sumBy(long, (cards) => cards.length ** SUIT_EXPONENT);
    let passed = 0;
    const bySuit = long.map((cards) => {
      const before = Math.round(passed);
      passed += (this.#count * cards.length ** SUIT_EXPONENT) / total;
      return range(Math.round(passed) - before).map((index) => samplePlainFlush(cards, index * MAX_SELECTION));
    });
    return range(this.#count).flatMap((index) => bySuit.flatMap((flushes) => flushes.slice(index, index + 1)));
  }

  #sampleStraights(): Card[][] {
    return STRAIGHT_STARTS.slice(0, this.#count)
      .map((low, index) => {
        const from = sliceCyclic(this.cards, index * 7, this.cards.length);
        return range(MAX_SELECTION).flatMap((step) => from.find((card) => hasRankOrder(card, low + step)) ?? []);
      })
      .filter((cards) => cards.length === MAX_SELECTION);
  }

  #sampleSets(sizes: readonly number[]): Card[][] {
    const [ranks, byRank] = [this.#ranks, this.#byRank];
    let next = 0;
    const sampleGroup = (size: number, taken: readonly Card[]): Card[] => {
      for (let tries = 0; tries < ranks.length; tries++) {
        const rank = ranks[next++ % ranks.length];
        const group = byRank.get(rank) ?? [];
        if (rank && group.length >= size && !taken.some((card) => group.includes(card)))
          return sliceCyclic(group, (next * next) >> 1, size);
      }
      return [];
    };
    const [first = 0, second] = sizes;
    return range(this.#count)
      .map(() => sampleGroup(first, []))
      .map((cards) => (second ? [...cards, ...sampleGroup(second, cards)] : cards))
      .filter((cards) => cards.length === sumBy(sizes, (size) => size));
  }

  /** Returns the samples of `type`; empty if the deck can't form that hand. */
  getSamples(type: HandType): readonly Sample[] {
    const known = this.#dealt[type];
    if (known) return known;
    const sizes = GROUPS[type];
    const hands = sizes ? this.#sampleSets(sizes) : type === "flush" ? this.#sampleFlushes() : this.#sampleStraights();
    const samples = hands.map((played, index) => ({
      played: played.sort((a, b) => getRankOrder(b) - getRankOrder(a)),
      others: sliceCyclic(this.cards, 11 + index * 6, MAX_HELD).filter((card) => !played.includes(card)),
    }));
    this.#dealt[type] = samples;
    return samples;
  }
}
