import { type Card, filterByRank, getCardRank, isThree, sumPoints } from "./cards.ts";
import { checkAction } from "./check.ts";
import { sumMeldPoints } from "./melds.ts";
import type { CanastaOptions } from "./options.ts";
import { proposeOpening, proposeTake } from "./proposals.ts";
import { refuse, type ValidationResult } from "./refusals.ts";
import { getRuleSet } from "./sets/index.ts";
import { countThreesToLay, getBlockCause, getOwnSide, getTable } from "./table.ts";
import type { CanastaView, Group } from "./types.ts";

// When no selection is legal, the reported refusal is that of the best attempt: one that forms legal melds and, if
// possible, reaches the minimum, regardless of the cards left in hand.

/** Returns an opening that reaches the minimum, or else the highest-scoring one. */
function findClosestOpening(view: CanastaView, options: CanastaOptions, top?: Card): readonly Group[] | undefined {
  const rules = getRuleSet(options);
  const findOpeningFor = (need: number): readonly Group[] | undefined =>
    rules.search.opening(rules, getTable(view), { hand: view.hand, need, keep: 0, top });
  const sufficient = findOpeningFor(getOwnSide(view).minimum);
  if (sufficient) return sufficient;
  const extra = top && rules.opening.topCounts ? sumPoints([top]) : 0;
  let best: readonly Group[] | undefined;
  for (let higher = findOpeningFor(0); higher; higher = findOpeningFor(sumMeldPoints(higher) + extra + 1))
    best = higher;
  return best;
}

function findClosestTake(view: CanastaView, options: CanastaOptions, top: Card): readonly Group[] | undefined {
  const rules = getRuleSet(options);
  const table = getTable(view);
  return table.ours.length > 0
    ? [...rules.search.takes(rules, table, view, top)][0]
    : findClosestOpening(view, options, top);
}

/** A2: reports `threes-first` only if `validate` passes on the hand without its threes. */
function validateWithoutThrees(view: CanastaView, validate: (view: CanastaView) => ValidationResult): ValidationResult {
  return validate({ ...view, hand: view.hand.filter((card) => !isThree(card)) }) ?? refuse("threes-first", {});
}

/** Returns the refusal if no selection of cards can take the pile, or undefined. */
export function whyNoTake(view: CanastaView, options: CanastaOptions): ValidationResult {
  if (proposeTake(view, options)) return undefined;
  if (countThreesToLay(view, options) > 0) return validateWithoutThrees(view, (rest) => whyNoTake(rest, options));
  const checkTakeWith = (melds: readonly Group[]): ValidationResult =>
    checkAction(view, options, { type: "takePile", melds });
  const { top } = view.pile;
  if (!top || getBlockCause(view)) return checkTakeWith([]);
  const closest = findClosestTake(view, options, top);
  if (closest) return checkTakeWith(closest);
  const rank = getCardRank(top);
  const pair = filterByRank(view.hand, rank).slice(0, 2);
  const refusal = checkTakeWith(pair.length === 2 ? [{ rank, cards: pair }] : []);
  return refusal?.code === "below-minimum" ? refuse("opening-needs-naturals", { move: "takePile" }) : refusal;
}

/** Returns the refusal if the viewer can't open without going out; undefined if it can, or the side is open. */
export function whyNoOpening(view: CanastaView, options: CanastaOptions): ValidationResult {
  const { melds, minimum } = getOwnSide(view);
  if (melds.length > 0 || proposeOpening(view, options)) return undefined;
  if (countThreesToLay(view, options) > 0) return validateWithoutThrees(view, (rest) => whyNoOpening(rest, options));
  const closest = findClosestOpening(view, options);
  if (closest) return checkAction(view, options, { type: "meld", melds: closest });
  return getRuleSet(options).opening.anchors
    ? refuse("opening-needs-naturals", { move: "meld" })
    : refuse("below-minimum", { need: minimum, have: 0 });
}
