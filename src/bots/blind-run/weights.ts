import type { Edition, Enhancement, PackKind, Seal } from "../../engine/blind-run/rules/index.ts";

/** Values are in dollars. Power is the natural logarithm of a round's score, so 0.1 is about 10% more. */
export const WEIGHTS = {
  /** Dollars per unit of power at danger 0 and at danger 1. */
  calmRate: 35,
  urgentRate: 110,
  /** Danger is 0 when a simulated round scores this multiple of the target. */
  safeMargin: 4.5,
  /** The cap on danger, which is 1 when the score equals the target. */
  mostDanger: 2,
  /** The margin assumed in an ante with a duel. */
  duelMargin: 1.8,
  /** The value of a dollar below the interest cap, and above it. */
  savedDollar: 1.9,
  spareDollar: 0.55,
  /** The number of rounds counted for a joker's growth, decay and income. */
  growthRounds: 5,
  decayRounds: 1.5,
  incomeRounds: 5,
  /** The expected power gained by a reroll, with and without a free joker slot. */
  rerollToFill: 0.14,
  rerollToReplace: 0.06,
  /** The minimum money left after a reroll. */
  rerollReserve: 6,
  /** The minimum power gain of a swap, so that near-equal jokers aren't traded at a loss. */
  swapMargin: 0.03,
  /** The fraction of its value that a joker loses by being eternal or perishable. */
  stickerLoss: 0.25,
  /** The factor on a joker pack's value when a slot is free. */
  emptySlot: 2.5,
  madeConsumable: 2.5,
  /** Power per dollar of a random created joker's sell price, and the power of a random edition. */
  madeJoker: 0.06,
  grantedEdition: 0.22,

  /** Where winning the round is 1: an unused play, missing the whole target, and a discard that weakens a joker. */
  spareHand: 0.02,
  shortfall: 0.2,
  costlyDiscard: 0.02,
  /** The quality of the cards left after a move, relative to fresh cards. */
  leftovers: 0.8,
  /** A hand card's bonus per card of the same suit. */
  suitCompany: 0.015,
  /** The power of a card in the deck's longest suit, and per step of rank. */
  mainSuit: 0.028,
  rankStep: 0.0015,
};

/** The power that each modifier adds to one card of the deck. */
export const MODIFIER_POWER: Readonly<Record<Enhancement | Edition | Seal, number>> = {
  bonus: 0.018,
  mult: 0.022,
  wild: 0.012,
  glass: 0.045,
  steel: 0.045,
  stone: -0.005,
  gold: 0.03,
  lucky: 0.028,
  foil: 0.03,
  holographic: 0.045,
  polychrome: 0.055,
  negative: 0,
  red: 0.025,
  blue: 0.07,
  purple: 0.06,
};

/** The expected power of the best of three items in a pack. */
export const PACK_POWER: Readonly<Record<PackKind, number>> = {
  arcana: 0.11,
  celestial: 0.15,
  standard: 0.03,
  buffoon: 0.12,
  spectral: 0.06,
};
