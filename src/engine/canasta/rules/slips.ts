import type { Rank } from "../../cards/faces.ts";
import { type Card, getCardRank, isWild } from "./cards.ts";
import { checkAction } from "./check.ts";
import { checkGroups } from "./check-melds.ts";
import { addTopCard, CANASTA_SIZE, countWilds, getCanastaKind, getMeldCards, isCanasta } from "./melds.ts";
import type { CanastaOptions } from "./options.ts";
import { getLegalDiscards, proposeGoingOut, proposeSpecialHand, proposeTake } from "./proposals.ts";
import { getRuleSet } from "./sets/index.ts";
import { getOwnSide, placeGroups } from "./table.ts";
import type { CanastaAction, CanastaView, Group, Meld, SpecialHand } from "./types.ts";

/** A legal move that is probably unintended. */
export type Slip =
  /** A wild card turns a natural canasta into a mixed one, losing `cost` points. */
  | { readonly kind: "spoils-natural"; readonly rank: Rank; readonly cost: number }
  /** A wild card is added to a long clean meld while the side needs clean books and no dirty ones. */
  | { readonly kind: "spoils-last-clean"; readonly rank: Rank }
  | { readonly kind: "discards-wild"; readonly card: Card }
  | { readonly kind: "discards-fitting"; readonly card: Card }
  | { readonly kind: "discards-special-hand"; readonly hand: SpecialHand }
  /** Drawing from the empty stock ends the round, though the pile can be taken. */
  | { readonly kind: "ends-round-with-take" };

const LONG_MELD = CANASTA_SIZE - 2;

/** Returns the slip, if any, in changing the meld `before` to `after` for a side with `melds`. */
export function findMeldSlip(
  options: CanastaOptions,
  melds: readonly Meld[],
  before: Meld,
  after: Meld,
): Slip | undefined {
  const { rank } = before;
  if (rank === "2" || countWilds(before) > 0 || countWilds(after) === 0) return undefined;
  const { scoring, goingOut } = getRuleSet(options);
  if (getCanastaKind(before) === "natural") {
    const cost = scoring.bonus(before) - scoring.bonus(after);
    return cost > 0 ? { kind: "spoils-natural", rank, cost } : undefined;
  }
  const { books } = goingOut.missing(melds);
  const needed = books && books.natural > 0 && books.mixed === 0 && before.cards.length >= LONG_MELD;
  return needed ? { kind: "spoils-last-clean", rank } : undefined;
}

function findMeldSlips(view: CanastaView, options: CanastaOptions, groups: readonly Group[]): Slip[] {
  const { melds } = getOwnSide(view);
  const after = placeGroups(melds, groups, options).melds;
  return melds.flatMap((before, id) => {
    // Compare with the meld plus the move's naturals, which may form a natural canasta without the wild card.
    const grown = after[id] ?? before;
    const naturals = {
      ...before,
      cards: grown.cards.filter((card, index) => index < before.cards.length || !isWild(card)),
    };
    return findMeldSlip(options, after, isCanasta(naturals) ? naturals : before, grown) ?? [];
  });
}

/** Whether `card` fits a meld and can legally be added now, alone or as part of going out. False for the last card. */
function canMeldInstead(view: CanastaView, options: CanastaOptions, card: Card): boolean {
  const melds = [{ rank: getCardRank(card), cards: [card] }];
  if (view.hand.length === 1 || checkGroups(view, options, melds)) return false;
  if (!checkAction(view, options, { type: "meld", melds })) return true;
  const goingOut = proposeGoingOut(view, options);
  return goingOut?.type === "meld" && getMeldCards(goingOut.melds).includes(card);
}

function findDiscardSlips(view: CanastaView, options: CanastaOptions, card: Card): Slip[] {
  const hand = proposeSpecialHand(view, options);
  if (hand) return [{ kind: "discards-special-hand", hand }];
  if (!isWild(card)) return canMeldInstead(view, options, card) ? [{ kind: "discards-fitting", card }] : [];
  return getLegalDiscards(view, options).every(isWild) ? [] : [{ kind: "discards-wild", card }];
}

/** Returns the slips in the legal `action`, which the page asks the player to confirm. */
export function slipsOf(view: CanastaView, options: CanastaOptions, action: CanastaAction): Slip[] {
  const { top } = view.pile;
  switch (action.type) {
    case "meld":
      return findMeldSlips(view, options, action.melds);
    case "takePile":
      return top ? findMeldSlips(view, options, addTopCard(action.melds, top)) : [];
    case "discard":
      return findDiscardSlips(view, options, action.card);
    case "draw":
      return view.stockCount === 0 && proposeTake(view, options) ? [{ kind: "ends-round-with-take" }] : [];
    default:
      return [];
  }
}
