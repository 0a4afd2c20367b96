// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "pitches.small-change": unknown;
  "pitches.royal-court": unknown;
  "pitches.last-word": unknown;
  "pitches.as-dealt": unknown;
  "pitches.in-the-red": unknown;
  "pitches.tight-quarters": unknown;
  "pitches.stargazer": unknown;
  "pitches.rent-day": unknown;
  "pitches.mayflies": unknown;
  "pitches.long-road": unknown;
  "pitches.loaded-dice": unknown;
  "pitches.quarry": unknown;
  "pitches.iron-grip": unknown;
  "pitches.inheritance": unknown;
  "kit": unknown;
  "lifelong": unknown;
  "money": { money: string | number };
  "cards": { count: string | number };
  "rules.plays": { count: string | number };
  "rules.discards": { count: string | number };
  "rules.handSize": { count: string | number };
  "rules.jokerSlots": { count: string | number };
  "rules.consumableSlots": { count: string | number };
  "rules.targetMultiplier": { times: string | number };
  "rules.moneyPerPlay": { amount: string | number };
  "rules.rerollPrice": { amount: string | number };
  "rules.discount": { percent: string | number };
  "rules.perishable": { percent: string | number };
  "rules.rental": { percent: string | number };
  "interest": { paid: boolean };
  "handLevel": { hand: string | number; level: string | number };
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
