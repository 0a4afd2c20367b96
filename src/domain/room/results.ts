import type { Game } from "../../engine/game.ts";
import { range } from "../../engine/lists.ts";
import type { MatchResult } from "../../protocol/notices.ts";
import { toIsoTime } from "../../protocol/time.ts";
import {
  getDepartureStatus,
  getFinalStatus,
  hasDeparted,
  rankParticipants,
  toMatchParticipant,
} from "../../records/participants.ts";
import { getScores } from "../../records/result.ts";
import { computeCommitment } from "../../records/seed.ts";
import type { RecordHead } from "./change.ts";
import { getPublicOptions } from "./options.ts";
import { findPerson, listParticipants } from "./people.ts";
import type { RoomState } from "./state.ts";

/** Returns the result of the current match, or undefined if it has not ended. It contains no secret. */
export function buildMatchResult(room: RoomState, game: Game): MatchResult | undefined {
  const { play, cold } = room;
  const { spec } = cold;
  if (!play?.outcome || !spec) return undefined;
  const { winners, reason } = play.outcome;
  const outcome = { winners, reason, scores: getScores(game, play.state, room.seats.length) };
  const entries = listParticipants(room).map((participant, index, all) => {
    const { seat, name, twin, kind, level, person } = participant;
    const tally = play.tallies[seat];
    const leaver = cold.leavers.find((departed) => departed.person === person);
    // `player` and `bot` can be set after the deal.
    const latest = leaver ?? (person === undefined ? undefined : findPerson(room, person));
    const { player = participant.player, bot = participant.bot } = latest ?? {};
    const successor = all.slice(index + 1).find((other) => other.seat === seat);
    const moveCount =
      ((successor ? successor.earlierMoveCount : tally?.moveCount) ?? 0) - (participant.earlierMoveCount ?? 0);
    const late = index >= spec.participants.length;
    const finalStatus = getFinalStatus({
      moveCount,
      // The seat's count may be a predecessor's.
      movesPlayedFor: late ? 0 : (tally?.movesPlayedFor ?? 0),
      isUnseen: kind === "human" && tally?.unseen !== undefined,
      hasResigned: tally?.resigned === true && !winners.includes(seat),
    });
    return {
      ...{ seat, name, twin, kind, level, bot, player, late, moveCount },
      status: getDepartureStatus(all, index, cold.notes) ?? finalStatus,
      hints: tally?.hints ?? 0,
      movesPlayedFor: tally?.movesPlayedFor ?? 0,
    };
  });
  return {
    room: room.code,
    match: room.match,
    game: spec.game,
    name: cold.name,
    startedAt: spec.startedAt === undefined ? undefined : toIsoTime(spec.startedAt),
    endedAt: toIsoTime(play.endedAt ?? room.changedAt),
    options: getPublicOptions(game, spec.options),
    settings: spec.policy.settings,
    sides: game.sides?.(spec.options) ?? range(room.seats.length).map((seat) => [seat]),
    outcome,
    participants: rankParticipants(entries, outcome),
    deal: spec.deal.kind,
    sameDealAs: spec.deal.kind === "repeated" ? spec.deal.of : undefined,
    sealed: cold.arrangement.sealed !== undefined,
    club: spec.policy.club,
  };
}

export function buildRecordHead(room: RoomState, game: Game): RecordHead | undefined {
  const result = buildMatchResult(room, game);
  const { play, cold } = room;
  if (!result || !play || !cold.spec) return undefined;
  const { options, deal } = cold.spec;
  return {
    format: 1,
    code: result.room,
    game: result.game,
    match: result.match,
    name: result.name,
    rulesVersions: [...play.rulesVersions],
    options,
    settings: result.settings,
    startedAt: result.startedAt,
    endedAt: result.endedAt,
    seats: result.participants.flatMap(
      ({ late, name, twin, kind, level, bot, player, hints, movesPlayedFor, status }) =>
        late
          ? []
          : {
              name,
              twin,
              kind,
              level,
              bot,
              player,
              hints,
              movesPlayedFor,
              left: kind === "human" && hasDeparted(status),
            },
    ),
    participants: result.participants.map(toMatchParticipant),
    notes: [...cold.notes],
    seeded: game.typedSeed?.(options) !== undefined,
    sameDealAs: result.sameDealAs,
    commitment: computeCommitment(deal.seed),
    seed: deal.seed,
    stirs: [...deal.stirs],
    outcome: result.outcome,
    finalView: game.openView(play.state, null),
  };
}
