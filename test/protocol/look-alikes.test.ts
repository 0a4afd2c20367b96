import { expect, it } from "vitest";
import { getNameKey } from "../../src/protocol/name-key.ts";
import { cleanText } from "../../src/protocol/text.ts";

const everyCharacter = Array.from({ length: 0xe1000 }, (_, point) => String.fromCodePoint(point));
const ignorable = everyCharacter.filter((character) => /\p{Default_Ignorable_Code_Point}/u.test(character));

it("takes no ignorable character for a text, or for a difference between two names", () => {
  expect(ignorable.length).toBeGreaterThan(4000);
  expect(ignorable.filter((unseen) => cleanText(`${unseen} ${unseen}`) !== "")).toEqual([]);
  expect(ignorable.filter((unseen) => getNameKey(`${unseen}Ada${unseen}`) !== getNameKey("Ada"))).toEqual([]);
});

it.each(["\u2800", "\u2800 \u00ad\u2800", "\u{1d159}", "\ufffc", "\u0301", "\ufff9"])("finds %j empty", (typed) => {
  expect(cleanText(typed)).toBe("");
});

it.each(["👨‍👩‍👧", "🏴󠁧󠁢󠁳󠁣󠁴󠁿", "1️⃣", "می\u200cخواهم", "ශ්\u200dරී", "⠁⠀⠃", "."])("leaves %j as it is", (typed) => {
  expect(cleanText(typed)).toBe(typed);
});

it.each([
  ["Ada", "A\u00adda"],
  ["Ada", "A\u200dd\ufe0fa\u2800"],
  ["Ada", "ADA"],
  ["Ada", "Ａｄａ"],
  ["Ada", "𝐀𝐝𝐚"],
  ["Ada", "\u0410d\u0430"],
  ["Ada Lee", "Ada\u3164Lee"],
  ["Bill", "BiII"],
  ["Ian", "ian"],
  ["Tom", "TOM"],
  ["Bob", "B0b"],
  ["Žofie", "Z\u030cofie"],
  ["Zoë", "Zo\u0451"],
  ["Иван", "иВАН"],
  ["Strauß", "STRAUSS"],
  ["❤️", "❤"],
  ["Ada (2)", "Ada （2）"],
])("takes %j and %j for one name", (one, other) => {
  expect(getNameKey(other)).toBe(getNameKey(one));
});

it.each([
  ["Ada", "Ida"],
  ["Jiří", "Jiri"],
  ["Jo Ann", "Joann"],
  ["小明", "小朋"],
  ["Иван", "Иванa"],
  ["👨‍👩‍👧", "👨👩👧"],
  ["🏴󠁧󠁢󠁳󠁣󠁴󠁿", "🏴󠁧󠁢󠁥󠁮󠁧󠁿"],
])("tells %j from %j", (one, other) => {
  expect(getNameKey(other)).not.toBe(getNameKey(one));
});
