import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { describeUserAgent } from "../../domain/player/device-label.ts";
import type { StoredEntry } from "../../domain/player/history.ts";
import { createPlayerId, formatPlayerKey, parsePlayerId } from "../../domain/player/keys.ts";
import type { NewDevice, ProfileChange } from "../../domain/player/profile.ts";
import { isPushService } from "../../domain/player/push.ts";
import { validateName } from "../../domain/room/names.ts";
import { assertDiskSpace } from "../../objects/base/disk.ts";
import { decompressRecord } from "../../objects/player/records.ts";
import { findPlayer, findRoom, getKeyStore, getPlayer, getServerSecrets, identifyDevice } from "../../objects/stubs.ts";
import { BAD_CODE } from "../../protocol/early-refusals.ts";
import { createBadRequest, createError, createFieldError, createRefusal } from "../../protocol/errors.ts";
import { API_PREFIX } from "../../protocol/limits.ts";
import { PLAYER_LIMITS } from "../../protocol/player-limits.ts";
import type { DeviceInfo, HistoryEntry, Me, Recovery } from "../../protocol/players.ts";
import { parseRoomCode } from "../../protocol/room-code.ts";
import type { CodeKind } from "../../protocol/sign-in-code.ts";
import { CODE_LENGTHS, formatCode, parseSignInCode } from "../../protocol/sign-in-code.ts";
import { cleanText, countGraphemes } from "../../protocol/text.ts";
import { toIsoTime } from "../../protocol/time.ts";
import { hashSecret } from "../../records/hash.ts";
import { generateCode } from "../../runtime/generate-code.ts";
import { getBearerKey } from "../access.ts";
import { deleteKeyCookie, hasKeyCookie, readKeyCookie, setKeyCookie } from "../cookie.ts";
import type { Caller, HandlerInput, Handlers, HttpContext } from "../handler.ts";
import { paginateList } from "../paginate.ts";
import type { Site } from "../passkeys.ts";

type CallerInput = HandlerInput<unknown, unknown, unknown, Caller>;

/** The WebAuthn library is large, and most isolates never need it. */
const importPasskeys = () => import("../passkeys.ts");
const rejectPasskey = (): Promise<never> => Promise.reject(createError("bad-passkey"));

function parseName(typed: string): string {
  const name = cleanText(typed);
  const error = name ? validateName(name) : createRefusal("empty-text");
  if (error) throw createFieldError("name", error);
  return name;
}

function parseDeviceLabel(
  c: HttpContext,
  typed = describeUserAgent(c.req.header("User-Agent") ?? ""),
  field = "device",
): string {
  const label = cleanText(typed);
  const limit = PLAYER_LIMITS.deviceLabelLength;
  if (countGraphemes(label) > limit) throw createBadRequest(`${field}: a label can have at most ${limit} characters`);
  return label;
}

function generateKey(c: HttpContext, player: string, label: string | undefined): { key: string; newDevice: NewDevice } {
  const key = formatPlayerKey(player, bytesToHex(randomBytes(16)));
  return { key, newDevice: { keyHash: hashSecret(key), label: parseDeviceLabel(c, label) } };
}

async function getSite(c: HttpContext): Promise<Site> {
  return { url: new URL(c.req.url), secret: (await getServerSecrets(c.env)).signing };
}

function changeCaller({ env, caller }: CallerInput, change: ProfileChange): Promise<Me> {
  return getPlayer(env, caller.id).call("changeProfile", change);
}

function getAccess({ env, caller }: CallerInput): Promise<{ devices: DeviceInfo[]; recovery: Recovery }> {
  return getPlayer(env, caller.id).call("getAccess", caller.device);
}

async function issueCode(input: CallerInput, kind: CodeKind): Promise<string> {
  const code = generateCode(CODE_LENGTHS[kind]);
  const hash = hashSecret(code);
  await changeCaller(input, { type: "setCode", kind, hash, device: input.caller.device });
  await getKeyStore(input.env).call("indexCode", input.caller.id, kind, hash);
  return formatCode(code);
}

