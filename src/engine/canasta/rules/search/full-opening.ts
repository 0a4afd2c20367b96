import type { Rank } from "../../../cards/faces.ts";
import { range } from "../../../lists.ts";
import { type Card, filterWilds, getCardRank, getCardValue, getRankValue, groupByRank, sumPoints } from "../cards.ts";
import { CANASTA_SIZE } from "../melds.ts";
import type { OpeningQuery, RuleSet, Table } from "../rule-set.ts";
import type { Group } from "../types.ts";
import { findBestPlans, getLayings, substituteWilds } from "./layings.ts";

interface Plan {
  readonly groups: readonly Group[];
  readonly cards: number;
  readonly wilds: number;
  /** Points of the natural cards only. */
  readonly points: number;
  readonly anchored: boolean;
  readonly waived: boolean;
}

const EMPTY_PLAN: Plan = { groups: [], cards: 0, wilds: 0, points: 0, anchored: false, waived: false };

/** Returns one single-group plan for each legal way to meld a subset of `held`. */
function getRankPlans(
  rules: RuleSet,
  table: Table,
  rank: Rank,
  held: readonly Card[],
  wilds: number,
  top?: Card,
): Plan[] {
  const counts = range(held.length + 1).filter((count) => count >= 2 || (count === 0 && !top));
  return counts.flatMap((count) =>
    getLayings(rules, table, rank, held.slice(0, count), count > 0 || rank === "2" ? wilds : 0, top).map(
      ({ group, wilds: used }) => ({
        groups: [group],
        cards: group.cards.length,
        wilds: used,
        points: count * getRankValue(rank),
        anchored: rules.opening.anchors?.(group) ?? group.cards.length > 0,
        waived: rules.opening.waives?.(group) ?? false,
      }),
    ),
  );
}

/** Returns the cheapest `count` consecutive cards of `wilds` (in ascending value) that sum to at least `need`. */
function findCheapestWilds(wilds: readonly Card[], count: number, need: number): Card[] | undefined {
  return range(wilds.length - count + 1)
    .map((from) => wilds.slice(from, from + count))
    .find((chosen) => sumPoints(chosen) >= need);
}

/** Returns the opening that minimizes wild cards, then total cards. */
export function searchOpening(
  rules: RuleSet,
  table: Table,
  { hand, need, keep, top }: OpeningQuery,
): Group[] | undefined {
  const wilds = filterWilds(hand);
  const topRank = top && getCardRank(top);
  const sets = [...groupByRank(hand)].filter(([rank, cards]) => rank !== "3" && cards.length >= 2);
  if (top && !sets.some(([rank]) => rank === topRank)) return undefined;
  const requiredPoints = need - (top && rules.opening.topCounts ? getCardValue(top) : 0);
  const maxPoints = sumPoints([...sets.flatMap(([, cards]) => cards), ...wilds]);
  if (
    maxPoints < requiredPoints &&
    [...sets.map(([, cards]) => cards), wilds].every(({ length }) => length < CANASTA_SIZE)
  )
    return undefined;
  const choices = [...sets, ["2", []] as const].map(([rank, cards]) =>
    getRankPlans(rules, table, rank, cards, wilds.length, rank === topRank ? top : undefined),
  );
  const plans = findBestPlans(
    EMPTY_PLAN,
    choices,
    (plan, more) =>
      plan.wilds + more.wilds > wilds.length || plan.cards + more.cards > hand.length - keep
        ? undefined
        : {
            groups: [...plan.groups, ...more.groups],
            cards: plan.cards + more.cards,
            wilds: plan.wilds + more.wilds,
            points: plan.points + more.points,
            anchored: plan.anchored || more.anchored,
            waived: plan.waived || more.waived,
          },
    (plan) => ((plan.cards * (wilds.length + 1) + plan.wilds) * 2 + Number(plan.anchored)) * 2 + Number(plan.waived),
    (plan) => plan.points,
  );
  for (const plan of plans.sort((a, b) => a.wilds - b.wilds || a.cards - b.cards)) {
    const chosen =
      plan.anchored && findCheapestWilds(wilds, plan.wilds, plan.waived ? 0 : requiredPoints - plan.points);
    if (chosen) return substituteWilds(plan.groups, chosen);
  }
  return undefined;
}
