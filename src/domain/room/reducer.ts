import type { Refusal } from "../../engine/game.ts";
import type { Request } from "../../protocol/client-frames.ts";
import { CLOSE, type Closing } from "../../protocol/errors.ts";
import type { AddressedNotice } from "../../protocol/notices.ts";
import type { SnapshotFrame } from "../../protocol/server-frames.ts";
import { type AdminCommand, executeAdminCommand } from "./admin-commands.ts";
import { Change, type LogEntry, type RecordHead, type StateChange } from "./change.ts";
import { admitVisitor, type Visitor } from "./hello.ts";
import { adoptLatestRules } from "./match.ts";
import { enqueueNotices } from "./notices.ts";
import { getSeatIndex, hasStandIn } from "./people.ts";
import { handleRequest } from "./requests.ts";
import type { Identity, RoomContext, RoomState } from "./state.ts";
import { trackAbsences } from "./time/absence.ts";
import { syncClocks } from "./time/clocks.ts";
import { getExpiryTime, getNextDeadline, settleRoom } from "./time/deadlines.ts";
import { recordReturn } from "./time/waits.ts";

export type Input =
  | { readonly type: "created" }
  | { readonly type: "hello"; readonly visitor: Visitor }
  | { readonly type: "request"; readonly from: Identity; readonly request: Request }
  /** A connection has closed. */
  | { readonly type: "presence" }
  | { readonly type: "alarm" }
  | { readonly type: "admin"; readonly command: AdminCommand };

export type Acknowledgement = Pick<SnapshotFrame, "ack" | "hint">;

/** Sends every connection a snapshot of each state change. The sender's first one carries `acknowledgement`. */
export interface BroadcastEffect {
  readonly type: "broadcast";
  readonly stateChanges: readonly StateChange[];
  readonly acknowledgement?: Acknowledgement;
}

/** What the host does, in order, after storing the result. The sender is the connection that the input came from. */
export type Effect =
  | BroadcastEffect
  /** Sends `error` to the sender. */
  | { readonly type: "refuse"; readonly error: Refusal }
  | { readonly type: "closeSender"; readonly closing: Closing }
  /** Authenticates the sender as `identity`, and sends it a full snapshot of `room`. */
  | { readonly type: "admit"; readonly identity: Identity; readonly room: RoomState }
  /** The watcher `person` has been given a seat. */
  | { readonly type: "markSeated"; readonly person: number }
  /** Sends a snapshot to the sender only. */
  | { readonly type: "acknowledge"; readonly acknowledgement: Acknowledgement }
  /** Closes the connections of `person`, or all connections if it is undefined. */
  | { readonly type: "close"; readonly person?: number; readonly closing: Closing }
  | ({ readonly type: "revoke" } & NonNullable<Change["revocation"]>)
  | { readonly type: "scheduleAlarm"; readonly at: number }
  | { readonly type: "logError"; readonly code: string };

export interface DispatchResult {
  /** The same object as the input state if there is nothing to store. */
  readonly room: RoomState;
  /** The entries to append to the match's log. */
  readonly log: readonly LogEntry[];
  /** Set if this input ended the match. */
  readonly record?: RecordHead;
  /** To be enqueued in the outbox, in the same transaction. */
  readonly notices: readonly AddressedNotice[];
  readonly effects: readonly Effect[];
}

function createResult(room: RoomState, ...effects: Effect[]): DispatchResult {
  return { room, log: [], notices: [], effects };
}

function beginChange(room: RoomState, context: RoomContext): Change {
  const change = new Change(room, context);
  if (!room.closed) adoptLatestRules(change);
  return change;
}

/** A change of presence or clocks that was not published is broadcast under the same `rev`. */
function createBroadcastEffect({ before, room, stateChanges }: Change, acknowledgement?: Acknowledgement): Effect {
  const hasUnpublishedChange = room !== (stateChanges.at(-1)?.room ?? before);
  return {
    type: "broadcast",
    stateChanges: hasUnpublishedChange ? [...stateChanges, { room }] : stateChanges,
    acknowledgement,
  };
}

