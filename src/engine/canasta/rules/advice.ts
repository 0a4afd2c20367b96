import { filterWilds, getDistinctCards, groupByRank } from "./cards.ts";
import { canAskPartner, checkAction } from "./check.ts";
import { checkGroups } from "./check-melds.ts";
import { MIN_MELD_SIZE } from "./melds.ts";
import type { CanastaOptions } from "./options.ts";
import { proposeGoingOut, proposeOpening, proposeSpecialHand, proposeTake } from "./proposals.ts";
import { whyNoOpening, whyNoTake } from "./reasons.ts";
import type { ValidationResult } from "./refusals.ts";
import { getRuleSet } from "./sets/index.ts";
import { slipsOf } from "./slips.ts";
import { countThreesToLay, getOwnSide, getSeatToAct, mustTakePile } from "./table.ts";
import type { CanastaAction, CanastaView, Group, SpecialHand } from "./types.ts";

/** The viewer's next options. Every `action` in it is legal, and every refusal is the actual blocking condition. */
export type Advice =
  | { readonly kind: "wait" | "answer" }
  /** `keep-three`: the hand is close to a straight, so laying out the three is optional. */
  | { readonly kind: "lay-three" | "keep-three"; readonly action: CanastaAction }
  | { readonly kind: "draw" | "end-round"; readonly whyNoTake: ValidationResult }
  | { readonly kind: "draw-or-take" | "must-take" | "take-or-end"; readonly take: CanastaAction }
  | { readonly kind: "special-hand"; readonly hand: SpecialHand; readonly action: CanastaAction }
  | { readonly kind: "must-go-out" | "meld-or-discard"; readonly action: CanastaAction }
  | { readonly kind: "may-go-out"; readonly action: CanastaAction; readonly mayAsk: boolean }
  | { readonly kind: "may-open"; readonly need: number; readonly action: CanastaAction }
  /** `discard`: every meld is illegal or a `Slip`. `why` is set if cards fit a meld but must stay in hand. */
  | { readonly kind: "cannot-open" | "discard"; readonly why: ValidationResult };

/** A straight needs 14 distinct kinds; from this many on, the three is not laid out automatically. */
const KINDS_NEAR_A_STRAIGHT = 12;
const LAY_THREE: CanastaAction = { type: "layThree" };

/** A2 and A19: whether the hand's only three could be part of a straight. */
function isStraightInReach(view: CanastaView, options: CanastaOptions): boolean {
  const played = getRuleSet(options).goingOut.specialHand !== undefined && getOwnSide(view).melds.length === 0;
  return played && countThreesToLay(view, options) === 1 && getDistinctCards(view.hand).length >= KINDS_NEAR_A_STRAIGHT;
}

/** A2: returns the `layThree` action if it is legal and needs no confirmation. */
export function getAutomaticThreeAction(view: CanastaView, options: CanastaOptions): CanastaAction | undefined {
  return checkAction(view, options, LAY_THREE) || isStraightInReach(view, options) ? undefined : LAY_THREE;
}

function adviseInDrawPhase(view: CanastaView, options: CanastaOptions): Advice {
  const melds = proposeTake(view, options);
  const empty = view.stockCount === 0;
  if (!melds) return { kind: empty ? "end-round" : "draw", whyNoTake: whyNoTake(view, options) };
  const take: CanastaAction = { type: "takePile", melds };
  if (!empty) return { kind: "draw-or-take", take };
  return { kind: mustTakePile(view, options) ? "must-take" : "take-or-end", take };
}

/** Returns the minimal candidate groups, naturals first. Every legal meld that doesn't go out contains one. */
function getMinimalGroups(view: CanastaView): Group[] {
  const sets = [...groupByRank(view.hand)].filter(([rank]) => rank !== "3");
  const wilds = filterWilds(view.hand);
  const wild = wilds.slice(0, 1);
  const groups: Group[] = [
    ...sets.map(([rank, cards]) => ({ rank, cards: cards.slice(0, 1) })),
    ...sets.map(([rank, cards]) => ({ rank, cards: [...cards, ...wild].slice(0, MIN_MELD_SIZE) })),
    ...getOwnSide(view).melds.map(({ rank }) => ({ rank, cards: wild })),
    { rank: "2", cards: wilds.slice(0, MIN_MELD_SIZE) },
  ];
  return groups.filter(({ cards }) => cards.length > 0);
}

function adviseOpenSide(view: CanastaView, options: CanastaOptions): Advice {
  const actions = getMinimalGroups(view)
    .filter((group) => !checkGroups(view, options, [group]))
    .map((group): CanastaAction => ({ type: "meld", melds: [group] }))
    .filter((action) => slipsOf(view, options, action).length === 0);
  const action = actions.find((each) => !checkAction(view, options, each));
  if (action) return { kind: "meld-or-discard", action };
  return { kind: "discard", why: actions[0] && checkAction(view, options, actions[0]) };
}

function adviseInPlayPhase(view: CanastaView, options: CanastaOptions): Advice {
  const hand = proposeSpecialHand(view, options);
  if (hand) return { kind: "special-hand", hand, action: { type: "specialHand" } };
  if (countThreesToLay(view, options) > 0) return { kind: "keep-three", action: LAY_THREE };
  const out = proposeGoingOut(view, options);
  if (out && (view.answer || view.hand.length === 1)) return { kind: "must-go-out", action: out };
  if (out) return { kind: "may-go-out", action: out, mayAsk: canAskPartner(view, options) };
  if (getOwnSide(view).melds.length > 0) return adviseOpenSide(view, options);
  const melds = proposeOpening(view, options);
  return melds
    ? { kind: "may-open", need: getOwnSide(view).minimum, action: { type: "meld", melds } }
    : { kind: "cannot-open", why: whyNoOpening(view, options) };
}

/** Returns the prompt for the viewer when no cards are selected. */
export function advise(view: CanastaView, options: CanastaOptions): Advice {
  if (view.seat === null || getSeatToAct(view, options.players) !== view.seat) return { kind: "wait" };
  if (view.phase === "answer") return { kind: "answer" };
  const action = getAutomaticThreeAction(view, options);
  if (action) return { kind: "lay-three", action };
  return view.phase === "draw" ? adviseInDrawPhase(view, options) : adviseInPlayPhase(view, options);
}
