// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "games": { count: number };
  "wonOf": { won: string | number; played: string | number };
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
