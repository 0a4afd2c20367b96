/** The longest emoji takes 15 code units. A longer grapheme is a stack of combining marks. */
const MAX_GRAPHEME_UNITS = 16;

/**
 * Characters that have width but no glyph: whitespace, the letters that Unicode marks as ignorable,
 * and five that it defines as empty without a property (such as U+2800, the blank braille cell).
 */
export const BLANK = /[\s\u2800\ufffc\u{1d159}\u{13441}\u{13442}]|(?=\p{Letter})\p{Default_Ignorable_Code_Point}/gu;
/**
 * Characters that only modify their neighbours: significant inside a word or an emoji, invisible
 * alone.
 */
const DEPENDENT = /[\p{Default_Ignorable_Code_Point}\p{Format}\p{Mark}]/gu;

/**
 * Normalises `typed` to one composed line without redundant whitespace, control characters or
 * bidirectional overrides. Returns "" if no visible character remains.
 */
export function cleanText(typed: string): string {
  const text = typed
    .replace(/\p{Cs}/gu, "\ufffd")
    .replace(/[\u200b\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
  return text.replace(BLANK, "").replace(DEPENDENT, "") ? text : "";
}

export function countGraphemes(text: string): number {
  let length = 0;
  for (const { segment } of new Intl.Segmenter().segment(text))
    length += Math.ceil(segment.length / MAX_GRAPHEME_UNITS);
  return length;
}

/** Returns `name` with the `twin` number that distinguishes it from an identical one. */
export function displayName({ name, twin }: { readonly name: string; readonly twin?: number }): string {
  return twin ? `${name} (${twin})` : name;
}
