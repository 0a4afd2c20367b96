import { countWhere, range } from "../../engine/lists.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { ServerStatus, WatchedRoom } from "../../protocol/operator.ts";
import { OPERATOR_LIMITS } from "../../protocol/operator-limits.ts";
import { DAY_MS } from "../../protocol/player-limits.ts";
import { toIsoTime } from "../../protocol/time.ts";
import { toDay } from "../club/daily.ts";
import { type Day, EMPTY_DAY, mergeDays, sumTally } from "./days.ts";
import { estimateFreePlanUsage } from "./free-plan.ts";

export interface Metrics {
  /** The active rooms. */
  readonly rooms: readonly WatchedRoom[];
  readonly days: ReadonlyMap<string, Day>;
  readonly backlog: number;
}

export function isActive({ status, people, heardAt }: WatchedRoom, now: number): boolean {
  const maxAgeMs = people.some(({ online }) => online) ? OPERATOR_LIMITS.onlineMs : OPERATOR_LIMITS.activeMs;
  return status !== "closed" && heardAt > toIsoTime(now - maxAgeMs);
}

/** A player counts once, however many rooms they are in. */
function countDistinctPeople(people: WatchedRoom["people"]): number {
  return new Set(people.map((person) => person.player ?? person)).size;
}

export function buildServerStatus({ rooms, days, backlog }: Metrics, now: number): ServerStatus {
  const listRecentDays = (count: number): (Day & { day: string })[] =>
    range(count)
      .map((index) => toDay(now - (count - 1 - index) * DAY_MS))
      .map((day) => ({ day, ...(days.get(day) ?? EMPTY_DAY) }));
  const { counts, errors } = days.get(toDay(now)) ?? EMPTY_DAY;
  const people = rooms.flatMap((room) => room.people);
  return {
    at: toIsoTime(now),
    rooms: {
      active: rooms.length,
      playing: countWhere(rooms, ({ status }) => status === "playing"),
      today: counts.rooms ?? 0,
    },
    players: {
      active: countDistinctPeople(people),
      online: countDistinctPeople(people.filter(({ online }) => online)),
    },
    matches: { today: counts.started ?? 0, endedToday: counts.ended ?? 0 },
    errors: { today: sumTally(errors), byCode: errors },
    outbox: { backlog },
    freePlan: estimateFreePlanUsage(
      counts,
      listRecentDays(LIMITS.idleRoomMs / DAY_MS).reduce(mergeDays, EMPTY_DAY).counts,
    ),
    days: listRecentDays(OPERATOR_LIMITS.daysShown).map(({ day, counts: { started = 0, ended = 0 }, errors }) => ({
      day,
      started,
      ended,
      errors: sumTally(errors),
    })),
  };
}
