import { signal } from "@preact/signals";

/** A BCP 47 tag that has a file in ./languages. */
export type Language = string;

export const SOURCE_LANGUAGE = "en";

const namesByPath = import.meta.glob<string>("./languages/*.json", { eager: true, import: "name" });

/** Each shipped language's name in that language. The source language is first. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  [SOURCE_LANGUAGE]: "",
  ...Object.fromEntries(Object.entries(namesByPath).map(([path, name]) => [path.replace(/^.*\/|\.json$/g, ""), name])),
};

export const LANGUAGES: readonly Language[] = Object.keys(LANGUAGE_NAMES);

/** The current language. A component that reads it renders again when it changes. Change it with `setLanguage`. */
export const language = signal<Language>(SOURCE_LANGUAGE);

function getPrimarySubtag(tag: string): string | undefined {
  return tag.toLowerCase().split("-")[0];
}

/** Returns the first shipped language that matches a tag in `requested`, exactly or else by its primary subtag. */
export function negotiateLanguage(requested: readonly string[]): Language {
  const matches = requested.flatMap((tag) => [
    ...LANGUAGES.filter((shipped) => shipped === tag),
    ...LANGUAGES.filter((shipped) => getPrimarySubtag(shipped) === getPrimarySubtag(tag)),
  ]);
  return matches[0] ?? SOURCE_LANGUAGE;
}

type CatalogLoader = (locale: Language) => Promise<void>;

const loaders: CatalogLoader[] = [];

/** Registers the function that fetches one catalogue's translations. It must be idempotent. */
export function registerLoader(loader: CatalogLoader): void {
  loaders.push(loader);
}

async function loadMessages(locale: Language): Promise<void> {
  const loaderCount = loaders.length;
  await Promise.all(loaders.map((loader) => loader(locale)));
  // A lazy module may have registered another loader during the await.
  if (loaders.length > loaderCount) await loadMessages(locale);
}

/** Awaits a dynamic import, and then the current language's translations of the catalogues that it imported. */
export async function loadWithMessages<Module>(modulePromise: Promise<Module>): Promise<Module> {
  const module = await modulePromise;
  await loadMessages(language.value);
  return module;
}

let lastRequested: Language | undefined;

/** Loads the translations, and then switches to `requested` unless a later call has superseded this one. */
export async function setLanguage(requested: Language): Promise<void> {
  lastRequested = requested;
  await loadMessages(requested);
  if (requested === lastRequested) language.value = requested;
}
