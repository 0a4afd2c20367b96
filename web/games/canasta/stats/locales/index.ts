// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "bestRound": unknown;
  "canastas": unknown;
  "natural": unknown;
  "wentOut": unknown;
  "byPartner": unknown;
  "byRules": unknown;
  "bestOf": { score: string | number };
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
