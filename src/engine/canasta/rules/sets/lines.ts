import { sumBy } from "../../../lists.ts";
import { getCanastaKind } from "../melds.ts";
import type { CanastaKind, Meld } from "../types.ts";

/** Negates `points` unless `earned`. Uses `0 - points`, because `-points` can be -0, which JSON does not preserve. */
export function applySign(points: number, earned: boolean): number {
  return earned ? points : 0 - points;
}

export function sumCanastaBonuses(melds: readonly Meld[], kind: CanastaKind, getBonus: (meld: Meld) => number): number {
  return sumBy(melds, (meld) => (getCanastaKind(meld) === kind ? getBonus(meld) : 0));
}
