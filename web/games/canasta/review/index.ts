import type { CanastaAction, CanastaOptions, CanastaView } from "../../../../src/engine/canasta/rules/index.ts";
import { RANKS } from "../../../../src/engine/cards/faces.ts";
import type { GameReview } from "../../../kit/game/contract.ts";
import { usesBooks } from "../table/names.ts";
import { formatCanasta, formatCard, formatMelds, formatRanks, formatRanksGenitive } from "../table/terms.ts";
import { t } from "./locales/index.ts";

export const review: GameReview<CanastaOptions, CanastaAction, CanastaView> = {
  nameMove(action, { view }) {
    switch (action.type) {
      case "draw":
        return view.stockCount > 0 ? t("moves.draw") : t("moves.endRound");
      case "takePile":
      case "meld": {
        const melds = action.melds.filter(({ cards }) => cards.length > 0);
        return t(`moves.${action.type}`, { melds: formatMelds(melds), meldCount: melds.length });
      }
      case "discard":
        return t("moves.discard", { card: formatCard(action.card) });
      case "answer":
        return action.yes ? t("moves.yes") : t("moves.no");
      default:
        return t(`moves.${action.type}`);
    }
  },
  explain({ code, params = {} }, { view }) {
    const rank = RANKS.find((each) => each === params.rank) ?? "2";
    const book = usesBooks(view);
    return t.find(`reasons.${code}`, {
      count: Number(params.cards),
      percent: Number(params.percent),
      book,
      ranks: formatRanks(rank),
      ranksGenitive: formatRanksGenitive(rank),
      canasta: formatCanasta(rank, "natural", book),
    });
  },
};
