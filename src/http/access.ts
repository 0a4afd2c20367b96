import { timingSafeEqual } from "hono/utils/buffer";
import { identifyDevice } from "../objects/stubs.ts";
import { createError } from "../protocol/errors.ts";
import type { Operation } from "../protocol/operations/operation.ts";
import type { Caller, HttpContext } from "./handler.ts";
import { createRateLimitError, getClientAddress, isWithinLimit } from "./rate-limits.ts";
import { getCachedSettings } from "./server-settings.ts";

const LOCKOUT_MS = 60_000;

/** When the lockout of each address ends. A rate limiter can't be queried without consuming from it. */
const lockouts = new Map<string, number>();

export function getBearerKey(c: HttpContext): string | undefined {
  return /^Bearer\s+(\S.*)$/i.exec(c.req.header("Authorization")?.trim() ?? "")?.[1];
}

async function assertOperator(c: HttpContext): Promise<void> {
  const expectedKey = c.env.BAIZE_ADMIN_KEY?.trim();
  if (!expectedKey) throw createError("no-such-route");
  for (const [address, until] of lockouts) if (until <= Date.now()) lockouts.delete(address);
  const [key, address] = [getBearerKey(c), getClientAddress(c)];
  const isCorrect = await timingSafeEqual(key ?? "", expectedKey);
  if (key && !isCorrect && !(await isWithinLimit(c, "GUESS_LIMIT"))) lockouts.set(address, Date.now() + LOCKOUT_MS);
  // The correct key is refused too, or the response would still distinguish guesses.
  if (lockouts.has(address)) throw createRateLimitError("GUESS_LIMIT");
  if (!isCorrect) throw createError("wrong-admin-key");
}

async function assertRoomMaker(c: HttpContext): Promise<void> {
  const { roomsBy, roomMakers } = await getCachedSettings(c.env);
  if (roomsBy !== "listed") return;
  const identity = await identifyDevice(c.env, getBearerKey(c) ?? "");
  const ids = identity && !identity.banned ? [identity.player.id, ...identity.mergedIds] : [];
  if (!roomMakers.some(({ id }) => ids.includes(id))) throw createError("rooms-limited");
}

/** Enforces the operation's access rule. A club checks the caller's `requiredRole` itself, atomically with the change. */
export async function authorizeRequest(
  c: HttpContext,
  { access, createsRooms }: Operation,
): Promise<Caller | undefined> {
  if (createsRooms) await assertRoomMaker(c);
  if (access === "operator") await assertOperator(c);
  if (access === "operator" || access === "public") return undefined;
  const key = getBearerKey(c);
  const identity = key && (await identifyDevice(c.env, key));
  if (!identity) throw createError(key ? "wrong-key" : "no-key");
  if (identity.banned && access !== "anyPlayer") throw createError("banned-player");
  const caller = { ...identity.player, device: identity.device };
  if (access === "player" || access === "anyPlayer") return caller;
  if (access !== "organiserOrSelf") return { ...caller, requiredRole: access };
  return {
    ...caller,
    requiredRole: c.req.param("player")?.trim().toLowerCase() === caller.id ? "member" : "organiser",
  };
}
