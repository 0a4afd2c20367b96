import {
  type BlindRunAction,
  BOSSES,
  type Item,
  type Joker,
  type ShopView,
} from "../../engine/blind-run/rules/index.ts";
import { getIds } from "./cards.ts";
import { spendConsumable } from "./consumables.ts";
import type { Evaluator } from "./evaluator.ts";

/** A level's decisions for one position. */
export interface Strategy {
  readonly evaluator: Evaluator;
  /** Returns the preferred joker order, which must not depend on the current order. */
  getJokerOrder(): readonly Joker[];
  /** Returns the weakest sellable joker. */
  findWeakestJoker(): Joker | undefined;
  shouldSkip(): boolean;
  choosePlayOrDiscard(): BlindRunAction;
  chooseShopAction(stock: ShopView): BlindRunAction;
  choosePick(items: readonly Item[]): BlindRunAction;
}

function orderJokers(strategy: Strategy): BlindRunAction | undefined {
  const jokers = getIds(strategy.getJokerOrder());
  const inOrder = strategy.evaluator.run.jokers.every(({ id }, index) => id === jokers[index]);
  return inOrder ? undefined : { type: "orderJokers", jokers };
}

/** Sells the weakest joker if that disables the boss. */
function sellToDisableBoss(strategy: Strategy): BlindRunAction | undefined {
  const { boss, bossOff } = strategy.evaluator.view.blindState;
  const weakest = boss && !bossOff && BOSSES[boss].jokerSold ? strategy.findWeakestJoker() : undefined;
  return weakest && { type: "sell", item: weakest.id };
}

export function chooseAction(strategy: Strategy): BlindRunAction {
  const { evaluator } = strategy;
  const { phase, run, blindState } = evaluator.view;
  switch (phase) {
    case "choose-blind": {
      const { duel, ante, round } = blindState;
      if (duel) return orderJokers(strategy) ?? { type: "ready", ante, round };
      return orderJokers(strategy) ?? { type: strategy.shouldSkip() ? "skipBlind" : "selectBlind" };
    }
    case "playing":
      return sellToDisableBoss(strategy) ?? spendConsumable(evaluator) ?? strategy.choosePlayOrDiscard();
    case "cash-out":
      return { type: "cashOut" };
    case "shop":
      return spendConsumable(evaluator) ?? (run.shop ? strategy.chooseShopAction(run.shop) : { type: "leaveShop" });
    case "pack":
      return strategy.choosePick(run.pack?.items ?? []);
    case "won":
    case "lost":
      return { type: "finish" };
  }
}
