import type { JokerHooks } from "../../../engine/blind-run/rules/catalogue/jokers/define.ts";
import { getExtraSlots } from "../../../engine/blind-run/rules/catalogue/modifiers.ts";
import { getSellPrice } from "../../../engine/blind-run/rules/effects/prices.ts";
import { getRevealedHands } from "../../../engine/blind-run/rules/hand-records.ts";
import {
  type BlindRunAction,
  CONSUMABLES,
  type ConsumableId,
  type ConsumableKind,
  getHandLevel,
  getMostPlayedHand,
  getPackParameters,
  getPlayCount,
  type Item,
  type Joker,
  PACKS,
  type PackType,
  type ShopItemView,
  type ShopView,
  TAROT_IDS,
  VOUCHERS,
  whyNot,
} from "../../../engine/blind-run/rules/index.ts";
import { at, sumBy } from "../../../engine/lists.ts";
import { sortDescending } from "../cards.ts";
import { findBestUse } from "../consumables.ts";
import type { Offer } from "../evaluator.ts";
import type { ExpertEvaluator } from "./evaluator.ts";
import type { Simulator } from "./simulator.ts";

interface Owned {
  readonly joker: Joker;
  readonly others: Joker[];
  readonly value: number;
  readonly sale: number;
}

/**
 * Number of weakest jokers compared with a new one. The second is compared only if the first was within `NEAR_MISS`.
 */
const SWAPS_WEIGHED = 2;
const NEAR_MISS = 6;
const USUAL_JOKER_PRICE = 6;
/** The fraction of jokers that a sticker makes not worth buying. */
const SPOILED = 0.4;

/** Evaluates the offers of a shop, a pack or a tag. */
export class OfferEvaluator {
  readonly #evaluator: ExpertEvaluator;
  readonly #hookGains = new Map<string, number>();
  #owned: Owned[] | undefined;
  #planets: number[] | undefined;

  constructor(evaluator: ExpertEvaluator) {
    this.#evaluator = evaluator;
  }

