import {
  type CanastaAction,
  type Card,
  type Group,
  getCardRank,
  getMeldCards,
  getMinCardsToKeep,
  getPickupCount,
  isCanasta,
  isNatural,
  isWild,
  placeGroups,
  slipsOf,
} from "../../../engine/canasta/rules/index.ts";
import type { Rank } from "../../../engine/cards/faces.ts";
import { countWhere } from "../../../engine/lists.ts";
import { countRank } from "../estimates.ts";
import type { Position } from "../position.ts";
import { findOpenMeld } from "../turn/planning.ts";

/** Why the alternative was better. `cards` is the number of cards that a take removes from the pile. */
export type CanastaReason =
  /** The next player takes the discard in `percent` of the sampled deals. */
  | { readonly code: "gives-pile"; readonly params: { readonly cards: number; readonly percent: number } }
  | { readonly code: "take-pile" | "leave-pile"; readonly params: { readonly cards: number } }
  /**
   * In order: a canasta was available; a wild card made a natural one mixed; the discard fitted a meld; it broke a
   * pair.
   */
  | {
      readonly code: "make-canasta" | "spoils-natural" | "fits-meld" | "breaks-pair";
      readonly params: { readonly rank: Rank };
    }
  | {
      readonly code:
        | "show-special-hand"
        /** `go-out` and `play-on` also apply to the partner's answer. */
        | "go-out"
        | "play-on"
        | "open-now"
        | "meld-first"
        | "hold-back"
        | "save-wild"
        | "other-melds"
        | "other-discard";
    };

/** `gives-pile` requires the take rate to exceed the better move's by at least this much. */
const CLEARLY_RISKIER = 0.15;

const getGroups = (action: CanastaAction): readonly Group[] => ("melds" in action ? action.melds : []);

function countWildsSpent(action: CanastaAction): number {
  return countWhere(action.type === "discard" ? [action.card] : getMeldCards(getGroups(action)), isWild);
}

function isGoingOut({ view }: Position, action: CanastaAction): boolean {
  if (action.type === "answer") return action.yes;
  return (
    action.type === "askPartner" ||
    (action.type === "meld" && view.hand.length - getMeldCards(action.melds).length < getMinCardsToKeep(view))
  );
}

function getNewCanastas({ ownSide, options }: Position, action: CanastaAction): Rank[] {
  const { melds } = placeGroups(ownSide.melds, action.type === "meld" ? action.melds : [], options);
  return melds.flatMap((meld, id) => {
    const before = ownSide.melds[id];
    return isCanasta(meld) && !(before && isCanasta(before)) ? [meld.rank] : [];
  });
}

function getDiscardReason(position: Position, card: Card): CanastaReason {
  const params = { rank: getCardRank(card) };
  if (isWild(card)) return { code: "save-wild" };
  if (findOpenMeld(position, position.ownSide.melds, params.rank)) return { code: "fits-meld", params };
  const isPair = isNatural(card) && countRank(position.view.hand, params.rank) === 2;
  return isPair ? { code: "breaks-pair", params } : { code: "other-discard" };
}

/** `takeRates` is the fraction of rollouts in which the next player took the pile, after each move. */
export function getReason(
  position: Position,
  played: CanastaAction,
  better: CanastaAction,
  takeRates: { readonly played: number; readonly better: number },
): CanastaReason {
  const { view, options, ownSide, rules } = position;
  const pile = { cards: getPickupCount(view) + 1 };
  if (better.type === "specialHand") return { code: "show-special-hand" };
  if (played.type === "draw") return { code: "take-pile", params: pile };
  if (better.type === "draw") return { code: "leave-pile", params: pile };
  if (isGoingOut(position, better) !== isGoingOut(position, played))
    return { code: isGoingOut(position, better) ? "go-out" : "play-on" };
  if (played.type === "discard" && takeRates.played - takeRates.better >= CLEARLY_RISKIER) {
    const cards = Math.min(view.pile.count + 1, rules.pile.reach);
    return { code: "gives-pile", params: { cards, percent: Math.round(takeRates.played * 100) } };
  }
  const spoiled = slipsOf(view, options, played).find((slip) => slip.kind === "spoils-natural");
  if (spoiled) return { code: "spoils-natural", params: { rank: spoiled.rank } };
  const rank = getNewCanastas(position, better).find((each) => !getNewCanastas(position, played).includes(each));
  if (rank) return { code: "make-canasta", params: { rank } };
  if (played.type !== "discard") {
    if (countWildsSpent(played) > countWildsSpent(better)) return { code: "save-wild" };
    return {
      code:
        getMeldCards(getGroups(better)).length < getMeldCards(getGroups(played)).length ? "hold-back" : "other-melds",
    };
  }
  if (better.type === "meld") return { code: ownSide.melds.length === 0 ? "open-now" : "meld-first" };
  const reason = getDiscardReason(position, played.card);
  return better.type === "discard" && reason.code === getDiscardReason(position, better.card).code
    ? { code: "other-discard" }
    : reason;
}
