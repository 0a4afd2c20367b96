import { afterEach, expect, test } from "vitest";
import { ClosedError, RefusedError } from "../../src/client/errors.ts";
import { FACES } from "../../src/engine/cards/faces.ts";
import { CLOSE, createRefusal } from "../../src/protocol/errors.ts";
import { getCardName } from "../../web/kit/cards/names.ts";
import { LANGUAGES, negotiateLanguage, setLanguage } from "../../web/kit/i18n/language.ts";
import { formatError } from "../../web/kit/network/errors.ts";

afterEach(() => setLanguage("en"));

test.each([
  [["de-DE", "cs-CZ", "en"], "cs"],
  [["zh-Hans-SG"], "zh-CN"],
  [["", "EN-us", "cs"], "en"],
  [["es-UY", "en"], "es"],
  [["fr"], "en"],
])("negotiates %j to %s", (requested, expected) => {
  expect(negotiateLanguage(requested)).toBe(expected);
});

test.each([
  ["en", ["king of hearts", "queen of spades", "ace of clubs"]],
  ["cs", ["srdcový král", "piková dáma", "křížové eso"]],
  ["es", ["rey de corazones", "reina de picas", "as de tréboles"]],
  ["zh-CN", ["红桃K", "黑桃Q", "梅花A"]],
] as const)("in %s every card has a unique name", async (language, names) => {
  await setLanguage(language);
  expect((["KH", "QS", "AC"] as const).map(getCardName)).toEqual(names);
  expect(new Set(FACES.map(getCardName)).size).toBe(52);
  expect(FACES.map(getCardName).join()).not.toContain("undefined");
});

test.each(LANGUAGES)(
  "in %s a locked room and a removal, which share a close code, have different messages",
  async (language) => {
    await setLanguage(language);
    expect(formatError(new ClosedError(CLOSE.locked))).not.toBe(formatError(new ClosedError(CLOSE.removed)));
  },
);

test("every close reason has a Chinese message", async () => {
  await setLanguage("zh-CN");
  for (const closing of Object.values(CLOSE)) expect(formatError(new ClosedError(closing))).toMatch(/^[^a-z]+$/);
});

test("a refusal is formatted from its code and params, and an unknown code falls back to the server's message", async () => {
  await setLanguage("cs");
  expect(formatError(new RefusedError(createRefusal("name-too-long", { limit: 24 })))).toBe(
    "Jméno může mít nejvýše 24 znaků.",
  );
  expect(formatError(new RefusedError({ code: "from-the-future", message: "Not today." }))).toBe("Not today.");
});