  /** The sellable jokers, cheapest to lose first. */
  get owned(): readonly Owned[] {
    const evaluator = this.#evaluator;
    const { jokers } = evaluator.run;
    this.#owned ??= sortDescending(
      jokers
        .filter(({ eternal, faceDown }) => !eternal && !faceDown)
        .map((joker) => {
          const others = jokers.filter((other) => other !== joker);
          return {
            joker,
            others,
            value: evaluator.getJokerValue(joker, others),
            sale: getSellPrice(joker, evaluator.rules),
          };
        }),
      ({ value, sale }) => sale - value,
    );
    return this.#owned;
  }

  get #hasFreeSlot(): boolean {
    return this.#evaluator.run.jokers.length < this.#evaluator.rules.jokerSlots;
  }

  get #replaceable(): Owned[] {
    return this.owned.filter(({ joker }) => getExtraSlots(joker) === 0);
  }

  /** Returns the value that the jokers gain from `invokeHook`, cached under `name`. */
  #getHookGain(name: string, invokeHook: (hooks: JokerHooks, simulator: Simulator, self: Joker) => void): number {
    const known = this.#hookGains.get(name);
    if (known !== undefined) return known;
    const evaluator = this.#evaluator;
    const { run } = evaluator;
    const simulator = evaluator.forecaster.createSimulator(run);
    const { values } = simulator.simulate(() =>
      simulator.forEachJoker((hooks, self) => invokeHook(hooks, simulator, self)),
    );
    const jokers = run.jokers.map((joker, index) => ({ ...joker, value: values[index] }));
    const gain = run.jokers.some(({ value }, index) => value !== values[index])
      ? evaluator.estimateGain({ jokers })
      : 0;
    this.#hookGains.set(name, gain);
    return gain;
  }

  #getUseGain(kind: ConsumableKind): number {
    return this.#getHookGain(kind, (hooks, simulator, self) => hooks.used?.(simulator, self, kind));
  }

  get #cardAddedGain(): number {
    return this.#getHookGain("card", (hooks, simulator, self) => hooks.cardAdded?.(simulator, self));
  }

  get #packSkippedGain(): number {
    return this.#getHookGain("skip", (hooks, simulator, self) => hooks.packSkipped?.(simulator, self));
  }

  #getJokerOffers(joker: Joker, price: number, take: BlindRunAction): Offer[] {
    const evaluator = this.#evaluator;
    const { run, rules, weights } = evaluator;
    if (this.#hasFreeSlot || getExtraSlots(joker) > 0) {
      if (price > Math.max(0, run.money + rules.debtLimit)) return [];
      return [{ action: take, gain: evaluator.getJokerValue(joker, run.jokers) + evaluator.getMoneyValue(-price) }];
    }
    const offers: Offer[] = [];
    for (const { joker: old, others, value, sale } of this.#replaceable.slice(0, SWAPS_WEIGHED)) {
      if (price > Math.max(0, run.money + sale)) continue;
      const gain =
        evaluator.getJokerValue(joker, others) - value + evaluator.getMoneyValue(sale - price) - weights.swapMargin;
      offers.push({ action: { type: "sell", item: old.id }, gain });
      if (gain < -NEAR_MISS) break;
    }
    return offers;
  }

  /** Returns the expected gain from seeing `count` random jokers that cost `price` each, after paying `spent`. */
  #estimateSearchValue(count: number, spent: number, price: number): number {
    const evaluator = this.#evaluator;
    const { run, rules, weights } = evaluator;
    const old = this.#hasFreeSlot ? { value: 0, sale: 0, others: run.jokers } : this.#replaceable[0];
    if (!old || run.money + rules.debtLimit - spent + old.sale < price - 1) return 0;
    const rate = evaluator.toDollars(1);
    const cost = evaluator.getMoneyValue(-spent) - evaluator.getMoneyValue(old.sale - spent - price);
    const toBeat = evaluator.getRequiredPower(old.value + cost, old.others);
    const unspoiled = 1 - (SPOILED * (rules.eternal + rules.perishable + rules.rental)) / 100;
    const emptySlotFactor = 1 + weights.findYouth * Math.max(0, 1 - run.jokers.length / Math.max(1, rules.jokerSlots));
    const each = weights.findSize * emptySlotFactor * Math.exp(-toBeat / (weights.findSpread * emptySlotFactor));
    return count ** 0.85 * unspoiled * rate * each;
  }

  /** The gain of one more level for each good style's hand, in descending order. */
  get #planetGains(): number[] {
    const evaluator = this.#evaluator;
    const { hands } = evaluator.run;
    this.#planets ??= evaluator.styles
      .map(({ hit }) =>
        evaluator.estimateGain({
          hands: { ...hands, [hit]: { level: getHandLevel(hands, hit) + 1, plays: getPlayCount(hands, hit) } },
        }),
      )
      .sort((a, b) => b - a);
    return this.#planets;
  }

  #getPlanetPackValue(shown: number, picks: number): number {
    const { run, rules, style } = this.#evaluator;
    const pool = getRevealedHands(run.hands).length;
    let unfound = 1;
    const found = sumBy([...this.#planetGains.entries()], ([index, gain]) => {
      const isPromised = index === 0 && rules.favouritePlanetFirst && getMostPlayedHand(run.hands) === style.hit;
      const chance = isPromised ? 1 : Math.min(1, shown / (pool - index));
      const value = (picks > 1 ? 1 : unfound) * chance * gain;
      unfound *= 1 - chance;
      return value;
    });
    // Planets of other hands have a small value, because those hands are played occasionally.
    const stray = (unfound + picks - 1) * 0.15 * at(this.#planetGains, 0);
    return found + stray + picks * this.#getUseGain("planet");
  }

  getPackValue(pack: PackType, price: number): number {
    const evaluator = this.#evaluator;
    const { weights } = evaluator;
    const { shown, picks } = getPackParameters(pack);
    const { holds } = PACKS[pack.pack];
    // Deck improvements need many rounds to pay off.
    const scale = Math.sqrt(shown / 3) * picks ** 0.7 * Math.min(1, 0.4 + evaluator.roundsLeft / 12);
    const valueByContent = {
      joker: () => this.#estimateSearchValue(shown, price, 0) * picks ** 0.3,
      planet: () => this.#getPlanetPackValue(shown, picks),
      tarot: () => weights.arcanaPack * scale + picks * this.#tarotCountGain,
      spectral: () => weights.spectralPack * scale,
      card: () => weights.standardPack * scale + picks * this.#cardAddedGain,
    };
    return Math.max(valueByContent[holds](), this.#packSkippedGain);
  }

  /** The value that one more tarot use adds to a joker that counts them. */
  get #tarotCountGain(): number {
    const evaluator = this.#evaluator;
    const { tally } = evaluator.run;
    const tarot = at(TAROT_IDS, 0);
    const used = { ...tally.used, [tarot]: (tally.used[tarot] ?? 0) + 1 };
    const getQuickScore = (run: typeof evaluator.run): number =>
      evaluator.forecaster.getQuickScore(run, evaluator.style);
    const gain =
      this.#hookGains.get("counted") ??
      evaluator.toDollars(
        Math.log(
          (1 + getQuickScore({ ...evaluator.run, tally: { ...tally, used } })) / (1 + getQuickScore(evaluator.run)),
        ),
      );
    this.#hookGains.set("counted", gain);
    return gain;
  }

  #findUse(consumable: ConsumableId): ReturnType<typeof findBestUse> {
    const { kind } = CONSUMABLES[consumable];
    const use = findBestUse(this.#evaluator, consumable);
    return use && { ...use, value: use.value + this.#getUseGain(kind) + (kind === "tarot" ? this.#tarotCountGain : 0) };
  }

  #getItemOffers(ware: ShopItemView): Offer[] {
    const evaluator = this.#evaluator;
    const buy: BlindRunAction = { type: "buy", item: ware.id };
    const createOffer = (action: BlindRunAction, value: () => number): Offer[] =>
      whyNot(evaluator.view, action) ? [] : [{ action, gain: value() + evaluator.getMoneyValue(-ware.price) }];
    switch (ware.kind) {
      case "joker":
        return this.#getJokerOffers(ware, ware.price, buy);
      case "voucher":
        if (VOUCHERS[ware.voucher].bought) return [];
        return createOffer(buy, () => evaluator.estimateGain({ vouchers: [...evaluator.run.vouchers, ware.voucher] }));
      case "pack":
        return createOffer(buy, () => this.getPackValue(ware, ware.price));
      case "card":
        return createOffer(buy, () => evaluator.toDollars(evaluator.getCardPower(ware)) + this.#cardAddedGain);
      case "consumable": {
        const action = CONSUMABLES[ware.consumable].targets ? buy : ({ type: "buyAndUse", item: ware.id } as const);
        return createOffer(action, () => this.#findUse(ware.consumable)?.value ?? 0);
      }
    }
  }

  /** Returns sales of jokers whose upkeep may exceed their value. */
  #getSaleOffers(): Offer[] {
    const { jokers } = this.#evaluator.run;
    if (
      !jokers.some((joker) => joker.rental || joker.debuffed || this.#evaluator.getProfile(joker).destroysJokers) &&
      this.#evaluator.roundsLeft > 1
    )
      return [];
    return this.owned.map(({ joker, value, sale }) => ({
      action: { type: "sell", item: joker.id },
      gain: this.#evaluator.getMoneyValue(sale) - value - (joker.debuffed ? 0 : 2 * this.#evaluator.weights.swapMargin),
    }));
  }

  getShopOffers({ wares }: ShopView): Offer[] {
    return [...wares.flatMap((ware) => this.#getItemOffers(ware)), ...this.#getSaleOffers()];
  }

  getRerollOffers({ rerollPrice }: ShopView): Offer[] {
    const evaluator = this.#evaluator;
    const action: BlindRunAction = { type: "reroll" };
    if (whyNot(evaluator.view, action)) return [];
    const { shopCards, shopWeights } = evaluator.rules;
    const getExpectedSlots = (weight: number): number =>
      (shopCards * weight) / sumBy(Object.values(shopWeights), (each) => each);
    const jokers = this.#estimateSearchValue(getExpectedSlots(shopWeights.joker), rerollPrice, USUAL_JOKER_PRICE);
    const canBuy = evaluator.run.money - rerollPrice >= 3;
    const others = canBuy ? getExpectedSlots(shopWeights.planet + shopWeights.tarot) * evaluator.toDollars(0.015) : 0;
    const hookGain = this.#getHookGain("reroll", (hooks, simulator, self) => hooks.reroll?.(simulator, self));
    return [
      {
        action,
        gain: jokers + others + hookGain + evaluator.getMoneyValue(-rerollPrice) + (rerollPrice === 0 ? 1 : 0),
      },
    ];
  }

  /** Each `gain` is relative to skipping the pack. */
  getPickOffers(items: readonly Item[]): Offer[] {
    const evaluator = this.#evaluator;
    const getOffers = (item: Item): Offer[] => {
      const pick: BlindRunAction = { type: "pick", item: item.id };
      if (item.kind === "joker") return this.#getJokerOffers(item, 0, pick);
      if (item.kind === "card")
        return [{ action: pick, gain: evaluator.toDollars(evaluator.getCardPower(item) - 0.01) + this.#cardAddedGain }];
      const use = this.#findUse(item.consumable);
      const action = { ...pick, cards: use?.cards };
      // A planet outside the styles has no cost, so break ties towards the most played hand.
      const { hand } = CONSUMABLES[item.consumable];
      const tieBreak = hand ? 0.01 * (1 + getPlayCount(evaluator.run.hands, hand)) : 0;
      return use && !whyNot(evaluator.view, action) ? [{ action, gain: use.value + tieBreak }] : [];
    };
    return items.flatMap(getOffers).map(({ action, gain }) => ({ action, gain: gain - this.#packSkippedGain }));
  }
}
