import { at } from "../lists.ts";
import { drawFrom, isLaidOut } from "./deal.ts";
import { endRound } from "./ending.ts";
import {
  type CanastaEvent,
  type Card,
  checkCanGoOut,
  countThreesToLay,
  getRuleSet,
  isOnHand,
  isRedThree,
  isThree,
  type RedThreeSource,
  removeCards,
} from "./rules/index.ts";
import {
  type CanastaState,
  type CanastaStep,
  chainStep,
  getCurrentHand,
  getSideState,
  withHand,
  withSide,
  withUndo,
} from "./state.ts";
import { buildView } from "./view.ts";

export function layRedThrees(state: CanastaState, cards: readonly Card[], from: RedThreeSource): CanastaStep {
  if (cards.length === 0) return { state, events: [] };
  return {
    state: withSide(state, { redThrees: [...getSideState(state, state.turn).redThrees, ...cards] }),
    events: cards.map((card): CanastaEvent => ({ type: "redThree", seat: state.turn, card, from })),
  };
}

/** A16: ends the round if no discard is legal. Happens only when a three was laid out and the stock was empty. */
export function endIfNoDiscard(state: CanastaState): CanastaStep {
  const { length } = getCurrentHand(state);
  if (state.phase !== "play" || length > 1) return { state, events: [] };
  const seatView = buildView(state, state.turn);
  const canContinue = isOnHand(seatView) || countThreesToLay(seatView, state.options) > 0;
  const stuck =
    length === 0 || (!canContinue && checkCanGoOut(seatView, state.options, getSideState(state, state.turn).melds));
  return stuck ? endRound(state, "no-discard") : { state, events: [] };
}

/** Applies A3 and A16 after `cards` were drawn from the stock. */
function resolveDraw(state: CanastaState, cards: readonly Card[]): CanastaStep {
  const lastThree = getRuleSet(state.options).threes === "by-hand" && state.stock.length === 0 && cards.some(isThree);
  return lastThree ? endRound(state, "last-three") : endIfNoDiscard(state);
}

/** Rules 9 and 30. */
export function applyDraw(state: CanastaState): CanastaStep {
  const seat = state.turn;
  const { stock, cards, redThrees } = drawFrom(getRuleSet(state.options), state.stock, state.options.drawCount);
  return chainStep(layRedThrees({ ...state, stock }, redThrees, "stock"), (laid) => {
    if (cards.length === 0) return endRound(laid, redThrees.length > 0 ? "red-three" : "stock");
    const drawn: CanastaStep = {
      state: { ...withHand(laid, [...getCurrentHand(state), ...cards]), phase: "play" },
      events: [{ type: "drew", seat, count: cards.length, cards }],
    };
    return chainStep(drawn, (next) => resolveDraw(next, cards));
  });
}

/** A2. */
export function layThree(state: CanastaState, named: Card | undefined): CanastaStep {
  const card = named ?? at(getCurrentHand(state).filter(isThree), 0);
  const { stock, cards } = drawFrom(getRuleSet(state.options), state.stock, 1);
  const { redThrees, blackThrees = [] } = getSideState(state, state.turn);
  const laid = withSide(
    state,
    isRedThree(card) ? { redThrees: [...redThrees, card] } : { blackThrees: [...blackThrees, card] },
  );
  const replaced: CanastaStep = {
    state: { ...withHand(laid, [...removeCards(getCurrentHand(state), [card]), ...cards]), stock },
    events: [{ type: "laidThree", seat: state.turn, card, count: cards.length, cards }],
  };
  return chainStep(replaced, (next) => resolveDraw(next, cards));
}

/** H11 and A11: moves the current player's `faceDown` cards into the hand, and clears `undo`. */
export function pickUp(state: CanastaState, from: "foot" | "bonus"): CanastaStep {
  const seat = state.turn;
  const waiting = state.faceDown?.[seat] ?? [];
  if (!state.faceDown || waiting.length === 0) return { state, events: [] };
  const rules = getRuleSet(state.options);
  const threes = waiting.filter((card) => isLaidOut(rules, card));
  const drawn = drawFrom(rules, state.stock, threes.length);
  const cards = [...removeCards(waiting, threes), ...drawn.cards];
  const held = withUndo(withHand(state, [...getCurrentHand(state), ...cards]), []);
  const picked: CanastaStep = {
    state: { ...held, stock: drawn.stock, faceDown: state.faceDown.with(seat, []) },
    events: [{ type: "pickedUp", seat, from, count: cards.length, cards }],
  };
  return chainStep(picked, (next) => layRedThrees(next, [...threes, ...drawn.redThrees], "foot"));
}

/** A11. */
export function dealBonus(state: CanastaState, count: number): CanastaStep {
  if (count === 0 || !state.faceDown) return { state, events: [] };
  const seat = state.turn;
  return {
    state: {
      ...state,
      stock: state.stock.slice(0, -count),
      faceDown: state.faceDown.with(seat, state.stock.slice(-count)),
    },
    events: [{ type: "bonusDealt", seat, count }],
  };
}
