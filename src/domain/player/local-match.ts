import type * as z from "zod";
import type { Game } from "../../engine/game.ts";
import { describeIssues } from "../../protocol/client-frames.ts";
import { createBadRequest, unwrapResult } from "../../protocol/errors.ts";
import { findExceededLimit } from "../../protocol/json-limits.ts";
import { PLAYER_LIMITS } from "../../protocol/player-limits.ts";
import { localMatchSchema } from "../../protocol/players.ts";
import type { MatchRecord } from "../../protocol/record.ts";
import { toIsoTime } from "../../protocol/time.ts";
import { requireGame } from "../club/options.ts";
import { resolveOptions } from "../room/options.ts";
import { buildEntryFromLocalRecord, type StoredEntry } from "./history.ts";

/** The mode of `z.validate`. Without it, every invalid array item would allocate an issue. */
const STOP_AT_FIRST_ISSUE: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

function parseJson(body: string): unknown {
  const exceededLimit = findExceededLimit(body, PLAYER_LIMITS.localRecordShape);
  if (exceededLimit) throw createBadRequest(exceededLimit);
  try {
    return JSON.parse(body);
  } catch {
    throw createBadRequest("the body is not JSON");
  }
}

/** Validates the `body` of `POST /me/matches`, and builds the history entry of `player`. Throws an `ApiError`. */
export function parseLocalMatch(
  games: readonly Game[],
  player: string,
  body: string,
  now: number,
): { entry: StoredEntry; record: MatchRecord } {
  const parsed = localMatchSchema.safeParse(parseJson(body), STOP_AT_FIRST_ISSUE);
  if (!parsed.success) throw createBadRequest(describeIssues(parsed.error));
  const { record, seat } = parsed.data;
  const game = requireGame({ games }, record.game);
  const { options } = unwrapResult(resolveOptions(game, record.options));
  if (record.seats.length !== game.seats(options)) throw createBadRequest("record.seats: they do not fit the options");
  if (record.seats[seat]?.kind !== "human") throw createBadRequest("seat: no person sat there");
  return { entry: buildEntryFromLocalRecord(player, game, { ...record, options }, seat, toIsoTime(now)), record };
}
