import { createItem, type PoItem } from "pofile-ts";
import type { Entry } from "./po.ts";

/**
 * Returns a translation's items in the order of `sourceEntries`, as `msgmerge` does. A message whose English has changed
 * keeps its translation and is flagged `fuzzy`. `memory` holds the language's entries from all catalogues, so that a
 * message that is renamed, or moved to another catalogue, keeps its translation.
 */
export function mergeEntries(
  sourceEntries: readonly Entry[],
  entries: readonly Entry[],
  memory: readonly Entry[],
): PoItem[] {
  const translated = [...entries, ...memory].filter(({ item }) => item.msgstr[0]);
  return sourceEntries.map(({ id, source, item }) => {
    const sameSource = translated.filter((entry) => entry.source === source);
    const match =
      sameSource.find((entry) => entry.id === id) ??
      entries.find((entry) => entry.id === id && entry.item.msgstr[0]) ??
      sameSource[0];
    return {
      ...createItem(),
      msgctxt: id,
      msgid: source,
      msgstr: match?.item.msgstr ?? [""],
      comments: match?.item.comments ?? [],
      extractedComments: item.extractedComments,
      flags: { fuzzy: match !== undefined && (match.source !== source || match.text === undefined) },
    };
  });
}
