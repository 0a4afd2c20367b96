import { addToRules, overrideRules, type Rules } from "../base-rules.ts";
import type { Play, RunContext } from "../context.ts";
import type { VoucherId } from "../ids.ts";
import { createDefiner, type Pooled } from "./define.ts";

export interface VoucherDefinition extends Pooled {
  /** The voucher that this one upgrades. */
  readonly requires?: VoucherId;
  passive?(rules: Rules): void;
  bought?(game: RunContext): void;
  /** Called after the jokers have scored. */
  scoring?(play: Play): void;
}

const defineVoucher = createDefiner<VoucherDefinition>();

const defineShopSize = (cards: number, requires?: VoucherId) =>
  defineVoucher({ cards }, (n) => ({ requires, passive: overrideRules({ shopCards: n.cards }) }));
const defineDiscount = (percent: number, requires?: VoucherId) =>
  defineVoucher({ percent }, (n) => ({ requires, passive: overrideRules({ discount: n.percent }) }));
const defineRerollPrice = (price: number, requires?: VoucherId) =>
  defineVoucher({ price }, (n) => ({ requires, passive: overrideRules({ rerollPrice: n.price }) }));
const defineInterestCap = (cap: number, requires?: VoucherId) =>
  defineVoucher({ cap }, (n) => ({ requires, passive: overrideRules({ interestCap: n.cap }) }));
const defineIncrease = <
  Own extends Partial<Record<"plays" | "discards" | "handSize", number>> & Record<string, number>,
>(
  numbers: Own,
  requires?: VoucherId,
) => defineVoucher(numbers, (n) => ({ requires, passive: addToRules(n) }));
const defineEditionOdds = (odds: { foil: number; holographic: number; polychrome: number }, requires?: VoucherId) =>
  defineVoucher(odds, (n) => ({
    requires,
    passive(rules) {
      rules.jokerEditions = { ...rules.jokerEditions, ...n };
    },
  }));
const defineShopWeight = (kind: keyof Rules["shopWeights"], weight: number, requires?: VoucherId) =>
  defineVoucher({ weight }, (n) => ({
    requires,
    passive(rules) {
      rules.shopWeights = { ...rules.shopWeights, [kind]: n.weight };
    },
  }));

function defineAnteDecrease(antes: number): VoucherDefinition {
  return {
    spoilsDuels: true,
    bought({ run }) {
      run.blindState.ante -= antes;
    },
  };
}

export const VOUCHERS = {
  overstock: defineShopSize(3),
  "overstock-plus": defineShopSize(4, "overstock"),
  "clearance-sale": defineDiscount(25),
  liquidation: defineDiscount(50, "clearance-sale"),
  hone: defineEditionOdds({ foil: 4, holographic: 2.8, polychrome: 0.9 }),
  "glow-up": defineEditionOdds({ foil: 8, holographic: 5.6, polychrome: 2.1 }, "hone"),
  "reroll-surplus": defineRerollPrice(3),
  "reroll-glut": defineRerollPrice(1, "reroll-surplus"),
  "crystal-ball": defineVoucher({ slots: 1 }, (n) => ({ passive: addToRules({ consumableSlots: n.slots }) })),
  "omen-globe": defineVoucher({ percent: 20 }, (n) => ({
    requires: "crystal-ball",
    passive: overrideRules({ spectralInArcana: n.percent }),
  })),
  telescope: defineVoucher({}, () => ({ passive: overrideRules({ favouritePlanetFirst: true }) })),
  observatory: defineVoucher({ xmult: 1.5 }, (n) => ({
    requires: "telescope",
    scoring(play) {
      const planet = play.game.getPlanet(play.hand);
      for (const { consumable } of play.game.run.consumables) if (consumable === planet) play.multiplyMult(n.xmult);
    },
  })),
  grabber: defineIncrease({ plays: 1 }),
  "nacho-tong": defineIncrease({ plays: 1 }, "grabber"),
  wasteful: defineIncrease({ discards: 1 }),
  recyclomancy: defineIncrease({ discards: 1 }, "wasteful"),
  "tarot-merchant": defineShopWeight("tarot", 9.6),
  "tarot-tycoon": defineShopWeight("tarot", 32, "tarot-merchant"),
  "planet-merchant": defineShopWeight("planet", 9.6),
  "planet-tycoon": defineShopWeight("planet", 32, "planet-merchant"),
  "seed-money": defineInterestCap(10),
  "money-tree": defineInterestCap(20, "seed-money"),
  blank: defineVoucher({}, () => ({ fillsEmptyPool: true })),
  antimatter: defineVoucher({ slots: 1 }, (n) => ({ requires: "blank", passive: addToRules({ jokerSlots: n.slots }) })),
  "magic-trick": defineShopWeight("card", 4),
  illusion: defineVoucher({ enhancement: 60, edition: 20, seal: 20 }, (n) => ({
    requires: "magic-trick",
    passive: overrideRules({ shopCardOdds: n }),
  })),
  hieroglyph: defineVoucher({ antes: 1, plays: 1 }, (n) => ({
    ...defineAnteDecrease(n.antes),
    passive: addToRules({ plays: -n.plays }),
  })),
  petroglyph: defineVoucher({ antes: 1, discards: 1 }, (n) => ({
    ...defineAnteDecrease(n.antes),
    requires: "hieroglyph",
    passive: addToRules({ discards: -n.discards }),
  })),
  "directors-cut": defineVoucher({ price: 10, perAnte: 1 }, (n) => ({
    spoilsDuels: true,
    passive: overrideRules({ bossRerolls: n }),
  })),
  retcon: defineVoucher({ price: 10 }, (n) => ({
    requires: "directors-cut",
    spoilsDuels: true,
    passive: overrideRules({ bossRerolls: { price: n.price, perAnte: Number.MAX_SAFE_INTEGER } }),
  })),
  "paint-brush": defineIncrease({ handSize: 1 }),
  palette: defineIncrease({ handSize: 1 }, "paint-brush"),
} satisfies Record<VoucherId, VoucherDefinition>;
