import { at } from "../../lists.ts";
import { type Card, filterByRank, getCardRank, getCardValue, isRedThree, isThree, isWild } from "./cards.ts";
import { checkAction } from "./check.ts";
import { findWayOut } from "./check-out.ts";
import type { CanastaOptions } from "./options.ts";
import type { RuleSet } from "./rule-set.ts";
import { getRuleSet } from "./sets/index.ts";
import {
  canAddToOwnMeld,
  countThreesToLay,
  getBlockCause,
  getOwnSide,
  getPickupCount,
  getTable,
  isOnHand,
  mustTakePile,
} from "./table.ts";
import type { CanastaAction, CanastaView, Group, SpecialHand } from "./types.ts";

/** Rule 26 and H12: returns how many cards must stay in hand after a move that does not go out. */
export function getMinCardsToKeep(view: CanastaView): number {
  return isOnHand(view) ? 0 : 2;
}

/** Yields candidate takes, fewest cards first. If any take is legal, one of these is. */
function* generateCandidateTakes(view: CanastaView, rules: RuleSet, top: Card): Generator<readonly Group[]> {
  const table = getTable(view);
  if (table.ours.length > 0) yield* rules.search.takes(rules, table, view, top);
  else {
    const keep = getMinCardsToKeep(view) - getPickupCount(view);
    const opening = rules.search.opening(rules, table, { hand: view.hand, need: getOwnSide(view).minimum, keep, top });
    if (opening) yield opening;
  }
  // The pile adds fewer than two cards to the hand, so the take may have to go out.
  if (getPickupCount(view) < 2) yield* rules.search.lastTakes(rules, table, view, top);
}

/**
 * Returns the groups of a legal `takePile`, including opening melds, or undefined if none exists. A bot can pass
 * stricter `rules` than the game's.
 */
export function proposeTake(
  view: CanastaView,
  options: CanastaOptions,
  rules = getRuleSet(options),
): readonly Group[] | undefined {
  const { top } = view.pile;
  if (!top || getBlockCause(view)) return undefined;
  for (const melds of generateCandidateTakes(view, rules, top)) {
    if (!checkAction(view, options, { type: "takePile", melds })) return melds;
  }
  return undefined;
}

/** Returns the groups of a legal `meld` that opens the viewer's side without going out, if any. */
export function proposeOpening(
  view: CanastaView,
  options: CanastaOptions,
  rules = getRuleSet(options),
): readonly Group[] | undefined {
  const table = getTable(view);
  if (table.ours.length > 0) return undefined;
  const query = { hand: view.hand, need: getOwnSide(view).minimum, keep: getMinCardsToKeep(view) };
  const melds = rules.search.opening(rules, table, query);
  return melds && !checkAction(view, options, { type: "meld", melds }) ? melds : undefined;
}

/** Returns the next action of going out this turn (a meld or the last discard), if going out is possible. */
export function proposeGoingOut(view: CanastaView, options: CanastaOptions): CanastaAction | undefined {
  if (view.answer === false || countThreesToLay(view, options) > 0) return undefined;
  const melds = findWayOut(view, options);
  if (!melds) return undefined;
  return melds.length > 0 ? { type: "meld", melds } : { type: "discard", card: at(view.hand, 0) };
}

/** A19: returns the special hand that the viewer may show now, if any. */
export function proposeSpecialHand(view: CanastaView, options: CanastaOptions): SpecialHand | undefined {
  if (checkAction(view, options, { type: "specialHand" })) return undefined;
  return getRuleSet(options).goingOut.specialHand?.(view.hand);
}

/** Returns the cards in `view.hand` that are legal to discard. */
export function getLegalDiscards(view: CanastaView, options: CanastaOptions): Card[] {
  return view.hand.filter((card) => !checkAction(view, options, { type: "discard", card }));
}

/** Returns a legal action with the least commitment for the viewer to act. Repeated calls end the turn. */
export function getFallbackAction(view: CanastaView, options: CanastaOptions): CanastaAction {
  if (view.phase === "answer") return { type: "answer", yes: true };
  if (view.phase === "draw") return mustTakePile(view, options) ? { type: "takePile", melds: [] } : { type: "draw" };
  if (countThreesToLay(view, options) > 0) return { type: "layThree" };
  const out = (view.answer || view.hand.length === 1) && proposeGoingOut(view, options);
  if (out) return out;
  const getKeepValue = (card: Card): number => {
    if (isThree(card)) return isRedThree(card) ? -1 : 0;
    if (isWild(card)) return 1000 + getCardValue(card);
    return (
      (canAddToOwnMeld(view, card) ? 500 : 0) +
      filterByRank(view.hand, getCardRank(card)).length * 30 +
      getCardValue(card)
    );
  };
  const cheapestFirst = view.hand.toSorted((a, b) => getKeepValue(a) - getKeepValue(b));
  const card = cheapestFirst.find((each) => !checkAction(view, options, { type: "discard", card: each }));
  return { type: "discard", card: card ?? at(cheapestFirst, 0) };
}
