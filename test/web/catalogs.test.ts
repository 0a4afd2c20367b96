import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { createItem } from "pofile-ts";
import { afterEach, describe, expect, test, vi } from "vitest";
import { compileCatalog } from "../../scripts/i18n/compile.ts";
import { generateIndex, hasIndex } from "../../scripts/i18n/generate-index.ts";
import { mergeEntries } from "../../scripts/i18n/merge.ts";
import { type Entry, getPoPath, listCatalogDirectories, readEntries } from "../../scripts/i18n/po.ts";
import { validateCatalog } from "../../scripts/i18n/validate.ts";
import { type CompiledMessages, createTranslator } from "../../web/kit/i18n/catalog.ts";
import * as runtime from "../../web/kit/i18n/icu-runtime.ts";
import { LANGUAGES, language, setLanguage } from "../../web/kit/i18n/language.ts";

const DIRECTORIES = listCatalogDirectories();
const CARDS = "{count, plural, one {# card} other {# cards}}";

function createEntry(id: string, source: string, text?: string, extractedComments: string[] = []): Entry {
  return { id, source, text, item: { ...createItem(), msgstr: [text ?? ""], extractedComments } };
}

/** Compiles `source`, translated into `locale` as `text`, and formats it with `values`. */
function compileAndFormat(source: string, text: string | undefined, locale: string, values: object): string {
  const code = compileCatalog([createEntry("id", source)], [createEntry("id", source, text)], locale);
  const { id: message } = new Function(...Object.keys(runtime), `return ${code}`)(...Object.values(runtime));
  return typeof message === "function" ? message(values) : message;
}

afterEach(() => setLanguage("en"));

describe("the shipped catalogues", () => {
  test("are found, and English is the first language", () => {
    expect(DIRECTORIES).not.toEqual([]);
    expect(LANGUAGES[0]).toBe("en");
    expect(LANGUAGES).toEqual(expect.arrayContaining(["cs", "es", "zh-CN"]));
  });

  test.each(LANGUAGES)("are complete and valid in %s", (locale) => {
    const errors = DIRECTORIES.flatMap((directory) => {
      const path = getPoPath(directory, locale);
      return validateCatalog(readEntries(getPoPath(directory, "en")), readEntries(path), locale).map(
        (error) => `${relative(".", path)}: ${error}`,
      );
    });
    expect(errors).toEqual([]);
  });

  test("have an up-to-date index.ts, as `npm run messages` writes it", () => {
    const staleDirectories = DIRECTORIES.filter(hasIndex).filter(
      (directory) => readFileSync(join(directory, "index.ts"), "utf8") !== generateIndex(directory),
    );
    expect(staleDirectories).toEqual([]);
  });
});

describe("validateCatalog", () => {
  test.each([
    ["Hello", undefined, "untranslated or fuzzy"],
    ["Hello {name}", "Ahoj {name", "invalid ICU"],
    ["Hello {name}", "Ahoj", "{name} is missing"],
    ["Hello", "Ahoj {name}", "{name} is not an argument"],
    ["On {day}", "Dne {day, date}", 'unsupported type "date"'],
    [CARDS, "{count, plural, one {# karta} other {# karet}}", 'lacks the case "few"'],
    ["{share, number}", "{share, number, percent}", "has a style or an offset"],
    [CARDS, "{count, plural, offset:1 one {a} few {b} other {c}}", "has a style or an offset"],
    [CARDS, "{count, plural, other {# karet}}", 'lacks the case "one"'],
    ["{suit}", "{suit, select, S {piky}}", '"other"'],
  ])("rejects %j translated as %j", (source, text, expectedError) => {
    const errors = validateCatalog([createEntry("id", source)], [createEntry("id", source, text)], "cs");
    expect(errors.join("\n")).toContain(expectedError);
  });

  test("rejects a translation of outdated English, and a duplicate id", () => {
    const sources = [createEntry("id", "New")];
    const translation = createEntry("id", "New", "Nový");
    expect(validateCatalog(sources, [createEntry("id", "Old", "Starý")], "cs")).toEqual([
      "id: the English text has changed",
    ]);
    expect(validateCatalog(sources, [translation, translation], "cs")).toEqual(["id: duplicate id"]);
  });

  test("accepts one documented argument in place of another", () => {
    const source = createEntry("id", "Your {ranks}", undefined, ["{ranks}: plural", "{ranksGenitive}: genitive"]);
    expect(validateCatalog([source], [createEntry("id", source.source, "Sestava {ranksGenitive}")], "cs")).toEqual([]);
  });
});

