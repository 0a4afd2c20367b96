// Compiled messages call these. Nothing else should.

type Cases = Readonly<Record<string, string>>;

const pluralRulesByLocale: Record<string, Intl.PluralRules> = {};

export function formatNumberArgument(locale: string, value: unknown): string {
  return Number(value).toLocaleString(locale);
}

export function selectPlural(locale: string, count: number, cases: Cases): string | undefined {
  pluralRulesByLocale[locale] ??= new Intl.PluralRules(locale);
  return cases[count] ?? cases[pluralRulesByLocale[locale].select(count)] ?? cases.other;
}

/** ICU allows no hyphen in a case key, so the value "red-three" selects the case `red_three`. */
export function selectCase(value: unknown, cases: Cases): string | undefined {
  const key = String(value).replaceAll("-", "_");
  return Object.hasOwn(cases, key) ? cases[key] : cases.other;
}
