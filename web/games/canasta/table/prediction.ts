import {
  type CanastaAction,
  type CanastaEvent,
  type CanastaView,
  getCanastaKind,
  getOwnSide,
  getSeatToAct,
  isCanasta,
  placeGroups,
  predict,
} from "../../../../src/engine/canasta/rules/index.ts";
import { at } from "../../../../src/engine/lists.ts";
import type { Prediction } from "../../../kit/game/contract.ts";
import type { CanastaPosition } from "./types.ts";

function predictEvents(action: CanastaAction, { view, options }: CanastaPosition, after: CanastaView): CanastaEvent[] {
  const seat = view.turn;
  switch (action.type) {
    case "discard":
      return [{ type: "discarded", seat, card: action.card }];
    case "takeBack":
      return [{ type: "tookBack", seat, melds: at(view.undoable ?? [], -1).melds }];
    case "meld": {
      const before = getOwnSide(view).melds;
      const made = getOwnSide(after).melds.flatMap((meld, id): CanastaEvent[] => {
        const kind = before[id] && isCanasta(before[id]) ? null : getCanastaKind(meld);
        return kind ? [{ type: "canasta", seat, meld: id, rank: meld.rank, kind }] : [];
      });
      return [{ type: "melded", seat, melds: placeGroups(before, action.melds, options).placed }, ...made];
    }
    default:
      return [];
  }
}

/** Returns the step that `action` is certain to produce, for an optimistic update. */
export function predictStep(
  action: CanastaAction,
  position: CanastaPosition,
): Prediction<CanastaView, CanastaEvent> | undefined {
  const view = predict(position.view, position.options, action);
  const events = view ? predictEvents(action, position, view) : [];
  if (!view || events.length === 0) return undefined;
  return { view, events, toAct: [getSeatToAct(view, position.options.players) ?? view.turn] };
}