describe("compileCatalog", () => {
  test("uses the language's plural categories and number format", () => {
    const text = "{count, plural, =0 {nic} one {# karta} few {# karty} other {# karet}}";
    expect([0, 1, 4, 5, 1200].map((count) => compileAndFormat(CARDS, text, "cs", { count }))).toEqual([
      "nic",
      "1 karta",
      "4 karty",
      "5 karet",
      "1\u00a0200 karet",
    ]);
  });

  test.each([undefined, "{count", "{total} 张"])("falls back to English and its plural rules for %j", (text) => {
    expect(compileAndFormat(CARDS, text, "zh-CN", { count: 1 })).toBe("1 card");
  });

  test.each([
    ["red-three", "red"],
    [true, "yes"],
    ["constructor", "other"],
  ])("selects by the value %j", (value, expected) => {
    const source = "{value, select, red_three {red} true {yes} other {other}}";
    expect(compileAndFormat(source, source, "en", { value })).toBe(expected);
  });

  test("emits a translation's text as data, never as code", () => {
    const text = "` + 1 + ` \\ $'{'1 + 1'}' {name}";
    expect(compileAndFormat("{name}", text, "cs", { name: "Ada" })).toBe(["` + 1 + ` \\ $", "{1 + 1} Ada"].join(""));
  });

  test("throws on invalid English", () => {
    expect(() => compileAndFormat("{count", undefined, "en", {})).toThrow('Message "id" in en.po');
  });
});

test("mergeEntries keeps moved translations, flags changed ones, adds new ones and drops deleted ones", () => {
  const sources = [createEntry("renamed", "Pile"), createEntry("changed", "Draw two"), createEntry("added", "Sort")];
  const entries = [createEntry("changed", "Draw", "Robar"), createEntry("deleted", "Undo", "Deshacer")];
  const items = mergeEntries(sources, entries, [createEntry("pile", "Pile", "Pozo")]);
  expect(items.map(({ msgctxt, msgid, msgstr, flags }) => [msgctxt, msgid, msgstr[0], flags.fuzzy])).toEqual([
    ["renamed", "Pile", "Pozo", false],
    ["changed", "Draw two", "Robar", true],
    ["added", "Sort", "", false],
  ]);
});

describe("createTranslator", () => {
  test("imports a language once, when it is selected, and uses English where it has no file", async () => {
    const importSpanish = vi.fn(async () => ({ pile: "Pozo" }));
    const t = createTranslator<{ pile: unknown }>({ "./es.po": importSpanish }, { pile: "Pile" });
    await setLanguage("cs");
    expect(t("pile")).toBe("Pile");
    expect(importSpanish).not.toHaveBeenCalled();
    await setLanguage("es");
    await setLanguage("es");
    expect(t("pile")).toBe("Pozo");
    expect(importSpanish).toHaveBeenCalledOnce();
    expect([t.find("stock"), t.find("toString")]).toEqual([undefined, undefined]);
  });

  test("throws if a lazy source catalogue is read before it has loaded", async () => {
    const t = createTranslator<{ pile: unknown }>({ "./en.po": async () => ({ pile: "Pile" }) });
    expect(() => t("pile")).toThrow("before its catalogue had loaded");
    await setLanguage("en");
    expect(t("pile")).toBe("Pile");
  });

  test("a slow language does not replace one that was selected later", async () => {
    const { promise, resolve } = Promise.withResolvers<CompiledMessages>();
    createTranslator({ "./cs.po": () => promise }, {});
    const slowSwitch = setLanguage("cs");
    await setLanguage("es");
    resolve({});
    await slowSwitch;
    expect(language.value).toBe("es");
  });
});
