// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";

export const t = createTranslator<{
  "seedElsewhere": unknown;
  "seedElsewhereHelp": unknown;
  "survivalClocksHelp": unknown;
  "won": unknown;
  "reached": { blinds: number; percent: number };
  "line": { name: string | number; text: string | number };
  "players": unknown;
  "playerCounts.1": unknown;
  "playerCounts.2": unknown;
  "preset": unknown;
  "challenge.name": unknown;
  "challenge.help": unknown;
  "presets.standard.name": unknown;
  "presets.standard.help": unknown;
  "presets.starter.name": unknown;
  "presets.starter.help": unknown;
  "deck": unknown;
  "stake": unknown;
  "seed": unknown;
  "randomSeed": unknown;
  "seedHelp": unknown;
  "format": unknown;
  "formats.attrition.name": unknown;
  "formats.attrition.help": unknown;
  "formats.showdown.name": unknown;
  "formats.showdown.help": unknown;
  "formats.survival.name": unknown;
  "formats.survival.help": unknown;
  "lives": unknown;
  "livesEach": { count: number };
  "clocks": unknown;
  "clocksHelp": { anteClockSeconds: string | number };
  "duelClock": unknown;
  "duelClockHelp": { duelClockSeconds: string | number; duelHandBonusSeconds: string | number };
}>(import.meta.glob<CompiledMessages>("./*.po", { import: "default" }));
