import {
  type CanastaMemory,
  type CanastaOptions,
  type CanastaView,
  type Card,
  getCardRank,
  getMeldCards,
  getOwnSide,
  getPickupCount,
  getRuleSet,
  type RuleSet,
  type SideView,
} from "../../engine/canasta/rules/index.ts";
import type { Rank } from "../../engine/cards/faces.ts";
import { at, sumBy } from "../../engine/lists.ts";
import { countRank, getNextSeat } from "./estimates.ts";

/** A seat's view, with card counts. */
export interface Position {
  readonly view: CanastaView;
  readonly options: CanastaOptions;
  readonly rules: RuleSet;
  readonly memory: CanastaMemory;
  readonly ownSide: SideView;
  /** The count by rank of the cards that may be in the stock or in another hand. Wild cards count as twos. */
  readonly unseen: ReadonlyMap<Rank, number>;
  readonly unseenTotal: number;
}

function addRankCounts(counts: Map<Rank, number>, cards: readonly Card[], step: number): Map<Rank, number> {
  for (const card of cards) {
    const rank = getCardRank(card);
    counts.set(rank, (counts.get(rank) ?? 0) + step);
  }
  return counts;
}

const packCounts = new WeakMap<readonly Card[], ReadonlyMap<Rank, number>>();

export function countCards(view: CanastaView, options: CanastaOptions, memory: CanastaMemory): Position {
  const rules = getRuleSet(options);
  const { pack } = rules.dealing;
  if (!packCounts.has(pack)) packCounts.set(pack, addRankCounts(new Map(), pack, 1));
  const unseen = new Map(packCounts.get(pack));
  addRankCounts(unseen, view.hand, -1);
  addRankCounts(unseen, memory.pile, -1);
  for (const [seat, cards] of memory.known.entries()) if (seat !== view.seat) addRankCounts(unseen, cards, -1);
  for (const { redThrees, blackThrees = [], melds } of view.sides) {
    addRankCounts(unseen, [...redThrees, ...blackThrees, ...getMeldCards(melds)], -1);
  }
  const unseenTotal = sumBy([...unseen.values()], (count) => count);
  return { view, options, rules, memory, ownSide: getOwnSide(view), unseen, unseenTotal };
}

export function countUnseen({ unseen }: Position, rank: Rank): number {
  return unseen.get(rank) ?? 0;
}

/** Returns the cards below the top one that a take would add to the hand. */
export function getCoveredCards({ view, memory }: Position): Card[] {
  return memory.pile.slice(Math.max(0, memory.pile.length - 1 - getPickupCount(view)), -1);
}

/**
 * Returns the probabilities that `drawn` of `total` cards contain none, and exactly one, of `copies` specific cards.
 */
function getLowCountChances(total: number, drawn: number, copies: number): [none: number, one: number] {
  let none = 1;
  let one = 0;
  for (let placed = 0; placed < copies && placed < total; placed++) {
    const left = total - placed;
    one = one * Math.max(0, 1 - (drawn - 1) / left) + none * Math.min(1, drawn / left);
    none *= Math.max(0, 1 - drawn / left);
  }
  return [none, one];
}

/** Returns the probabilities that the next player holds at least one, and at least two, cards of `rank`. */
export function getHoldingChances(position: Position, rank: Rank): [one: number, two: number] {
  const seat = getNextSeat(position.view);
  const known = at(position.memory.known, seat);
  const certain = countRank(known, rank);
  if (certain >= 2) return [1, 1];
  const hidden = at(position.view.handCounts, seat) - known.length;
  const [none, one] = getLowCountChances(position.unseenTotal, hidden, countUnseen(position, rank));
  return certain === 1 ? [1, 1 - none] : [1 - none, 1 - none - one];
}
