import type { Refusal, Seat, Viewer } from "../../engine/game.ts";
import { at } from "../../engine/lists.ts";
import { type Act, describeIssues } from "../../protocol/client-frames.ts";
import { createRefusal } from "../../protocol/errors.ts";
import type { Change } from "./change.ts";
import { playAction } from "./match.ts";
import { getRoomStatus } from "./state.ts";

function applyAction(
  change: Change,
  seat: Seat,
  input: unknown,
  field: PropertyKey[],
  isLast: boolean,
): Refusal | undefined {
  const { game } = change.context;
  const { play } = change.room;
  const action = game.actionSchema.safeParse(input);
  if (!action.success) return createRefusal("bad-action", { detail: describeIssues(action.error, field) });
  // Decided from the view and before the action is applied, so that the refusal leaks no hidden card.
  const mayReveal = !isLast && play && !game.revealsNothing?.(game.view(play.state, seat), action.data);
  return mayReveal ? createRefusal("reveals-too-soon") : playAction(change, seat, action.data);
}

/** Applies `actions` in order, and merges their state changes into one. */
function applyActionBatch(change: Change, seat: Seat, actions: readonly unknown[]): Refusal | undefined {
  for (const [index, action] of actions.entries()) {
    const error = applyAction(change, seat, action, ["actions", index], index === actions.length - 1);
    if (error) return { ...error, params: { ...error.params, index } };
  }
  const steps = change.stateChanges.splice(-actions.length);
  change.stateChanges.push({
    room: change.room,
    events: steps.flatMap(({ events = [] }) => events),
    lasting: steps.flatMap(({ lasting = [] }) => lasting),
  });
  return undefined;
}

export function handleAct(change: Change, seat: Viewer, { step, action, actions }: Act): Refusal | undefined {
  if (actions && action !== undefined)
    return createRefusal("bad-frame", { detail: "actions: give `action` or this, not both" });
  if (seat === null) return createRefusal("not-seated");
  if (getRoomStatus(change.room) !== "playing") return createRefusal("not-playing");
  const current = at(change.room.steps, seat);
  if (step !== current) return createRefusal("stale-step", { step: current });
  return actions ? applyActionBatch(change, seat, actions) : applyAction(change, seat, action, ["action"], true);
}
