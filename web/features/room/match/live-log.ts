import type { Snapshot } from "../../../../src/client/types.ts";
import type { MatchNote } from "../../../../src/protocol/server-frames.ts";
import type { GameEntry, GameTable, Position } from "../../../kit/game/contract.ts";
import { buildPlayers } from "../../../kit/room/players.ts";
import type { LiveStep } from "../live-steps.ts";
import { t } from "./locales/index.ts";
import { describeStep, getLastLines } from "./log.ts";
import { describeNote } from "./notes.ts";

export function buildPosition({ options, view, history, you, room, notes, playedFor }: Snapshot): Position {
  const { toAct, outcome } = room;
  return { options, view, history, seat: you.seat, seats: buildPlayers(room.seats, notes), toAct, outcome, playedFor };
}

/** Returns `position` with the occupants that the seats had at move number `move`. */
function getPositionAtMove(position: Position, { room, notes }: Snapshot, move: number): Position {
  const findNextChange = (seat: number): MatchNote | undefined =>
    notes.find((note) => note.type !== "settings" && note.seat === seat && note.at >= move);
  const occupants = room.seats.map((occupant, seat) => {
    const change = findNextChange(seat);
    if (!change || change.type === "settings") return occupant;
    if (change.type === "seated") return { name: `Bot ${seat + 1}`, kind: "bot" as const };
    return { name: change.name, twin: change.twin, kind: "human" as const };
  });
  return {
    ...position,
    seats: buildPlayers(occupants, notes),
    seat: findNextChange(position.seat ?? -1) ? null : position.seat,
  };
}

type LineSource = () => string[];

/** Describes `snapshot.recent`, which a new connection receives, interleaved with the match's notes. */
function describeRecentSteps(table: GameTable, entry: GameEntry, snapshot: Snapshot): LineSource[] {
  const { recent, notes } = snapshot;
  const describeNotesAt = (at: number): string[] =>
    notes.flatMap((note) => (note.at === at ? describeNote(note, entry) : []));
  if (!recent) return [() => notes.map((note) => describeNote(note, entry))];
  return recent.map(({ events, playedFor, move }) => () => {
    const position = { ...getPositionAtMove(buildPosition(snapshot), snapshot, move), playedFor };
    return [...describeStep(table, { events, position }), ...describeNotesAt(move)];
  });
}

/** Returns the last `count` lines of a live match's log. `withGaps` marks where moves may be missing. */
export function buildLiveLog(
  table: GameTable,
  entry: GameEntry,
  past: readonly LiveStep[],
  count: number,
  withGaps = false,
): string[] {
  const startIndex = Math.max(
    0,
    past.findLastIndex(({ snapshot }) => snapshot.recent),
  );
  const lineSources = past.slice(startIndex).flatMap(({ snapshot, notes }, index): LineSource[] => {
    const describeGap: LineSource = () => (withGaps && snapshot.resync && !snapshot.recent ? [t("logGap")] : []);
    if (snapshot.resync && index === 0) return [...describeRecentSteps(table, entry, snapshot), describeGap];
    const logStep = { events: snapshot.events, position: buildPosition(snapshot) };
    return [describeGap, () => [...notes.map((note) => describeNote(note, entry)), ...describeStep(table, logStep)]];
  });
  return getLastLines(lineSources, count, (getLines) => getLines());
}
