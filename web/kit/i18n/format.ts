import { language } from "./language.ts";

export function formatNumber(value: number): string {
  return value.toLocaleString(language.value);
}

/** "Ada, Bo and Cy", or "Ada, Bo, Cy" if `style` is "narrow". */
export function formatList(items: readonly string[], style: Intl.ListFormatStyle = "long"): string {
  return new Intl.ListFormat(language.value, { style }).format(items);
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** Formats `seconds` in the largest unit that divides it, such as "2 minutes". */
export function formatDuration(seconds: number): string {
  const [unit, size] = UNITS.find(([, unitSeconds]) => seconds % unitSeconds === 0) ?? ["second", 1];
  return (seconds / size).toLocaleString(language.value, { style: "unit", unit, unitDisplay: "long" });
}

/** Returns the current language with the browser's region, if any. The region determines date order and hour cycle. */
export function getDateLocale(): string {
  return navigator.languages.find((tag) => tag.startsWith(`${language.value}-`)) ?? language.value;
}

/** Formats an ISO timestamp in the device's time zone. */
export function formatDateTime(iso: string): string {
  return new Date(iso).toLocaleString(getDateLocale(), { dateStyle: "medium", timeStyle: "short" });
}

export function formatDate(iso: string): string {
  return new Date(iso).toLocaleDateString(getDateLocale(), { dateStyle: "medium" });
}

/** Formats `ratio` (0 to 1) as a whole percentage, or with one decimal if it is below 1%. */
export function formatPercent(ratio: number): string {
  return ratio.toLocaleString(language.value, { style: "percent", maximumFractionDigits: ratio < 0.01 ? 1 : 0 });
}
