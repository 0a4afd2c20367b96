// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "language": unknown;
  "speed": unknown;
  "speeds.relaxed": unknown;
  "speeds.normal": unknown;
  "speeds.quick": unknown;
  "speeds.instant": unknown;
  "sound": unknown;
  "soundHelp": unknown;
  "effectsVolume": unknown;
  "musicVolume": unknown;
  "size": unknown;
  "jumbo": unknown;
  "fourColours": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
