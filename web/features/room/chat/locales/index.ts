// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "message": unknown;
  "send": unknown;
  "noChat": unknown;
  "muteChat": unknown;
  "sending": unknown;
  "waitsForLink": unknown;
  "quickPhrases": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
