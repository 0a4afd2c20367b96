import { getSeatIndex } from "../domain/room/people.ts";
import type { Acknowledgement, BroadcastEffect } from "../domain/room/reducer.ts";
import { buildDetailChanges, buildDetails, getPlayedFor, SnapshotBuilder } from "../domain/room/snapshots.ts";
import type { RoomContext, RoomState } from "../domain/room/state.ts";
import type { Tagged } from "../engine/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { RecentStep } from "../protocol/server-frames.ts";
import { sendFrame } from "./connections.ts";
import type { RoomStore } from "./ports.ts";
import type { RoomConnection, RoomConnections } from "./room-connections.ts";
import { MAX_UNQUEUED_CONNECTIONS, SpectatorQueue } from "./spectator-queue.ts";

/** The match so far, for a new connection. It is read before that connection's hello is applied. */
export interface MatchHistory {
  readonly history: readonly Tagged[];
  readonly recent?: readonly RecentStep[];
}

export function readMatchHistory(
  store: RoomStore,
  { match, play }: RoomState,
  { game }: RoomContext,
  withRecent = false,
): MatchHistory {
  if (!play || !game.isHistory) return { history: [] };
  const history = store.readHistory(match);
  if (!withRecent) return { history };
  // Uses the spectator's view, since the seat may have had another occupant then.
  const steps = store
    .readLastEntries(match, LIMITS.recentSteps)
    .slice(-LIMITS.recentSteps)
    .map(({ move, events }, index, { length }) => ({
      move: play.actions - (length - 1 - index),
      events: events.flatMap((event) => game.viewEvent(event, null) ?? []),
      playedFor: getPlayedFor(move),
    }));
  const from = steps.findLastIndex(({ events }) => events.some((event) => game.isHistory?.(event)));
  return { history, recent: steps.slice(Math.max(0, from)) };
}

function sendSnapshot(connection: RoomConnection, snapshots: SnapshotBuilder, acknowledgement?: Acknowledgement): void {
  const { identity } = connection.state;
  if (identity) sendFrame(connection, snapshots.build(identity, acknowledgement));
}

function isAtSeat({ state: { identity } }: RoomConnection, room: RoomState): boolean {
  return identity !== null && !identity.watchOnly && getSeatIndex(room, identity.person) !== null;
}

/** Sends committed changes to a room's connections. */
export class RoomBroadcaster {
  readonly #connections: RoomConnections;
  readonly #spectatorQueue = new SpectatorQueue();
  /** The presence as of the last broadcast. */
  #announcedPresence: ReadonlySet<number>;
  /** A connection that has just been sent this state in full, and needs only later changes. */
  #initialized: { readonly connection: RoomConnection; readonly room: RoomState } | undefined;

  constructor(connections: RoomConnections) {
    this.#connections = connections;
    this.#announcedPresence = connections.getPresent();
  }

  /** Returns whether presence has changed since the last broadcast. */
  hasPresenceChanged(): boolean {
    const present = this.#connections.getPresent();
    return (
      present !== this.#announcedPresence &&
      (present.size !== this.#announcedPresence.size || [...present].some((id) => !this.#announcedPresence.has(id)))
    );
  }

  sendInitialSnapshot(
    connection: RoomConnection,
    room: RoomState,
    context: RoomContext,
    { history, recent }: MatchHistory,
  ): void {
    sendSnapshot(
      connection,
      new SnapshotBuilder({ room }, context, { ...buildDetails(room, context, history), recent }),
    );
    this.#initialized = { connection, room };
  }

  sendAcknowledgement(
    connection: RoomConnection,
    room: RoomState,
    context: RoomContext,
    acknowledgement: Acknowledgement,
  ): void {
    sendSnapshot(connection, new SnapshotBuilder({ room }, context), acknowledgement);
  }

  /** `before` is the state of the last broadcast. */
  broadcast(
    before: RoomState,
    { stateChanges, acknowledgement }: BroadcastEffect,
    context: RoomContext,
    sender?: RoomConnection,
  ): void {
    let presenceChanged = this.hasPresenceChanged();
    const initialized = this.#initialized;
    this.#announcedPresence = context.present;
    this.#initialized = undefined;
    const shouldQueueSpectators = this.#connections.size > MAX_UNQUEUED_CONNECTIONS;
    let previous = before;
    for (const [index, stateChange] of (stateChanges.length === 0 && presenceChanged
      ? [{ room: before }]
      : stateChanges
    ).entries()) {
      const snapshots = new SnapshotBuilder(
        stateChange,
        context,
        buildDetailChanges(stateChange, context, previous, presenceChanged),
      );
      previous = stateChange.room;
      presenceChanged = false;
      for (const connection of this.#connections) {
        if (connection === initialized?.connection && stateChange.room === initialized.room) continue;
        if (connection === sender) sendSnapshot(connection, snapshots, index === 0 ? acknowledgement : undefined);
        else if (shouldQueueSpectators && !isAtSeat(connection, stateChange.room))
          this.#spectatorQueue.enqueue(connection, snapshots);
        else sendSnapshot(connection, snapshots);
      }
    }
  }
}
