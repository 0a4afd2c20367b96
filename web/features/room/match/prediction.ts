import type { Tagged } from "../../../../src/engine/game.ts";
import type { GameTable, Position, Prediction } from "../../../kit/game/contract.ts";

/** Applies the longest prefix of `actions` that `table.predict` supports. Returns undefined if that prefix is empty. */
function predictAll(table: GameTable, actions: readonly Tagged[], position: Position): Prediction | undefined {
  let prediction: Prediction | undefined;
  for (const action of actions) {
    const before = { ...position, view: prediction?.view ?? position.view, toAct: prediction?.toAct ?? position.toAct };
    const next = table.predict?.(action, before);
    if (!next) break;
    prediction = {
      view: next.view,
      toAct: next.toAct ?? before.toAct,
      events: [...(prediction?.events ?? []), ...next.events],
    };
  }
  return prediction;
}

/** One step as the room sent it. `turn` is `you.step`, which increases with each of this player's actions. */
export interface ServerStep {
  readonly position: Position;
  readonly events: readonly Tagged[];
  readonly resync: boolean;
  readonly turn: number;
}

/** Unacknowledged actions, sent from the position whose `you.step` was `turn`. */
export interface PendingMove {
  readonly actions: readonly Tagged[];
  readonly turn: number;
}

export type RenderedStep = Omit<ServerStep, "turn">;

/** Overlays the player's pending move on the server's step until it is acknowledged. No event is rendered twice. */
export class MovePredictor {
  #last:
    | {
        readonly serverEvents: ServerStep["events"];
        readonly pendingMove: PendingMove | undefined;
        readonly rendered: RenderedStep;
      }
    | undefined;
  /** The pending move that is rendered, and the number of its events already rendered. */
  #renderedMove: { readonly pendingMove: PendingMove; readonly events: number } | undefined;

  /** Call it on every render. For the same step and pending move, it returns the same `events` array. */
  render(table: GameTable, serverStep: ServerStep, requestedMove: PendingMove | undefined): RenderedStep {
    const pendingMove = requestedMove?.turn === serverStep.turn ? requestedMove : undefined;
    const predicted = pendingMove && predictAll(table, pendingMove.actions, serverStep.position);
    const { view, toAct = serverStep.position.toAct } = predicted ?? serverStep.position;
    const position = {
      ...serverStep.position,
      view,
      toAct,
      playedFor: predicted ? undefined : serverStep.position.playedFor,
    };
    const activeMove = predicted && pendingMove;
    const last = this.#last;
    const isUnchanged = last?.serverEvents === serverStep.events && last.pendingMove === activeMove;
    const rendered = {
      ...(isUnchanged ? last.rendered : this.#computeEvents(serverStep, activeMove, predicted)),
      position,
    };
    this.#last = { serverEvents: serverStep.events, pendingMove: activeMove, rendered };
    return rendered;
  }

  #computeEvents(
    serverStep: ServerStep,
    pendingMove: PendingMove | undefined,
    predicted: Prediction | undefined,
  ): Omit<RenderedStep, "position"> {
    const renderedMove = this.#renderedMove;
    if (pendingMove && predicted) {
      // Another player's move can arrive while this one is pending.
      if (renderedMove?.pendingMove === pendingMove) return serverStep;
      this.#renderedMove = { pendingMove, events: predicted.events.length };
      const unrenderedEvents = this.#last?.serverEvents === serverStep.events ? [] : serverStep.events;
      return { events: [...unrenderedEvents, ...predicted.events], resync: false };
    }
    this.#renderedMove = undefined;
    if (!renderedMove) return serverStep;
    // The move was refused, or a timeout played first.
    if (renderedMove.pendingMove.turn === serverStep.turn || serverStep.position.playedFor)
      return { events: [], resync: true };
    const rest = serverStep.events.slice(renderedMove.events);
    return rest.length === 0 && this.#last ? this.#last.rendered : { events: rest, resync: serverStep.resync };
  }
}
