// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "ranks.2": unknown;
  "ranks.3": unknown;
  "ranks.4": unknown;
  "ranks.5": unknown;
  "ranks.6": unknown;
  "ranks.7": unknown;
  "ranks.8": unknown;
  "ranks.9": unknown;
  "ranks.T": unknown;
  "ranks.J": unknown;
  "ranks.Q": unknown;
  "ranks.K": unknown;
  "ranks.A": unknown;
  "suits.S": unknown;
  "suits.H": unknown;
  "suits.D": unknown;
  "suits.C": unknown;
  "card": { rankName: string | number; suitName: string | number; rank: string | number | boolean; suit: string | number | boolean };
  "joker": unknown;
  "faceDown": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
