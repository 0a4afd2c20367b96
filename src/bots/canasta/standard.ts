import {
  type CanastaAction,
  type CanastaOptions,
  type CanastaView,
  type Card,
  canAddToOwnMeld,
  findMeld,
  findWayOut,
  getCardRank,
  getCardValue,
  getFallbackAction,
  getMeldCards,
  getOwnSide,
  getPickupCount,
  isBlackThree,
  isWild,
  mustTakePile,
  proposeGoingOut,
  proposeTake,
} from "../../engine/canasta/rules/index.ts";
import { Draft } from "./draft.ts";
import { countRank, findCheapest, getNextSide, isRoundEnding, predictResultIfOut } from "./estimates.ts";

/** The minimum pile size that justifies spending a wild card on a take. */
const GOOD_PILE = 4;

function chooseDrawAction(view: CanastaView, options: CanastaOptions): CanastaAction {
  const melds = proposeTake(view, options);
  if (!melds) return { type: "draw" };
  const spendsWild = getOwnSide(view).melds.length > 0 && getMeldCards(melds).some(isWild);
  const poor = spendsWild ? view.pile.count < GOOD_PILE : getPickupCount(view) === 0 && view.hand.length <= GOOD_PILE;
  const drawIsBetter = options.drawCount > 1 && view.pile.count <= options.drawCount;
  return (poor || drawIsBetter) && !mustTakePile(view, options) ? { type: "draw" } : { type: "takePile", melds };
}

/** Lays naturals, saves wild cards for canastas, and lays everything when the round is about to end. */
function chooseMeld(view: CanastaView, options: CanastaOptions): CanastaAction | undefined {
  const { melds, minimum } = getOwnSide(view);
  const draft = new Draft(view.hand, melds);
  if (!draft.open(minimum)) return undefined;
  if (isRoundEnding(view, options)) draft.layEverything();
  draft.layNaturals();
  for (const each of draft.unfinished) draft.finish(each);
  return draft.action;
}

/** Keeps wild cards and pairs, prefers a black three, and avoids ranks that the next player has melded. */
function getDiscardCost(view: CanastaView, card: Card): number {
  if (isBlackThree(card)) return 0;
  if (isWild(card)) return 200 + getCardValue(card);
  const rank = getCardRank(card);
  const feeds = !view.pile.frozen && findMeld(getNextSide(view).melds, rank);
  const danger = feeds ? 30 + view.pile.count * 15 : 0;
  return (
    danger + (canAddToOwnMeld(view, card) ? 60 : 0) + Math.min(countRank(view.hand, rank), 3) * 25 + getCardValue(card)
  );
}

/** A memoryless heuristic player. It goes out as soon as possible, unless that loses the game. */
export function decideStandard(view: CanastaView, options: CanastaOptions): CanastaAction {
  if (view.phase === "draw") return chooseDrawAction(view, options);
  if (view.phase === "answer") return { type: "answer", yes: predictResultIfOut(view, options, []) !== "lost" };
  if (view.answer || view.hand.length === 1) return getFallbackAction(view, options);
  const way = findWayOut(view, options);
  const out = way && predictResultIfOut(view, options, way) !== "lost" ? proposeGoingOut(view, options) : undefined;
  return (
    out ??
    chooseMeld(view, options) ?? {
      type: "discard",
      card: findCheapest(view.hand, (card) => getDiscardCost(view, card)),
    }
  );
}
