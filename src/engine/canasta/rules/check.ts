import { type Card, getCardRank, isThree } from "./cards.ts";
import { checkHeld, checkMeldMove, checkTake, checkThreesLaid } from "./check-melds.ts";
import { checkCanGoOut, findWayOut } from "./check-out.ts";
import type { CanastaOptions } from "./options.ts";
import { refuse, type ValidationResult } from "./refusals.ts";
import { getRuleSet } from "./sets/index.ts";
import { getPartnerSeat } from "./sides.ts";
import { getOwnSide, getSeatToAct, isOnHand, mustTakePile } from "./table.ts";
import type { CanastaAction, CanastaView } from "./types.ts";

/** Rule 7, and the pause of rule 29. */
function checkTurn(view: CanastaView, options: CanastaOptions, type: CanastaAction["type"]): ValidationResult {
  if (view.winners) return refuse("game-over", {});
  const isToAct = view.seat === getSeatToAct(view, options.players);
  if (type === "answer") return isToAct && view.phase === "answer" ? undefined : refuse("not-asked", {});
  if (!isToAct) return view.seat === view.turn ? refuse("answer-awaited", {}) : refuse("not-your-turn", {});
  if (view.phase === "answer") return refuse("answer-first", {});
  if (type === "layThree") return undefined;
  const beginsTurn = type === "draw" || type === "takePile";
  if (view.phase === "draw") return beginsTurn ? undefined : refuse("draw-first", {});
  return beginsTurn ? refuse("already-drew", {}) : undefined;
}

/** Rules 10, 26 and 29, H11 and A2. Only rule 27 can leave one card in hand while the side can't go out. */
function checkDiscard(view: CanastaView, options: CanastaOptions, card: Card): ValidationResult {
  const { melds } = getOwnSide(view);
  const refusal =
    checkHeld(view.hand, [card]) ??
    getRuleSet(options).pile.checkDiscard?.(view, card) ??
    checkThreesLaid(view, options, melds.length === 0 ? 1 : 0);
  if (refusal || isOnHand(view)) return refusal;
  if (view.hand.length > 1) return view.answer ? refuse("partner-said-yes", {}) : undefined;
  return checkCanGoOut(view, options, melds) && refuse("must-meld-last-card", { card });
}

/** Rule 29 and H16. */
function checkAsk(view: CanastaView, options: CanastaOptions): ValidationResult {
  if (getPartnerSeat(view.turn, options.players) === null) return refuse("no-partner", {});
  if (!options.askPartner) return refuse("asking-off", {});
  if (isOnHand(view)) return refuse("ask-from-hand", {});
  if (view.answer !== undefined) return refuse("already-asked", {});
  if (view.melded) return refuse("ask-too-late", {});
  if (view.hand.length < 2) return refuse("ask-with-one-card", {});
  return checkThreesLaid(view, options) ?? (findWayOut(view, options) ? undefined : refuse("no-way-out", {}));
}

function checkTakeBack(view: CanastaView, options: CanastaOptions): ValidationResult {
  if (!options.takeBack) return refuse("take-back-off", {});
  return view.undoable ? undefined : refuse("nothing-to-take-back", {});
}

/** A2. */
function checkLayThree(view: CanastaView, options: CanastaOptions, card = view.hand.find(isThree)): ValidationResult {
  if (getRuleSet(options).threes !== "by-hand") return refuse("not-in-this-game", {});
  return card && isThree(card) ? checkHeld(view.hand, [card]) : refuse("no-three", {});
}

/** A19. An unopened side has drawn from the stock, because a take would have opened it. */
function checkSpecialHand(view: CanastaView, options: CanastaOptions): ValidationResult {
  const { specialHand } = getRuleSet(options).goingOut;
  if (!specialHand) return refuse("special-hands-off", {});
  if (getOwnSide(view).melds.length > 0) return refuse("special-hand-too-late", {});
  return specialHand(view.hand) ? undefined : refuse("no-special-hand", {});
}

/** Rules 30 and 31. */
function checkDraw(view: CanastaView, options: CanastaOptions): ValidationResult {
  const { top } = view.pile;
  return top && mustTakePile(view, options) ? refuse("must-take-pile", { rank: getCardRank(top) }) : undefined;
}

/**
 * Returns the refusal for `action`, or undefined if it is legal. The server calls this with the mover's `view`, so
 * previews match the server and a refusal cannot leak hidden state.
 */
export function checkAction(view: CanastaView, options: CanastaOptions, action: CanastaAction): ValidationResult {
  const refusal = checkTurn(view, options, action.type);
  if (refusal) return refusal;
  switch (action.type) {
    case "draw":
      return checkDraw(view, options);
    case "takePile":
      return checkTake(view, options, action.melds);
    case "meld":
      return checkMeldMove(view, options, action.melds);
    case "discard":
      return checkDiscard(view, options, action.card);
    case "askPartner":
      return checkAsk(view, options);
    case "answer":
      return undefined;
    case "takeBack":
      return checkTakeBack(view, options);
    case "layThree":
      return checkLayThree(view, options, action.card);
    case "specialHand":
      return checkSpecialHand(view, options);
  }
}

export function canAskPartner(view: CanastaView, options: CanastaOptions): boolean {
  return !checkAction(view, options, { type: "askPartner" });
}
