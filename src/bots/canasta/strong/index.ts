import {
  type CanastaAction,
  type CanastaMemory,
  type CanastaOptions,
  type CanastaView,
  getFallbackAction,
} from "../../../engine/canasta/rules/index.ts";
import { findCheapest } from "../estimates.ts";
import { countCards } from "../position.ts";
import { getDiscardCost } from "./discarding.ts";
import { chooseAnswer, chooseGoingOut } from "./going-out.ts";
import { buildMeldDraft } from "./melding.ts";
import { chooseTake } from "./taking.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** Counts cards and scores each choice. Only the tuner overrides `weights`. */
export function decideStrong(
  view: CanastaView,
  options: CanastaOptions,
  memory: CanastaMemory,
  weights: Weights = WEIGHTS[options.players],
): CanastaAction {
  const position = { ...countCards(view, options, memory), weights };
  if (view.phase === "answer") return { type: "answer", yes: chooseAnswer(position) };
  if (view.phase === "draw") {
    const melds = chooseTake(position);
    return melds ? { type: "takePile", melds } : { type: "draw" };
  }
  if (view.answer || view.hand.length === 1) return getFallbackAction(view, options);
  return (
    chooseGoingOut(position) ??
    buildMeldDraft(position).action ?? {
      type: "discard",
      card: findCheapest(view.hand, (card) => getDiscardCost(position, card)),
    }
  );
}
