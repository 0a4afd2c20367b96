import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import { listCases } from "./icu.ts";
import { type Entry, SOURCE_LANGUAGE } from "./po.ts";
import { validateMessage } from "./validate.ts";

/** Returns a JavaScript expression for `tokens`. `pluralValue` is the expression that `#` stands for. */
function compileTokens(tokens: CompiledMessage, locale: string, pluralValue?: string): string {
  const localeLiteral = JSON.stringify(locale);
  const parts = tokens.map((token) => {
    if (token === "#" && pluralValue) return `\${formatNumberArgument(${localeLiteral}, ${pluralValue})}`;
    if (typeof token === "string") return token.replace(/[\\`$]/g, "\\$&");
    const [name, type, format] = token;
    const value = `values[${JSON.stringify(name)}]`;
    if (type === undefined) return `\${${value}}`;
    if (type === "number") return `\${formatNumberArgument(${localeLiteral}, ${value})}`;
    const cases = listCases(format).map(
      ([key, branch]) =>
        `${JSON.stringify(key)}: ${compileTokens(branch, locale, type === "plural" ? value : pluralValue)}`,
    );
    const callee = type === "plural" ? `selectPlural(${localeLiteral}, ` : "selectCase(";
    return `\${${callee}${value}, {${cases.join(", ")}})}`;
  });
  return `\`${parts.join("")}\``;
}

function compileMessage(text: string, locale: string): string {
  const tokens = compileMessageOrThrow(text);
  const body = compileTokens(tokens, locale);
  return tokens.every((token) => typeof token === "string") ? body : `(values) => ${body}`;
}

/**
 * Returns the source of an object literal with every message of `sourceEntries` in `locale`. A message whose translation
 * is missing, fuzzy, outdated or invalid falls back to English, with English plural rules.
 */
export function compileCatalog(sourceEntries: readonly Entry[], entries: readonly Entry[], locale: string): string {
  const entriesById = new Map(entries.map((entry) => [entry.id, entry]));
  const properties = sourceEntries.map((sourceEntry) => {
    const { id, source } = sourceEntry;
    const sourceErrors = validateMessage(sourceEntry, source, SOURCE_LANGUAGE);
    if (sourceErrors.length > 0) throw new Error(`Message "${id}" in en.po: ${sourceErrors.join("; ")}`);
    const entry = entriesById.get(id);
    const text = entry?.source === source ? entry.text : undefined;
    const isUsable = text !== undefined && validateMessage(sourceEntry, text, locale).length === 0;
    return `${JSON.stringify(id)}: ${isUsable ? compileMessage(text, locale) : compileMessage(source, SOURCE_LANGUAGE)}`;
  });
  return `{${properties.join(",\n")}}`;
}
