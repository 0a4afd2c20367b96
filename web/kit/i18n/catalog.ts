import { language, registerLoader, SOURCE_LANGUAGE } from "./language.ts";

/** A PO file as scripts/i18n/compile.ts emits it: by id, the text, or a function of the ICU arguments. */
export type CompiledMessages = Readonly<Record<string, string | ((values: unknown) => string)>>;

/** Requires the values of every message that `Id` can be, so that a computed id is checked as well. */
type ValuesParameter<Catalog, Id extends keyof Catalog> = {
  [Each in Id]: (values: Catalog[Each]) => void;
}[Id] extends (values: infer Values) => void
  ? unknown extends Values
    ? []
    : [values: Values]
  : never;

/**
 * Formats the messages of one catalogue in the current language. `Catalog` maps each id to the type of its values, or
 * to `unknown` if it has none. It reads the `language` signal: call it during rendering, never at module level.
 *
 * @example
 * t("seat.count", { count: 3 });
 * t(`levels.${level}`); // A type error unless every level has a message.
 */
export interface Translator<Catalog> {
  <Id extends keyof Catalog & string>(id: Id, ...values: ValuesParameter<Catalog, Id>): string;
  /** Checks the type of `id` only. For values whose shape depends on the id, such as the params of a refusal. */
  dynamic(id: keyof Catalog & string, values?: object): string;
  /**
   * Returns undefined for an unknown `id`, such as an error code from a newer server. `KnownId` names the ids that
   * must have a message.
   *
   * @example
   * t.find<`refusals.${ErrorCode}`>(`refusals.${code}`, params) ?? message;
   */
  find<KnownId extends keyof Catalog = never>(id: NoInfer<KnownId> | string, values?: object): string | undefined;
}

/**
 * Creates the translator of one `locales` directory. Only its generated `index.ts` calls this. Without
 * `sourceMessages`, English is fetched on demand like any other language.
 */
export function createTranslator<Catalog>(
  importersByPath: Readonly<Record<string, () => Promise<CompiledMessages>>>,
  sourceMessages?: CompiledMessages,
): Translator<Catalog> {
  const messagesByLanguage: Record<string, CompiledMessages | undefined> = {};

  registerLoader(async (locale) => {
    const importMessages = importersByPath[`./${locale}.po`] ?? importersByPath[`./${SOURCE_LANGUAGE}.po`];
    messagesByLanguage[locale] ??= await importMessages?.();
  });

  function findMessage(id: PropertyKey, values: unknown = {}): string | undefined {
    const messages = messagesByLanguage[language.value] ?? sourceMessages;
    if (!messages) throw new Error(`Message "${String(id)}" was read before its catalogue had loaded`);
    const message = Object.hasOwn(messages, id) ? messages[String(id)] : undefined;
    return typeof message === "function" ? message(values) : message;
  }

  const formatMessage = (id: string, ...values: unknown[]): string => findMessage(id, values[0]) ?? id;
  return Object.assign(formatMessage, { dynamic: formatMessage, find: findMessage });
}