function finishChange(change: Change, effects: readonly Effect[], isNew = false): DispatchResult {
  enqueueNotices(change, isNew);
  const { room, context, log, record, notices } = change;
  return {
    room,
    log,
    record,
    notices,
    effects: [
      { type: "scheduleAlarm", at: getNextDeadline(room, context) },
      ...(change.revocation ? [{ type: "revoke", ...change.revocation } as const] : []),
      ...change.seated.map((person): Effect => ({ type: "markSeated", person })),
      ...effects,
      ...change.ejected.map((ejected): Effect => ({ type: "close", ...ejected })),
      ...change.errorCodes.map((code): Effect => ({ type: "logError", code })),
    ],
  };
}

function settleAndFinish(change: Change, isNew = false): DispatchResult {
  if (change.room.closed) return finishChange(change, [{ type: "close", closing: CLOSE.expired }]);
  settleRoom(change);
  return finishChange(change, [createBroadcastEffect(change)], isNew);
}

function handleHello(change: Change, visitor: Visitor): DispatchResult {
  const admission = admitVisitor(change, visitor);
  if ("error" in admission) return createResult(change.before, { type: "refuse", error: admission.error });
  if ("close" in admission) return createResult(change.before, { type: "closeSender", closing: admission.close });
  // After a pass, the old device's connections are closed before the broadcast.
  const closed = change.ejected.splice(0).map((ejected): Effect => ({ type: "close", ...ejected }));
  trackAbsences(change);
  syncClocks(change);
  const admitted = change.room;
  settleRoom(change);
  const room = change.stateChanges.length > 0 ? admitted : change.room;
  return finishChange(change, [
    ...closed,
    { type: "admit", identity: admission.identity, room },
    createBroadcastEffect(change),
  ]);
}

/** Refuses `request`. A refused `act` still counts as the person's return, and ends their stand-in. */
function refuseRequest(
  room: RoomState,
  context: RoomContext,
  from: Identity,
  request: Request,
  error: Refusal,
): DispatchResult {
  const seat = from.watchOnly ? null : getSeatIndex(room, from.person);
  if (request.type !== "act" || seat === null || !hasStandIn(room.seats[seat]))
    return createResult(room, { type: "refuse", error });
  const change = beginChange(room, context);
  recordReturn(change, seat);
  settleRoom(change);
  return finishChange(change, [createBroadcastEffect(change), { type: "refuse", error }]);
}

function processRequest(change: Change, from: Identity, request: Request): DispatchResult {
  const error = handleRequest(change, from, request);
  if (error) return refuseRequest(change.before, change.context, from, request, error);
  const reply = { ack: request.id, hint: change.hint };
  return finishChange(change, [
    change.stateChanges.length > 0
      ? createBroadcastEffect(change, reply)
      : { type: "acknowledge", acknowledgement: reply },
  ]);
}

function handleAlarm(change: Change): DispatchResult {
  const { before, context } = change;
  if (!before.closed && context.now >= getExpiryTime(before)) executeAdminCommand(change, { type: "close" });
  return settleAndFinish(change);
}

function handleAdminCommand(change: Change, command: AdminCommand): DispatchResult {
  const error = executeAdminCommand(change, command);
  if (error) return createResult(change.before, { type: "refuse", error });
  if (change.seated.length > 0 || change.room.seats !== change.before.seats) change.publish();
  return settleAndFinish(change);
}

/** The room's pure reducer. The host stores the result, and then performs its effects. */
export function reduceRoom(room: RoomState, input: Input, context: RoomContext): DispatchResult {
  switch (input.type) {
    case "request":
      return processRequest(beginChange(room, context), input.from, input.request);
    case "hello":
      return handleHello(beginChange(room, context), input.visitor);
    case "created":
      return settleAndFinish(beginChange(room, context), true);
    case "presence":
      return settleAndFinish(beginChange(room, context));
    case "alarm":
      return handleAlarm(beginChange(room, context));
    case "admin":
      return handleAdminCommand(beginChange(room, context), input.command);
  }
}
