import {
  addTopCard,
  type CanastaEvent,
  type Meld,
  type ScoreSheet,
} from "../../../../src/engine/canasta/rules/index.ts";
import type { Seat } from "../../../../src/engine/game.ts";
import { getCardName } from "../../../kit/cards/names.ts";
import { t } from "./locales/index.ts";
import { getSeatName, getSideName, usesBooks } from "./names.ts";
import { formatCanasta, formatCard, formatCards, formatMelds, formatRanksGenitive } from "./terms.ts";
import type { CanastaPosition } from "./types.ts";

/** Returns the message values that name `seat`, which each language addresses as "you" if it is the reader's. */
function getActor(position: CanastaPosition, seat: Seat): { isYou: boolean; who: string } {
  return { isYou: seat === position.seat, who: getSeatName(position, seat) };
}

function mergeByRank(groups: readonly Meld[]): Meld[] {
  const ranks = [...new Set(groups.map(({ rank }) => rank))];
  return ranks.map((rank) => ({ rank, cards: groups.flatMap((group) => (group.rank === rank ? group.cards : [])) }));
}

export function describeEnding({ ending, wentOut, specialHand }: ScoreSheet, position: CanastaPosition): string {
  if (specialHand)
    return t("log.specialHand", {
      ...getActor(position, specialHand.seat),
      name: t(`specialHands.${specialHand.id}`),
    });
  if (wentOut !== null)
    return t("log.wentOut", {
      ...getActor(position, wentOut),
      concealed: ending === "concealed",
    });
  if (ending === "red-three" || ending === "last-three") return t("log.lastCardThree");
  return ending === "no-discard" ? t("log.noDiscard") : t("log.stockOut");
}

export function describeEvent(event: CanastaEvent, position: CanastaPosition): string {
  if (event.type === "dealt")
    return t("log.dealt", {
      round: event.round,
      ...getActor(position, event.dealer),
    });
  if (event.type === "roundScored") return describeEnding(event.sheet, position);
  if (event.type === "gameOver") return t("log.gameOver", { winners: getSideName(position, event.winners) });
  const actor = getActor(position, event.seat);
  switch (event.type) {
    case "redThree":
      return t("log.redThree", actor);
    case "laidThree": {
      const drawn = event.cards?.[0];
      return t("log.laidThree", {
        ...actor,
        card: formatCard(event.card),
        hasDrawn: drawn !== undefined,
        drawn: drawn ? formatCard(drawn) : "",
        drawnName: drawn ? getCardName(drawn) : "",
      });
    }
    case "bonusDealt":
      return t("log.bonusDealt", { ...actor, count: event.count });
    case "pickedUp":
      return t(`log.pickedUp.${event.from}`, actor);
    case "drew":
      return t("log.drew", {
        ...actor,
        hasDrawn: Boolean(event.cards),
        drawn: formatCards(event.cards ?? []),
        count: event.count,
      });
    case "tookPile":
      return t("log.tookPile", {
        ...actor,
        count: event.count,
        melds: formatMelds(mergeByRank(addTopCard(event.melds, event.top))),
      });
    case "melded":
      return t("log.melded", { ...actor, melds: formatMelds(mergeByRank(event.melds)) });
    case "tookBack":
      return t("log.tookBack", {
        ...actor,
        melds: formatMelds(mergeByRank(event.melds)),
      });
    case "canasta":
      return t("log.canasta", {
        ...actor,
        name: t("meld.canasta", { canasta: formatCanasta(event.rank, event.kind, usesBooks(position.view)) }),
        kind: event.kind,
        ranksGenitive: formatRanksGenitive(event.rank),
      });
    case "discarded":
      return t("log.discarded", { ...actor, card: formatCard(event.card) });
    case "asked":
      return t("log.asked", actor);
    case "answered":
      return t("log.answered", { ...actor, yes: event.yes });
    case "resigned":
      return t("log.resigned", actor);
  }
}
