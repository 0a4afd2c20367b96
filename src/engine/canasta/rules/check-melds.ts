import { countWhere } from "../../lists.ts";
import { type Card, filterByRank, getCardRank, removeCards } from "./cards.ts";
import { checkCardsLeft, findWayOut, isCompletedByPileCard } from "./check-out.ts";
import { addTopCard, findMeld, getMeldCards, joinMelds } from "./melds.ts";
import type { CanastaOptions } from "./options.ts";
import { checkPlaced } from "./placing.ts";
import { refuse, type ValidationResult } from "./refusals.ts";
import { getRuleSet } from "./sets/index.ts";
import {
  countThreesToLay,
  getBlockCause,
  getFreezeCause,
  getOwnSide,
  getPickupCount,
  getTable,
  isOneOnOne,
  placeGroups,
  sumStagedPoints,
} from "./table.ts";
import type { CanastaView, Group, Meld } from "./types.ts";

/** Rule 8. */
export function checkHeld(hand: readonly Card[], named: readonly Card[]): ValidationResult {
  for (const card of named) {
    const need = countWhere(named, (other) => other === card);
    const have = countWhere(hand, (other) => other === card);
    if (need > have) return refuse("card-not-held", { card, need, have });
  }
  return undefined;
}

/** A2. */
export function checkThreesLaid(view: CanastaView, options: CanastaOptions, allowedCount = 0): ValidationResult {
  return countThreesToLay(view, options) > allowedCount ? refuse("threes-first", {}) : undefined;
}

/** Rule 13. `after` is the side's melds with `groups` applied. */
function checkJoined(
  view: CanastaView,
  options: CanastaOptions,
  groups: readonly Group[],
  after: readonly Meld[],
): ValidationResult {
  const table = getTable(view);
  const mismatched = groups.find(({ rank, meld }) => meld !== undefined && (table.ours[meld]?.rank ?? rank) !== rank);
  return mismatched ? refuse("wrong-meld", { rank: mismatched.rank }) : checkPlaced(getRuleSet(options), table, after);
}

/** Checks that `groups` form legal melds, ignoring the opening minimum and the cards left in hand. */
export function checkGroups(
  view: CanastaView,
  options: CanastaOptions,
  groups: readonly Group[],
  move: "meld" | "takePile" = "meld",
): ValidationResult {
  const laid = move === "takePile" && view.pile.top ? addTopCard(groups, view.pile.top) : groups;
  return checkJoined(view, options, laid, placeGroups(getOwnSide(view).melds, laid, options).melds);
}

/** Rules 16 to 18, H9, A9 and A10. */
function checkOpening(
  view: CanastaView,
  options: CanastaOptions,
  groups: readonly Group[],
  move: "meld" | "takePile",
): ValidationResult {
  if (getOwnSide(view).melds.length > 0) return undefined;
  const { need, have } = sumStagedPoints(view, options, groups, move);
  if (have < need) return refuse("below-minimum", { need, have });
  const { anchors } = getRuleSet(options).opening;
  return anchors && !joinMelds([], groups).some(anchors) ? refuse("opening-needs-naturals", { move }) : undefined;
}

export function checkMeldMove(view: CanastaView, options: CanastaOptions, groups: readonly Group[]): ValidationResult {
  if (groups.length === 0 || groups.some(({ cards }) => cards.length === 0)) return refuse("empty-meld", {});
  const { opening, goingOut } = getRuleSet(options);
  const named = getMeldCards(groups);
  const after = placeGroups(getOwnSide(view).melds, groups, options).melds;
  const remainingCount = view.hand.length - named.length;
  // Rule 19. An unopened side has drawn from the stock, because a take would have opened it.
  const waived = opening.waivedGoingOut && remainingCount <= 1 && goingOut.missing(after).canastas === 0;
  const refusal =
    checkHeld(view.hand, named) ??
    checkJoined(view, options, groups, after) ??
    checkThreesLaid(view, options) ??
    (waived ? undefined : checkOpening(view, options, groups, "meld")) ??
    checkCardsLeft(view, options, after, remainingCount);
  if (refusal || !view.answer) return refusal;
  return findWayOut(view, options, after, removeCards(view.hand, named)) ? undefined : refuse("spoils-way-out", {});
}

/** A4 and A8: returns the refusal that would remain for any hand, even with a natural pair for `top`. */
function checkPairWouldFit(view: CanastaView, options: CanastaOptions, top: Card): ValidationResult {
  const refusal = checkGroups(view, options, [{ rank: getCardRank(top), cards: [top, top] }], "takePile");
  return refusal?.code === "rank-dead" || refusal?.code === "meld-too-long" ? refusal : undefined;
}

/** Rules 21 and 22, H10 and A12: checks that `top` is melded, with a natural pair from the hand where required. */
function checkClaim(view: CanastaView, options: CanastaOptions, top: Card, groups: readonly Group[]): ValidationResult {
  const rank = getCardRank(top);
  const fromHand = getMeldCards(groups.filter((group) => group.rank === rank));
  if (filterByRank(fromHand, rank).length >= 2) return undefined;
  if (!getRuleSet(options).pile.freezes)
    return checkPairWouldFit(view, options, top) ?? refuse("pair-needed", { rank });
  const cause = getFreezeCause(view);
  if (cause) return refuse("pile-frozen", { rank, cause });
  return fromHand.length > 0 || findMeld(getOwnSide(view).melds, rank)
    ? undefined
    : refuse("top-card-unused", { rank });
}

export function checkTake(view: CanastaView, options: CanastaOptions, groups: readonly Group[]): ValidationResult {
  const { top } = view.pile;
  if (!top) return refuse("pile-empty", {});
  const cause = getBlockCause(view);
  if (cause) return refuse("pile-blocked", { cause });
  if (isOneOnOne(view) && getRuleSet(options).pile.freezes) return refuse("one-card-pile", {});
  if (groups.some(({ rank, cards }) => cards.length === 0 && rank !== getCardRank(top)))
    return refuse("empty-meld", {});
  const named = getMeldCards(groups);
  const after = placeGroups(getOwnSide(view).melds, addTopCard(groups, top), options).melds;
  const remainingCount = view.hand.length - named.length;
  const refusal =
    checkHeld(view.hand, named) ??
    checkClaim(view, options, top, groups) ??
    checkJoined(view, options, groups, after) ??
    checkThreesLaid(view, options) ??
    checkOpening(view, options, groups, "takePile");
  if (refusal || (remainingCount === 0 && isCompletedByPileCard(view, options, after))) return refusal;
  return checkCardsLeft(view, options, after, remainingCount + getPickupCount(view));
}
