import type { Game } from "../../../src/engine/game.ts";
import type { MatchRecord } from "../../../src/protocol/record.ts";
import type { GameEntry, GameTable, Player } from "../../kit/game/contract.ts";
import { buildPlayers } from "../../kit/room/players.ts";
import { describeStep } from "../room/match/log.ts";
import { describeNote } from "../room/match/notes.ts";
import { t } from "./locales/index.ts";
import { getOccupantsAt, type SeatInterval } from "./seat-intervals.ts";
import type { Timeline, Viewpoint } from "./timeline.ts";

/** A record, with the game modules and derived data needed to render it. */
export interface ReplayContext {
  readonly record: MatchRecord;
  readonly game: Game;
  readonly entry: GameEntry;
  readonly table: GameTable;
  readonly timeline: Timeline;
  readonly intervals: readonly SeatInterval[];
}

export function getPlayersAt({ intervals }: ReplayContext, move: number): Player[] {
  return buildPlayers(getOccupantsAt(intervals, move));
}

/** Returns the name of the player who made `move`, or a description of the room's action. */
export function getCaption(replayContext: ReplayContext, move: number): string {
  const recorded = replayContext.record.actions[move - 1];
  if (!recorded) return t("theDeal");
  const seat = recorded.seat ?? recorded.action.seat;
  const name = typeof seat === "number" ? (getPlayersAt(replayContext, move)[seat]?.name ?? "") : "";
  if (recorded.seat !== null)
    return recorded.by === "clock" || recorded.by === "stand-in"
      ? t(`moveFor.${recorded.by}`, { name })
      : t("moveBy", { name });
  if (recorded.action.type === "resign") return t("resigned", { name });
  if (recorded.action.type === "idle") return t("idled", { name });
  return recorded.action.type === "revise" ? t("rulesUpdated") : t("timeRanOut");
}

/** Returns the room's notes that precede `move`. The last move also gets the notes that follow it. */
export function getNotesAt({ record, entry }: ReplayContext, move: number): string[] {
  const { notes = [], actions } = record;
  return notes.filter(({ at }) => Math.min(at + 1, actions.length) === move).map((note) => describeNote(note, entry));
}

/** Returns the log lines for `move`. They are formatted with `seat: null`, so that nobody is called "you". */
export function getLogLinesAt(replayContext: ReplayContext, move: number, viewpoint: Viewpoint): string[] {
  const { events, ...frame } = replayContext.timeline.getFrame(move, viewpoint);
  const position = { ...frame, seat: null, seats: getPlayersAt(replayContext, move) };
  const lines = describeStep(replayContext.table, { events, position });
  const unexplained = lines.length === 0 && replayContext.record.actions[move - 1]?.seat === null;
  return [...getNotesAt(replayContext, move), ...(unexplained ? [getCaption(replayContext, move)] : lines)];
}

/** Returns whether `move` changes anything visible from `viewpoint`. An opponent's shop actions do not. */
export function isEventful(replayContext: ReplayContext, move: number, viewpoint: Viewpoint): boolean {
  const mover = replayContext.record.actions[move - 1]?.seat;
  return viewpoint.open || mover === viewpoint.seat || getLogLinesAt(replayContext, move, viewpoint).length > 0;
}
