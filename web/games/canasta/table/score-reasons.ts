import {
  type CanastaKind,
  type Card,
  getCanastaBonus,
  getCanastaKind,
  getMeldCards,
  isCanasta,
  isSpecialMeld,
  type Meld,
  type ScoreLines,
  type ScoreSheet,
  type SideScore,
} from "../../../../src/engine/canasta/rules/index.ts";
import { countWhere } from "../../../../src/engine/lists.ts";
import { formatNumber } from "../../../kit/i18n/format.ts";
import { t } from "./locales/index.ts";
import { getSeatName } from "./names.ts";
import { formatRanks, formatRanksGenitive, formatTermList } from "./terms.ts";
import type { CanastaPosition } from "./types.ts";

/** Returns a sum such as "2 × 500" or "1 × 2,000 + 1 × 3,000". */
function describeBonuses(canastas: readonly Meld[], { options }: CanastaPosition): string | undefined {
  const bonuses = canastas.map((meld) => getCanastaBonus(meld, options));
  const terms = [...new Set(bonuses)].map(
    (bonus) => `${countWhere(bonuses, (each) => each === bonus)} × ${formatNumber(bonus)}`,
  );
  return terms.join(" + ") || undefined;
}

/** Returns how `side` earned the points of `line`, or undefined if the line does not apply to it. */
export function describeScoreLine(
  line: keyof ScoreLines,
  side: SideScore,
  sheet: ScoreSheet,
  position: CanastaPosition,
): string | undefined {
  const points = side.lines[line] ?? 0;
  const { specialHand, wentOut } = sheet;
  if (specialHand && side.seats.includes(specialHand.seat)) {
    return line === "specialHand" ? t(`specialHands.${specialHand.id}`) : undefined;
  }
  const isSpecial = (meld: Meld): boolean => side.lines.specialCanastas !== undefined && isSpecialMeld(meld);
  const getCanastas = (kind: CanastaKind): Meld[] => side.melds.filter((meld) => getCanastaKind(meld) === kind);
  const describeCards = (cards: readonly Card[], lacking?: "canasta" | "meld"): string | undefined => {
    if (cards.length === 0) return undefined;
    return lacking && points < 0
      ? t("score.reasons.against", { counted: t("cards", { count: cards.length }), lacking })
      : t("cards", { count: cards.length });
  };
  const describeThrees = (cards: readonly Card[]): string | undefined =>
    cards.length > 0 && points === 0
      ? t("score.reasons.oneCanasta", { counted: t("cards", { count: cards.length }) })
      : describeCards(cards, "redThreesNeed" in position.options ? position.options.redThreesNeed : "canasta");
  switch (line) {
    case "melds":
      return describeCards(getMeldCards(side.melds), "canasta");
    case "naturalCanastas":
      return describeBonuses(
        getCanastas("natural").filter((meld) => !isSpecial(meld)),
        position,
      );
    case "specialCanastas":
      return describeBonuses(getCanastas("natural").filter(isSpecial), position);
    case "mixedCanastas":
      return describeBonuses(getCanastas("mixed"), position);
    case "wildCanastas":
      return describeBonuses(getCanastas("wild"), position);
    case "redThrees":
      return describeThrees(side.redThrees);
    case "blackThrees":
      return describeThrees(side.blackThrees ?? []);
    case "goingOut":
      if (wentOut === null || !side.seats.includes(wentOut)) return undefined;
      return sheet.ending === "concealed" ? t("score.reasons.concealed") : getSeatName(position, wentOut);
    case "hands":
      return describeCards(side.hands.flat());
    case "feet":
      return describeCards(side.feet?.flat() ?? []);
    case "unfinishedSpecials":
      return points === 0
        ? undefined
        : t("score.reasons.ranks", {
            ranks: formatTermList(
              side.melds
                .filter((meld) => isSpecial(meld) && !isCanasta(meld))
                .map(({ rank }) => rank)
                .map(formatRanks),
            ),
            ranksGenitive: formatTermList(
              side.melds
                .filter((meld) => isSpecial(meld) && !isCanasta(meld))
                .map(({ rank }) => rank)
                .map(formatRanksGenitive),
            ),
          });
    case "heldSevens":
    case "heldAces":
      return points === 0 ? undefined : t("score.reasons.threeOrMore");
    case "specialHand":
      return undefined;
  }
}
