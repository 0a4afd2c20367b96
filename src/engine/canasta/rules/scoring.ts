import { sumBy } from "../../lists.ts";
import { countCanastasOfKind } from "./melds.ts";
import { isSpecialMeld, isUnfinishedSpecial } from "./sets/american-melds.ts";
import type { ScoreLines, SideScore } from "./types.ts";

export type ScoreLineId = keyof ScoreLines;

const SHEET_ORDER: readonly ScoreLineId[] = [
  "specialHand",
  "melds",
  "naturalCanastas",
  "mixedCanastas",
  "specialCanastas",
  "wildCanastas",
  "redThrees",
  "blackThrees",
  "goingOut",
  "unfinishedSpecials",
  "hands",
  "heldSevens",
  "heldAces",
  "feet",
];

export function sumScoreLines(lines: ScoreLines): number {
  return sumBy(SHEET_ORDER, (id) => lines[id] ?? 0);
}

export interface ScoreItem {
  readonly id: ScoreLineId;
  readonly points: number;
  /** The number of canastas, threes or melds that the line covers. */
  readonly count?: number;
}

/** Returns the lines that the variant defines, in `SHEET_ORDER`. */
export function getScoreItems({ lines, melds, redThrees, blackThrees = [] }: SideScore): ScoreItem[] {
  const special = lines.specialCanastas === undefined ? 0 : countCanastasOfKind(melds.filter(isSpecialMeld), "natural");
  const counts: Partial<Record<ScoreLineId, number>> = {
    naturalCanastas: countCanastasOfKind(melds, "natural") - special,
    mixedCanastas: countCanastasOfKind(melds, "mixed"),
    specialCanastas: special,
    wildCanastas: countCanastasOfKind(melds, "wild"),
    redThrees: redThrees.length,
    blackThrees: blackThrees.length,
    unfinishedSpecials: melds.filter(isUnfinishedSpecial).length,
  };
  return SHEET_ORDER.flatMap((id) => {
    const [points, count] = [lines[id], counts[id]];
    return points === undefined ? [] : [{ id, points, ...(count !== undefined && { count }) }];
  });
}
