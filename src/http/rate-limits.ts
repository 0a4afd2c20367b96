import type { Context } from "hono";
import { convertIPv6ToBinary } from "hono/utils/ipaddr";
import type { ApiError } from "../protocol/errors.ts";
import { createError } from "../protocol/errors.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { RateLimitName } from "../protocol/operations/operation.ts";
import { PLAYER_LIMITS } from "../protocol/player-limits.ts";
import type { HttpContext } from "./handler.ts";

export const ADDRESS_HEADER = "CF-Connecting-IP";

const PER_MINUTE = {
  CREATE_LIMIT: LIMITS.roomsPerMinute,
  LOOKUP_LIMIT: LIMITS.lookupsPerMinute,
  PLAYER_LIMIT: PLAYER_LIMITS.playersPerMinute,
  GUESS_LIMIT: PLAYER_LIMITS.guessesPerMinute,
  KEYED_LIMIT: PLAYER_LIMITS.requestsPerMinute,
} as const;

/**
 * Returns the rate-limit key of the client. An IPv6 customer controls a whole /64, so that prefix
 * is the key.
 */
export function getClientAddress(c: Context): string {
  const address = c.req.header(ADDRESS_HEADER) ?? "";
  const isIPv6 = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(address);
  return isIPv6 ? (convertIPv6ToBinary(address) >> 64n).toString(16) : address;
}

export async function isWithinLimit(c: HttpContext, binding: RateLimitName): Promise<boolean> {
  if (c.env.RATE_LIMITS === "off") return true;
  return (await c.env[binding].limit({ key: getClientAddress(c) })).success;
}

export function createRateLimitError(binding: RateLimitName): ApiError {
  return createError("too-many-requests", { limit: PER_MINUTE[binding] });
}

export async function enforceLimit(c: HttpContext, binding: RateLimitName): Promise<void> {
  if (!(await isWithinLimit(c, binding))) throw createRateLimitError(binding);
}
