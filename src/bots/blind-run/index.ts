import {
  type BlindRunAction,
  type BlindRunEvent,
  type BlindRunOptions,
  type BlindRunView,
  hasRun,
} from "../../engine/blind-run/rules/index.ts";
import type { Bot } from "../bot.ts";
import { createBasicStrategy } from "./basic-strategy.ts";
import { createExpertStrategy } from "./expert/index.ts";
import { SKILLS } from "./skills.ts";
import { chooseAction } from "./strategy.ts";

/** Needs no memory, because a seat's view lists the unseen cards. */
export const blindRunBot: Bot<BlindRunOptions, BlindRunAction, BlindRunView, BlindRunEvent, null> = {
  actionsPerEvent: 2,
  slowLevels: ["expert"],
  blankMemory: null,
  remember: () => null,
  decide({ view, level }) {
    if (!hasRun(view)) throw new Error("decide requires a seat's view, but view.run is null");
    return chooseAction(level === "expert" ? createExpertStrategy(view) : createBasicStrategy(view, SKILLS[level]));
  },
};
