import { concatBytes, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { computeSignature } from "../domain/player/keys.ts";

// Safari clears script-written storage after a week without a visit, but not a cookie that the
// server set. This one holds the device's key, encrypted, and is sent only to the route that
// restores the key. It authorises nothing else.

const NAME = "baize-restore";
const PATH = "/api/v1/players/restore";
/** The longest that browsers allow. */
const MAX_AGE_SECONDS = 400 * 86_400;
const NONCE_BYTES = 12;

function deriveCipherKey(secret: string): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", hexToBytes(computeSignature(secret, "cookie", "")), "AES-GCM", false, [
    "encrypt",
    "decrypt",
  ]);
}

export async function setKeyCookie(c: Context, secret: string, key: string): Promise<void> {
  const iv = randomBytes(NONCE_BYTES);
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, await deriveCipherKey(secret), utf8ToBytes(key));
  setCookie(c, NAME, concatBytes(iv, new Uint8Array(sealed)).toBase64({ alphabet: "base64url", omitPadding: true }), {
    path: PATH,
    httpOnly: true,
    sameSite: "Strict",
    secure: c.req.url.startsWith("https:"),
    maxAge: MAX_AGE_SECONDS,
  });
}

export function hasKeyCookie(c: Context): boolean {
  return getCookie(c, NAME) !== undefined;
}

export async function readKeyCookie(c: Context, secret: string): Promise<string | undefined> {
  try {
    const bytes = Uint8Array.fromBase64(getCookie(c, NAME) ?? "", { alphabet: "base64url" });
    const cipher = { name: "AES-GCM", iv: bytes.slice(0, NONCE_BYTES) };
    return new TextDecoder().decode(
      await crypto.subtle.decrypt(cipher, await deriveCipherKey(secret), bytes.slice(NONCE_BYTES)),
    );
  } catch {
    return undefined;
  }
}

export function deleteKeyCookie(c: Context): void {
  deleteCookie(c, NAME, { path: PATH });
}
