import {
  getCardRank,
  type HandType,
  hasSuit,
  type PlayingCard,
  type Rules,
} from "../../../engine/blind-run/rules/index.ts";
import { RANKS, SUITS } from "../../../engine/cards/faces.ts";
import { countWhere, sumBy } from "../../../engine/lists.ts";

/** A strategy for rounds: the hand to draw for (`hit`), and the fallback hands (`misses`). */
export interface Style {
  readonly hit: HandType;
  readonly misses: readonly HandType[];
  /** The probability of `hit` among eight fresh cards of a standard deck (`dealt`), and after each redraw (`drawn`). */
  readonly dealt: number;
  readonly drawn: number;
  /** The fraction of discards still unused in each quarter of a round. */
  readonly discardsLeft: readonly number[];
  /** Returns how much `deck` and `rules` favour the style, in equivalent extra cards of hand size. */
  ease(deck: DeckShape, rules: Rules): number;
}

export interface DeckShape {
  /** The longest suit's fraction of the deck, without and with paired suits. */
  readonly suited: number;
  readonly pairedSuited: number;
  /** The relative excess probability that two cards match in rank, compared with a standard deck. */
  readonly matched: number;
}

export function getDeckShape(deck: readonly PlayingCard[], rules: Rules): DeckShape {
  const size = Math.max(1, deck.length);
  const getLongestSuitShare = (pairedSuits: boolean): number => {
    const under = { ...rules, pairedSuits };
    return Math.max(...SUITS.map((suit) => countWhere(deck, (card) => hasSuit(card, suit, under)))) / size;
  };
  const ranks = deck.map(getCardRank);
  const matches = sumBy(RANKS, (rank) => (countWhere(ranks, (each) => each === rank) / size) ** 2);
  return {
    suited: getLongestSuitShare(false),
    pairedSuited: getLongestSuitShare(true),
    matched: matches * RANKS.length - 1,
  };
}

const FULL_RUN = 5;
const SPENDS = [0.6, 0.3, 0, 0];
const SPARES = [1, 0.8, 0.7, 0.6];
const getRankEase = ({ matched }: DeckShape): number => 6 * matched;
const getSuitEase = (deck: DeckShape, rules: Rules): number =>
  16 * ((rules.pairedSuits ? deck.pairedSuited : deck.suited) - 1 / SUITS.length) + 3 * (FULL_RUN - rules.runLength);
const getStraightEase = (_deck: DeckShape, rules: Rules): number =>
  2 * (FULL_RUN - rules.runLength + rules.straightStep - 1);

// biome-ignore format: a table
export const STYLES: readonly Style[] = [
  { hit: "flush", misses: ["pair", "high-card"], dealt: 0.07, drawn: 0.47, discardsLeft: SPENDS, ease: getSuitEase },
  { hit: "straight", misses: ["pair", "high-card"], dealt: 0.08, drawn: 0.2, discardsLeft: SPENDS, ease: getStraightEase },
  { hit: "full-house", misses: ["two-pair", "pair", "high-card"], dealt: 0.05, drawn: 0.25, discardsLeft: SPENDS, ease: getRankEase },
  { hit: "three-of-a-kind", misses: ["two-pair", "pair", "high-card"], dealt: 0.11, drawn: 0.28, discardsLeft: SPENDS, ease: getRankEase },
  { hit: "two-pair", misses: ["pair", "high-card"], dealt: 0.4, drawn: 0.6, discardsLeft: [0.8, 0.6, 0.3, 0], ease: getRankEase },
  { hit: "pair", misses: ["high-card"], dealt: 0.75, drawn: 0.85, discardsLeft: SPARES, ease: getRankEase },
  { hit: "high-card", misses: [], dealt: 0.999, drawn: 0.999, discardsLeft: SPARES, ease: () => 0 },
];

/** The change in log odds per extra card. */
const PER_CARD = { dealt: 0.7, drawn: 0.3 };
const USUAL_HAND_SIZE = 8;

export function getChances(style: Style, deck: DeckShape, rules: Rules): Pick<Style, "dealt" | "drawn"> {
  const extra = rules.handSize - USUAL_HAND_SIZE + style.ease(deck, rules);
  const adjustChance = (chance: number, slope: number): number => 1 / (1 + (1 / chance - 1) * Math.exp(-slope * extra));
  const dealt = adjustChance(style.dealt, PER_CARD.dealt);
  return { dealt, drawn: Math.max(dealt, adjustChance(style.drawn, PER_CARD.drawn)) };
}

/**
 * Returns the expected number of `plays` that are the style's hand. Once `discards` run out, plays are used to redraw.
 */
export function getExpectedHits(
  { dealt, drawn }: Pick<Style, "dealt" | "drawn">,
  plays: number,
  discards: number,
): number {
  // Dynamic programming over plays: both hold the expected future hits, `fresh` indexed by discards left.
  let fresh = Array<number>(discards + 1).fill(0);
  let digging = 0;
  for (let play = 0; play < plays; play++) {
    let missed = digging;
    fresh = fresh.map((after, left) => {
      const hits = dealt * (1 + after) + (1 - dealt) * missed;
      missed = drawn * (1 + after) + (1 - drawn) * missed;
      if (left === 0) digging = missed;
      return hits;
    });
  }
  return fresh[discards] ?? 0;
}
