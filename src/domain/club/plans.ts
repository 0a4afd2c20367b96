import type { Game } from "../../engine/game.ts";
import { range } from "../../engine/lists.ts";
import { type DailyAddress, formatDailyId } from "../../protocol/club-links.ts";
import type { Me } from "../../protocol/players.ts";
import type { RoomPlan } from "../room/plan.ts";
import type { Club, ClubEvent, MemberReader, TableAddress } from "./club.ts";
import { getDayEnd } from "./daily.ts";
import { FORMATS } from "./formats/index.ts";
import { resolveLayeredOptions } from "./options.ts";
import { findTable, formatTableTag } from "./rounds.ts";
import { deriveRoundSeed } from "./secrets.ts";

// Plans of the rooms that clubs create: fixed options, no hints, one match.

const COMPETITIVE_PLAN = { startWhenFull: true, oneMatch: true };

export function planEventRoom(club: Club, event: ClubEvent, address: TableAddress, members: MemberReader): RoomPlan {
  const { game, options, turnSeconds, botLevel, noShowMs } = event;
  const seed = deriveRoundSeed(club, event.id, address.round);
  return {
    ...COMPETITIVE_PLAN,
    game,
    options,
    name: event.name ?? club.name,
    settings: { turnSeconds, hints: false, fixed: true },
    seats: findTable(event, address)?.players.map((player) =>
      player === null ? { bot: botLevel } : { player, name: members.getName(player) ?? undefined },
    ),
    startBy: (event.rounds[address.round - 1]?.drawnAt ?? 0) + noShowMs,
    // An idle player gets the same timeout as a no-show, and at least `turnSeconds`.
    idleTimeoutMs: Math.max(noShowMs, 1000 * (turnSeconds ?? 0), 120_000),
    club: { id: club.id, tag: formatTableTag(address) },
    ...(FORMATS[event.format].sharesDeals && { deal: { kind: "shared", seed, stirs: [] }, sealed: {} }),
  };
}

export function planDailyRoom(game: Game, daily: DailyAddress, seed: string, { id, name }: Me): RoomPlan {
  const options = resolveLayeredOptions(game, game.contest?.daily, game.contest?.required);
  return {
    ...COMPETITIVE_PLAN,
    game: game.id,
    options,
    settings: { turnSeconds: null, hints: false, fixed: true },
    seats: range(game.seats(options)).map((seat) => (seat === 0 ? { player: id, name } : { bot: "standard" })),
    club: { id: formatDailyId(daily), tag: id },
    deal: { kind: "shared", seed, stirs: [] },
    sealed: { until: getDayEnd(daily.day) },
  };
}
