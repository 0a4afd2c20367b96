// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "title": unknown;
  "learner": unknown;
  "leave": unknown;
  "chapters.draw": unknown;
  "chapters.open": unknown;
  "chapters.pile": unknown;
  "chapters.canasta": unknown;
  "chapters.out": unknown;
  "remarks.draw": unknown;
  "remarks.open": unknown;
  "remarks.discard": unknown;
  "remarks.watch": unknown;
  "remarks.take": unknown;
  "remarks.more": unknown;
  "remarks.discardAgain": unknown;
  "remarks.partner": unknown;
  "remarks.drawAgain": unknown;
  "remarks.canasta": unknown;
  "remarks.tidy": unknown;
  "remarks.nearly": unknown;
  "remarks.lastDraw": unknown;
  "remarks.out": unknown;
  "scored": unknown;
  "notNow": unknown;
  "finished": unknown;
  "tips.1": unknown;
  "tips.2": unknown;
  "tips.3": unknown;
  "again": unknown;
  "play": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
