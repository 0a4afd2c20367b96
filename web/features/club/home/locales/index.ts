// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "yourClubs": unknown;
  "withOthers": unknown;
  "daily": { game: string | number };
  "dailyNote": unknown;
  "startClub": unknown;
  "clubNote": unknown;
  "publicTables": unknown;
  "tablesNote": unknown;
  "waiting": { tables: string | number };
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
