import * as z from "zod";
import { FACES, type Face } from "../cards/faces.ts";
import type { Game, Outcome, Result, Seat } from "../game.ts";
import { at } from "../lists.ts";
import { Stream } from "../random.ts";
import { type Action, type Event, getRankOrder, type Options, type View } from "./rules/index.ts";

export interface State {
  readonly hands: readonly (readonly Face[])[];
  readonly led: Face | null;
  readonly turn: Seat;
  readonly taken: readonly number[];
  readonly outcome: Outcome | null;
}

const OVER = { error: { code: "over", message: "The match is over." } };

function getOutcome(hands: State["hands"], taken: State["taken"]): Outcome | null {
  if (hands.some((hand) => hand.length > 0)) return null;
  return { winners: [0, 1].filter((seat) => at(taken, seat) > at(taken, 1 - seat)), reason: "tricks" };
}

/** The higher rank wins the trick, and the led card wins a tie. The trick's winner leads the next one. */
function playCard(state: State, seat: Seat, { card }: Action): Result<State, Event> {
  if (state.outcome) return OVER;
  if (seat !== state.turn) return { error: { code: "not-your-turn", message: "It is not your turn." } };
  if (!at(state.hands, seat).includes(card))
    return { error: { code: "not-held", message: "You don't hold that card." } };
  const hands = state.hands.map((hand) => hand.filter((held) => held !== card));
  const played: Event = { type: "played", seat, card };
  if (!state.led) return { state: { ...state, hands, led: card, turn: 1 - seat }, events: [played] };
  const taker = getRankOrder(card) > getRankOrder(state.led) ? seat : 1 - seat;
  const taken = state.taken.with(taker, at(state.taken, taker) + 1);
  return {
    state: { hands, led: null, turn: taker, taken, outcome: getOutcome(hands, taken) },
    events: [played, { type: "took", seat: taker }],
  };
}

export const highCard: Game<Options, State, Action, View, Event, Partial<Options>> = {
  id: "high-card",
  version: 1,
  presets: ["standard"],
  playerCounts: [2],
  optionsSchema: z.strictObject({
    preset: z.literal("standard").default("standard"),
    tricks: z.int().min(1).max(13).default(5),
  }),
  actionSchema: z.strictObject({ type: z.literal("play"), card: z.enum(FACES) }),
  takesTurns: true,
  leaving: "bot-takes-over",
  seats: () => 2,
  setup({ tricks }, key) {
    const pack = new Stream(key, "deal").shuffled(FACES);
    const hands = [pack.slice(0, tricks), pack.slice(tricks, 2 * tricks)];
    return { state: { hands, led: null, turn: 0, taken: [0, 0], outcome: null }, events: [] };
  },
  apply: playCard,
  applyRoomAction(state, action) {
    if (state.outcome || action.type !== "resign") return OVER;
    return { state: { ...state, outcome: { winners: [1 - action.seat], reason: "resigned" } }, events: [] };
  },
  view: ({ hands, led, taken }, viewer) => ({ hand: viewer === null ? [] : at(hands, viewer), led, taken }),
  openView: ({ hands, led, taken }) => ({ hand: hands.flat(), led, taken }),
  viewEvent: (event) => event,
  toAct: ({ outcome, turn }) => (outcome ? [] : [turn]),
  fallback: ({ hands }, seat) => ({ type: "play", card: at(at(hands, seat), 0) }),
  outcome: ({ outcome }) => outcome,
};
