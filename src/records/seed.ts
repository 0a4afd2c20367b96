import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export function computeCommitment(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

type Stirs = readonly { readonly entropy: string }[];

/** Returns SHA-256 of `seed` followed by the `stirs` in the order received. */
export function deriveMatchKey(seed: string, stirs: Stirs): string {
  return bytesToHex(sha256(hexToBytes(seed + stirs.map(({ entropy }) => entropy).join(""))));
}

/**
 * Returns the key passed to `Game.setup`. The match key is unsafe for this: without stirs it equals the public
 * commitment, and two stirs that encode SHA-256 padding would allow a length-extension attack on the commitment.
 */
export function deriveDealKey(seed: string, stirs: Stirs): string {
  return bytesToHex(hmac(sha256, hexToBytes(seed), hexToBytes(deriveMatchKey(seed, stirs))));
}

export function hashTypedSeed(typed: string): string {
  return bytesToHex(sha256(utf8ToBytes(typed)));
}
