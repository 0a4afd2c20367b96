import {
  blankMemory,
  type CanastaAction,
  type CanastaEvent,
  type CanastaMemory,
  type CanastaOptions,
  type CanastaView,
  remember,
} from "../../engine/canasta/rules/index.ts";
import type { Bot } from "../bot.ts";
import { decideExpert } from "./expert/index.ts";
import { FAMILIES } from "./families.ts";

export const canastaBot: Bot<CanastaOptions, CanastaAction, CanastaView, CanastaEvent, CanastaMemory> = {
  // A turn takes two to four actions, so three bots' turns fit even across the end of a round.
  actionsPerEvent: 24,
  blankMemory,
  remember,
  decide: ({ level, view, options, memory }) =>
    (level === "expert" ? decideExpert : FAMILIES[options.preset].levels[level])(view, options, memory),
};
