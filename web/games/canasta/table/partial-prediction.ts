import { type CanastaAction, getPickupCount } from "../../../../src/engine/canasta/rules/index.ts";
import type { HeldCard } from "./draft.ts";
import type { Plan } from "./plan.ts";

/** The part of a pending move that can be shown before the server reveals its hidden cards. */
export interface PartialPrediction {
  /** Cards that show face down in the hand until their faces arrive. */
  readonly incoming?: { readonly count: number; readonly from: "stock" | "pile" };
  /** The hand's last card, already shown on the pile. */
  readonly lastDiscard?: HeldCard | undefined;
}

/** The maximum number of backs that represent a taken pile. */
const MAX_BACKS = 3;

export function predictPartially(action: CanastaAction | undefined, { view, options, hand }: Plan): PartialPrediction {
  switch (action?.type) {
    case "draw":
      return { incoming: { count: Math.min(options.drawCount, view.stockCount), from: "stock" } };
    case "takePile":
      return { incoming: { count: Math.min(MAX_BACKS, getPickupCount(view)), from: "pile" } };
    case "discard":
      return { lastDiscard: hand.length === 1 ? hand[0] : undefined };
    default:
      return {};
  }
}
