// A typed client for each object. `get…` is for a name that this server issued, and `find…` for one from a request.

import type { KeyCheck } from "../domain/player/keys.ts";
import { getDeviceId, isPlayerId, parsePlayerId } from "../domain/player/keys.ts";
import type { RoomPlan } from "../domain/room/plan.ts";
import type { DailyAddress } from "../protocol/club-links.ts";
import { formatDailyId, HOUSE, parseDailyId } from "../protocol/club-links.ts";
import { hashSecret } from "../records/hash.ts";
import { assertDiskSpace } from "./base/disk.ts";
import { ObjectClient, type ObjectNamespace, type ObjectStub } from "./base/rpc.ts";
import type { Env } from "./env.ts";
import type {
  ClubApi,
  CompetitionApi,
  DailyApi,
  KeyStoreApi,
  OperatorApi,
  PlayerApi,
  PlayerIdentity,
  RoomApi,
  ServerSecrets,
  Subscriber,
} from "./interfaces.ts";

/** No object is ever created under this name. */
const EMPTY_NAME = "(nobody)";
const SINGLETON_NAME = "default";
const CLUB_ID = /^[\da-f]{16}$/;

/** Self-hosted, any call to an object leaves a file, so one empty object answers for all that have no file. */
export async function findStub<Api>(
  env: Env,
  className: "Room" | "Player" | "Club",
  namespace: ObjectNamespace<Api>,
  name: string,
): Promise<ObjectStub<Api>> {
  const url = `http://data/baize-${className}/${namespace.idFromName(name)}.sqlite`;
  const file = await env.DATA_FOLDER?.fetch(url, { method: "HEAD" });
  return namespace.getByName(file?.status === 404 ? EMPTY_NAME : name);
}

export function getRoom(env: Env, code: string, locationHint?: DurableObjectLocationHint): ObjectClient<RoomApi> {
  return new ObjectClient(() => env.ROOM.getByName(code, { locationHint }), { isIdempotent: true });
}

export function findRoom(env: Env, code: string): ObjectClient<RoomApi> {
  return new ObjectClient(() => findStub(env, "Room", env.ROOM, code), { isIdempotent: true });
}

/** Creates a room under the first code from `nextCode` that is free, and returns that code. */
export async function createRoom(
  env: Env,
  plan: RoomPlan,
  nextCode: () => string,
  locationHint?: DurableObjectLocationHint,
): Promise<string> {
  assertDiskSpace();
  for (;;) {
    const code = nextCode();
    if (await getRoom(env, code, locationHint).call("create", code, plan)) return code;
  }
}

export function getPlayer(env: Env, id: string): ObjectClient<PlayerApi> {
  return new ObjectClient(() => env.PLAYER.getByName(id));
}

/** Resolves with undefined unless `id` has this server's signature. */
export async function findPlayer(env: Env, id: string | undefined): Promise<ObjectClient<PlayerApi> | undefined> {
  return id && isPlayerId((await getServerSecrets(env)).signing, id) ? getPlayer(env, id) : undefined;
}

/** Resolves with undefined for a wrong or revoked `key`. Rejects if the player's object can't be reached. */
export async function identifyDevice(
  env: Env,
  key: string,
  subscriber?: Subscriber,
): Promise<PlayerIdentity | undefined> {
  return (await findPlayer(env, parsePlayerId(key)))?.call("identify", hashSecret(key), subscriber);
}

/** As `identifyDevice`, in the form that rooms and clubs use. */
export async function checkKey(env: Env, key: string, subscriber?: Subscriber): Promise<KeyCheck> {
  const identity = await identifyDevice(env, key, subscriber);
  if (!identity) return "invalid";
  return identity.banned ? "banned" : { ...identity.player, device: getDeviceId(hashSecret(key)) };
}

export function getClub(env: Env, id: string): ObjectClient<ClubApi> {
  return new ObjectClient(() => env.CLUB.getByName(id));
}

/** An `id` that names no club reaches an empty object, and so gets the same errors as an outsider of a private club. */
export function findClub(env: Env, id: string): ObjectClient<ClubApi> {
  if (id === HOUSE) return getClub(env, id);
  return new ObjectClient(() => findStub(env, "Club", env.CLUB, CLUB_ID.test(id) ? id : EMPTY_NAME));
}

export function getDaily(env: Env, address: DailyAddress): ObjectClient<DailyApi> {
  return new ObjectClient(() => env.DAILY.getByName(formatDailyId(address)));
}

/** `id` is that of a club or of a daily. */
export function getCompetition(env: Env, id: string): ObjectClient<CompetitionApi> {
  return new ObjectClient<CompetitionApi>(() => (parseDailyId(id) ? env.DAILY : env.CLUB).getByName(id));
}

export function getKeyStore(env: Env): ObjectClient<KeyStoreApi> {
  return new ObjectClient(() => env.KEY_STORE.getByName(SINGLETON_NAME), { isIdempotent: true });
}

let cachedSecrets: ServerSecrets | undefined;

/** The secrets never change, so each isolate requests them once. */
export async function getServerSecrets(env: Env): Promise<ServerSecrets> {
  cachedSecrets ??= await getKeyStore(env).call("getSecrets");
  return cachedSecrets;
}

export function getOperator(env: Env): ObjectClient<OperatorApi> {
  return new ObjectClient(() => env.OPERATOR.getByName(SINGLETON_NAME));
}
