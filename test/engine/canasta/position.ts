import { canasta } from "../../../src/engine/canasta/index.ts";
import { getCardRank, isWild } from "../../../src/engine/canasta/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { createKey } from "../../conformance/suite.ts";

/** Parses "KS KH" as a list. An array is returned unchanged. */
export const parseCards = (text) => (typeof text === "string" ? text.split(" ").filter(Boolean) : text);

/** Parses "KS KH 2C" as a group of kings; "K: 2C" sets the rank explicitly. */
export function parseGroup(text) {
  if (typeof text === "string" && text[1] === ":") return { rank: text[0], cards: parseCards(text.slice(2)) };
  return { rank: getCardRank(parseCards(text).find((card) => !isWild(card))), cards: parseCards(text) };
}

export const draw = { type: "draw" };
export const ask = { type: "askPartner" };
export const answerPartner = (yes) => ({ type: "answer", yes });
export const discardCard = (card) => ({ type: "discard", card });
export const meldCards = (...groups) => ({ type: "meld", melds: groups.map(parseGroup) });
export const takePile = (...groups) => ({ type: "takePile", melds: groups.map(parseGroup) });

export const KINGS = "KS KS KH KH KD KD KC";
export const SIX_KINGS = "KS KS KH KH KD KD";
export const ACES = "AS AH AD";

/**
 * Builds a state with seat 0 on turn. `melds` belong to its side and `theirMelds` to the next; `others` are the hands
 * from seat 1 on. `pile` is listed bottom first, and `stock` in draw order.
 */
export function createPosition({
  options = {},
  phase = "play",
  hand = "4S 5H",
  others = [],
  melds = [],
  theirMelds = [],
  redThrees = "",
  totals = [],
  pile = "6D",
  stock = range(30).map(() => "7C"),
  ...rest
} = {}) {
  const { state } = canasta.setup(canasta.optionsSchema.parse(options), createKey("position"));
  return {
    ...state,
    dealer: state.hands.length - 1,
    turn: 0,
    phase,
    hands: state.hands.map((_, seat) => parseCards(seat === 0 ? hand : (others[seat - 1] ?? "8C 9C TC JC QC"))),
    pile: parseCards(pile),
    stock: parseCards(stock).toReversed(),
    sides: state.sides.map((_, side) => ({
      total: totals[side] ?? 0,
      melds: ([melds, theirMelds][side] ?? []).map(parseGroup),
      redThrees: side === 0 ? parseCards(redThrees) : [],
    })),
    oldMelds: melds.length,
    ...rest,
  };
}

/** Applies each of `actions` for the seat to act, and collects the events. Throws on a refusal. */
export function playActions(from, ...actions) {
  let state = from;
  const events = [];
  for (const action of actions) {
    const result = canasta.apply(state, canasta.toAct(state)[0], action);
    if ("error" in result) throw new Error(`${JSON.stringify(action)}: ${result.error.message}`);
    state = result.state;
    events.push(...result.events);
  }
  return { state, events, sheet: events.find(({ type }) => type === "roundScored")?.sheet };
}

export const getRefusal = (state, action, seat = state.turn) => canasta.apply(state, seat, action).error;
