// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "tagline": unknown;
  "promise": unknown;
  "haveCode": unknown;
  "join": unknown;
  "resume": unknown;
  "welcomeBack": { name: string | number };
  "waitingForYou": { count: number };
  "myGames": unknown;
  "playBy": { time: string | number };
  "yourRooms": unknown;
  "hideRoom": { code: string | number };
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
