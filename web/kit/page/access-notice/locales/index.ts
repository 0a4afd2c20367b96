// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "denials.revoked": unknown;
  "denials.playerDeleted": unknown;
  "denials.banned": unknown;
  "myData": unknown;
  "linkAgain": unknown;
  "dismiss": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
