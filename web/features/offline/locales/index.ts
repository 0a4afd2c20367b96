// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "yourGames": unknown;
  "playOffline": unknown;
  "always": unknown;
  "alwaysHelp": unknown;
  "install": unknown;
  "fellBack": unknown;
  "cannotStore": unknown;
  "gone": unknown;
  "deleteGame": { title: string | number };
  "deleteQuestion": unknown;
  "deleteHelp": unknown;
  "delete": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
