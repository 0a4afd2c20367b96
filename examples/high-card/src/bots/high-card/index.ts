import { type Action, type Event, getRankOrder, type Options, type View } from "../../engine/high-card/rules/index.ts";
import { at } from "../../engine/lists.ts";
import type { Bot } from "../bot.ts";

/** Plays the lowest card that beats `led`, or else the lowest card in `hand`. */
export const highCardBot: Bot<Options, Action, View, Event, null> = {
  actionsPerEvent: 10,
  blankMemory: null,
  remember: () => null,
  decide({ view: { hand, led } }) {
    const ascending = hand.toSorted((a, b) => getRankOrder(a) - getRankOrder(b));
    return {
      type: "play",
      card: ascending.find((card) => led && getRankOrder(card) > getRankOrder(led)) ?? at(ascending, 0),
    };
  },
};
