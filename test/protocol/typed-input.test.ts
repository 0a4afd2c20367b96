import { expect, it } from "vitest";
import { parseRoomCode } from "../../src/protocol/room-code.ts";
import { cleanText, countGraphemes } from "../../src/protocol/text.ts";

it.each([
  "K7PQ2M",
  "k7p q2m",
  " K7P-Q2M\n",
  "K7P–Q2M",
  "ｋ７ｐｑ２ｍ",
  "K7P\u00a0Q2M\u200b",
  "https://baize.example/r/K7PQ2M",
  "baize.example/r/k7p-q2m/?from=chat#seat",
  "https://baize.example/r/k7p%20q2m",
  "Come and play: https://baize.example/r/K7PQ2M.",
])("reads the room code in %j", (typed) => {
  expect(parseRoomCode(typed)).toBe("K7PQ2M");
});

it.each(["", "K7PQ2", "K7PQ2MM", "K7PO2M", "https://baize.example/", "https://baize.example/r/K7PQ2MM"])(
  "finds no room code in %j",
  (typed) => {
    expect(parseRoomCode(typed)).toBeUndefined();
  },
);

it.each([
  ["  Jan \t Nova\u0301k\r\n", "Jan Novák"],
  ["小明\u3000", "小明"],
  ["a\u0000b\u001b[2J", "a b [2J"],
  ["\u202eevil", "evil"],
  ["half \ud83d", "half \ufffd"],
  ["\u3164\u200d", ""],
  ["می\u200cخواهم", "می\u200cخواهم"],
  ["🏳️‍🌈", "🏳️‍🌈"],
])("cleans %j to %j", (typed, clean) => {
  expect(cleanText(typed)).toBe(clean);
});

it("counts graphemes, but not a long stack of combining marks as one", () => {
  expect(["Ada", "🇨🇿", "👨‍👩‍👧‍👦", "नमस्ते", `a${"\u0301".repeat(479)}`].map(countGraphemes)).toEqual([3, 1, 1, 3, 30]);
});
