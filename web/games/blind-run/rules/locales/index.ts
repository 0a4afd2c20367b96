// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "aim.title": unknown;
  "aim.text": unknown;
  "round.title": unknown;
  "round.text": unknown;
  "score.title": unknown;
  "score.text": unknown;
  "jokers.title": unknown;
  "jokers.text": unknown;
  "shop.title": unknown;
  "shop.text": unknown;
  "stars": unknown;
  "tricks": unknown;
  "packs": unknown;
  "perks": unknown;
  "bosses.title": unknown;
  "bosses.text": unknown;
  "versus.title": unknown;
  "versus.text": unknown;
  "controls.title": unknown;
  "controls.text": unknown;
  "controls.keyboard": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
