import type { ActionOf, BlindRunAction } from "./actions.ts";
import { MAX_SELECTION } from "./base-rules.ts";
import { validateConsumableSlot, validateJokerSlot } from "./catalogue/consumable.ts";
import { CONSUMABLES } from "./catalogue/consumables.ts";
import { getExtraSlots } from "./catalogue/modifiers.ts";
import type { RunEditor } from "./effects/run-editor.ts";
import { createEditorFromView, hasRun } from "./from-view.ts";
import type { ConsumableId } from "./ids.ts";
import type { Phase, PieceId, ShopItem } from "./pieces.ts";
import { getSelectedCards } from "./previews.ts";
import { type BlindRunRefusal, refuse } from "./refusals.ts";
import type { BlindRunView, Progress, SeatView } from "./view.ts";

type ValidationResult = BlindRunRefusal | undefined;

const IDLE: readonly Phase[] = ["choose-blind", "playing", "cash-out", "shop", "pack"];

const PHASES: Readonly<Record<BlindRunAction["type"], readonly Phase[]>> = {
  selectBlind: ["choose-blind"],
  skipBlind: ["choose-blind"],
  rerollBoss: ["choose-blind"],
  play: ["playing"],
  discard: ["playing"],
  orderHand: ["playing", "pack"],
  sortHand: IDLE,
  orderJokers: IDLE,
  cashOut: ["cash-out"],
  buy: ["shop"],
  buyAndUse: ["shop"],
  reroll: ["shop"],
  leaveShop: ["shop"],
  sell: IDLE,
  use: IDLE,
  pick: ["pack"],
  skipPack: ["pack"],
  continue: ["won"],
  finish: ["won"],
  ready: ["choose-blind"],
  unready: ["choose-blind"],
  rivalClock: ["choose-blind"],
};

function checkInHand({ playerState }: SeatView, ids: readonly PieceId[]): ValidationResult {
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) return refuse("duplicate-card", { id });
    if (!playerState.hand.some((card) => card.id === id)) return refuse("card-not-in-hand", { id });
  }
  return undefined;
}

function checkSelection(view: SeatView, { type, cards }: ActionOf<"play" | "discard">): ValidationResult {
  const { playsLeft, discardsLeft } = view.playerState;
  const { lockedCard } = view.blindState;
  if (playsLeft === 0) return refuse("waiting-for-rival", {});
  if (type === "discard" && discardsLeft === 0) return refuse("no-discards-left", {});
  if (cards.length === 0) return refuse("no-cards", {});
  if (cards.length > MAX_SELECTION) return refuse("too-many-cards", { max: MAX_SELECTION, have: cards.length });
  const leavesLocked = lockedCard !== undefined && !cards.includes(lockedCard);
  return checkInHand(view, cards) ?? (leavesLocked ? refuse("card-locked", { id: lockedCard }) : undefined);
}

function checkOrder(pieces: readonly { id: PieceId }[], ids: readonly PieceId[]): ValidationResult {
  const complete = ids.length === pieces.length && pieces.every(({ id }) => ids.includes(id));
  return complete ? undefined : refuse("bad-order", { count: pieces.length });
}

function checkPrice({ run, rules }: RunEditor, need: number): ValidationResult {
  const have = Math.max(0, run.money + rules.debtLimit);
  return need <= have ? undefined : refuse("not-enough-money", { need, have });
}

function checkFreeSlot(game: RunEditor, ware: ShopItem): ValidationResult {
  if (ware.kind === "joker" && getExtraSlots(ware) === 0) return validateJokerSlot(game);
  if (ware.kind === "consumable" && getExtraSlots(ware) === 0) return validateConsumableSlot(game);
  return undefined;
}

function checkUse(
  view: SeatView,
  game: RunEditor,
  consumable: ConsumableId,
  ids: readonly PieceId[] = [],
): ValidationResult {
  const { targets, needsHand, blocked, pays } = CONSUMABLES[consumable];
  const [min, max] = targets ?? [0, 0];
  if ((targets || needsHand) && view.playerState.hand.length === 0) return refuse("needs-hand", {});
  // `ids` is ignored for a consumable without `targets`.
  if (targets) {
    if (ids.length < min || ids.length > max) return refuse("wrong-target-count", { min, max, have: ids.length });
    const handRefusal = checkInHand(view, ids);
    if (handRefusal) return handRefusal;
  }
  return pays?.(game) === 0 ? refuse("no-effect", {}) : blocked?.(game, getSelectedCards(game, ids));
}

