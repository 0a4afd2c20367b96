import { type Rank, SUITS, type Suit } from "../cards/faces.ts";
import { countWhere } from "../lists.ts";
import { HAND_TYPES, type HandType, RANK_ORDER } from "./hands.ts";
import { type PokerRules, STANDARD_POKER } from "./poker-rules.ts";

/**
 * The card attributes that hand classification uses. `rank` and `suit` may be undefined; `"any"` matches every suit.
 */
export interface PokerCard {
  readonly rank: Rank | undefined;
  readonly suit: Suit | "any" | undefined;
}

export interface ClassifiedHand<Card> {
  readonly type: HandType;
  /** Every hand that the cards contain, best first. */
  readonly contains: readonly HandType[];
  /** The cards that form `type`, in input order. */
  readonly forming: readonly Card[];
}

const ACE_HIGH = RANK_ORDER.A;
const ACE_LOW = 1;
const isRed = (suit: Suit): boolean => suit === "H" || suit === "D";
const getRankOrder = ({ rank }: PokerCard): number => (rank ? RANK_ORDER[rank] : 0);

export function matchesSuit(own: PokerCard["suit"], suit: Suit, rules: PokerRules): boolean {
  if (own === undefined) return false;
  return own === "any" || own === suit || (rules.pairedSuits && isRed(own) === isRed(suit));
}

function findFlush<Card extends PokerCard>(cards: readonly Card[], rules: PokerRules): Card[] | undefined {
  let best: Suit | undefined;
  let maxCount = rules.runLength - 1;
  for (const suit of SUITS) {
    const count = countWhere(cards, (card) => matchesSuit(card.suit, suit, rules));
    if (count > maxCount) [best, maxCount] = [suit, count];
  }
  return best && cards.filter((card) => matchesSuit(card.suit, best, rules));
}

function findStraight<Card extends PokerCard>(cards: readonly Card[], rules: PokerRules): Card[] | undefined {
  // Hot path for bots: sets of rank orders are bit masks.
  let present = 0;
  for (const card of cards) present |= 1 << getRankOrder(card);
  if (present & (1 << ACE_HIGH)) present |= 1 << ACE_LOW;
  let run = 0;
  let length = 0;
  let last = 0;
  for (let order = ACE_LOW; order <= ACE_HIGH; order++) {
    if (!(present & (1 << order))) continue;
    if (order - last > rules.straightStep) {
      if (length >= rules.runLength) break;
      run = 0;
      length = 0;
    }
    run |= 1 << (order === ACE_LOW ? ACE_HIGH : order);
    length++;
    last = order;
  }
  return length >= rules.runLength ? cards.filter((card) => run & (1 << getRankOrder(card))) : undefined;
}

/** Groups `cards` by rank, sorted by descending size, then by descending rank. */
function groupCardsByRank<Card extends PokerCard>(cards: readonly Card[]): Card[][] {
  const groups: Card[][] = [];
  for (const card of cards) {
    if (!card.rank) continue;
    const group = groups.find(([first]) => first?.rank === card.rank);
    if (group) group.push(card);
    else groups.push([card]);
  }
  const getGroupWeight = (group: Card[]): number =>
    group.length * (ACE_HIGH + 1) + (group[0] ? getRankOrder(group[0]) : 0);
  return groups.sort((a, b) => getGroupWeight(b) - getGroupWeight(a));
}

/** Classifies one to five `cards`. */
export function classifyHand<Card extends PokerCard>(
  cards: readonly Card[],
  rules = STANDARD_POKER,
): ClassifiedHand<Card> {
  const [first = [], second = []] = groupCardsByRank(cards);
  const flush = findFlush(cards, rules);
  const straight = findStraight(cards, rules);
  const findOfAKind = (count: number): Card[] | undefined => (first.length >= count ? first : undefined);
  const twoPair = second.length >= 2 ? [...first, ...second] : undefined;
  const fullHouse = findOfAKind(3) && twoPair;
  const found: Record<HandType, Card[] | undefined> = {
    "flush-five": flush && findOfAKind(5),
    "flush-house": flush && fullHouse,
    "five-of-a-kind": findOfAKind(5),
    "straight-flush": flush && straight && [...flush, ...straight],
    "four-of-a-kind": findOfAKind(4),
    "full-house": fullHouse,
    flush,
    straight,
    "three-of-a-kind": findOfAKind(3),
    "two-pair": twoPair,
    pair: findOfAKind(2),
    "high-card": first,
  };
  const contains = HAND_TYPES.filter((type) => found[type]);
  const [type = "high-card"] = contains;
  const forming = found[type];
  return { type, contains, forming: cards.filter((card) => forming?.includes(card)) };
}
