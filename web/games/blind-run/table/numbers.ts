import { formatNumber } from "../../../kit/i18n/format.ts";
import { language } from "../../../kit/i18n/language.ts";

const MIN_EXPONENT_VALUE = 1e9;

/** Formats chips, mult or a score in at most eleven characters: `2.25`, `12,400`, `1.23e15`. */
export function formatScore(value: number): string {
  if (value < 1000) return formatNumber(Math.round(value * 100) / 100);
  if (value < MIN_EXPONENT_VALUE) return formatNumber(Math.floor(value));
  return value.toLocaleString(language.value, { notation: "scientific", maximumSignificantDigits: 3 }).toLowerCase();
}

export function formatSigned(amount: number, format: (size: number) => string = formatScore): string {
  return `${amount < 0 ? "−" : "+"}${format(Math.abs(amount))}`;
}

export function formatSum({ chips, mult, score }: { chips: number; mult: number; score: number }): string {
  return `${formatScore(chips)} × ${formatScore(mult)} = ${formatScore(score)}`;
}
