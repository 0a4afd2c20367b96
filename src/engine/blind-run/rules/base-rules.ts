import { type PokerRules, STANDARD_POKER } from "../../poker/poker-rules.ts";
import type { ConsumableKind, Edition } from "./ids.ts";

export const MAX_SELECTION = 5;
export const FINAL_ANTE = 8;
/** The last ante of any match: the first whose targets reach `Number.MAX_VALUE`, and so stop increasing. */
export const MAX_ANTE = 39;
export const STARTING_MONEY = 4;
/** Interest is paid per this amount of money held. */
export const INTEREST_STEP = 5;
export const BOSS_MULTIPLIER = 2;

/** Probability of each edition, in percent. */
export type EditionOdds = Readonly<Partial<Record<Edition, number>>>;

/** The parameters that passive hooks modify. Always recomputed, never stored. */
export interface Rules extends PokerRules {
  handSize: number;
  plays: number;
  discards: number;
  jokerSlots: number;
  consumableSlots: number;
  /** The number of cards that a refill draws. If undefined, it draws up to `handSize`. */
  refill: number | undefined;

  runLength: number;
  straightStep: number;
  pairedSuits: boolean;
  allFaces: boolean;
  allScore: boolean;
  /** The numerator of every "1 in N". */
  odds: number;
  bossesOff: boolean;
  targetRow: 0 | 1 | 2;
  targetMultiplier: number;

  smallBlindPays: boolean;
  moneyPerPlay: number;
  moneyPerDiscard: number;
  paysInterest: boolean;
  interestCap: number;
  interestPerStep: number;
  comeback: number;
  debtLimit: number;

  shopCards: number;
  shopWeights: Readonly<Record<ConsumableKind | "joker" | "card", number>>;
  /** `discount` and the odds in the following fields are percentages. */
  discount: number;
  jokerEditions: EditionOdds;
  shopCardOdds: { readonly enhancement: number; readonly edition: number; readonly seal: number } | undefined;
  spectralInArcana: number;
  eternal: number;
  perishable: number;
  rental: number;
  rerollPrice: number;
  freeRerolls: number;
  freePlanets: boolean;
  favouritePlanetFirst: boolean;
  duplicates: boolean;
  bossRerolls: { readonly price: number; readonly perAnte: number } | undefined;
}

export function createBaseRules(plays: number): Rules {
  return {
    handSize: 8,
    plays,
    discards: 3,
    jokerSlots: 5,
    consumableSlots: 2,
    refill: undefined,
    runLength: STANDARD_POKER.runLength,
    straightStep: STANDARD_POKER.straightStep,
    pairedSuits: STANDARD_POKER.pairedSuits,
    allFaces: false,
    allScore: false,
    odds: 1,
    bossesOff: false,
    targetRow: 0,
    targetMultiplier: 1,
    smallBlindPays: true,
    moneyPerPlay: 1,
    moneyPerDiscard: 0,
    paysInterest: true,
    interestCap: 5,
    interestPerStep: 1,
    comeback: 4,
    debtLimit: 0,
    shopCards: 2,
    shopWeights: { joker: 20, tarot: 4, planet: 4, card: 0, spectral: 0 },
    discount: 0,
    jokerEditions: { foil: 2, holographic: 1.4, polychrome: 0.3, negative: 0.3 },
    shopCardOdds: undefined,
    spectralInArcana: 0,
    eternal: 0,
    perishable: 0,
    rental: 0,
    rerollPrice: 5,
    freeRerolls: 0,
    freePlanets: false,
    favouritePlanetFirst: false,
    duplicates: false,
    bossRerolls: undefined,
  };
}

type NumericRuleName = { [Name in keyof Rules]: number extends Rules[Name] ? Name : never }[keyof Rules];

/** Returns a passive hook that adds `changes` to numeric rules. */
export function addToRules(
  changes: Partial<Record<Exclude<NumericRuleName, "refill">, number>>,
): (rules: Rules) => void {
  const entries = Object.entries(changes);
  return (rules) => {
    for (const [name, change] of entries) Reflect.set(rules, name, Reflect.get(rules, name) + change);
  };
}

/** Returns a passive hook that assigns `changes` to the rules. */
export function overrideRules(changes: Partial<Rules>): (rules: Rules) => void {
  return (rules) => {
    Object.assign(rules, changes);
  };
}
