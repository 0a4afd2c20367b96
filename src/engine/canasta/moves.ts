import type { Seat } from "../game.ts";
import { at } from "../lists.ts";
import { isLaidOut } from "./deal.ts";
import { applyDraw, dealBonus, endIfNoDiscard, layRedThrees, layThree, pickUp } from "./drawing.ts";
import { endRound } from "./ending.ts";
import {
  addTopCard,
  type CanastaAction,
  type CanastaEvent,
  type Card,
  type Group,
  getCanastaKind,
  getMeldCards,
  getRuleSet,
  isCanasta,
  type PlacedGroup,
  type Placing,
  placeGroups,
  removeCards,
  revertGroups,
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
import { getBonusDue } from "./view.ts";

/** Sets the current side's `melds`, and emits a `canasta` event for each meld that became one. */
function layMelds(state: CanastaState, { melds, placed }: Placing): CanastaStep {
  const seat = state.turn;
  const side = getSideState(state, seat);
  const events = melds.flatMap((meld, id): CanastaEvent[] => {
    const before = side.melds[id];
    const kind = before && isCanasta(before) ? null : getCanastaKind(meld);
    return kind ? [{ type: "canasta", seat, meld: id, rank: meld.rank, kind }] : [];
  });
  const joinsOldMeld = placed.some(({ meld }) => meld < state.oldMelds);
  const exposed = joinsOldMeld ? state.exposed.with(seat, true) : state.exposed;
  return { state: { ...withSide(state, { melds }), exposed }, events };
}

function hasFoot(state: CanastaState): boolean {
  return getRuleSet(state.options).dealing.foot && Boolean(state.faceDown?.[state.turn]?.length);
}

/** Rules 25 and 28. */
function goOut(state: CanastaState): CanastaStep {
  const newMelds = getSideState(state, state.turn).melds.slice(state.oldMelds);
  const concealed =
    getRuleSet(state.options).goingOut.concealed && !state.exposed[state.turn] && newMelds.some(isCanasta);
  return endRound(state, concealed ? "concealed" : "out");
}

/** If the hand is empty, picks up the foot (H11) or ends the round. */
function resolveMeld(state: CanastaState): CanastaStep {
  if (getCurrentHand(state).length > 0) return { state, events: [] };
  return hasFoot(state) ? chainStep(pickUp(state, "foot"), endIfNoDiscard) : goOut(state);
}

/** Returns `placed` without the pile's top card (its first card), sorted in the rank order of `groups`. */
function getHandGroups(placed: readonly PlacedGroup[], groups: readonly Group[]): PlacedGroup[] {
  const getGroupIndex = (group: Group): number => groups.findIndex(({ rank }) => rank === group.rank);
  return placed
    .map((group, index) => (index === 0 ? { ...group, cards: group.cards.slice(1) } : group))
    .filter(({ cards }) => cards.length > 0)
    .sort((a, b) => getGroupIndex(a) - getGroupIndex(b));
}

/** Rule 23 and H10. */
function takePile(state: CanastaState, groups: readonly Group[]): CanastaStep {
  const seat = state.turn;
  const rules = getRuleSet(state.options);
  const top = at(state.pile, -1);
  const pile = state.pile.slice(0, Math.max(0, state.pile.length - rules.pile.reach));
  const buried = state.pile.slice(pile.length, -1);
  const threes = buried.filter((card) => isLaidOut(rules, card));
  const cards = removeCards(buried, threes);
  const hand = [...removeCards(getCurrentHand(state), getMeldCards(groups)), ...cards];
  const placing = placeGroups(getSideState(state, seat).melds, addTopCard(groups, top), state.options);
  const topMeld = at(placing.placed, 0).meld;
  const taken: CanastaStep = {
    state: { ...withHand(state, hand), pile, phase: "play", ...(rules.dealing.bonusCards && { tookPile: true }) },
    events: [
      {
        type: "tookPile",
        seat,
        top,
        topMeld,
        melds: getHandGroups(placing.placed, groups),
        count: cards.length,
        cards,
      },
    ],
  };
  const laid = chainStep(taken, (next) => layMelds(next, placing));
  return chainStep(
    chainStep(laid, (next) => layRedThrees(next, threes, "pile")),
    resolveMeld,
  );
}

function applyMeld(state: CanastaState, groups: readonly Group[]): CanastaStep {
  const seat = state.turn;
  const hand = getCurrentHand(state);
  const placing = placeGroups(getSideState(state, seat).melds, groups, state.options);
  const melds = placing.placed;
  const undo = { melds, hand, first: !state.melded, exposed: at(state.exposed, seat) };
  const withUndoEntry = state.options.takeBack ? withUndo(state, [...(state.undo ?? []), undo]) : state;
  const played: CanastaStep = {
    state: { ...withHand(withUndoEntry, removeCards(hand, getMeldCards(melds))), melded: true },
    events: [{ type: "melded", seat, melds }],
  };
  return chainStep(
    chainStep(played, (next) => layMelds(next, placing)),
    resolveMeld,
  );
}

function takeBack(state: CanastaState): CanastaStep {
  const seat = state.turn;
  const undo = state.undo ?? [];
  const { melds, hand, first, exposed } = at(undo, -1);
  const restored = withSide(withHand(state, hand), { melds: revertGroups(getSideState(state, seat).melds, melds) });
  return {
    state: { ...withUndo(restored, undo.slice(0, -1)), melded: !first, exposed: state.exposed.with(seat, exposed) },
    events: [{ type: "tookBack", seat, melds }],
  };
}

function passTurn({ tookPile: _, ...state }: CanastaState): CanastaStep {
  const seat = state.turn;
  const turn = (seat + 1) % state.options.players;
  const startedMeld = getSideState(state, seat).melds.length > state.oldMelds;
  const exposed = startedMeld ? state.exposed.with(seat, true) : state.exposed;
  const oldMelds = getSideState(state, turn).melds.length;
  const next: CanastaState = { ...state, turn, phase: "draw", exposed, oldMelds, melded: false, answer: null };
  return getRuleSet(state.options).dealing.bonusCards ? pickUp(next, "bonus") : { state: next, events: [] };
}

/** Rules 10 and 25, H11 and A11. */
function applyDiscard(state: CanastaState, card: Card): CanastaStep {
  const hand = removeCards(getCurrentHand(state), [card]);
  const played: CanastaStep = {
    state: { ...withUndo(withHand(state, hand), []), pile: [...state.pile, card] },
    events: [{ type: "discarded", seat: state.turn, card }],
  };
  if (hand.length === 0 && !hasFoot(state)) return chainStep(played, goOut);
  const dealt = chainStep(played, (next) =>
    hand.length === 0 ? pickUp(next, "foot") : dealBonus(next, getBonusDue(next)),
  );
  return chainStep(dealt, passTurn);
}

/** Applies `action`, which must have passed `checkAction`. */
export function applyAction(state: CanastaState, seat: Seat, action: CanastaAction): CanastaStep {
  switch (action.type) {
    case "draw":
      return applyDraw(state);
    case "takePile":
      return takePile(state, action.melds);
    case "meld":
      return applyMeld(state, action.melds);
    case "discard":
      return applyDiscard(state, action.card);
    case "askPartner":
      return { state: { ...state, phase: "answer" }, events: [{ type: "asked", seat }] };
    case "answer":
      return {
        state: { ...state, phase: "play", answer: action.yes },
        events: [{ type: "answered", seat, yes: action.yes }],
      };
    case "takeBack":
      return takeBack(state);
    case "layThree":
      return layThree(state, action.card);
    case "specialHand":
      return endRound(state, "special-hand");
  }
}
