// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "byResignation": unknown;
  "joinRematch": unknown;
  "hostMayRematch": { host: string | number };
  "changePartners": unknown;
  "youWin": unknown;
  "theyWin": { names: string | number; count: number };
  "draw": unknown;
  "gameOver": unknown;
  "playAgain": unknown;
  "downloadRecord": unknown;
  "checking": unknown;
  "review": unknown;
  "departure": { status: string | number; name: string | number };
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
