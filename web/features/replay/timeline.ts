import type { Game, Tagged, Viewer } from "../../../src/engine/game.ts";
import { at } from "../../../src/engine/lists.ts";
import type { MatchRecord } from "../../../src/protocol/http.ts";
import { replayRecord, supportsRulesVersions } from "../../../src/records/replay.ts";
import type { Position } from "../../kit/game/contract.ts";

export interface Viewpoint {
  readonly seat: Viewer;
  /** Whether all hands are visible. */
  readonly open: boolean;
}

export type Frame = Omit<Position, "seats"> & { readonly events: readonly Tagged[] };

/** Random access to a finished match, by move index and viewpoint. */
export interface Timeline {
  readonly length: number;
  /** False if this release's rules cannot replay the record. The timeline then has only the final frame. */
  readonly replayable: boolean;
  getFrame(index: number, viewpoint: Viewpoint): Frame;
}

export function buildTimeline(game: Game, record: MatchRecord): Timeline {
  const { options } = record;
  const played = supportsRulesVersions(game, record) ? replayRecord(game, record) : undefined;
  const events = played && !played.error ? played.steps.map((step) => step.events) : record.events;
  const getHistoryUpTo = (index: number): Tagged[] =>
    events
      .slice(0, index + 1)
      .flat()
      .flatMap((event) => (game.isHistory?.(event) ? (game.viewEvent(event, null) ?? []) : []));
  if (!played || played.error) {
    const { finalView: view, outcome } = record;
    const last = {
      options,
      view,
      outcome,
      history: getHistoryUpTo(record.events.length),
      seat: null,
      toAct: [],
      events: [],
    };
    return { length: 1, replayable: false, getFrame: () => last };
  }
  return {
    length: played.steps.length,
    replayable: true,
    getFrame(index, { seat, open }) {
      const { state, events } = at(played.steps, index);
      const move = record.actions[index - 1];
      return {
        playedFor: move?.by && move.seat !== null ? { seat: move.seat, by: move.by } : undefined,
        options,
        seat,
        view: open ? game.openView(state, seat) : game.view(state, seat),
        events: events.flatMap((event) => game.viewEvent(event, seat) ?? []),
        history: getHistoryUpTo(index),
        toAct: game.toAct(state),
        outcome: game.outcome(state),
      };
    },
  };
}
