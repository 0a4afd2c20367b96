// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "blinds": { count: number };
  "blindsAgainst": { own: string | number; rival: string | number };
  "bestHand": unknown;
  "furthestAnte": unknown;
  "jokersUsed": unknown;
  "byAnte": unknown;
  "bySetup": unknown;
  "favourites": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
