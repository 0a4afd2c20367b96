import { countWhere, sumBy } from "../../../lists.ts";
import { type Card, getDistinctCards, groupByRank, isWild, removeCards } from "../cards.ts";
import {
  CANASTA_SIZE,
  findMeld,
  getWildCapacity,
  joinMelds,
  MAX_WILDS,
  MIN_MELD_SIZE,
  sumMeldPoints,
} from "../melds.ts";
import type { RuleSet } from "../rule-set.ts";
import type { Meld } from "../types.ts";

/** A meld under construction: `cards` to add, and the resulting `size` and `wildCapacity`. */
interface Slot extends Meld {
  readonly cards: Card[];
  size: number;
  wildCapacity: number;
}

function createSlots(melds: readonly Meld[], cards: readonly Card[]): Slot[] {
  const held = groupByRank(cards);
  const slots = melds.map((meld): Slot => {
    const added = held.get(meld.rank) ?? [];
    return {
      rank: meld.rank,
      cards: added,
      size: meld.cards.length + added.length,
      wildCapacity: getWildCapacity(meld),
    };
  });
  for (const [rank, added] of held) {
    if (!findMeld(melds, rank))
      slots.push({ rank, cards: added, size: added.length, wildCapacity: rank === "3" ? 0 : MAX_WILDS });
  }
  return slots;
}

/**
 * Returns groups that meld all of `cards` and maximize the canasta count, or undefined if some card can't be melded.
 */
export function meldEverything(melds: readonly Meld[], cards: readonly Card[]): Meld[] | undefined {
  const slots = createSlots(melds, cards);
  const wilds = cards.filter(isWild);
  const addWilds = (slot: Slot, count: number): boolean => {
    if (count > Math.min(slot.wildCapacity, wilds.length)) return false;
    slot.cards.push(...wilds.splice(0, count));
    slot.size += count;
    slot.wildCapacity -= count;
    return true;
  };
  for (const slot of slots) {
    if (slot.size < MIN_MELD_SIZE && (slot.size < 2 || !addWilds(slot, 1))) return undefined;
  }
  slots.sort((a, b) => b.size - a.size);
  for (const slot of slots) if (slot.size < CANASTA_SIZE) addWilds(slot, CANASTA_SIZE - slot.size);
  // Spare wild cards go to a natural canasta only if no other slot has capacity.
  const isNaturalCanasta = (slot: Slot): number => Number(slot.size >= CANASTA_SIZE && slot.wildCapacity === MAX_WILDS);
  slots.sort((a, b) => isNaturalCanasta(a) - isNaturalCanasta(b));
  for (const slot of slots) addWilds(slot, Math.min(slot.wildCapacity, wilds.length));
  if (wilds.length > 0) return undefined;
  return slots.filter((slot) => slot.cards.length > 0).map(({ rank, cards }) => ({ rank, cards }));
}

/** Returns `hand`, and `hand` minus each distinct card: the card sets that going out may have to meld. */
export function getHandsAfterDiscard(hand: readonly Card[]): (readonly Card[])[] {
  return [hand, ...getDistinctCards(hand).map((card) => removeCards(hand, [card]))];
}

/**
 * Returns the highest-scoring groups that go out with at most one card left; `[]` if a discard suffices. Rule 19 waives
 * the minimum, and any sequence of melds equals one move, so only single moves are searched.
 */
export function findGreedyWayOut(rules: RuleSet, melds: readonly Meld[], hand: readonly Card[]): Meld[] | undefined {
  const singleCount = countWhere(
    [...groupByRank(hand)],
    ([rank, cards]) => cards.length === 1 && !findMeld(melds, rank),
  );
  if (singleCount > 1) return undefined;
  let best: { groups: Meld[]; score: number } | undefined;
  for (const cards of getHandsAfterDiscard(hand)) {
    const groups = meldEverything(melds, cards);
    if (!groups) continue;
    const after = joinMelds(melds, groups);
    if (rules.goingOut.missing(after).canastas > 0) continue;
    const score = sumMeldPoints(groups) + sumBy(after, rules.scoring.bonus);
    if (!best || score > best.score) best = { groups, score };
  }
  return best?.groups;
}
