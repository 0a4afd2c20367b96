// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "notChanged": { field: string | number };
  "turnClock": unknown;
  "turnClockHelp": unknown;
  "allowHints": unknown;
  "allowHintsHelp": unknown;
  "off": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
