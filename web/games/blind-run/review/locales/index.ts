// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "play": { cards: string | number };
  "discard": { cards: string | number };
  "odds": { better: string | number; played: string | number };
  "duelsUnjudged": unknown;
  "reasons.had-winning-hand": { hand: string | number; score: string | number };
  "reasons.better-hand": { hand: string | number; score: string | number };
  "reasons.should-discard": unknown;
  "reasons.should-play": { hand: string | number; score: string | number };
  "reasons.better-draw": unknown;
  "reasons.missed-purchase": unknown;
  "reasons.poor-purchase": { money: string | number };
  "reasons.idle-money": { money: string | number };
  "reasons.better-pick": unknown;
  "reasons.poor-skip": unknown;
  "reasons.missed-tag": unknown;
  "reasons.joker-order": { gain: string | number };
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
