import {
  type CanastaAction,
  type CanastaOptions,
  type CanastaView,
  getFallbackAction,
  getOwnSide,
  proposeGoingOut,
  proposeTake,
} from "../../engine/canasta/rules/index.ts";
import { Draft } from "./draft.ts";

function meldAll(view: CanastaView): CanastaAction | undefined {
  const { melds, minimum } = getOwnSide(view);
  const draft = new Draft(view.hand, melds);
  if (draft.open(minimum)) draft.layEverything();
  return draft.action;
}

/** Takes the pile, opens, melds and goes out whenever that is legal. */
export function decideEasy(view: CanastaView, options: CanastaOptions): CanastaAction {
  if (view.phase === "draw") {
    const melds = proposeTake(view, options);
    return melds ? { type: "takePile", melds } : { type: "draw" };
  }
  const move = view.phase === "play" ? (proposeGoingOut(view, options) ?? meldAll(view)) : undefined;
  return move ?? getFallbackAction(view, options);
}
