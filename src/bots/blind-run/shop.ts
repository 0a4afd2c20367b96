import { getExtraSlots } from "../../engine/blind-run/rules/catalogue/modifiers.ts";
import {
  type BlindRunAction,
  CONSUMABLES,
  getPackParameters,
  type Item,
  type Joker,
  type JokerView,
  PACKS,
  type PackType,
  type ShopItemView,
  type ShopView,
  whyNot,
} from "../../engine/blind-run/rules/index.ts";
import { sortDescending } from "./cards.ts";
import { findBestUse } from "./consumables.ts";
import { chooseBestAction, type Offer } from "./evaluator.ts";
import type { ScriptedEvaluator } from "./scripted-evaluator.ts";
import { PACK_POWER, WEIGHTS } from "./weights.ts";

/** Number of weakest jokers compared with a new one. */
const SWAPS_WEIGHED = 2;
/** A joker that trails the weakest one by more than this power is compared with no other. */
const NEAR_MISS = 0.12;

const getOtherJokers = ({ run }: ScriptedEvaluator, { id }: Joker): Joker[] =>
  run.jokers.filter((joker) => joker.id !== id);
const hasFreeSlot = ({ run, rules }: ScriptedEvaluator): boolean => run.jokers.length < rules.jokerSlots;

const getSellableJokers = ({ view }: ScriptedEvaluator): JokerView[] =>
  view.run.jokers.flatMap((slot) => (slot.joker === null || slot.eternal ? [] : [slot]));

/** Returns the sellable jokers, cheapest to lose first. */
export function findWeakestJokers(evaluator: ScriptedEvaluator): JokerView[] {
  return sortDescending(getSellableJokers(evaluator), (joker) =>
    evaluator.estimateRoughValue(getOtherJokers(evaluator, joker)),
  );
}

class ShopPlanner {
  readonly #evaluator: ScriptedEvaluator;
  #weakest: JokerView[] | undefined;

  constructor(evaluator: ScriptedEvaluator) {
    this.#evaluator = evaluator;
  }

  #getJokerOffers(joker: Joker, price: number, take: BlindRunAction): Offer[] {
    const evaluator = this.#evaluator;
    const { run, rules, skills } = evaluator;
    const getGainWith = (others: readonly Joker[]): number =>
      evaluator.estimateGain({ jokers: [...others, joker] }) *
      (joker.eternal || joker.perishable ? 1 - WEIGHTS.stickerLoss : 1);
    const budget = Math.max(0, run.money + rules.debtLimit);
    if (hasFreeSlot(evaluator) || getExtraSlots(joker) > 0) {
      return price > budget ? [] : [{ action: take, gain: getGainWith(run.jokers) + evaluator.getMoneyValue(-price) }];
    }
    const canAffordWith = ({ sellPrice }: JokerView): boolean => price <= Math.max(0, run.money + sellPrice);
    if (!skills.manages || !getSellableJokers(evaluator).some(canAffordWith)) return [];
    this.#weakest ??= findWeakestJokers(evaluator).filter((owned) => getExtraSlots(owned) === 0);
    const offers: Offer[] = [];
    for (const old of this.#weakest.slice(0, SWAPS_WEIGHED).filter(canAffordWith)) {
      const cost = evaluator.toDollars(WEIGHTS.swapMargin) - evaluator.getMoneyValue(old.sellPrice - price);
      const gain = getGainWith(getOtherJokers(evaluator, old)) - cost;
      offers.push({ action: { type: "sell", item: old.id }, gain });
      if (gain < -evaluator.toDollars(NEAR_MISS)) break;
    }
    return offers;
  }

  #getPackValue(pack: PackType): number {
    const evaluator = this.#evaluator;
    const { shown, picks } = getPackParameters(pack);
    const fillsSlot = PACKS[pack.pack].holds === "joker" && hasFreeSlot(evaluator);
    return evaluator.toDollars(
      PACK_POWER[pack.pack] * Math.sqrt((shown / 3) * picks) * (fillsSlot ? WEIGHTS.emptySlot : 1),
    );
  }

  #getShopItemOffers(ware: ShopItemView): Offer[] {
    const evaluator = this.#evaluator;
    const buy: BlindRunAction = { type: "buy", item: ware.id };
    const createOffer = (action: BlindRunAction, value: () => number): Offer[] =>
      whyNot(evaluator.view, action) ? [] : [{ action, gain: value() + evaluator.getMoneyValue(-ware.price) }];
    switch (ware.kind) {
      case "joker":
        return this.#getJokerOffers(ware, ware.price, buy);
      case "voucher":
        return createOffer(buy, () => evaluator.estimateGain({ vouchers: [...evaluator.run.vouchers, ware.voucher] }));
      case "pack":
        return createOffer(buy, () => this.#getPackValue(ware));
      case "card":
        return createOffer(buy, () => evaluator.toDollars(evaluator.getCardPower(ware)));
      case "consumable": {
        const action: BlindRunAction = CONSUMABLES[ware.consumable].targets
          ? buy
          : { type: "buyAndUse", item: ware.id };
        return createOffer(action, () => findBestUse(evaluator, ware.consumable)?.value ?? 0);
      }
    }
  }

  #getRerollOffers({ rerollPrice }: ShopView): Offer[] {
    const evaluator = this.#evaluator;
    const action: BlindRunAction = { type: "reroll" };
    const leavesEnough = rerollPrice === 0 || evaluator.run.money - rerollPrice >= WEIGHTS.rerollReserve;
    if (!evaluator.skills.plansAhead || !leavesEnough) return [];
    const power = hasFreeSlot(evaluator) ? WEIGHTS.rerollToFill : WEIGHTS.rerollToReplace;
    return [{ action, gain: evaluator.toDollars(power) + evaluator.getMoneyValue(-rerollPrice) }];
  }

  chooseShopAction(shop: ShopView): BlindRunAction {
    const offers = shop.wares.flatMap((ware) => this.#getShopItemOffers(ware));
    return chooseBestAction(offers) ?? chooseBestAction(this.#getRerollOffers(shop)) ?? { type: "leaveShop" };
  }

  #getPackItemOffers(item: Item): Offer[] {
    const evaluator = this.#evaluator;
    const pick: BlindRunAction = { type: "pick", item: item.id };
    if (item.kind === "joker") return this.#getJokerOffers(item, 0, pick);
    if (item.kind === "card") return [{ action: pick, gain: evaluator.getCardPower(item) }];
    const use = findBestUse(evaluator, item.consumable);
    const action = { ...pick, cards: use?.cards };
    return use && !whyNot(evaluator.view, action) ? [{ action, gain: use.value }] : [];
  }

  choosePick(items: readonly Item[]): BlindRunAction {
    return chooseBestAction(items.flatMap((item) => this.#getPackItemOffers(item))) ?? { type: "skipPack" };
  }
}

export const chooseShopAction = (evaluator: ScriptedEvaluator, stock: ShopView): BlindRunAction =>
  new ShopPlanner(evaluator).chooseShopAction(stock);
export const choosePick = (evaluator: ScriptedEvaluator, items: readonly Item[]): BlindRunAction =>
  new ShopPlanner(evaluator).choosePick(items);
