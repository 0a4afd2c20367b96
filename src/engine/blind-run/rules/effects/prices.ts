import type { Rules } from "../base-rules.ts";
import { CONSUMABLES } from "../catalogue/consumables.ts";
import { getJokerDefinition } from "../catalogue/jokers/index.ts";
import { EDITIONS } from "../catalogue/modifiers.ts";
import { getPackParameters, PACKS } from "../catalogue/packs.ts";
import { STICKERS } from "../catalogue/stickers.ts";
import type { Edition } from "../ids.ts";
import type { Consumable, Joker, ShopItem } from "../pieces.ts";

const CARD_COST = 1;
const VOUCHER_COST = 10;

function applyDiscount(cost: number, edition: Edition | undefined, rules: Rules): number {
  const full = cost + (edition ? EDITIONS[edition].price : 0);
  return Math.max(1, Math.floor(((full + 0.5) * (100 - rules.discount)) / 100));
}

function getBasePrice(item: Joker | Consumable, rules: Rules): number {
  if ("consumable" in item) return applyDiscount(CONSUMABLES[item.consumable].cost, item.edition, rules);
  return item.rental
    ? STICKERS.rental.numbers.price
    : applyDiscount(getJokerDefinition(item).cost, item.edition, rules);
}

export function getSellPrice(item: Joker | Consumable, rules: Rules): number {
  return Math.max(1, Math.floor(getBasePrice(item, rules) / 2)) + (item.extraSell ?? 0);
}

export function getPrice(ware: ShopItem, rules: Rules): number {
  if (ware.free) return 0;
  switch (ware.kind) {
    case "joker":
      return getBasePrice(ware, rules);
    case "consumable":
      return rules.freePlanets && CONSUMABLES[ware.consumable].kind === "planet" ? 0 : getBasePrice(ware, rules);
    case "card":
      return applyDiscount(CARD_COST, ware.edition, rules);
    case "pack":
      if (rules.freePlanets && PACKS[ware.pack].holds === "planet") return 0;
      return applyDiscount(getPackParameters(ware).price, undefined, rules);
    case "voucher":
      return applyDiscount(VOUCHER_COST, undefined, rules);
  }
}
