import type { Stream } from "../engine/random.ts";

/** No two of these are easily mistaken for each other, in print or in handwriting. */
export const CODE_ALPHABET = "23456789ACDEFGHJKMNPQRTVWXY";
const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);

/**
 * Extracts the room code from user input: any case or width, with spaces or hyphens, or a whole
 * link.
 */
export function parseRoomCode(typed: string): string | undefined {
  const text = typed.normalize("NFKC").toUpperCase().replaceAll("%20", "");
  const inLink = /\/R\/([\dA-Z-]+)/.exec(text)?.[1];
  const code = (inLink ?? text).replace(/[\s\p{Pd}\p{Cf}]/gu, "");
  return CODE.test(code) ? code : undefined;
}

/** Draws `length` characters of `CODE_ALPHABET`. */
export function drawCode(random: Pick<Stream, "pick">, length = CODE_LENGTH): string {
  return Array.from({ length }, () => random.pick([...CODE_ALPHABET])).join("");
}
