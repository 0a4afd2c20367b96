import * as fc from "fast-check";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { checkAction, getCardRank, getRuleSet, isWild, joinMelds } from "../../../src/engine/canasta/rules/index.ts";
import { getFuzzParameters, toArbitrary } from "../../support/property.ts";
import { createPosition, playActions } from "./position.ts";

/** The natural ranks used in test hands; few enough to enumerate every meld. */
export const RANKS = ["4", "K", "A"];

/** Returns every distinct way to put a subset of `hand` into groups, including the empty one. */
function enumerateLayings(hand, wildRanks) {
  let layings = [[]];
  for (const card of hand) {
    const ranks = isWild(card) ? wildRanks : [getCardRank(card)];
    const grown = layings.flatMap((groups) => [
      groups,
      ...ranks.map((rank) => joinMelds(groups, [{ rank, cards: [card] }])),
    ]);
    const getGroupsKey = (groups) =>
      groups
        .map(({ rank, cards }) => rank + cards.toSorted().join(""))
        .sort()
        .join();
    layings = [...new Map(grown.map((groups) => [getGroupsKey(groups), groups])).values()];
  }
  return layings;
}

/** Returns every distinct order of `cards`, distinguishing only wild from natural. */
function enumerateOrders(cards) {
  const firsts = [cards.findIndex(isWild), cards.findIndex((card) => !isWild(card))].filter((index) => index >= 0);
  if (firsts.length < 2) return [cards];
  return firsts.flatMap((index) => enumerateOrders(cards.toSpliced(index, 1)).map((rest) => [cards[index], ...rest]));
}

/** H7: where a meld closes at seven, the order of a group's cards decides which of them start the next meld. */
const expandOrders = (groups) =>
  groups.reduce(
    (ways, { rank, cards }) =>
      ways.flatMap((way) => enumerateOrders(cards).map((order) => [...way, { rank, cards: order }])),
    [[]],
  );

export const isLegal = (state, action) => !checkAction(canasta.view(state, 0), state.options, action);
export const findLegalMoves = (state, type) =>
  enumerateLayings(state.hands[0], getRuleSet(state.options).melds.wild ? [...RANKS, "2"] : RANKS)
    .flatMap((groups) => (getRuleSet(state.options).melds.repeat ? expandOrders(groups) : [groups]))
    .map((melds) => ({ type, melds }))
    .filter((action) => isLegal(state, action));

/** Whether any sequence of melds and a discard ends the round. */
export function canGoOut(state, seen = new Set()) {
  if (state.round > 1) return true;
  const name = JSON.stringify([
    state.hands[0].toSorted(),
    state.sides[0].melds.map(({ rank, cards }) => rank + cards.length + cards.filter(isWild).length).sort(),
  ]);
  if (seen.has(name)) return false;
  seen.add(name);
  if (state.hands[0].length === 1 && isLegal(state, { type: "discard", card: state.hands[0][0] })) return true;
  return findLegalMoves(state, "meld").some((action) => canGoOut(playActions(state, action).state, seen));
}

/** Plays `fallback` until the turn ends. Throws if it is refused. */
export function finishTurn(from) {
  let state = from;
  for (let moves = 0; moves < 4 && state.round === 1 && state.turn === 0; moves++) {
    state = playActions(state, canasta.fallback(state, canasta.toAct(state)[0])).state;
  }
  return state;
}

/** Asserts `check` for `runCount` states built from the `createPosition` input that `generateInput` draws. */
export function assertPositionProperty(runCount, generateInput, check) {
  return fc.assert(
    fc.property(toArbitrary(generateInput), (input) => check(createPosition(input))),
    getFuzzParameters(runCount),
  );
}
