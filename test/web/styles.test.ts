// Enforces the stylesheet conventions in docs/table-kit.md.
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";

const GLOBAL_STYLESHEET = "web/kit/styles/global.css";
/** Imported by the global stylesheet. It holds only `@font-face` rules. */
const TYPEFACE_STYLESHEET = "web/kit/styles/typeface.css";
const COLOUR_LITERAL =
  /#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\((?!from\b|[^)]*var\()|(?<![\w-])(?:black|white|gr[ae]y|silver|gold|red|orange|yellow|green|blue|purple|pink|brown|navy|ivory)(?![\w-])/i;

const stylesheets = globSync("web/**/*.css");
const modules = stylesheets.filter((path) => path.endsWith(".module.css"));
const tokenFiles = stylesheets.filter((path) => basename(path) === "tokens.css");

/** Returns the stylesheet at `path` without comments, strings and URLs. */
function readCss(path: string): string {
  return readFileSync(path, "utf8").replace(/\/\*.*?\*\/|url\("[^"]*"\)|"[^"]*"/gs, "");
}

function parseDeclarations(css: string): { property: string; value: string }[] {
  return [...css.matchAll(/([\w-]+)\s*:([^;{}]+);/g)].map(([, property, value]) => ({ property, value: value.trim() }));
}

function findLooseValues(css: string): string[] {
  return parseDeclarations(css)
    .filter(({ property, value }) =>
      property === "z-index" ? !/^(var\(--z-[a-z]+\)|auto)$/.test(value) : COLOUR_LITERAL.test(value),
    )
    .map(({ property, value }) => `${property}: ${value}`);
}

function getClassNames(path: string): Set<string> {
  const selectors = readCss(path).replace(/:global\([^)]*\)|[^;{}]*;/g, "");
  return new Set([...selectors.matchAll(/\.([a-zA-Z][\w-]*)/g)].map(([, name]) => name));
}

/** Returns, by module path, the class names that scripts read. `*` stands for a computed name. */
function findClassReferences(): Map<string, Set<string>> {
  const references = new Map(modules.map((path) => [path, new Set<string>()]));
  for (const script of globSync("web/**/*.{ts,tsx}")) {
    const source = readFileSync(script, "utf8").replace(/\/\*\*.*?\*\//gs, "");
    for (const [, binding, path] of source.matchAll(/^import (\w+) from "(.*\.module\.css)";/gm)) {
      for (const [, name = "*"] of source.matchAll(new RegExp(`(?<![\\w/-])${binding}(?:\\.(\\w+)|\\[)`, "g"))) {
        references.get(join(dirname(script), path)).add(name);
      }
    }
  }
  return references;
}

describe("findLooseValues", () => {
  test.each(["color: #fff", "--tint: rgb(0 0 0 / 0.5)", "border: 1px solid white", "z-index: 3"])(
    "reports %s",
    (declaration) => {
      expect(findLooseValues(`a { ${declaration}; }`)).toEqual([declaration]);
    },
  );

  test.each(["color: var(--white)", "white-space: nowrap", "z-index: var(--z-raised)"])("accepts %s", (declaration) => {
    expect(findLooseValues(`a { ${declaration}; }`)).toEqual([]);
  });
});

test("every stylesheet but the global one is a CSS Module or a tokens.css", () => {
  const others = stylesheets.filter((path) => !modules.includes(path) && !tokenFiles.includes(path));
  expect(others.toSorted()).toEqual([GLOBAL_STYLESHEET, TYPEFACE_STYLESHEET]);
});

test("a tokens.css declares only custom properties, on the root element", () => {
  for (const path of tokenFiles) {
    const css = readCss(path);
    const selectors = [...css.matchAll(/([^;{}]+)\{/g)].map(([, selector]) => selector.trim());
    expect
      .soft(
        selectors.filter((selector) => !/^(:root|html)\S*$/.test(selector)),
        path,
      )
      .toEqual([]);
    expect
      .soft(
        parseDeclarations(css).filter(({ property }) => !property.startsWith("--")),
        path,
      )
      .toEqual([]);
  }
});

test("colour literals and z-index numbers appear only in token definitions", () => {
  for (const path of modules) expect.soft(findLooseValues(readCss(path)), path).toEqual([]);
  expect(findLooseValues(readCss(GLOBAL_STYLESHEET)).filter((declaration) => !declaration.startsWith("--"))).toEqual(
    [],
  );
});

test("scripts read exactly the classes that each CSS Module defines", () => {
  for (const [path, references] of findClassReferences()) {
    const defined = getClassNames(path);
    const hasComputedName = references.delete("*");
    expect.soft([...references.difference(defined)], `undefined in ${path}`).toEqual([]);
    if (!hasComputedName) expect.soft([...defined.difference(references)], `unused in ${path}`).toEqual([]);
  }
});

test("every custom property that is read without a fallback is defined", () => {
  const css = stylesheets.map(readCss).join("\n");
  const scripts = globSync("web/**/*.{ts,tsx}").map((path) => readFileSync(path, "utf8"));
  const definitions = [...css.matchAll(/(--[\w-]+)\s*:/g), ...scripts.join("\n").matchAll(/"(--[\w-]+)"/g)];
  const defined = new Set(definitions.map(([, name]) => name));
  const read = new Set([...css.matchAll(/var\((--[\w-]+)\)/g)].map(([, name]) => name));
  expect([...read.difference(defined)]).toEqual([]);
});
