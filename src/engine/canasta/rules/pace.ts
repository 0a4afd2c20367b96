import type { CanastaEvent } from "./types.ts";

const SHOW_MS: Readonly<Record<CanastaEvent["type"], number>> = {
  dealt: 900,
  redThree: 500,
  laidThree: 500,
  bonusDealt: 600,
  pickedUp: 900,
  drew: 450,
  tookPile: 1100,
  melded: 700,
  tookBack: 600,
  canasta: 700,
  discarded: 600,
  asked: 900,
  answered: 1200,
  // The score sheet stays until dismissed; this is the reading time that the turn clock grants.
  roundScored: 20_000,
  resigned: 0,
  gameOver: 0,
};
const EXTRA_MELD_MS = 200;

/** Returns the display duration of `event` for a player who did not cause it. */
export function showMs(event: CanastaEvent): number {
  const extraMelds = "melds" in event ? Math.max(0, event.melds.length - 1) : 0;
  return SHOW_MS[event.type] + extraMelds * EXTRA_MELD_MS;
}
