import type { Refusal } from "../../engine/game.ts";
import type { Request } from "../../protocol/client-frames.ts";
import { createRefusal } from "../../protocol/errors.ts";
import { handleAct } from "./acting.ts";
import type { Change } from "./change.ts";
import { runCommand } from "./commands.ts";
import { findPerson, getSeatIndex } from "./people.ts";
import { validatePermission } from "./permissions.ts";
import { recordApplied, recordCommand, wasApplied } from "./receipts.ts";
import type { Identity } from "./state.ts";
import { syncClocks } from "./time/clocks.ts";
import { settleRoom } from "./time/deadlines.ts";
import { recordReturn } from "./time/waits.ts";

/**
 * Applies a command or an action, and settles the room. After a refusal `change` must be discarded. Otherwise its first
 * state change is the request's own; with none, the request is only acknowledged.
 */
export function handleRequest(change: Change, identity: Identity, request: Request): Refusal | undefined {
  const person = findPerson(change.room, identity.person);
  if (!person) return createRefusal("not-seated");
  if (wasApplied(change.room, person.id, request)) return undefined;

  const command = request.type === "command" ? request.command : undefined;
  const forbidden = command && validatePermission(change.room, change.context, identity, command.type);
  if (forbidden) return forbidden;
  const { watchOnly } = identity;
  const sender = {
    person,
    watchOnly,
    seat: watchOnly ? null : getSeatIndex(change.room, person.id),
    requestId: request.id,
  };
  const isReadOnly = command?.type === "hint" || command?.type === "rollCall";
  if (!isReadOnly) {
    recordApplied(change, person.id, request.id);
    if (command) recordCommand(change, person.id, request.id);
    if (sender.seat !== null) recordReturn(change, sender.seat);
  }

  const error =
    request.type === "act" ? handleAct(change, sender.seat, request) : runCommand(change, sender, request.command);
  if (error || isReadOnly) return error;
  if (change.stateChanges.length === 0) {
    syncClocks(change);
    change.publish();
  }
  settleRoom(change);
  return undefined;
}
