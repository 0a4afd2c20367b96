import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type PoFile, type PoItem, parsePo } from "pofile-ts";

export const SOURCE_LANGUAGE = "en";

const WEB_DIRECTORY = join(import.meta.dirname, "../../web");

export const RUNTIME_DIRECTORY = join(WEB_DIRECTORY, "kit/i18n");

/** One entry of a PO file. */
export interface Entry {
  /** `msgctxt`. */
  readonly id: string;
  /** `msgid`: the English text, in ICU MessageFormat. */
  readonly source: string;
  /** The text in the file's language, or undefined if it is empty or flagged `fuzzy`. */
  readonly text: string | undefined;
  readonly item: PoItem;
}

export function getPoPath(directory: string, locale: string): string {
  return join(directory, `${locale}.po`);
}

export function readPo(path: string): PoFile {
  return parsePo(readFileSync(path, "utf8"));
}

export function readEntries(path: string): Entry[] {
  const isSource = basename(path, ".po") === SOURCE_LANGUAGE;
  return readPo(path)
    .items.filter((item) => !item.obsolete)
    .map((item) => {
      if (!item.msgctxt) throw new Error(`${path}: the entry with msgid "${item.msgid}" has no msgctxt`);
      const translation = item.flags.fuzzy ? undefined : item.msgstr[0] || undefined;
      return { id: item.msgctxt, source: item.msgid, text: isSource ? item.msgid : translation, item };
    });
}

/** Returns every directory under web that has an `en.po`. */
export function listCatalogDirectories(): string[] {
  return globSync(`**/${SOURCE_LANGUAGE}.po`, { cwd: WEB_DIRECTORY })
    .map((path) => join(WEB_DIRECTORY, dirname(path)))
    .sort();
}

/** Returns the languages, other than English, that have a PO file in `directory`. */
export function listTranslations(directory: string): string[] {
  return globSync("*.po", { cwd: directory })
    .map((name) => basename(name, ".po"))
    .filter((locale) => locale !== SOURCE_LANGUAGE);
}

/** Returns the languages, other than English, that the page offers. */
export function listShippedTranslations(): string[] {
  return globSync("languages/*.json", { cwd: RUNTIME_DIRECTORY })
    .map((path) => basename(path, ".json"))
    .filter((locale) => locale !== SOURCE_LANGUAGE);
}
