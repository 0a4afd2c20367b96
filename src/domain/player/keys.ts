import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

// An id ends in the server's signature, so a forged one is rejected before any object is created for it.

const ID = /^([\da-f]{16})([\da-f]{8})$/;
const KEY = /^([\da-f]{24})_[\da-f]{32}$/;

export function computeSignature(secret: string, purpose: string, text: string): string {
  return bytesToHex(hmac(sha256, hexToBytes(secret), utf8ToBytes(`${purpose}:${text}`)));
}

/** `randomHex` is 8 random bytes. */
export function createPlayerId(secret: string, randomHex: string): string {
  return randomHex + computeSignature(secret, "id", randomHex).slice(0, 8);
}

export function isPlayerId(secret: string, id: string): boolean {
  const randomHex = ID.exec(id)?.[1];
  return randomHex !== undefined && createPlayerId(secret, randomHex) === id;
}

/** `randomHex` is 16 random bytes. */
export function formatPlayerKey(playerId: string, randomHex: string): string {
  return `${playerId}_${randomHex}`;
}

export function parsePlayerId(key: string): string | undefined {
  return KEY.exec(key)?.[1];
}

/** Returns the id by which rooms and clubs know the device whose key has `keyHash`. It is unchanged by a merge. */
export function getDeviceId(keyHash: string): string {
  return keyHash.slice(0, 16);
}

/** The owner of a valid key. */
export interface KeyOwner {
  readonly id: string;
  readonly name: string;
  /** From `getDeviceId`. */
  readonly device: string;
}

export type KeyCheck = KeyOwner | "invalid" | "banned";
