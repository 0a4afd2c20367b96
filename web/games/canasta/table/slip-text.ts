import { getCardRank } from "../../../../src/engine/canasta/rules/cards.ts";
import type { CanastaView, Slip } from "../../../../src/engine/canasta/rules/index.ts";
import { t } from "./locales/index.ts";
import { usesBooks } from "./names.ts";
import { formatCanasta, formatCard, formatRanks, formatRanksGenitive } from "./terms.ts";

interface SlipText {
  readonly question: string;
  readonly reason: string;
  /** The label of the confirming button. */
  readonly confirm: string;
}

export function describeSlip(slip: Slip, view: CanastaView): SlipText {
  const melding = { question: t("doubt.useWild"), confirm: t("doubt.meldAnyway") };
  switch (slip.kind) {
    case "spoils-natural":
      return {
        ...melding,
        reason: t("doubt.spoilsNatural", {
          canasta: formatCanasta(slip.rank, "natural", usesBooks(view)),
          cost: slip.cost,
          ranksGenitive: formatRanksGenitive(slip.rank),
          ranks: formatRanks(slip.rank),
        }),
      };
    case "spoils-last-clean":
      return {
        ...melding,
        reason: t("doubt.spoilsLastClean", {
          ranks: formatRanks(slip.rank),
          ranksGenitive: formatRanksGenitive(slip.rank),
        }),
      };
    case "discards-wild":
      return {
        question: t("doubt.discard", { card: formatCard(slip.card) }),
        reason: t("doubt.wild"),
        confirm: t("doubt.discardAnyway"),
      };
    case "discards-fitting":
      return {
        question: t("doubt.discard", { card: formatCard(slip.card) }),
        reason: t("doubt.fits", {
          ranks: formatRanks(getCardRank(slip.card)),
          ranksGenitive: formatRanksGenitive(getCardRank(slip.card)),
        }),
        confirm: t("doubt.discardAnyway"),
      };
    case "discards-special-hand": {
      const reason = t("prompt.specialHand", { name: t(`specialHands.${slip.hand.id}`), points: slip.hand.points });
      return { question: t("doubt.breakHand"), reason, confirm: t("doubt.discardAnyway") };
    }
    case "ends-round-with-take":
      return { question: t("doubt.endRound"), reason: t("doubt.couldTake"), confirm: t("doubt.endAnyway") };
  }
}
