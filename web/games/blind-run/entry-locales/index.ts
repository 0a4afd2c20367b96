// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "title": unknown;
  "blurb": unknown;
  "quickStart": unknown;
  "withFriends": unknown;
  "links.decks": unknown;
  "links.challenges": unknown;
  "links.collection": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
