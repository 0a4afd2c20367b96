import unhomoglyph from "unhomoglyph";
import { BLANK, cleanText } from "./text.ts";

/**
 * Matches a whole emoji, in which joiners and tags are significant, or else one invisible
 * character.
 */
// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no `v` flag in literals
const INVISIBLE = new RegExp("(\\p{RGI_Emoji})|[\\p{Default_Ignorable_Code_Point}\\p{Format}]", "gv");

/** Returns the case-insensitive UTS 39 skeleton of `character`. */
function getSkeleton(character: string): string {
  const cases = [character, character.toUpperCase(), character.toLowerCase()].map((form) => unhomoglyph(form));
  const found = cases.find((form) => /^[!-~]+$/.test(form)) ?? unhomoglyph(character.toUpperCase().toLowerCase());
  // "I" is confusable with "l", and "m" with "rn", so both cases are looked up.
  return unhomoglyph(unhomoglyph(found.toUpperCase()).toLowerCase());
}

/** Returns a comparison key that is equal for visually confusable names. It is never displayed. */
export function getNameKey(name: string): string {
  const visible = cleanText(name)
    .replace(BLANK, " ")
    .replace(INVISIBLE, (_, emoji = "") => emoji.replace(/\p{Variation_Selector}/gu, ""))
    .normalize("NFKD");
  return [...visible].map(getSkeleton).join("").normalize("NFD").replace(/\s+/g, " ").trim();
}
