import type { Refusal } from "../../engine/game.ts";
import { CLOSE, type Closing, createRefusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { hashSecret } from "../../records/hash.ts";
import type { Change } from "./change.ts";
import { listPeople, updatePerson } from "./people.ts";
import type { Person, RevokedToken, RoomState } from "./state.ts";

/** Counted for each `reason`, so that replacing one's own token can't evict a removed person's entry. */
const MAX_REVOKED_TOKENS = 200;

const CLOSING: Readonly<Record<RevokedToken["reason"], Closing>> = {
  left: CLOSE.left,
  removed: CLOSE.removedByHost,
  moved: CLOSE.moved,
  unknown: CLOSE.removed,
  bannedFromClub: CLOSE.bannedFromClub,
  revoked: CLOSE.revoked,
  playerDeleted: CLOSE.playerDeleted,
  banned: CLOSE.banned,
};

export function findTokenHolder(room: RoomState, tokenHash: string): Person | undefined {
  return listPeople(room).find((person) => person.tokenHash === tokenHash);
}

/** Returns the entry that keeps out `tokenHash` or `player`. One for the player takes precedence. */
export function findRevokedToken({ cold }: RoomState, tokenHash: string, player?: string): RevokedToken | undefined {
  const byPlayer = player === undefined ? undefined : cold.revokedTokens.find((entry) => entry.player === player);
  return byPlayer ?? cold.revokedTokens.find((entry) => entry.tokenHash === tokenHash);
}

export function getRevocationClosing({ reason }: RevokedToken): Closing {
  return CLOSING[reason];
}

/** Records why the token of `person` is no longer valid. It closes no connection. */
export function addRevokedToken(
  change: Change,
  { tokenHash, player }: Pick<Person, "tokenHash" | "player">,
  reason: RevokedToken["reason"],
): void {
  const { revokedTokens } = change.room.cold;
  const evicted = revokedTokens.filter((entry) => entry.reason === reason).at(-MAX_REVOKED_TOKENS);
  const isPlayerExcluded = reason === "removed" || reason === "bannedFromClub";
  const entry = { tokenHash, player: isPlayerExcluded ? player : undefined, reason };
  change.updateCold({ revokedTokens: [...revokedTokens.filter((other) => other !== evicted), entry] });
}

/** Invalidates the token of `person`, and closes all their connections. */
export function revokeToken(change: Change, person: Person, reason: RevokedToken["reason"]): void {
  addRevokedToken(change, person, reason);
  change.ejected.push({ person: person.id, closing: CLOSING[reason] });
}

export function replaceToken(change: Change, person: Person, tokenHash: string): Refusal | undefined {
  if (findTokenHolder(change.room, tokenHash) || findRevokedToken(change.room, tokenHash))
    return createRefusal("token-in-use");
  revokeToken(change, person, "moved");
  updatePerson(change, person.id, { tokenHash, devices: undefined, pass: undefined });
  return undefined;
}

/** A person has at most one pass, so a new one revokes the previous. */
export function createPass(change: Change, person: Person, pass: string): void {
  updatePerson(change, person.id, { pass: { hash: hashSecret(pass), expiresAt: change.context.now + LIMITS.passMs } });
}

export function findPassHolder({ room, context }: Change, pass: string): Person | undefined {
  const hash = hashSecret(pass);
  return listPeople(room).find((person) => person.pass?.hash === hash && context.now < person.pass.expiresAt);
}
