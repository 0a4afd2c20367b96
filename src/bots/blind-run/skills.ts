import type { BotLevel } from "../bot.ts";

/** The features that a level uses. A lower level omits features; it never makes deliberate errors. */
export interface Skills {
  /** Saves money for interest, swaps jokers for better ones, and orders its jokers. */
  readonly manages: boolean;
  /** Uses plays to redraw once no discards are left. */
  readonly digs: boolean;
  /** Evaluates a joker by its future growth and income, and rerolls the shop. */
  readonly plansAhead: boolean;
}

export const SKILLS: Readonly<Record<Exclude<BotLevel, "expert">, Skills>> = {
  easy: { manages: false, digs: false, plansAhead: false },
  standard: { manages: true, digs: true, plansAhead: false },
  strong: { manages: true, digs: true, plansAhead: true },
};
