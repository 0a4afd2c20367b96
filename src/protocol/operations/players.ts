import * as z from "zod";
import { createPageSchema } from "../pages.ts";
import { PLAYER_LIMITS } from "../player-limits.ts";
import * as players from "../players.ts";
import { matchRecordSchema } from "../record.ts";
import type { OperationTable } from "./operation.ts";

const SIGNED_IN = { response: players.credentialsSchema, status: 201 } as const;
const webAuthnOptionsSchema = z.object({ challenge: z.string() });
const exportSchema = players.meSchema
  .extend({ stats: players.statsSchema, matches: z.array(z.looseObject({})) })
  .loose();

export const PLAYER_OPERATIONS = {
  "POST /players": {
    id: "createPlayer",
    summary: "Make a player",
    access: "public",
    rateLimit: "PLAYER_LIMIT",
    body: players.newPlayerSchema,
    ...SIGNED_IN,
  },
  "POST /players/sign-in": {
    id: "signIn",
    summary: "Get a key for this device with a link code or a recovery code",
    access: "public",
    rateLimit: "GUESS_LIMIT",
    body: players.signInSchema,
    ...SIGNED_IN,
    errors: ["malformed-code", "wrong-link-code", "wrong-recovery-code"],
  },
  "POST /players/passkey-challenge": {
    id: "getSignInChallenge",
    summary: "Get the options for `navigator.credentials.get`",
    access: "public",
    rateLimit: "KEYED_LIMIT",
    response: webAuthnOptionsSchema,
  },
  "POST /players/passkey-sign-in": {
    id: "signInWithPasskey",
    summary: "Get a key for this device with a passkey",
    access: "public",
    rateLimit: "GUESS_LIMIT",
    body: players.passkeySignInSchema,
    ...SIGNED_IN,
    errors: ["bad-passkey", "unknown-passkey"],
  },
  "POST /players/restore": {
    id: "restoreKey",
    summary: "Get back the key in this browser's cookie, if it has one that works",
    access: "public",
    rateLimit: "KEYED_LIMIT",
    response: players.credentialsSchema.optional(),
  },
  "GET /players/{player}/records/{id}": {
    id: "getKeptRecord",
    summary: "Download a record from a player's history",
    access: "public",
    rateLimit: "LOOKUP_LIMIT",
    response: matchRecordSchema,
    errors: ["not-in-history", "record-sealed", "record-gone"],
  },
  "GET /me": { id: "getMe", summary: "Say whose key this is", access: "player", response: players.meSchema },
  "PATCH /me": {
    id: "renameMe",
    summary: "Change my name",
    access: "player",
    body: players.renameSchema,
    response: players.meSchema,
  },
  "DELETE /me": { id: "deleteMe", summary: "Delete me, and all that is kept of me", access: "anyPlayer" },
  "POST /me/merge": {
    id: "mergePlayer",
    summary: "Move all of another player into me, and revoke the given key",
    access: "player",
    rateLimit: "PLAYER_LIMIT",
    body: players.mergeSchema,
    response: players.meSchema,
    errors: ["wrong-merge-key", "merge-in-progress"],
  },
  "GET /me/export": {
    id: "exportMe",
    summary: "Download all that is kept of me",
    access: "anyPlayer",
    response: exportSchema,
  },
  "GET /me/seats": {
    id: "listMySeats",
    summary: "List my seats, those that wait for me first",
    access: "player",
    query: players.pageQuerySchema,
    response: createPageSchema(players.mySeatSchema),
  },
  "POST /me/seats": {
    id: "adoptSeat",
    summary: "Tie a seat that a token holds to me",
    access: "player",
    rateLimit: "LOOKUP_LIMIT",
    body: players.adoptionSchema,
    response: players.adoptedSchema,
  },
  "GET /me/matches": {
    id: "listMyMatches",
    summary: "List my finished matches",
    access: "player",
    query: players.historyQuerySchema,
    response: createPageSchema(players.historyEntrySchema),
  },
  "POST /me/matches": {
    id: "addLocalMatch",
    summary: "Add a match that was played offline",
    access: "player",
    rateLimit: "PLAYER_LIMIT",
    body: players.localMatchSchema,
    largeBodyBytes: PLAYER_LIMITS.localRecordBytes,
    response: players.historyEntrySchema,
    status: 201,
  },
  "GET /me/matches/{id}": {
    id: "getMyMatch",
    summary: "Look at one of my matches",
    access: "player",
    response: players.historyEntrySchema,
    errors: ["not-in-history"],
  },
  "GET /me/stats": {
    id: "getMyStats",
    summary: "Get my statistics, by game",
    access: "player",
    response: players.statsSchema,
  },
  "GET /me/clubs": {
    id: "listMyClubs",
    summary: "List my clubs",
    access: "player",
    query: players.pageQuerySchema,
    response: createPageSchema(players.myClubSchema),
  },
  "GET /me/devices": {
    id: "listMyDevices",
    summary: "List my devices",
    access: "player",
    query: players.pageQuerySchema,
    response: createPageSchema(players.deviceSchema),
  },
  "PATCH /me/devices/{id}": {
    id: "renameDevice",
    summary: "Name a device",
    access: "player",
    body: players.deviceChangeSchema,
    errors: ["no-such-device"],
  },
  "DELETE /me/devices/{id}": {
    id: "revokeDevice",
    summary: "Revoke a device's key",
    access: "player",
    errors: ["no-such-device"],
  },
  "POST /me/link-code": {
    id: "makeLinkCode",
    summary: "Make a code that links one more device",
    access: "player",
    response: players.linkCodeSchema,
    status: 201,
  },
  "PUT /me/cookie": {
    id: "setRestoreCookie",
    summary: "Seal this key in a cookie that only `/players/restore` reads",
    access: "player",
    response: players.meSchema,
  },
  "GET /me/recovery": {
    id: "getMyRecovery",
    summary: "List my recovery code and passkeys",
    access: "player",
    response: players.recoverySchema,
  },
  "POST /me/recovery-code": {
    id: "makeRecoveryCode",
    summary: "Make a recovery code, in place of any other",
    access: "player",
    response: players.recoveryCodeSchema,
    status: 201,
  },
  "POST /me/passkey-challenge": {
    id: "getPasskeyChallenge",
    summary: "Get the options for `navigator.credentials.create`",
    access: "player",
    response: webAuthnOptionsSchema,
  },
  "POST /me/passkeys": {
    id: "addPasskey",
    summary: "Add a passkey",
    access: "player",
    body: players.newPasskeySchema,
    errors: ["bad-passkey", "too-many-passkeys"],
  },
  "DELETE /me/passkeys/{id}": {
    id: "removePasskey",
    summary: "Remove a passkey",
    access: "player",
    params: z.object({ id: z.string() }),
    errors: ["no-such-passkey"],
  },
  "GET /me/push": {
    id: "getPushStatus",
    summary: "Get the server's push key, and whether this device is subscribed",
    access: "player",
    response: players.pushStatusSchema,
  },
  "PUT /me/push": {
    id: "subscribeToPush",
    summary: "Tell this device of my turns",
    access: "player",
    body: players.pushSubscriptionSchema,
    errors: ["unknown-push-service"],
  },
  "DELETE /me/push": { id: "unsubscribeFromPush", summary: "Stop telling this device", access: "player" },
} as const satisfies OperationTable;
