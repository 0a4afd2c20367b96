import type { ConsumableKind, PackKind, PackSize } from "../ids.ts";
import type { PackType } from "../pieces.ts";

type BySize = Readonly<Record<PackSize, number>>;

export interface PackDefinition {
  readonly holds: ConsumableKind | "joker" | "card";
  readonly shown: BySize;
  readonly weight: BySize;
  /** Opening it deals a hand as targets for its consumables. */
  readonly dealsHand?: true;
  /** The first shop of a run always offers this pack in the normal size. */
  readonly inFirstShop?: true;
}

const PRICES: BySize = { normal: 4, jumbo: 6, mega: 8 };
const PICKS: BySize = { normal: 1, jumbo: 1, mega: 2 };
const COMMON = { shown: { normal: 3, jumbo: 5, mega: 5 }, weight: { normal: 4, jumbo: 2, mega: 0.5 } };
const FEWER: BySize = { normal: 2, jumbo: 4, mega: 4 };

export const PACKS: Readonly<Record<PackKind, PackDefinition>> = {
  arcana: { holds: "tarot", dealsHand: true, ...COMMON },
  celestial: { holds: "planet", ...COMMON },
  standard: { holds: "card", ...COMMON },
  buffoon: { holds: "joker", inFirstShop: true, shown: FEWER, weight: { normal: 1.2, jumbo: 0.6, mega: 0.15 } },
  spectral: { holds: "spectral", dealsHand: true, shown: FEWER, weight: { normal: 0.6, jumbo: 0.3, mega: 0.07 } },
};

/** Independent percentages for a playing card in a pack. */
export const PACK_CARD_ODDS = { enhancement: 40, seal: 20, editions: { foil: 4, holographic: 2.8, polychrome: 1.2 } };

export function getPackParameters({ pack, size }: PackType): { price: number; shown: number; picks: number } {
  return { price: PRICES[size], shown: PACKS[pack].shown[size], picks: PICKS[size] };
}