function addRecordUrl({ c, caller }: CallerInput, entry: StoredEntry): HistoryEntry {
  return { ...entry, recordUrl: new URL(`${API_PREFIX}/players/${caller.id}/records/${entry.id}`, c.req.url).href };
}

export const PLAYER_HANDLERS: Handlers<"Players"> = {
  "POST /players": async ({ c, env, body }) => {
    const name = parseName(body.name);
    assertDiskSpace();
    const id = createPlayerId((await getServerSecrets(env)).signing, bytesToHex(randomBytes(8)));
    const { key, newDevice } = generateKey(c, id, body.device);
    await getPlayer(env, id).call("create", id, name, newDevice);
    return { id, key, name };
  },

  "POST /players/sign-in": async ({ c, env, body }) => {
    const parsed = parseSignInCode(body.code);
    if (!parsed) throw createError("malformed-code");
    const [kind, hash] = [parsed.kind, hashSecret(parsed.code)];
    const id = await getKeyStore(env).call("findCodeOwner", hash);
    if (!id) throw createError(`wrong-${kind}-code`);
    const { key, newDevice } = generateKey(c, id, body.device);
    return { ...(await getPlayer(env, id).call("changeProfile", { type: "useCode", kind, hash, newDevice })), key };
  },

  "POST /players/passkey-challenge": async ({ c }) => (await importPasskeys()).createSignInOptions(await getSite(c)),

  "POST /players/passkey-sign-in": async ({ c, env, body: { credential, device } }) => {
    const { getClaimedPlayer, verifySignIn } = await importPasskeys();
    const id = getClaimedPlayer(credential);
    const player = await findPlayer(env, id);
    const passkey = await player?.call("findPasskey", credential.id);
    if (!id || !player || !passkey) throw createError("unknown-passkey");
    const verified = await verifySignIn(await getSite(c), passkey, credential).catch(rejectPasskey);
    const { key, newDevice } = generateKey(c, id, device);
    return { ...(await player.call("changeProfile", { type: "usePasskey", ...verified, newDevice })), key };
  },

  "POST /players/restore": async ({ c, env }) => {
    if (!hasKeyCookie(c)) return undefined;
    const key = await readKeyCookie(c, (await getServerSecrets(env)).signing);
    const me = key && (await identifyDevice(env, key))?.player;
    if (me) return { ...me, key };
    deleteKeyCookie(c);
    return undefined;
  },

  "GET /players/{player}/records/{id}": async ({ env, params }) => {
    const player = await findPlayer(env, params.player);
    if (!player) throw createError("not-in-history");
    return decompressRecord(await player.call("getRecord", params.id));
  },

  "GET /me": ({ caller: { id, name } }) => ({ id, name }),
  "PATCH /me": (input) => changeCaller(input, { type: "rename", name: parseName(input.body.name) }),

  "DELETE /me": async ({ c, env, caller }) => {
    await getPlayer(env, caller.id).call("deleteData");
    deleteKeyCookie(c);
  },

  "POST /me/merge": async (input) => {
    const { env, caller, body } = input;
    const key = body.key.trim();
    const source = await identifyDevice(env, key);
    const me = { id: caller.id, name: caller.name };
    if (!source) {
      // A repeated request finds the key revoked, and its player merged into the caller.
      const owner = await (await findPlayer(env, parsePlayerId(key)))?.call("findMe");
      if (owner?.id !== caller.id) throw createError("wrong-merge-key");
    } else if (source.banned) throw createError("banned-player");
    else if (source.player.id !== caller.id) {
      const preparedAt = Date.now();
      await getPlayer(env, caller.id).call("prepareMerge", source.player.id);
      await getPlayer(env, source.player.id).call("beginMerge", hashSecret(key), caller.id, preparedAt);
    } else if (source.device !== caller.device) await changeCaller(input, { type: "revoke", device: source.device });
    return me;
  },

  "GET /me/export": async ({ c, env, caller }) => {
    const json = await getPlayer(env, caller.id).call("exportData", caller.device);
    c.header("Content-Disposition", 'attachment; filename="baize-my-data.json"');
    return json;
  },

  "GET /me/seats": async ({ env, caller, query }) =>
    paginateList(await getPlayer(env, caller.id).call("listSeats"), query),

  "POST /me/seats": async ({ c, env, body }) => {
    const code = parseRoomCode(body.room);
    if (!code) throw createBadRequest(`room: ${BAD_CODE.message}`);
    return { adopted: await findRoom(env, code).call("adoptSeat", body.token, getBearerKey(c) ?? "") };
  },

  "GET /me/matches": async (input) => {
    const { items, next } = await getPlayer(input.env, input.caller.id).call("listMatches", input.query);
    return { items: items.map((entry) => addRecordUrl(input, entry)), next };
  },

  "POST /me/matches": async (input) =>
    addRecordUrl(input, await getPlayer(input.env, input.caller.id).call("addLocalMatch", input.body)),
  "GET /me/matches/{id}": async (input) =>
    addRecordUrl(input, await getPlayer(input.env, input.caller.id).call("getMatch", input.params.id)),
  "GET /me/stats": ({ env, caller }) => getPlayer(env, caller.id).call("getStats"),
  "GET /me/clubs": async ({ env, caller, query }) =>
    paginateList(await getPlayer(env, caller.id).call("listClubs"), query),
  "GET /me/devices": async (input) => paginateList((await getAccess(input)).devices, input.query),

  "PATCH /me/devices/{id}": async (input) => {
    const label = parseDeviceLabel(input.c, input.body.label, "label");
    if (!label) throw createFieldError("label", createRefusal("empty-text"));
    await changeCaller(input, { type: "renameDevice", device: Number(input.params.id), label });
  },

  "DELETE /me/devices/{id}": async (input) => {
    await changeCaller(input, { type: "revoke", device: Number(input.params.id), requester: input.caller.device });
  },

  "POST /me/link-code": async (input) => {
    const expiresAt = toIsoTime(Date.now() + PLAYER_LIMITS.linkCodeMs);
    const code = await issueCode(input, "link");
    // The code is in the fragment, which a browser sends to no server.
    return { code, url: `${new URL(input.c.req.url).origin}/me/link#code=${code}`, expiresAt };
  },

  "PUT /me/cookie": async ({ c, env, caller: { id, name } }) => {
    await setKeyCookie(c, (await getServerSecrets(env)).signing, getBearerKey(c) ?? "");
    return { id, name };
  },

  "GET /me/recovery": async (input) => (await getAccess(input)).recovery,
  "POST /me/recovery-code": async (input) => ({ code: await issueCode(input, "recovery") }),

  "POST /me/passkey-challenge": async (input) => {
    const { recovery } = await getAccess(input);
    return (await importPasskeys()).createRegistrationOptions(await getSite(input.c), input.caller, recovery.passkeys);
  },

  "POST /me/passkeys": async (input) => {
    const { c, caller, body } = input;
    const { verifyRegistration } = await importPasskeys();
    const verified = await verifyRegistration(await getSite(c), caller.id, body.credential).catch(rejectPasskey);
    await changeCaller(input, {
      type: "addPasskey",
      device: caller.device,
      passkey: { ...verified, label: parseDeviceLabel(c, body.device) },
    });
  },

  "DELETE /me/passkeys/{id}": async (input) => {
    await changeCaller(input, { type: "removePasskey", id: input.params.id });
  },

  "GET /me/push": async (input) => ({
    publicKey: (await getServerSecrets(input.env)).push.publicKey,
    subscribed: (await getAccess(input)).devices.some(({ current, push }) => current && push),
  }),

  "PUT /me/push": async (input) => {
    const { c, env, caller, body } = input;
    if (!isPushService(body.endpoint, env.BAIZE_PUSH_ORIGIN)) throw createError("unknown-push-service");
    const push = { ...body, sender: `https://${new URL(c.req.url).host}` };
    await changeCaller(input, { type: "setPush", device: caller.device, push });
  },

  "DELETE /me/push": async (input) => {
    await changeCaller(input, { type: "setPush", device: input.caller.device, push: undefined });
  },
};
