import { JOKER } from "../../../cards/faces.ts";
import { countWhere } from "../../../lists.ts";
import { type Card, filterByRank, groupByRank, isWild } from "../cards.ts";
import type { AmericanOptions } from "../options.ts";
import type { SpecialHand, SpecialHandId } from "../types.ts";

const HAND_SIZE = 14;
const DREAM = 8500;

/** Group sizes of a hand. The string fields list them in descending order, such as "4433". */
interface Shape {
  readonly naturals: string;
  /** Includes twos and jokers as two additional groups. */
  readonly all: string;
  readonly twos: number;
  readonly jokers: number;
  readonly threes: number;
  readonly acesAndSevens: boolean;
}

interface Pattern {
  readonly id: SpecialHandId;
  readonly points: number;
  /** Points under `specialHands: "basic"`. Absent if the pattern does not count there. */
  readonly basic?: number;
  matches(shape: Shape): boolean;
}

const SEVEN_PAIRS = "2222222";
const hasOneWildKind = ({ twos, jokers }: Shape): boolean => twos === 0 || jokers === 0;

/** A19. Each pattern covers all 14 cards, so only the straight can contain a three. */
const PATTERNS: readonly Pattern[] = [
  {
    id: "straight",
    points: 3000,
    basic: 3000,
    matches: ({ all, threes }) => all === "1".repeat(13) && threes === 1,
  },
  { id: "pairs", points: 2500, basic: 2500, matches: ({ naturals }) => naturals === SEVEN_PAIRS },
  {
    id: "wild-pairs",
    points: 2000,
    basic: 2000,
    matches: (shape) => shape.all === SEVEN_PAIRS && shape.acesAndSevens && shape.twos + shape.jokers === 2,
  },
  { id: "garbage", points: 3000, basic: 2000, matches: ({ naturals }) => naturals === "4433" },
  {
    id: "miami-pairs",
    points: 2500,
    matches: (shape) => shape.all === SEVEN_PAIRS && shape.acesAndSevens && !hasOneWildKind(shape),
  },
  { id: "zip-code", points: 2500, matches: ({ all }) => all === "43322" },
  { id: "blast-off", points: 3000, matches: ({ all }) => all === "5432" },
  { id: "triples", points: 3500, matches: ({ naturals, all }) => naturals === "3333" && all === "33332" },
  { id: "quads", points: 3500, matches: ({ naturals, all }) => naturals === "444" && all === "4442" },
  { id: "dream-four", points: DREAM, matches: ({ naturals, all }) => naturals === "55" && all === "554" },
  {
    id: "dream-five",
    points: DREAM,
    matches: ({ naturals, threes }) => naturals === "54" && threes === 0,
  },
];

function getShape(hand: readonly Card[]): Shape {
  const formatSizes = (sizes: number[]): string =>
    sizes
      .filter((size) => size > 0)
      .sort((a, b) => b - a)
      .join("");
  const held = groupByRank(hand);
  const naturals = [...held].flatMap(([rank, cards]) => (rank === "3" ? [] : [cards.length]));
  const jokers = countWhere(hand, (card) => card === JOKER);
  const twos = countWhere(hand, isWild) - jokers;
  return {
    naturals: formatSizes(naturals),
    all: formatSizes([...naturals, twos, jokers]),
    twos,
    jokers,
    threes: filterByRank(hand, "3").length,
    acesAndSevens: held.has("A") && held.has("7"),
  };
}

function toSpecialHands({ id, points, basic }: Pattern, variant: AmericanOptions["specialHands"]): SpecialHand[] {
  const value = { league: points, basic, none: undefined }[variant];
  return value ? [{ id, points: value, winsGame: value === DREAM }] : [];
}

/** Returns the special hands that count under the `specialHands` option `variant`. */
export function getEnabledSpecialHands(variant: AmericanOptions["specialHands"]): SpecialHand[] {
  return PATTERNS.flatMap((pattern) => toSpecialHands(pattern, variant));
}

/** Returns the highest-scoring special hand that `hand` forms, if any. */
export function findSpecialHand(
  hand: readonly Card[],
  variant: AmericanOptions["specialHands"],
): SpecialHand | undefined {
  if (hand.length !== HAND_SIZE) return undefined;
  const shape = getShape(hand);
  return PATTERNS.flatMap((pattern) => (pattern.matches(shape) ? toSpecialHands(pattern, variant) : [])).sort(
    (a, b) => b.points - a.points,
  )[0];
}
