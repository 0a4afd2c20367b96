import { JOKER, type Rank } from "../../../cards/faces.ts";
import { at, countWhere, range } from "../../../lists.ts";
import { type Card, isWild } from "../cards.ts";
import { CANASTA_SIZE, isCanasta } from "../melds.ts";
import { applyGroups, checkPlaced } from "../placing.ts";
import type { RuleSet, Table } from "../rule-set.ts";
import type { Group, Meld } from "../types.ts";

/** Placeholder that `substituteWilds` replaces with a real wild card. */
const WILD_PLACEHOLDER: Card = "2S";
/** Upper bound over all variants. */
const MAX_WILDS_PER_MELD = 3;

/** One legal way to meld hand cards of one rank. */
export interface Laying {
  readonly group: Group;
  readonly wilds: number;
  /** The side's melds of that rank afterwards. */
  readonly melds: readonly Meld[];
}

/**
 * Yields each ordering of `naturals` and up to `wilds` wild cards that fills successive melds differently. `capacity`
 * is the first meld's.
 */
function* generateOrderings(naturals: readonly Card[], wilds: number, capacity: number): Generator<Card[]> {
  for (let used = 0; used <= Math.min(wilds, capacity, MAX_WILDS_PER_MELD); used++) {
    const here = [...naturals.slice(0, capacity - used), ...range(used).map(() => WILD_PLACEHOLDER)];
    const rest = naturals.slice(capacity - used);
    if (rest.length === 0) yield here;
    else for (const later of generateOrderings(rest, wilds - used, CANASTA_SIZE)) yield [...here, ...later];
  }
}

/**
 * Returns every legal way to meld all of `naturals`, after `top` if set, with up to `wilds` wild cards. For `rank` "2",
 * returns melds of wild cards only.
 */
export function getLayings(
  rules: RuleSet,
  table: Table,
  rank: Rank,
  naturals: readonly Card[],
  wilds: number,
  top?: Card,
): Laying[] {
  const first = top ? [top] : [];
  const open = table.ours.find((meld) => meld.rank === rank && !isCanasta(meld));
  const capacity = CANASTA_SIZE - (((open?.cards.length ?? 0) + first.length) % CANASTA_SIZE);
  const orderings =
    rank === "2"
      ? range(wilds + 1).map((count) => range(count).map(() => WILD_PLACEHOLDER))
      : generateOrderings(naturals, wilds, rules.melds.repeat ? capacity : Infinity);
  const layings: Laying[] = [];
  for (const cards of orderings) {
    const { melds } = applyGroups(rules, table.ours, [{ rank, cards: [...first, ...cards] }]);
    // `wild-meld-first` depends on the other ranks of the move, so it is checked on the whole move.
    const refusal = checkPlaced(rules, table, melds);
    if (refusal && refusal.code !== "wild-meld-first") continue;
    layings.push({
      group: { rank, cards },
      wilds: countWhere(cards, isWild),
      melds: melds.filter((meld) => meld.rank === rank),
    });
  }
  return layings;
}

/** Returns the non-empty `groups` with placeholders replaced by `wilds`. Jokers go to natural melds first. */
export function substituteWilds(groups: readonly Group[], wilds: readonly Card[]): Group[] {
  const spare = wilds.toSorted((a, b) => Number(b === JOKER) - Number(a === JOKER));
  let used = 0;
  return groups
    .filter(({ cards }) => cards.length > 0)
    .sort((a, b) => Number(a.rank === "2") - Number(b.rank === "2"))
    .map(({ rank, cards }) => ({ rank, cards: cards.map((card) => (isWild(card) ? at(spare, used++) : card)) }));
}

/**
 * Dynamic programming over ranks: extends each plan by each of `choices`, keeping the plan with the highest `getValue`
 * for each `getKey`.
 */
export function findBestPlans<Plan, Choice>(
  start: Plan,
  choices: readonly (readonly Choice[])[],
  extend: (plan: Plan, choice: Choice) => Plan | undefined,
  getKey: (plan: Plan) => number,
  getValue: (plan: Plan) => number,
): Plan[] {
  let plans = [start];
  for (const ofRank of choices) {
    const best = new Map<number, Plan>();
    for (const plan of plans) {
      for (const choice of ofRank) {
        const next = extend(plan, choice);
        if (!next) continue;
        const key = getKey(next);
        const existing = best.get(key);
        if (!existing || getValue(next) > getValue(existing)) best.set(key, next);
      }
    }
    plans = [...best.values()];
  }
  return plans;
}
