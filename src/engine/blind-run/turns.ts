import type { Seat } from "../game.ts";
import { at, range } from "../lists.ts";
import type { BlindRunAction } from "./rules/actions.ts";
import { MAX_SELECTION } from "./rules/base-rules.ts";
import { isProgressAction } from "./rules/progress.ts";
import { type BlindRunState, getRivalSeat } from "./state.ts";

/** Excludes a seat whose run is over, that is ready for a duel, or that has played all its hands in one. */
export function getSeatsToAct({ outcome, runs, versus }: BlindRunState): Seat[] {
  if (outcome) return [];
  return range(runs.length).filter((seat) => {
    const { phase, playerState } = at(runs, seat);
    if (phase === "lost" || versus?.standings[seat]?.readyFor !== undefined) return false;
    return phase !== "playing" || playerState.playsLeft > 0;
  });
}

/** `ready` can be undone and repeated, so it counts as progress only if the rival is ready too. */
export function makesProgress({ runs, versus }: BlindRunState, seat: Seat, action: BlindRunAction): boolean {
  const getsReady = action.type === "ready" || (action.type === "selectBlind" && at(runs, seat).blindState.duel);
  return getsReady ? versus?.standings[getRivalSeat(seat)]?.readyFor !== undefined : isProgressAction(action);
}

export function getFallbackAction(state: BlindRunState, seat: Seat): BlindRunAction {
  const { phase, playerState, blindState } = at(state.runs, seat);
  switch (phase) {
    case "choose-blind":
      return { type: "selectBlind" };
    case "playing": {
      const locked = blindState.lockedCard === undefined ? [] : [blindState.lockedCard];
      const cards = new Set([...locked, ...playerState.hand.map(({ id }) => id)]);
      return { type: "play", cards: [...cards].slice(0, MAX_SELECTION) };
    }
    case "cash-out":
      return { type: "cashOut" };
    case "shop":
      return { type: "leaveShop" };
    case "pack":
      return { type: "skipPack" };
    case "won":
    case "lost":
      return { type: "finish" };
  }
}
