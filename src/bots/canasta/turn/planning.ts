import {
  CANASTA_SIZE,
  type Card,
  checkAction,
  checkGroups,
  filterByRank,
  filterWilds,
  type Group,
  getMeldCards,
  getMinCardsToKeep,
  groupByRank,
  isCanasta,
  joinMelds,
  MAX_WILDS,
  type Meld,
  MIN_MELD_SIZE,
  placeGroups,
  removeCards,
} from "../../../engine/canasta/rules/index.ts";
import type { Rank } from "../../../engine/cards/faces.ts";
import type { Position } from "../position.ts";
import type { Plan, Policy, Step } from "./policy.ts";

function createPlan({ view, options, ownSide }: Position, groups: readonly Group[]): Plan {
  return {
    groups,
    hand: removeCards(view.hand, getMeldCards(groups)),
    melds: placeGroups(ownSide.melds, groups, options).melds,
  };
}

/** Returns the last of `melds` with `rank`, unless it is closed. */
export function findOpenMeld({ rules }: Position, melds: readonly Meld[], rank: Rank): Meld | undefined {
  const meld = melds.findLast((each) => each.rank === rank);
  return meld && (rules.melds.grow || !isCanasta(meld)) ? meld : undefined;
}

/** Builds the step of `kind` for `rank`, if the hand has the cards. Rank "2" is a meld of wild cards only. */
function buildStep(position: Position, { hand, melds }: Plan, kind: Step["kind"], rank: Rank): Step | undefined {
  const target = findOpenMeld(position, melds, rank);
  const unfinished = target && !isCanasta(target) ? target : undefined;
  const own = rank === "2" ? filterWilds(hand) : filterByRank(hand, rank);
  const wilds = rank === "2" || kind === "add" || kind === "start" ? [] : filterWilds(hand);
  const createStep = (naturals: number, helpers: number): Step | undefined =>
    naturals <= own.length && helpers <= Math.min(wilds.length, MAX_WILDS)
      ? {
          kind,
          rank,
          target: kind === "add" || kind === "wild" ? target : unfinished,
          cards: [...own.slice(0, naturals), ...wilds.slice(0, helpers)],
        }
      : undefined;
  const isFree = !target || (!unfinished && position.rules.melds.repeat);
  switch (kind) {
    case "finish": {
      const missing = CANASTA_SIZE - (unfinished?.cards.length ?? 0);
      const naturals = Math.min(own.length, missing);
      return unfinished || isFree ? createStep(naturals, missing - naturals) : undefined;
    }
    case "add":
      return target && createStep(1, 0);
    case "start":
      return isFree
        ? createStep(rank === "2" ? Math.max(MIN_MELD_SIZE, Math.min(own.length, CANASTA_SIZE)) : MIN_MELD_SIZE, 0)
        : undefined;
    case "pair":
      return isFree && own.length === 2 ? createStep(2, 1) : undefined;
    case "wild":
      return target && target.cards.length !== CANASTA_SIZE - 1 ? createStep(0, 1) : undefined;
  }
}

/** Returns the groups of `plan` plus the step, if they are legal and don't go out. */
function withStep({ view, options, ownSide }: Position, plan: Plan, { rank, cards }: Step): Group[] | undefined {
  if (plan.hand.length - cards.length < getMinCardsToKeep(view)) return undefined;
  const melds = joinMelds(plan.groups, [{ rank, cards }]);
  const refusal =
    ownSide.melds.length > 0 ? checkGroups(view, options, melds) : checkAction(view, options, { type: "meld", melds });
  return refusal ? undefined : melds;
}

/** Returns the meldable ranks, closest to a canasta first. */
function getMeldableRanks(position: Position, { hand, melds }: Plan): Rank[] {
  const held = groupByRank(hand);
  const ranks = new Set([
    ...melds.map(({ rank }) => rank),
    ...[...held].flatMap(([rank, { length }]) => (length > 1 ? [rank] : [])),
  ]);
  if (position.rules.melds.wild) ranks.add("2");
  ranks.delete("3");
  const getSize = (rank: Rank): number =>
    (findOpenMeld(position, melds, rank)?.cards.length ?? 0) + (held.get(rank)?.length ?? 0);
  return [...ranks]
    .map((rank) => ({ rank, size: getSize(rank) }))
    .sort((a, b) => b.size - a.size)
    .map(({ rank }) => rank);
}

const STEP_ORDER = ["finish", "start", "add", "pair", "wild"] as const;

/** Extends `opening` greedily with each step that `policy` prefers. */
export function planMelds(position: Position, policy: Pick<Policy, "lay">, opening: readonly Group[] = []): Plan {
  let plan = createPlan(position, opening);
  const ranks = getMeldableRanks(position, plan);
  for (const kind of STEP_ORDER) {
    for (const rank of ranks) {
      for (let step = buildStep(position, plan, kind, rank); step; step = buildStep(position, plan, kind, rank)) {
        const groups = withStep(position, plan, step);
        if (!groups || policy.lay(plan, step) <= 0) break;
        plan = createPlan(position, groups);
      }
    }
  }
  return plan;
}

/** Counts the cards in `hand` that fit none of `melds` and are too few to start one. */
export function countStrays(position: Position, hand: readonly Card[], melds: readonly Meld[]): number {
  let strays = 0;
  for (const [rank, { length }] of groupByRank(hand)) {
    if (rank === "3" || (length < MIN_MELD_SIZE && !findOpenMeld(position, melds, rank))) strays += length;
  }
  return strays;
}

/** Returns the meld that results from the step. */
export function getMeldAfter({ rank, cards, target }: Step): Meld {
  return { rank, cards: [...(target?.cards ?? []), ...cards] };
}