function checkOwnedUse(view: SeatView, { item, cards }: ActionOf<"use">): ValidationResult {
  const game = createEditorFromView(view);
  const owned = game.run.consumables.find(({ id }) => id === item);
  if (!owned)
    return refuse(view.run.jokers.some(({ id }) => id === item) ? "not-a-consumable" : "no-such-item", { id: item });
  game.removeConsumable(owned);
  return checkUse(view, game, owned.consumable, cards);
}

function checkPurchase(view: SeatView, { type, item }: ActionOf<"buy" | "buyAndUse">): ValidationResult {
  const ware = view.run.shop?.wares.find(({ id }) => id === item);
  if (!ware) return refuse("no-such-item", { id: item });
  const game = createEditorFromView(view);
  if (type === "buy") return checkPrice(game, ware.price) ?? checkFreeSlot(game, ware);
  if (ware.kind !== "consumable") return refuse("not-a-consumable", { id: item });
  const priceRefusal = checkPrice(game, ware.price);
  game.run.money -= ware.price;
  return priceRefusal ?? checkUse(view, game, ware.consumable);
}

function checkPick(view: SeatView, { item, cards }: ActionOf<"pick">): ValidationResult {
  const picked = view.run.pack?.items.find(({ id }) => id === item);
  if (!picked) return refuse("no-such-item", { id: item });
  const game = createEditorFromView(view);
  return picked.kind === "consumable" ? checkUse(view, game, picked.consumable, cards) : checkFreeSlot(game, picked);
}

function checkSale({ run }: SeatView, item: PieceId): ValidationResult {
  const joker = run.jokers.find(({ id }) => id === item);
  // Selling a face-down joker is never refused, because a refusal would reveal that it is eternal.
  if (joker) return joker.joker !== null && joker.eternal ? refuse("joker-eternal", {}) : undefined;
  return run.consumables.some(({ id }) => id === item) ? undefined : refuse("no-such-item", { id: item });
}

/** Returns the viewer's public progress in versus. */
export function getOwnProgress({ versus, rival }: BlindRunView): Progress | undefined {
  return rival && versus?.runs.find(({ seat }) => seat !== rival.seat);
}

function checkDuelAction(
  view: SeatView,
  action: ActionOf<"selectBlind" | "ready" | "unready" | "rivalClock">,
): ValidationResult {
  const { ante, round, duel } = view.blindState;
  const ready = getOwnProgress(view)?.ready;
  if (action.type === "rivalClock" && !view.rival?.clock) return refuse("clocks-off", {});
  if (!duel) return action.type === "selectBlind" ? undefined : refuse("not-a-duel", {});
  if (action.type === "ready" && (action.ante !== ante || action.round !== round)) {
    return refuse("wrong-duel", { ante, round });
  }
  if (view.versus?.duel) return refuse("duel-starting", {});
  if (action.type === "selectBlind" || action.type === "ready") return ready ? refuse("already-ready", {}) : undefined;
  return ready ? undefined : refuse("not-ready", {});
}

/**
 * Returns the refusal for `action`, or undefined if it is legal. The server calls this with the seat's `view`, so a
 * refusal cannot leak hidden state.
 */
export function whyNot(view: BlindRunView, action: BlindRunAction): ValidationResult {
  if (view.over) return refuse("game-over", {});
  if (!hasRun(view)) return refuse("not-seated", {});
  const { phase, run } = view;
  if (!PHASES[action.type].includes(phase)) return refuse("wrong-phase", { action: action.type, phase });
  switch (action.type) {
    case "selectBlind":
    case "ready":
    case "unready":
    case "rivalClock":
      return checkDuelAction(view, action);
    case "skipBlind":
      return run.blinds.some(({ status, tag }) => status === "current" && tag) ? undefined : refuse("cannot-skip", {});
    case "rerollBoss":
      if (run.bossRerollPrice === undefined) return refuse("no-boss-reroll", {});
      return checkPrice(createEditorFromView(view), run.bossRerollPrice);
    case "play":
    case "discard":
      return checkSelection(view, action);
    case "orderHand":
      return checkOrder(view.playerState.hand, action.cards);
    case "orderJokers":
      return checkOrder(run.jokers, action.jokers);
    case "buy":
    case "buyAndUse":
      return checkPurchase(view, action);
    case "reroll":
      return checkPrice(createEditorFromView(view), run.shop?.rerollPrice ?? 0);
    case "sell":
      return checkSale(view, action.item);
    case "use":
      return checkOwnedUse(view, action);
    case "pick":
      return checkPick(view, action);
    default:
      return undefined;
  }
}
