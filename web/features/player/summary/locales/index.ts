// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "lately": unknown;
  "results.won": unknown;
  "results.lost": unknown;
  "results.drawn": unknown;
  "with": { names: string | number };
  "against": { names: string | number };
  "inARow": { count: string | number };
  "statistics": unknown;
  "results.removed": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
