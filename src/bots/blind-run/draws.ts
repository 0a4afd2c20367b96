import { type Card, hasSuit, MAX_SELECTION, RANK_ORDER, type Rules } from "../../engine/blind-run/rules/index.ts";
import { SUITS } from "../../engine/cards/faces.ts";
import { at, range } from "../../engine/lists.ts";
import { getRankOrder } from "./cards.ts";
import { getStraightWindows, groupByRank, hasRankOrder } from "./plays.ts";

/** A hand that needs `keep` plus any `missing` of the `outs`. */
export interface Draw {
  readonly keep: readonly Card[];
  readonly outs: readonly Card[];
  readonly missing: number;
}

const MAX_MISSING = 3;

function findFlushDraws(cards: readonly Card[], unseen: readonly Card[], rules: Rules): Draw[] {
  return SUITS.map((suit) => {
    const keep = cards.filter((card) => hasSuit(card, suit, rules));
    return { keep, outs: unseen.filter((card) => hasSuit(card, suit, rules)), missing: rules.runLength - keep.length };
  });
}

function findSetDraws(cards: readonly Card[], unseen: readonly Card[]): Draw[] {
  const groups = groupByRank(cards).sort((a, b) => b.length - a.length);
  const createOneCardDraw = (keep: readonly Card[], neededRanks: readonly Card[]): Draw => ({
    keep,
    outs: neededRanks.flatMap((card) => unseen.filter((other) => getRankOrder(other) === getRankOrder(card))),
    missing: 1,
  });
  const [first, second] = groups;
  if (!first) return [];
  const draws = groups.slice(0, 2).map((group) => createOneCardDraw(group, group.slice(0, 1)));
  if (!second || first.length === 1) return draws;
  // If `second` is a single card, a newly drawn pair also completes the hand; approximate that by one more rank's outs.
  const neededRanks = second.length === 1 ? [second, groups[2] ?? []] : [first, second];
  return [
    ...draws,
    createOneCardDraw(
      [...first, ...second],
      neededRanks.flatMap((group) => group.slice(0, 1)),
    ),
  ];
}

/** Returns straights that lack one card. Those that keep the same cards merge into one open-ended draw. */
function findStraightDraws(cards: readonly Card[], unseen: readonly Card[], rules: Rules): Draw[] {
  const byHeight = range(RANK_ORDER.A + 1).map((height) => cards.find((card) => hasRankOrder(card, height)));
  const draws = new Map<string, Draw>();
  for (const window of getStraightWindows(rules)) {
    const gaps = window.filter((height) => !byHeight[height]);
    if (gaps.length !== 1) continue;
    const keep = window.flatMap((height) => byHeight[height] ?? []);
    const key = keep.map(({ id }) => id).join();
    const outs = unseen.filter((card) => hasRankOrder(card, at(gaps, 0)));
    draws.set(key, { keep, outs: [...outs, ...(draws.get(key)?.outs ?? [])], missing: 1 });
  }
  return [...draws.values()];
}

/** `cards` are the face-up cards, best first. */
export function findDraws(cards: readonly Card[], unseen: readonly Card[], rules: Rules): Draw[] {
  return [
    ...findFlushDraws(cards, unseen, rules),
    ...findSetDraws(cards, unseen),
    ...findStraightDraws(cards, unseen, rules),
  ].filter(
    ({ keep, outs, missing }) =>
      missing > 0 && missing <= Math.min(outs.length, MAX_MISSING) && keep.length + missing <= MAX_SELECTION,
  );
}

function countCombinations(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways *= Math.max(0, from - taken) / (taken + 1);
  return ways;
}

/**
 * Returns the probability of drawing `missing` of `outs` from `pile` cards, redrawing `freeSlots` cards up to `tries`
 * times.
 */
export function getDrawProbability(
  missing: number,
  outs: number,
  pile: number,
  freeSlots: number,
  tries: number,
): number {
  const drawn = Math.min(freeSlots, MAX_SELECTION, pile);
  if (tries === 0 || drawn <= 0) return 0;
  let chance = 1;
  for (let hits = 0; hits < missing && hits <= drawn; hits++) {
    const exactly =
      (countCombinations(outs, hits) * countCombinations(pile - outs, drawn - hits)) / countCombinations(pile, drawn);
    if (exactly > 0)
      chance -=
        exactly * (1 - getDrawProbability(missing - hits, outs - hits, pile - drawn, freeSlots - hits, tries - 1));
  }
  return chance;
}
