import { basename, dirname, join } from "node:path";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { compileCatalog } from "./compile.ts";
import { getPoPath, listShippedTranslations, RUNTIME_DIRECTORY, readEntries, SOURCE_LANGUAGE } from "./po.ts";

/** Compiles each imported PO file to a module of strings and functions, so that the page needs no ICU parser. */
export const catalogPlugin: Plugin = {
  name: "catalogs",
  load: {
    filter: { id: /\.po$/ },
    handler(path) {
      const sourcePath = getPoPath(dirname(path), SOURCE_LANGUAGE);
      this.addWatchFile(sourcePath);
      this.addWatchFile(path);
      const runtimePath = JSON.stringify(join(RUNTIME_DIRECTORY, "icu-runtime.ts"));
      const code = `import { formatNumberArgument, selectCase, selectPlural } from ${runtimePath};
export default ${compileCatalog(readEntries(sourcePath), readEntries(path), basename(path, ".po"))};`;
      return { code, moduleType: "js" };
    },
  },
};

/** Writes into index.html, in every shipped language, the messages for a browser that cannot run the page's script. */
export const fallbackMessagesPlugin: Plugin = {
  name: "fallback-messages",
  transformIndexHtml() {
    const listTexts = (id: string): { lang: string; text: string }[] =>
      [SOURCE_LANGUAGE, ...listShippedTranslations()].flatMap((lang) => {
        const entries = readEntries(getPoPath(join(RUNTIME_DIRECTORY, "standalone-locales"), lang));
        const text = entries.find((entry) => entry.id === id)?.text;
        return text ? [{ lang, text }] : [];
      });
    const paragraphs = listTexts("noScript").map(({ lang, text }) => ({ tag: "p", attrs: { lang }, children: text }));
    return [
      ...listTexts("tooOld").map(
        ({ lang, text }): HtmlTagDescriptor => ({
          tag: "meta",
          attrs: { name: "too-old", lang, content: text },
          injectTo: "head",
        }),
      ),
      { tag: "noscript", children: paragraphs, injectTo: "body-prepend" },
    ];
  },
};
