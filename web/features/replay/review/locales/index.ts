// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "review": unknown;
  "reviewOf": { name: string | number };
  "whose": unknown;
  "chance": unknown;
  "chartSummary": { first: string | number; highest: string | number; lowest: string | number };
  "judging": { done: string | number; total: string | number };
  "failed": unknown;
  "costliest": unknown;
  "noMistakes": { total: string | number };
  "nothingToJudge": unknown;
  "moveCost": { move: string | number; cost: string | number };
  "played": unknown;
  "better": unknown;
  "certainties.sure": unknown;
  "certainties.likely": unknown;
  "certainties.unsure": unknown;
  "giveOrTake": { margin: string | number };
  "showMe": unknown;
  "method": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
