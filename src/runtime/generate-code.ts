import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { Stream } from "../engine/random.ts";
import { drawCode } from "../protocol/room-code.ts";

/** Returns a random code: by default a room code. */
export function generateCode(length?: number): string {
  return drawCode(new Stream(bytesToHex(randomBytes(32)), "code"), length);
}
