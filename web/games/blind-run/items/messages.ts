import {
  BOSSES,
  CONSUMABLES,
  EDITIONS,
  ENHANCEMENTS,
  getPackParameters,
  JOKERS,
  SEALS,
  STICKERS,
  TAGS,
  VOUCHERS,
} from "../../../../src/engine/blind-run/rules/index.ts";
import type { Item } from "./item.ts";
import { t } from "./locales/index.ts";
import { formatDeckMarkup, formatStakeMarkup, getDeckText, getStakeText } from "./setups.ts";
import { JOKER_WEIGHT } from "./shop-weights.ts";

/** Decks and stakes are in the setup catalogue, and a pack's name depends on its size. */
export type RegularItem = Exclude<Item, { readonly kind: "deck" | "stake" | "pack" }>;

type Numbers = Readonly<Record<string, number | undefined>>;

/** The prefix of an item's message ids. A type error results unless each has a `.name` and a `.text` message. */
type MessagePrefix<Each extends RegularItem = RegularItem> = Each extends unknown
  ? `${Each["kind"]}.${Each["id"]}`
  : never;

function getMessageSource(item: RegularItem): { readonly prefix: MessagePrefix; readonly numbers: Numbers } {
  switch (item.kind) {
    case "joker":
      return { prefix: `joker.${item.id}`, numbers: JOKERS[item.id].numbers };
    case "consumable":
      return { prefix: `consumable.${item.id}`, numbers: CONSUMABLES[item.id].numbers };
    case "voucher":
      return { prefix: `voucher.${item.id}`, numbers: VOUCHERS[item.id].numbers };
    case "boss":
      return { prefix: `boss.${item.id}`, numbers: BOSSES[item.id].numbers };
    case "tag":
      return { prefix: `tag.${item.id}`, numbers: TAGS[item.id].numbers };
    case "enhancement":
      return { prefix: `enhancement.${item.id}`, numbers: ENHANCEMENTS[item.id].numbers };
    case "edition":
      return { prefix: `edition.${item.id}`, numbers: EDITIONS[item.id].numbers };
    case "seal":
      return { prefix: `seal.${item.id}`, numbers: SEALS[item.id].numbers };
    case "sticker":
      return { prefix: `sticker.${item.id}`, numbers: STICKERS[item.id].numbers };
    case "blind":
      return { prefix: `blind.${item.id}`, numbers: {} };
    case "hand":
      return { prefix: `hand.${item.id}`, numbers: {} };
  }
}

export function getItemName(item: Item): string {
  switch (item.kind) {
    case "deck":
      return getDeckText(item.id).name;
    case "stake":
      return getStakeText(item.id).name;
    case "pack":
      return t(`pack.${item.id}.${item.size}`);
    default:
      return t(`${getMessageSource(item).prefix}.name`);
  }
}

export function getItemKindName(item: Item): string {
  if (item.kind === "joker") return t(`kinds.${JOKERS[item.id].rarity}`);
  return t(`kinds.${item.kind === "consumable" ? CONSUMABLES[item.id].kind : item.kind}`);
}

/** Returns the item's description as markup. `oddsMultiplier` is the numerator of every "1 in N" chance. */
export function formatItemText(item: Item, oddsMultiplier: number): string {
  if (item.kind === "deck") return formatDeckMarkup(item.id);
  if (item.kind === "stake") return formatStakeMarkup(item.id);
  if (item.kind === "pack") return t(`pack.${item.id}.text`, getPackParameters({ pack: item.id, size: item.size }));
  const { prefix, numbers } = getMessageSource(item);
  const getNumerator = (denominator = Infinity): number => Math.min(oddsMultiplier, denominator);
  return t.dynamic(`${prefix}.text`, {
    ...numbers,
    odds: getNumerator(numbers.oneIn),
    multOdds: getNumerator(numbers.multOneIn),
    moneyOdds: getNumerator(numbers.moneyOneIn),
    jokerWeight: JOKER_WEIGHT,
    polychromeXmult: EDITIONS.polychrome.numbers.xmult,
  });
}

/** Formats the item's current `value` as markup. Returns undefined if the item has no `.now` message. */
export function formatItemValue(item: RegularItem, value: number): string | undefined {
  const { prefix, numbers } = getMessageSource(item);
  return t.find(`${prefix}.now`, { value, remaining: (numbers.every ?? 0) - value });
}
