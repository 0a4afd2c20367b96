// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "sections": unknown;
  "tabs.decks": unknown;
  "tabs.challenges": unknown;
  "tabs.collection": unknown;
  "tabs.wins": unknown;
  "start": unknown;
  "search": unknown;
  "category": unknown;
  "categories.joker": unknown;
  "categories.consumable": unknown;
  "categories.voucher": unknown;
  "categories.boss": unknown;
  "categories.tag": unknown;
  "categories.deck": unknown;
  "show": unknown;
  "filters.all": unknown;
  "filters.found": unknown;
  "filters.won": unknown;
  "filters.unfound": unknown;
  "beaten": unknown;
  "tally": { found: string | number; all: string | number; won: string | number };
  "nothing": unknown;
  "winsTally": { won: string | number; all: string | number };
  "square": { deck: string | number; stake: string | number; won: boolean };
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
