import type { Game } from "../../engine/game.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import { type DailyAddress, formatDailyId, parseDailyId } from "../../protocol/club-links.ts";
import type { Leaderboard } from "../../protocol/club-responses.ts";
import type { MatchResult } from "../../protocol/notices.ts";
import { parseIsoTime, toIsoTime } from "../../protocol/time.ts";
import { hasDeparted } from "../../records/participants.ts";
import { computeCommitment } from "../../records/seed.ts";
import { computeSignature } from "../player/keys.ts";

const DAY_MS = 86_400_000;

export function toDay(time: number): string {
  return toIsoTime(time).slice(0, 10);
}

export function getDayEnd(day: string): number {
  return parseIsoTime(day) + DAY_MS;
}

/** Returns the time at which the leaderboard of `day` is deleted. */
export function getDailyExpiryTime(day: string): number {
  return getDayEnd(day) + CLUB_LIMITS.dailyKeptMs;
}

/** Returns whether `id` names a daily that has expired by `now`. */
export function isExpiredDaily(id: string, now: number): boolean {
  const daily = parseDailyId(id);
  return daily !== undefined && now >= getDailyExpiryTime(daily.day);
}

/**
 * Each day's seed is derived from `serverSecret`, so none can be chosen after its commitment is
 * published.
 */
export function deriveDailySeed(serverSecret: string, daily: DailyAddress): string {
  return computeSignature(serverSecret, "seed", formatDailyId(daily));
}

export function buildDailyHeading(
  serverSecret: string,
  { game, day }: DailyAddress,
  now: number,
): Omit<Leaderboard, "items" | "next" | "entries"> {
  const seed = deriveDailySeed(serverSecret, { game, day });
  return {
    game,
    day,
    endsAt: toIsoTime(getDayEnd(day)),
    commitment: computeCommitment(seed),
    nextCommitment: computeCommitment(deriveDailySeed(serverSecret, { game, day: toDay(getDayEnd(day)) })),
    seed: now >= getDayEnd(day) ? seed : undefined,
  };
}

/**
 * Returns undefined for an attempt that a bot finished, or that ended after its day, when the seed
 * was public.
 */
export function getRankedScore(
  game: Game,
  { day }: DailyAddress,
  { participants: [player], outcome, endedAt }: MatchResult,
): { score: number; won: boolean; resigned: boolean } | undefined {
  const isBotFinish = player && hasDeparted(player.status) && game.leaving === "bot-takes-over";
  if (!player || isBotFinish || parseIsoTime(endedAt) >= getDayEnd(day)) return undefined;
  return { score: outcome.scores[player.seat] ?? 0, won: player.won, resigned: player.status !== "played" };
}
