import type { Rank } from "../../../cards/faces.ts";
import { CANASTA_SIZE, countWilds, findMeld, isCanasta, MIN_MELD_SIZE } from "../melds.ts";
import { refuse, type ValidationResult } from "../refusals.ts";
import type { MeldChange, Table } from "../rule-set.ts";
import type { Meld } from "../types.ts";

const MAX_WILDS = 2;
const NATURALS_BESIDE_A_WILD = 5;

/** A6: sevens, aces with no wild card, and wild cards alone. */
export function isSpecialMeld(meld: Meld): boolean {
  return meld.rank === "7" || meld.rank === "2" || (meld.rank === "A" && countWilds(meld) === 0);
}

export function isUnfinishedSpecial(meld: Meld): boolean {
  return isSpecialMeld(meld) && !isCanasta(meld);
}

/** A8. */
export function isDead(rank: Rank, melds: readonly Meld[]): boolean {
  return rank !== "2" && melds.some((meld) => meld.rank === rank && isCanasta(meld));
}

/** Returns the number of wild cards that the change adds to a meld of naturals. */
function countAddedWilds({ before, after }: MeldChange): number {
  return after.rank === "2" ? 0 : countWilds(after) - (before ? countWilds(before) : 0);
}

/** A5 and A6. */
function checkWildsAdded(change: MeldChange, opening: boolean, ruleOfFive: boolean): ValidationResult {
  const { before, after } = change;
  const { rank } = after;
  const wilds = countWilds(after);
  const naturals = after.cards.length - wilds;
  if (rank === "7") return refuse("no-wild-sevens", {});
  if (!opening && rank === "A" && (!before || isSpecialMeld(before))) return refuse("no-wild-aces", {});
  if (wilds > MAX_WILDS) return refuse("two-wilds-at-most", { rank, have: wilds });
  if (!opening && ruleOfFive && naturals < NATURALS_BESIDE_A_WILD)
    return refuse("rule-of-five", { rank, have: naturals });
  return undefined;
}

/** A2 and A4 to A8. */
export function checkMeld(change: MeldChange, { ours, theirs }: Table, ruleOfFive: boolean): ValidationResult {
  const { rank, cards } = change.after;
  const naturals = cards.length - countWilds(change.after);
  if (rank === "3") return refuse("threes-not-melded", {});
  if (isDead(rank, ours) || isDead(rank, theirs)) return refuse("rank-dead", { rank });
  const refusal = countAddedWilds(change) > 0 && checkWildsAdded(change, ours.length === 0, ruleOfFive);
  if (refusal) return refusal;
  if (cards.length < MIN_MELD_SIZE) return refuse("meld-too-short", { rank, have: cards.length });
  if (cards.length > CANASTA_SIZE) return refuse("meld-too-long", { rank, have: cards.length });
  return rank === "2" || naturals >= 2 ? undefined : refuse("too-few-naturals", { rank, have: naturals });
}

/** A7. A move that completes the wild meld may add its remaining wild cards to other melds. */
export function checkWildsElsewhere(changes: readonly MeldChange[], { ours }: Table): ValidationResult {
  const existing = findMeld(ours, "2");
  const wildMeld = existing && (changes.find(({ before }) => before === existing)?.after ?? existing);
  if (!wildMeld || isCanasta(wildMeld)) return undefined;
  return changes.some((change) => countAddedWilds(change) > 0) ? refuse("wild-meld-first", {}) : undefined;
}
