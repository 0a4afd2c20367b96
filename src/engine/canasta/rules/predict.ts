import { at } from "../../lists.ts";
import { type Card, isWild, removeCards } from "./cards.ts";
import { checkAction } from "./check.ts";
import { addTopCard, getMeldCards } from "./melds.ts";
import type { CanastaOptions } from "./options.ts";
import { revertGroups } from "./placing.ts";
import { getRuleSet } from "./sets/index.ts";
import { getOwnSide, placeGroups } from "./table.ts";
import type { CanastaAction, CanastaView, Group, Meld, PileView } from "./types.ts";

/** Whether `action` reveals no hidden card to the viewer. Emptying the hand reveals the foot or the next deal. */
export function revealsNothing(view: CanastaView, action: CanastaAction): boolean {
  switch (action.type) {
    case "draw":
    case "layThree":
    case "specialHand":
      return false;
    case "takePile":
      return view.pile.count <= 1 && getMeldCards(action.melds).length < view.hand.length;
    case "meld":
      return getMeldCards(action.melds).length < view.hand.length;
    case "discard":
      return view.hand.length > 1;
    case "askPartner":
    case "answer":
    case "takeBack":
      return true;
  }
}

function withHand(view: CanastaView, hand: readonly Card[]): CanastaView {
  return { ...view, hand, handCounts: view.handCounts.with(view.turn, hand.length) };
}

/** Replaces the viewer's melds, and recomputes `pile.frozenForYou` from them. */
function withMelds(view: CanastaView, options: CanastaOptions, melds: readonly Meld[]): CanastaView {
  const ownSide = getOwnSide(view);
  const frozenForYou = view.pile.frozen || (getRuleSet(options).pile.freezes && melds.length === 0);
  return {
    ...view,
    pile: { ...view.pile, frozenForYou },
    sides: view.sides.map((side) => (side === ownSide ? { ...side, melds } : side)),
  };
}

/** A11: returns the bonus card count for opening now. After a take the side is already open. */
function getOpeningBonus(view: CanastaView, options: CanastaOptions): number {
  if (getOwnSide(view).melds.length > 0) return 0;
  const first = view.sides.every(({ melds }) => melds.length === 0);
  return getRuleSet(options).dealing.bonusCards?.(first, view.stockCount) ?? 0;
}

function predictMeld(view: CanastaView, options: CanastaOptions, groups: readonly Group[]): CanastaView {
  const { melds, placed } = placeGroups(getOwnSide(view).melds, groups, options);
  const bonusDue = getOpeningBonus(view, options);
  const undoable = [...(view.undoable ?? []), { melds: placed, hand: view.hand, first: !view.melded }];
  return {
    ...withMelds(withHand(view, removeCards(view.hand, getMeldCards(placed))), options, melds),
    melded: true,
    ...(bonusDue > 0 && { bonusDue }),
    ...(options.takeBack && { undoable }),
  };
}

function predictTake(view: CanastaView, options: CanastaOptions, groups: readonly Group[], top: Card): CanastaView {
  const { melds } = placeGroups(getOwnSide(view).melds, addTopCard(groups, top), options);
  const pile = { top: null, count: 0, frozen: false, frozenForYou: false };
  return withMelds(
    { ...withHand(view, removeCards(view.hand, getMeldCards(groups))), phase: "play", pile },
    options,
    melds,
  );
}

function predictTakeBack(
  { undoable = [], melded: _, bonusDue, ...view }: CanastaView,
  options: CanastaOptions,
): CanastaView {
  const last = at(undoable, -1);
  const melds = revertGroups(getOwnSide(view).melds, last.melds);
  return {
    ...withMelds(withHand(view, last.hand), options, melds),
    ...(!last.first && { melded: true }),
    ...(bonusDue && melds.length > 0 && { bonusDue }),
    ...(undoable.length > 1 && { undoable: undoable.slice(0, -1) }),
  };
}

function addToPile({ count, frozen, frozenForYou, redThrees }: PileView, options: CanastaOptions, top: Card): PileView {
  const { freezes, reach } = getRuleSet(options).pile;
  const freeze = freezes && isWild(top);
  return {
    top,
    count: count + 1,
    frozen: frozen || freeze,
    frozenForYou: frozenForYou || freeze,
    ...(redThrees && { redThrees }),
    ...(reach <= count && { reach }),
  };
}

function predictDiscard(before: CanastaView, options: CanastaOptions, card: Card): CanastaView {
  const {
    undoable: _undoable,
    melded: _melded,
    answer: _answer,
    bonusDue = 0,
    bonusCounts,
    ...view
  } = withHand(before, removeCards(before.hand, [card]));
  const turn = (view.turn + 1) % options.players;
  return {
    ...view,
    turn,
    phase: "draw",
    handCounts: view.handCounts.with(turn, at(view.handCounts, turn) + (bonusCounts?.[turn] ?? 0)),
    stockCount: view.stockCount - bonusDue,
    pile: addToPile(view.pile, options, card),
    ...(bonusCounts && { bonusCounts: bonusCounts.with(view.turn, bonusDue).with(turn, 0) }),
  };
}

/**
 * Returns the view that the server will send after `action`, or undefined if it is refused or reveals a hidden card.
 */
export function predict(view: CanastaView, options: CanastaOptions, action: CanastaAction): CanastaView | undefined {
  if (!revealsNothing(view, action) || checkAction(view, options, action)) return undefined;
  switch (action.type) {
    case "meld":
      return predictMeld(view, options, action.melds);
    case "takePile":
      return view.pile.top ? predictTake(view, options, action.melds, view.pile.top) : undefined;
    case "takeBack":
      return predictTakeBack(view, options);
    case "discard":
      return predictDiscard(view, options, action.card);
    case "askPartner":
      return { ...view, phase: "answer" };
    case "answer":
      return { ...view, phase: "play", answer: action.yes };
    default:
      return undefined;
  }
}
