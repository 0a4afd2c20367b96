// Generated from en.po by `npm run messages`. Do not edit.
import { type CompiledMessages, createTranslator } from "../../../../kit/i18n/catalog.ts";
import sourceMessages from "./en.po";

export const t = createTranslator<{
  "moves.draw": unknown;
  "moves.endRound": unknown;
  "moves.takePile": { meldCount: number; melds: string | number };
  "moves.meld": { melds: string | number };
  "moves.discard": { card: string | number };
  "moves.askPartner": unknown;
  "moves.yes": unknown;
  "moves.no": unknown;
  "moves.takeBack": unknown;
  "moves.layThree": unknown;
  "moves.specialHand": unknown;
  "reasons.gives-pile": { count: number; percent: string | number };
  "reasons.take-pile": { count: number };
  "reasons.leave-pile": { count: number };
  "reasons.make-canasta": { book: boolean; ranks: string | number; ranksGenitive: string | number | boolean };
  "reasons.spoils-natural": { canasta: string | number; ranksGenitive: string | number | boolean };
  "reasons.fits-meld": { ranks: string | number; ranksGenitive: string | number | boolean };
  "reasons.breaks-pair": { ranks: string | number; ranksGenitive: string | number | boolean };
  "reasons.show-special-hand": unknown;
  "reasons.go-out": unknown;
  "reasons.play-on": unknown;
  "reasons.open-now": unknown;
  "reasons.meld-first": unknown;
  "reasons.hold-back": unknown;
  "reasons.save-wild": unknown;
  "reasons.other-melds": unknown;
  "reasons.other-discard": unknown;
}>(import.meta.glob<CompiledMessages>(["./*.po", "!./en.po"], { import: "default" }), sourceMessages);
