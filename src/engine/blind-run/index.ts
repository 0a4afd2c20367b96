import type { Game } from "../game.ts";
import { apply, applyRoomAction, setup } from "./apply.ts";
import { getTimers } from "./clocks.ts";
import { migrate } from "./migrate.ts";
import {
  type BlindRunAction,
  type BlindRunEvent,
  type BlindRunOptions,
  type BlindRunOptionsInput,
  type BlindRunView,
  PRESET_IDS,
  whyNot,
} from "./rules/index.ts";
import { revealsNothing } from "./rules/predict.ts";
import { LATEST_REVISION } from "./rules/revisions.ts";
import { sample } from "./sample.ts";
import { actionSchema, optionsSchema } from "./schemas.ts";
import { getScores } from "./scores.ts";
import type { BlindRunState } from "./state.ts";
import { getFallbackAction, getSeatsToAct, makesProgress } from "./turns.ts";
import { buildOpenView, buildView } from "./views.ts";

export type { BlindRunState };

const ADDED_FIELDS = {
  "1.1": [
    "played.trace.by",
    "overtime",
    "ending",
    "blindState.noDiscards",
    "run.bossRerolls",
    "run.lastHand",
    "run.nextId",
    "run.revision",
    "run.story",
    "tally.best.cards",
    "cashOut.rent",
    "shop.paidRerolls",
    "shop.freeRerollsUsed",
    "shop.rerollFrom",
    "versus.builds",
    "builds.story",
    "versus.duels",
  ],
};

function getPublicOptions(options: BlindRunOptions): BlindRunOptions {
  if (options.players === 2) return options;
  const { preset, players, deck, stake, challenge } = options;
  return { preset, players, deck, stake, ...(challenge && { challenge }) };
}

export const blindRun: Game<
  BlindRunOptions,
  BlindRunState,
  BlindRunAction,
  BlindRunView,
  BlindRunEvent,
  BlindRunOptionsInput
> = {
  id: "blind-run",
  version: LATEST_REVISION,
  addedFields: ADDED_FIELDS,
  presets: PRESET_IDS,
  playerCounts: [1, 2],
  optionsSchema,
  actionSchema,
  takesTurns: false,
  leaving: "resigns",
  contest: { daily: { players: 1 }, opposed: { players: 2 } },
  seats: (options) => options.players,
  typedSeed: (options) => (options.players === 1 ? options.seed : undefined),
  publicOptions: getPublicOptions,
  setup,
  apply,
  whyNot: (_options, view, action) => whyNot(view, action),
  applyRoomAction,
  view: buildView,
  openView: buildOpenView,
  sample,
  viewEvent: (event, viewer) => ("private" in event && event.seat !== viewer ? null : event),
  toAct: getSeatsToAct,
  fallback: getFallbackAction,
  timers: getTimers,
  outcome: (state) => state.outcome ?? null,
  scores: getScores,
  makesHeadway: makesProgress,
  revealsNothing,
  migrate,
};
