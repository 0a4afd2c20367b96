import { type ArgumentUse, listArgumentUses, listOptionalArguments } from "./icu.ts";
import type { Entry } from "./po.ts";

const SUPPORTED_TYPES = [undefined, "number", "plural", "select"];

const categoriesByLocale = new Map<string, string[]>();

/** Returns the plural categories of the integers below 1000. Czech `many` (fractions) is not among them. */
function getRequiredCategories(locale: string): string[] {
  return categoriesByLocale.getOrInsertComputed(locale, () => {
    const rules = new Intl.PluralRules(locale);
    return [...new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)))];
  });
}

function validateUse({ name, type, cases, hasOptions }: ArgumentUse, locale: string): string[] {
  if (!SUPPORTED_TYPES.includes(type)) return [`{${name}} has the unsupported type "${type}"`];
  if (hasOptions) return [`{${name}} has a style or an offset, which is unsupported`];
  if (type !== "plural" && type !== "select") return [];
  const categories = cases.filter((key) => Number.isNaN(Number(key)));
  // `{count, plural, =0 {…} other {…}}` only tests for a value, and inflects nothing.
  const isValueTest = categories.length === 1 && cases.length > 1;
  const required = type === "select" || isValueTest ? [] : getRequiredCategories(locale);
  return [...new Set([...required, "other"])]
    .filter((key) => !cases.includes(key))
    .map((key) => `{${name}} lacks the case "${key}"`);
}

/** Returns the errors in `text`, which is `sourceEntry` in `locale`. */
export function validateMessage(sourceEntry: Entry, text: string, locale: string): string[] {
  let uses: ArgumentUse[];
  try {
    uses = listArgumentUses(text);
  } catch (error) {
    return [`invalid ICU: ${String(error).split("\n")[0]}`];
  }
  const sourceUses = listArgumentUses(sourceEntry.source);
  const optionalNames = new Set(listOptionalArguments(sourceEntry));
  const names = new Set(uses.map(({ name }) => name));
  const unknownNames = names.difference(new Set(sourceUses.map(({ name }) => name))).difference(optionalNames);
  // An argument that English only branches on may be omitted: Chinese has no plural.
  const printedNames = new Set(sourceUses.filter(({ cases }) => cases.length === 0).map(({ name }) => name));
  return [
    ...[...unknownNames].map((name) => `{${name}} is not an argument of the English message`),
    ...[...printedNames.difference(names).difference(optionalNames)].map((name) => `{${name}} is missing`),
    ...uses.flatMap((use) => validateUse(use, locale)),
  ];
}

/** Returns an error for each message of `sourceEntries` that `entries` lacks, or has in an outdated or invalid form. */
export function validateCatalog(sourceEntries: readonly Entry[], entries: readonly Entry[], locale: string): string[] {
  const entriesById = Map.groupBy(entries, ({ id }) => id);
  return sourceEntries.flatMap((sourceEntry) => {
    const [entry, duplicate] = entriesById.get(sourceEntry.id) ?? [];
    if (duplicate) return [`${sourceEntry.id}: duplicate id`];
    if (entry?.text === undefined) return [`${sourceEntry.id}: untranslated or fuzzy`];
    if (entry.source !== sourceEntry.source) return [`${sourceEntry.id}: the English text has changed`];
    return validateMessage(sourceEntry, entry.text, locale).map((error) => `${sourceEntry.id}: ${error}`);
  });
}
