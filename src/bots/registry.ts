import { blindRunBot } from "./blind-run/index.ts";
import type { Bot } from "./bot.ts";
import { canastaBot } from "./canasta/index.ts";

/** The built-in bots by game id. Only entry points import this module. */
export const bots: Readonly<Record<string, Bot>> = {
  canasta: canastaBot,
  "blind-run": blindRunBot,
};
