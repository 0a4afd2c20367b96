import {
  type Card,
  hasSuit,
  MAX_SELECTION,
  type PlayingCard,
  RANK_ORDER,
  type Rules,
} from "../../engine/blind-run/rules/index.ts";
import { SUITS } from "../../engine/cards/faces.ts";
import { range } from "../../engine/lists.ts";
import { getRankOrder } from "./cards.ts";

const ACE_LOW = 1;
/** Limits the rank groups and single cards tried in a large hand. */
const MAX_GROUPS = 4;

export const hasRankOrder = (card: PlayingCard, height: number): boolean =>
  getRankOrder(card) === (height === ACE_LOW ? RANK_ORDER.A : height);

/** Groups `cards` by rank, preserving their order. */
export function groupByRank(cards: readonly Card[]): Card[][] {
  const heights = new Set(cards.map(getRankOrder).filter((height) => height > 0));
  return [...heights].map((height) => cards.filter((card) => getRankOrder(card) === height));
}

/** Returns the rank orders of every gapless straight. */
export function getStraightWindows({ runLength }: Rules): number[][] {
  return range(RANK_ORDER.A - runLength + 1).map((low) => range(runLength).map((step) => ACE_LOW + low + step));
}

function findStraights(cards: readonly Card[], rules: Rules): Card[][] {
  const found: Card[][] = [];
  let run: Card[] = [];
  let last = 0;
  for (let height = ACE_LOW; height <= RANK_ORDER.A; height++) {
    const card = cards.find((each) => hasRankOrder(each, height));
    if (!card) continue;
    run = height - last > rules.straightStep ? [card] : [...run, card].slice(-MAX_SELECTION);
    last = height;
    if (run.length >= rules.runLength) found.push(run);
  }
  return found;
}

function findFlushes(cards: readonly Card[], rules: Rules): Card[][] {
  return SUITS.flatMap((suit) => {
    const suited = cards.filter((card) => hasSuit(card, suit, rules));
    if (suited.length < rules.runLength) return [];
    const six = suited.slice(0, MAX_SELECTION + 1);
    const fives = six.length > MAX_SELECTION ? six.map((_, out) => six.toSpliced(out, 1)).reverse() : [six];
    return [...fives, ...findStraights(suited, rules)];
  });
}

/** Returns candidate poker hands without kickers from `cards` (best first): far fewer than all subsets. */
export function findHands(cards: readonly Card[], rules: Rules): Card[][] {
  const groups = groupByRank(cards)
    .filter((group) => group.length > 1)
    .slice(0, MAX_GROUPS);
  const sets = groups.flatMap((group) =>
    range(Math.min(group.length, MAX_SELECTION) - 1).map((extra) => group.slice(0, 2 + extra)),
  );
  const doubles = groups.flatMap((first, index) =>
    groups.flatMap((second, other) => [
      ...(index < other ? [[...first.slice(0, 2), ...second.slice(0, 2)]] : []),
      ...(index !== other && first.length > 2 ? [[...first.slice(0, 3), ...second.slice(0, 2)]] : []),
    ]),
  );
  const singles = cards.slice(0, MAX_GROUPS).map((card) => [card]);
  return [...findFlushes(cards, rules), ...findStraights(cards, rules), ...doubles, ...sets, ...singles];
}
