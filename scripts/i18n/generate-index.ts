import { join, relative } from "node:path";
import { type ArgumentUse, listArgumentUses, listOptionalArguments } from "./icu.ts";
import { type Entry, getPoPath, RUNTIME_DIRECTORY, readEntries, readPo, SOURCE_LANGUAGE } from "./po.ts";

function getArgumentType(uses: readonly ArgumentUse[]): string {
  if (uses.length === 0) return "string | number | boolean";
  if (uses.some(({ type }) => type === "number" || type === "plural")) return "number";
  return uses.some(({ cases }) => cases.includes("true")) ? "boolean" : "string | number";
}

function getValuesType(entry: Entry): string {
  const uses = listArgumentUses(entry.source);
  const names = new Set([...uses.map(({ name }) => name), ...listOptionalArguments(entry)]);
  const fields = [...names].map((name) => `${name}: ${getArgumentType(uses.filter((use) => use.name === name))}`);
  return fields.length > 0 ? `{ ${fields.join("; ")} }` : "unknown";
}

/** Returns the source of a catalogue's `index.ts`: the type of each message in its `en.po`, and the translator. */
export function generateIndex(directory: string): string {
  const sourcePath = getPoPath(directory, SOURCE_LANGUAGE);
  const members = readEntries(sourcePath).map((entry) => `  ${JSON.stringify(entry.id)}: ${getValuesType(entry)};`);
  const runtimePath = relative(directory, join(RUNTIME_DIRECTORY, "catalog.ts")).replaceAll("\\", "/");
  // Lazy English costs its readers a round trip and saves everyone else its bytes, which suits a large catalogue.
  const isLazy = readPo(sourcePath).headers["X-Lazy-Source"] === "true";
  const patterns = isLazy ? `"./*.po"` : `["./*.po", "!./en.po"]`;
  return `// Generated from en.po by \`npm run messages\`. Do not edit.
import { type CompiledMessages, createTranslator } from "${runtimePath}";
${isLazy ? "" : `import sourceMessages from "./en.po";\n`}
export const t = createTranslator<{
${members.join("\n")}
}>(import.meta.glob<CompiledMessages>(${patterns}, { import: "default" })${isLazy ? "" : ", sourceMessages"});
`;
}

/** A standalone catalogue is read outside the page, without a translator. */
export function hasIndex(directory: string): boolean {
  return readPo(getPoPath(directory, SOURCE_LANGUAGE)).headers["X-Standalone"] !== "true";
}
