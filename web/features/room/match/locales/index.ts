// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "playedFor.clock": { name: string | number };
  "playedFor.stand-in": { name: string | number };
  "hasLeft": { name: string | number };
  "wasRemoved": { hasHost: boolean; host: string | number; name: string | number };
  "botTakesOver": unknown;
  "tookSeat": { name: string | number; seat: string | number };
  "changedSettings": { hasHost: boolean; host: string | number; settings: string | number };
  "youWatch": unknown;
  "botPlaysFor": { name: string | number };
  "isBack": { name: string | number };
  "menu": unknown;
  "rules": unknown;
  "hint": unknown;
  "newestFirst": unknown;
  "noLog": unknown;
  "logGap": unknown;
  "homeKeepSeat": unknown;
  "resign": unknown;
  "resignQuestion": unknown;
  "resignHelp": unknown;
  "resignAloneHelp": unknown;
  "seatIsYours": unknown;
  "stillWaitingFor": { name: string | number };
  "nudge": unknown;
  "wasNudged": { name: string | number };
  "tableWaitsForYou": unknown;
  "moveOrElse.bot-takes-over": unknown;
  "moveOrElse.resigns": unknown;
  "botPlaysForYou": unknown;
  "imBack": unknown;
  "clockAndHints": unknown;
  "hints": unknown;
  "everyoneIsTold": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
