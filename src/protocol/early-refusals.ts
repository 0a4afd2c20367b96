import type { Refusal } from "../engine/game.ts";

// Refusals that a client creates locally. They are separate from the catalogue so that the page
// need not load it.

export const BAD_CODE: Refusal = {
  code: "bad-code",
  message: "code: a room code has six letters and digits, and never 0, 1, B, I, L, O, S, U or Z.",
};

export const OVER_QUOTA: Refusal = {
  code: "over-quota",
  message: "The server has used up its quota for today. It starts afresh at midnight UTC.",
};

export function createTooLargeRefusal(limit: number | string): Refusal {
  return { code: "too-large", message: `That is over the limit of ${limit} bytes.`, params: { limit } };
}
