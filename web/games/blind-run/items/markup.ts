import { SUITS } from "../../../../src/engine/cards/faces.ts";
import { formatNumber } from "../../../kit/i18n/format.ts";

const TONES = ["chips", "mult", "xmult", "money", "key", ...SUITS] as const;
export type Tone = (typeof TONES)[number];

/** A span of text, coloured if it has a `tone`. */
export interface TextSegment {
  readonly text: string;
  readonly tone?: Tone;
}

/** Item messages use `[tone|text]` for a coloured span, and `[text]` for a keyword. */
export function markText(tone: Tone, text: string): string {
  return `[${tone}|${text}]`;
}

export function parseMarkup(markup: string): TextSegment[] {
  return [...markup.matchAll(/\[(?:(\w+)\|)?([^\]]+)\]|[^[]+/g)].map(([plain, tone, text]) =>
    text === undefined ? { text: plain } : { text, tone: TONES.find((known) => known === tone) ?? "key" },
  );
}

export function toPlainText(segments: readonly TextSegment[]): string {
  return segments.map(({ text }) => text).join("");
}

export function formatMoney(amount: number): string {
  return `${amount < 0 ? "−" : ""}$${formatNumber(Math.abs(amount))}`;
}
