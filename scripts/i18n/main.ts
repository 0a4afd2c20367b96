// Regenerates each catalogue's index.ts and merges en.po into its translations. Each argument is a language to add.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type PoFile, stringifyPo } from "pofile-ts";
import { generateIndex, hasIndex } from "./generate-index.ts";
import { mergeEntries } from "./merge.ts";
import {
  getPoPath,
  listCatalogDirectories,
  listShippedTranslations,
  listTranslations,
  readEntries,
  readPo,
  SOURCE_LANGUAGE,
} from "./po.ts";

/** Leaves an unchanged file's modification time alone, which incremental builds and file watchers depend on. */
function writeIfChanged(path: string, content: string): void {
  if (!existsSync(path) || readFileSync(path, "utf8") !== content) writeFileSync(path, content);
}

function createHeader(locale: string): Partial<PoFile> {
  const headers = {
    "Content-Type": "text/plain; charset=utf-8",
    "Content-Transfer-Encoding": "8bit",
    Language: locale,
  };
  return { headers };
}

const directories = listCatalogDirectories();
for (const directory of directories.filter(hasIndex))
  writeIfChanged(join(directory, "index.ts"), generateIndex(directory));

for (const locale of new Set([...directories.flatMap(listTranslations), ...process.argv.slice(2)])) {
  const catalogs = directories.map((directory) => {
    const path = getPoPath(directory, locale);
    return { directory, path, entries: existsSync(path) ? readEntries(path) : [] };
  });
  const memory = catalogs.flatMap(({ entries }) => entries);
  for (const { directory, path, entries } of catalogs) {
    if (!existsSync(path) && !process.argv.includes(locale) && !listShippedTranslations().includes(locale)) continue;
    const items = mergeEntries(readEntries(getPoPath(directory, SOURCE_LANGUAGE)), entries, memory);
    const header = existsSync(path) ? readPo(path) : createHeader(locale);
    writeIfChanged(path, stringifyPo({ ...header, items }, { foldLength: 0 }));
  }
}
