import { buildDailyHeading, deriveDailySeed, toDay } from "../../domain/club/daily.ts";
import { computeSignature } from "../../domain/player/keys.ts";
import type { Game } from "../../engine/game.ts";
import { getDaily, getServerSecrets } from "../../objects/stubs.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import type { DailyAddress } from "../../protocol/club-links.ts";
import { formatDailyId } from "../../protocol/club-links.ts";
import { createError } from "../../protocol/errors.ts";
import type { Handlers } from "../handler.ts";
import { getRoomUrls } from "./rooms.ts";

/** Throws unless `game` has a daily and `day`, by default today, is still retained. */
export function requireDaily(games: readonly Game[], game: string, day = toDay(Date.now())): DailyAddress {
  const gameIds = games.flatMap(({ id, contest }) => (contest?.daily ? id : []));
  const [first, last] = [toDay(Date.now() - CLUB_LIMITS.dailyKeptMs), toDay(Date.now())];
  if (!gameIds.includes(game)) throw createError("no-daily", { games: gameIds.join(", ") });
  if (day < first || day > last) throw createError("no-such-day", { first, last });
  return { game, day };
}

export const DAILY_HANDLERS: Handlers<"Daily"> = {
  "POST /daily/{game}": async ({ c, env, games, params, caller: { id, name } }) => {
    const daily = requireDaily(games, params.game);
    const { signing } = await getServerSecrets(env);
    const [seed, codeSecret] = [
      deriveDailySeed(signing, daily),
      computeSignature(signing, "rooms", formatDailyId(daily)),
    ];
    const code = await getDaily(env, daily).call("enter", daily, { id, name }, seed, codeSecret);
    return { ...getRoomUrls(c, code), day: daily.day };
  },

  "GET /daily/{game}": async ({ c, env, games, params, query: { day, ...page } }) => {
    const daily = requireDaily(games, params.game, day);
    const heading = buildDailyHeading((await getServerSecrets(env)).signing, daily, Date.now());
    const leaderboard = await getDaily(env, daily).call("getLeaderboard", page);
    c.header("Cache-Control", `public, max-age=${heading.seed ? 300 : 5}`);
    return { ...heading, ...leaderboard };
  },

  "GET /daily/{game}/players/{player}": ({ env, games, params, query }) =>
    getDaily(env, requireDaily(games, params.game, query.day)).call("getEntry", params.player),
};
