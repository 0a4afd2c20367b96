// The one definition of how each participant's match ended, who won it, and in what order they rank.

import type { Seat } from "../engine/game.ts";
import { countWhere } from "../engine/lists.ts";
import type { MatchResult, ResultParticipant } from "../protocol/notices.ts";
import type { MatchParticipant, ParticipantStatus } from "../protocol/participants.ts";
import type { MatchRecord } from "../protocol/record.ts";
import type { MatchNote } from "../protocol/server-frames.ts";

interface Outcome {
  readonly winners: readonly Seat[];
  readonly scores?: readonly number[];
}

type Occupancy = Pick<MatchParticipant, "seat" | "kind">;

/** Returns whether `status` is that of someone who no longer held their seat at the end. */
export function hasDeparted(status: ParticipantStatus): boolean {
  return status === "left" || status === "removed" || status === "replaced";
}

/** Returns how `occupants[index]` lost their seat, or undefined if they held it to the end. */
export function getDepartureStatus(
  occupants: readonly Occupancy[],
  index: number,
  notes: readonly MatchNote[],
): ParticipantStatus | undefined {
  const { seat, kind } = occupants[index] ?? {};
  if (kind === "bot") return occupants.slice(index + 1).some((other) => other.seat === seat) ? "replaced" : undefined;
  const earlierCount = countWhere(occupants.slice(0, index), (other) => other.seat === seat && other.kind === "human");
  const note = notes.filter((other) => (other.type === "left" || other.type === "removed") && other.seat === seat)[
    earlierCount
  ];
  if (note?.type !== "removed") return note && "left";
  // A reassignment writes both notes at once, and names no host.
  const next = notes[notes.indexOf(note) + 1];
  return next?.type === "seated" && next.seat === seat && next.at === note.at && !next.by ? "replaced" : "removed";
}

/** Returns the status of someone who held their seat to the end. */
export function getFinalStatus(facts: {
  readonly moveCount: number;
  readonly movesPlayedFor: number;
  readonly isUnseen: boolean;
  readonly hasResigned: boolean;
}): ParticipantStatus {
  if (facts.isUnseen) return "absent";
  if (facts.hasResigned) return "resigned";
  return facts.moveCount === 0 && facts.movesPlayedFor > 0 ? "absent" : "played";
}

/** Adds `won` and `rank`. Only the status `played` can win, and every other status ranks last. */
export function rankParticipants<Entry extends Pick<MatchParticipant, "seat" | "status">>(
  entries: readonly Entry[],
  { winners, scores }: Outcome,
): (Entry & { won: boolean; rank: number })[] {
  const getSortKey = ({ seat, status }: Entry): number => {
    if (status !== "played") return Number.NEGATIVE_INFINITY;
    if (winners.includes(seat)) return Number.POSITIVE_INFINITY;
    return winners.length === 0 ? 0 : (scores?.[seat] ?? 0);
  };
  return entries.map((entry) => ({
    ...entry,
    won: entry.status === "played" && winners.includes(entry.seat),
    rank: 1 + countWhere(entries, (other) => getSortKey(other) > getSortKey(entry)),
  }));
}

/** Selects the fields that records and history items publish. */
export function toMatchParticipant(
  participant: Omit<MatchParticipant, "player"> & { readonly player?: string | null },
): MatchParticipant {
  const { seat, name, twin, kind, level, player = null, moveCount, status, rank } = participant;
  return { seat, name, twin, kind, level, player, moveCount, status, rank };
}

/** Derives the participants from the `seats`, `notes` and `actions` of a record, which every release has written. */
export function deriveParticipants({ seats, notes = [], actions, outcome }: MatchRecord): MatchParticipant[] {
  const occupants = [
    ...seats.map((occupant, seat) => ({ ...occupant, seat, at: 0 })),
    ...notes.flatMap((note) => (note.type === "seated" ? { ...note, kind: "human" as const } : [])),
  ];
  const entries = occupants.map((occupant, index) => {
    const { seat, kind, at } = occupant;
    const end = occupants.slice(index + 1).find((other) => other.seat === seat)?.at;
    const moves = actions.slice(at, end).filter((move) => move.seat === seat);
    const moveCount = countWhere(moves, ({ by }) => kind === "bot" || by === undefined);
    const hasResigned =
      !outcome.winners.includes(seat) &&
      actions.some((move) => move.seat === null && move.action.type === "resign" && move.action.seat === seat);
    const facts = { moveCount, movesPlayedFor: moves.length - moveCount, isUnseen: false, hasResigned };
    return { ...occupant, moveCount, status: getDepartureStatus(occupants, index, notes) ?? getFinalStatus(facts) };
  });
  return rankParticipants(entries, outcome).map(toMatchParticipant);
}

/** A participant in a result that release 1.1 queued. */
interface ParticipantFormat1 extends Omit<ResultParticipant, "status" | "rank" | "moveCount"> {
  readonly left: boolean;
  readonly noShow: boolean;
}

/** Converts a result that release 1.1 queued, which has no move counts. A current one is returned with equal values. */
export function migrateResult(
  result: Omit<MatchResult, "participants"> & {
    readonly participants: readonly (ResultParticipant | ParticipantFormat1)[];
  },
): MatchResult {
  const { outcome } = result;
  const entries = result.participants.map((participant, index, all) => {
    if ("status" in participant) return participant;
    const { left, noShow, ...rest } = participant;
    const isReplaced = all.slice(index + 1).some(({ seat }) => seat === rest.seat);
    // Only a match with one participant shows who resigned.
    const hasResigned = all.length === 1 && outcome.reason === "resigned" && !rest.won;
    const finalStatus = getFinalStatus({ moveCount: 0, movesPlayedFor: 0, isUnseen: noShow, hasResigned });
    const status: ParticipantStatus = left ? "left" : isReplaced ? "replaced" : finalStatus;
    return { ...rest, moveCount: 0, status };
  });
  return { ...result, participants: rankParticipants(entries, outcome) };
}
