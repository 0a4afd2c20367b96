import { expect, test } from "vitest";
import { parsePrivateLink } from "../../web/features/room/private-link.ts";
import { getPassPath, normalizeUrl, parseRoomUrl } from "../../web/kit/routing/paths.ts";

const TOKEN = "0123456789abcdefABCDEF_-";

test.each([
  ["/", "/"],
  ["/index.html", "/"],
  ["/r/K7PQ2M", "/r/K7PQ2M"],
  ["/R/k7p-q2m/", "/r/K7PQ2M"],
  ["/r/K7P%20Q2M", "/r/K7PQ2M"],
  ["/r/K7PQ2M).", "/r/K7PQ2M"],
  [`/r/K7PQ2M#seat=${TOKEN}).`, `/r/K7PQ2M#seat=${TOKEN}`],
  ["/r/k7pq2m/Replay/12?move=3&seat=1", "/r/K7PQ2M/replay/12?move=3&seat=1"],
  ["/r/K7PQ2", "/r/K7PQ2"],
  ["/C/aB-1", "/c/aB-1"],
  ["/c/x?next=/r/K7PQ2M#invite=a", "/c/x?next=/r/K7PQ2M#invite=a"],
])("normalizeUrl(%j) is %j", (url, expected) => {
  expect(normalizeUrl(url)).toBe(expected);
});

test.each([
  ["", undefined],
  ["_=_", undefined],
  ["seat=short", { kind: "broken", secret: "short" }],
  ["pa", { kind: "broken", secret: "" }],
  [`seat=${TOKEN}`, { kind: "seat", secret: TOKEN }],
  [`pass=${TOKEN}`, { kind: "pass", secret: TOKEN }],
])("parsePrivateLink reads the fragment %j as %j", (fragment, expected) => {
  expect(parsePrivateLink(new URLSearchParams(fragment))).toEqual(expected);
});

test("parseRoomUrl finds a private link in pasted text, and preserves its secret's case", () => {
  const path = getPassPath("K7PQ2M", TOKEN);
  expect(parseRoomUrl(` Join me: https://cards.example${path} `)).toBe(path);
});
