import type { Game } from "../game.ts";
import { validateMatchOptions } from "./conflicts.ts";
import { setup } from "./deal.ts";
import { resign } from "./ending.ts";
import { migrate } from "./migrate.ts";
import { applyAction } from "./moves.ts";
import {
  type CanastaAction,
  type CanastaEvent,
  type CanastaOptions,
  type CanastaOptionsInput,
  type CanastaView,
  checkAction,
  getFallbackAction,
  getSeatToAct,
  getSides,
  PLAYER_COUNTS,
  PRESET_NAMES,
  refuse,
  revealsNothing,
  showMs,
} from "./rules/index.ts";
import { sample } from "./sample.ts";
import { actionSchema, optionsSchema } from "./schemas.ts";
import { type CanastaState, getSideState } from "./state.ts";
import { buildOpenView, buildView, redactEvent } from "./view.ts";

export const canasta: Game<
  CanastaOptions,
  CanastaState,
  CanastaAction,
  CanastaView,
  CanastaEvent,
  CanastaOptionsInput
> = {
  id: "canasta",
  version: 1,
  addedFields: { "1.1": ["canasta.meld", "melds.meld", "roundScored.closing", "tookPile.topMeld"] },
  presets: PRESET_NAMES,
  playerCounts: PLAYER_COUNTS,
  optionsSchema,
  actionSchema,
  takesTurns: true,
  leaving: "bot-takes-over",
  contest: { daily: { preset: "classic", rounds: 1 }, suggested: { rounds: 2 }, required: { takeBack: false } },
  whyUnplayable: validateMatchOptions,
  seats: (options) => options.players,
  sides: (options) => getSides(options.players),
  setup,
  dealOf: ({ dealer, hands, faceDown, pile, stock }) => ({ dealer, hands, faceDown, pile, stock }),
  whyNot: (options, seatView, action) => checkAction(seatView, options, action),
  apply(state, seat, action) {
    const error = checkAction(buildView(state, seat), state.options, action);
    return error ? { error } : applyAction(state, seat, action);
  },
  applyRoomAction(state, action) {
    if (state.outcome) return { error: refuse("game-over", {}) };
    return action.type === "resign" ? resign(state, action.seat) : { error: refuse("no-such-timer", {}) };
  },
  view: buildView,
  openView: buildOpenView,
  sample,
  viewEvent: redactEvent,
  isHistory: (event) => event.type === "roundScored",
  showMs,
  toAct(state) {
    const seat = state.outcome ? null : getSeatToAct(state, state.options.players);
    return seat === null ? [] : [seat];
  },
  fallback: (state, seat) => getFallbackAction(buildView(state, seat), state.options),
  outcome: (state) => state.outcome,
  scores: (state) => state.hands.map((_, seat) => getSideState(state, seat).total),
  // With `options.takeBack`, `meld` and `takeBack` can alternate indefinitely.
  makesHeadway: ({ options }, _seat, { type }) => type !== "takeBack" && !(type === "meld" && options.takeBack),
  isUndo: ({ type }) => type === "takeBack",
  revealsNothing,
  migrate,
};
