import type { Rank } from "../cards/faces.ts";
import type { Viewer } from "../game.ts";
import { at, countWhere } from "../lists.ts";
import {
  type CanastaEvent,
  type CanastaView,
  findMeld,
  getCardRank,
  getRuleSet,
  groupByRank,
  isRedThree,
  isWild,
  type PileView,
} from "./rules/index.ts";
import { type CanastaState, getSideSeats, getSideState } from "./state.ts";

/**
 * Rule 27 depends on a covered card, and refusals may depend only on the view. Returns that card's rank for the player
 * on turn, only if it is the sole card a take would add and every hand card could be melded.
 */
function getRankBeneath(state: CanastaState, viewer: Viewer, redThrees: number): Rank | undefined {
  if (viewer !== state.turn || state.phase !== "draw" || state.pile.length - redThrees !== 2) return undefined;
  const { melds } = getSideState(state, viewer);
  for (const [rank, cards] of groupByRank([...at(state.hands, viewer), at(state.pile, -1)])) {
    if (rank === "3" || (cards.length < 2 && !findMeld(melds, rank))) return undefined;
  }
  const beneath = state.pile.find((card) => !isRedThree(card));
  return beneath && getCardRank(beneath);
}

function buildPileView(state: CanastaState, viewer: Viewer): PileView {
  const { pile } = state;
  const { freezes, reach } = getRuleSet(state.options).pile;
  const top = pile.at(-1) ?? null;
  if (!freezes)
    return { top, count: pile.length, frozen: false, frozenForYou: false, ...(reach < pile.length && { reach }) };
  const redThrees = countWhere(pile, isRedThree);
  const frozen = redThrees > 0 || pile.some(isWild);
  const beneath = getRankBeneath(state, viewer, redThrees);
  return {
    top,
    count: pile.length,
    frozen,
    frozenForYou: frozen || (viewer !== null && getSideState(state, viewer).melds.length === 0),
    ...(redThrees > 0 && { redThrees }),
    ...(beneath && { beneath }),
  };
}

/** A11: returns the bonus cards due to the player on turn for opening in this turn without the pile. */
export function getBonusDue(state: CanastaState): number {
  const { bonusCards } = getRuleSet(state.options).dealing;
  if (!bonusCards || state.tookPile || state.oldMelds > 0 || getSideState(state, state.turn).melds.length === 0)
    return 0;
  return bonusCards(countWhere(state.sides, ({ melds }) => melds.length > 0) === 1, state.stock.length);
}

/** Rule 6. A view is sent with every move, so optional fields are omitted unless they apply. */
export function buildView(state: CanastaState, viewer: Viewer): CanastaView {
  const { dealing, opening } = getRuleSet(state.options);
  const faceDown = state.faceDown?.map((cards) => cards.length);
  const due = getBonusDue(state);
  const undo = viewer === state.turn && state.undo;
  return {
    seat: viewer,
    round: state.round,
    dealer: state.dealer,
    turn: state.turn,
    phase: state.phase,
    hand: viewer === null ? [] : at(state.hands, viewer),
    handCounts: state.hands.map((hand) => hand.length),
    stockCount: state.stock.length,
    pile: buildPileView(state, viewer),
    sides: state.sides.map(({ total, melds, redThrees, blackThrees }, side) => ({
      seats: getSideSeats(state, side),
      total,
      minimum: opening.minimum(total, state.round),
      melds,
      redThrees,
      ...(blackThrees && { blackThrees }),
    })),
    ...(faceDown && (dealing.foot ? { footCounts: faceDown } : { bonusCounts: faceDown })),
    ...(due > 0 && { bonusDue: due }),
    ...(undo && { undoable: undo.map(({ melds, hand, first }) => ({ melds, hand, first })) }),
    ...(state.melded && { melded: true }),
    ...(state.answer !== null && { answer: state.answer }),
    ...(state.outcome && { winners: state.outcome.winners }),
  };
}

export function buildOpenView(state: CanastaState, viewer: Viewer): CanastaView {
  const { hands, faceDown } = state;
  return { ...buildView(state, viewer), hands, ...(faceDown && { faceDown }) };
}

/** Removes `cards` from `event` unless `viewer` is `event.seat`. */
export function redactEvent(event: CanastaEvent, viewer: Viewer): CanastaEvent {
  if (!("cards" in event) || event.seat === viewer) return event;
  const { seat, count } = event;
  switch (event.type) {
    case "drew":
      return { type: "drew", seat, count };
    case "tookPile":
      return { type: "tookPile", seat, top: event.top, topMeld: event.topMeld, melds: event.melds, count };
    case "laidThree":
      return { type: "laidThree", seat, card: event.card, count };
    case "pickedUp":
      return { type: "pickedUp", seat, from: event.from, count };
  }
}
