import { createFace } from "../../cards/faces.ts";
import type { Card } from "./cards.ts";
import { CANASTA_SIZE, canAddToMeld, findMeld } from "./melds.ts";
import type { CanastaOptions } from "./options.ts";
import { refuse, type ValidationResult } from "./refusals.ts";
import { getRuleSet } from "./sets/index.ts";
import { getOwnSide, getTable, isOnHand } from "./table.ts";
import type { CanastaView, Group, Meld } from "./types.ts";

/** Whether any seat of the viewer's side has not picked up its foot. */
function isWaitingForFoot(view: CanastaView): boolean {
  return getOwnSide(view).seats.some((seat) => isOnHand(view, seat));
}

/** Rule 25, H14 and A16: checks that the viewer's side can go out with `melds`. */
export function checkCanGoOut(view: CanastaView, options: CanastaOptions, melds: readonly Meld[]): ValidationResult {
  return (
    getRuleSet(options).goingOut.check(melds) ?? (isWaitingForFoot(view) ? refuse("partner-on-hand", {}) : undefined)
  );
}

/**
 * Rules 15, 26 and 29, H12 and A16: checks a move that results in the melds `after` and `remainingCount` cards in hand.
 */
export function checkCardsLeft(
  view: CanastaView,
  options: CanastaOptions,
  after: readonly Meld[],
  remainingCount: number,
): ValidationResult {
  if (remainingCount >= 2) return findMeld(after, "3") ? refuse("black-threes-early", {}) : undefined;
  if (isOnHand(view)) return undefined;
  if (view.answer === false) return refuse("partner-said-no", {});
  const lacksDiscard = remainingCount === 0 && getRuleSet(options).goingOut.needsDiscard;
  return checkCanGoOut(view, options, after) ?? (lacksDiscard ? refuse("must-keep-discard", {}) : undefined);
}

/** Rule 27: whether `pile.beneath` would complete the last canasta that the side needs, given the melds `after`. */
export function isCompletedByPileCard(view: CanastaView, options: CanastaOptions, after: readonly Meld[]): boolean {
  const { beneath } = view.pile;
  if (!beneath || findMeld(after, "3") || getRuleSet(options).goingOut.missing(after).canastas > 1) return false;
  return after.some((meld) => meld.cards.length === CANASTA_SIZE - 1 && canAddToMeld(meld, createFace(beneath, "S")));
}

/**
 * Returns the highest-scoring groups that go out, leaving at most one card; `[]` if a discard suffices. Any sequence of
 * melds is equivalent to one move, so only single moves are searched.
 */
export function findWayOut(
  view: CanastaView,
  options: CanastaOptions,
  melds: readonly Meld[] = getOwnSide(view).melds,
  hand: readonly Card[] = view.hand,
): readonly Group[] | undefined {
  if (isWaitingForFoot(view)) return undefined;
  const rules = getRuleSet(options);
  return rules.search.wayOut(rules, { ...getTable(view), ours: melds }, hand);
}
