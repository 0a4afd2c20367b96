import type { Rank } from "../../../cards/faces.ts";
import { countWhere, sumBy } from "../../../lists.ts";
import { type Card, filterWilds, getCardRank, getRankValue, groupByRank } from "../cards.ts";
import { countCanastasOfKind, findMeld } from "../melds.ts";
import type { RuleSet, Table } from "../rule-set.ts";
import type { Group, Meld } from "../types.ts";
import { findBestPlans, getLayings, substituteWilds } from "./layings.ts";

interface Plan {
  readonly groups: readonly Group[];
  readonly melds: readonly Meld[];
  readonly wilds: number;
  /** Number of naturals and threes left in hand. */
  readonly remainingCount: number;
  /** Canasta counts, packed one byte per kind. */
  readonly kinds: number;
  /** Canasta bonuses minus the value of the cards left in hand. */
  readonly score: number;
}

const EMPTY_PLAN: Plan = { groups: [], melds: [], wilds: 0, remainingCount: 0, kinds: 0, score: 0 };

/** Returns one single-group plan for each legal way to meld all of `held`, or all but one card. */
function getRankPlans(
  rules: RuleSet,
  table: Table,
  rank: Rank,
  held: readonly Card[],
  wilds: number,
  top?: Card,
): Plan[] {
  return [0, 1]
    .filter((remainingCount) => held.length - remainingCount >= (top ? 2 : 0))
    .flatMap((remainingCount) =>
      getLayings(rules, table, rank, held.slice(remainingCount), wilds, top)
        .filter(({ melds }) => !melds.some((meld) => rules.goingOut.isBlockedBy?.(meld)))
        .map(({ group, melds, wilds: used }) => ({
          groups: [group],
          melds,
          wilds: used,
          remainingCount,
          kinds:
            (countCanastasOfKind(melds, "natural") * 256 + countCanastasOfKind(melds, "mixed")) * 256 +
            countCanastasOfKind(melds, "wild"),
          score: sumBy(melds, rules.scoring.bonus) - remainingCount * getRankValue(rank),
        })),
    );
}

/**
 * Returns the group lists that allow going out with `minRemaining` or one card in hand, best first. With `top`, they
 * are takes.
 */
export function searchWaysOut(
  rules: RuleSet,
  table: Table,
  hand: readonly Card[],
  minRemaining: number,
  top?: Card,
): Group[][] {
  const held = groupByRank(hand);
  if (countWhere([...held], ([rank, cards]) => cards.length === 1 && !findMeld(table.ours, rank)) > 1) return [];
  const wilds = filterWilds(hand);
  const topRank = top && getCardRank(top);
  const ranks = new Set<Rank>([...held.keys(), ...table.ours.map(({ rank }) => rank), topRank ?? "2", "2"]);
  const plans = findBestPlans(
    EMPTY_PLAN,
    [...ranks].map((rank) =>
      getRankPlans(rules, table, rank, held.get(rank) ?? [], wilds.length, rank === topRank ? top : undefined),
    ),
    (plan, more) =>
      plan.wilds + more.wilds > wilds.length || plan.remainingCount + more.remainingCount > 1
        ? undefined
        : {
            groups: [...plan.groups, ...more.groups],
            melds: [...plan.melds, ...more.melds],
            wilds: plan.wilds + more.wilds,
            remainingCount: plan.remainingCount + more.remainingCount,
            kinds: plan.kinds + more.kinds,
            score: plan.score + more.score,
          },
    (plan) => (plan.kinds * (wilds.length + 1) + plan.wilds) * 2 + plan.remainingCount,
    (plan) => plan.score,
  );
  const countSpareWilds = (plan: Plan): number => wilds.length - plan.wilds;
  const getPlanValue = (plan: Plan): number => plan.score - countSpareWilds(plan) * getRankValue("2");
  return plans
    .filter(
      (plan) =>
        [minRemaining, 1].includes(plan.remainingCount + countSpareWilds(plan)) && !rules.goingOut.check(plan.melds),
    )
    .sort((a, b) => getPlanValue(b) - getPlanValue(a))
    .map((plan) => substituteWilds(plan.groups, wilds.slice(countSpareWilds(plan))));
}
