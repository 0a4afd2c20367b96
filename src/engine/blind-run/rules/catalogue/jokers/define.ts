import type { Rules } from "../../base-rules.ts";
import type { Play, RunContext } from "../../context.ts";
import type { ConsumableKind, Enhancement, Rarity } from "../../ids.ts";
import type { Card, Joker } from "../../pieces.ts";
import type { Random } from "../../run.ts";
import type { Numbers, Pooled } from "../define.ts";

export interface Discard {
  /** The cards as a poker hand. */
  readonly play: Play;
  /** The cards that are not debuffed. */
  readonly live: readonly Card[];
  /** Whether `discardsUsed` was 0 before this discard. */
  readonly isFirst: boolean;
  readonly by: "player" | "boss";
}

/** A joker's hooks, in call order within a round. `self` is the joker whose stored values apply. */
export interface JokerHooks {
  select?(game: RunContext, self: Joker): void;
  deal?(game: RunContext, self: Joker): void;
  discard?(game: RunContext, self: Joker, discard: Discard): void;

  vetoed?(play: Play, self: Joker): void;
  before?(play: Play, self: Joker): void;
  retriggerScored?(play: Play, self: Joker, card: Card): number;
  scored?(play: Play, self: Joker, card: Card): void;
  readonly retriggerHeld?: number;
  held?(play: Play, self: Joker, card: Card): void;
  main?(play: Play, self: Joker): void;
  /** Called for each joker `other`, after that joker's `main`. */
  otherJoker?(play: Play, self: Joker, other: Joker): void;
  destroy?(play: Play, self: Joker): void;
  after?(play: Play, self: Joker): void;

  /** Returns true to keep the run alive after a failed blind. */
  rescue?(game: RunContext, self: Joker): boolean;
  end?(game: RunContext, self: Joker): void;
  /** Called after `end`, only if the boss blind's result is "beaten". */
  bossBeaten?(game: RunContext, self: Joker): void;
  payout?(game: RunContext, self: Joker): number;

  reroll?(game: RunContext, self: Joker): void;
  packOpened?(game: RunContext, self: Joker): void;
  packSkipped?(game: RunContext, self: Joker): void;
  leaveShop?(game: RunContext, self: Joker): void;
  used?(game: RunContext, self: Joker, kind: ConsumableKind): void;
  /** Called after the joker was sold and removed from its slot. */
  sold?(game: RunContext, self: Joker): void;
  otherSold?(game: RunContext, self: Joker): void;
  cardAdded?(game: RunContext, self: Joker): void;
  cardDestroyed?(game: RunContext, self: Joker, card: Card): void;
}

export interface JokerParts extends Pooled {
  /** Modifies the rules while the joker is owned. Never copied. */
  passive?(rules: Rules, self: Joker): void;
  /** Effects that a copying joker repeats. */
  readonly scoring?: JokerHooks;
  /** Effects that modify the joker itself or must happen only once. Never copied. */
  readonly growth?: JokerHooks;
  /** Returns the index of the copied joker, given this joker's `position`. */
  copies?(position: number): number;

  /** Returns the current amount, if it is computed from the run and not stored. */
  current?(game: RunContext, self: Joker): number;
  /** Returns the rank or suit marked for one round. */
  mark?(game: RunContext, random: Random): Pick<Joker, "rank" | "suit">;
  made?(game: RunContext, self: Joker, random: Random): void;
  inPool?(game: RunContext): boolean;
  /** After it destroys itself, it is excluded from the pool for the rest of the run. */
  readonly diesOut?: true;
  readonly neverEternal?: true;
  readonly neverPerishable?: true;
}

export interface JokerDefinition<Own extends Numbers = Numbers> extends JokerParts {
  readonly rarity: Rarity;
  readonly cost: number;
  /** `numbers.start`, if present, is a new joker's `value`. */
  readonly numbers: Own;
}

function createJokerDefiner(rarity: Rarity) {
  return <Own extends Numbers>(
    cost: number,
    numbers: Own,
    parts: (numbers: Own) => JokerParts,
  ): JokerDefinition<Own> => ({
    ...parts(numbers),
    rarity,
    cost,
    numbers,
  });
}

export const defineCommon = createJokerDefiner("common");
export const defineUncommon = createJokerDefiner("uncommon");
export const defineRare = createJokerDefiner("rare");
export const defineLegendary = createJokerDefiner("legendary");

export type Bonus = Partial<Record<BonusKind | "money", number>>;
export type BonusKind = "chips" | "mult" | "xmult";

export function applyBonusKind(play: Play, kind: BonusKind, amount: number): void {
  if (kind === "chips") play.addChips(amount);
  else if (kind === "mult") play.addMult(amount);
  else play.multiplyMult(amount);
}

export function applyBonus(play: Play, { chips = 0, mult = 0, xmult = 1, money = 0 }: Bonus): void {
  play.addChips(chips);
  play.addMult(mult);
  play.multiplyMult(xmult);
  play.game.addMoney(money);
}

export const getStoredValue = (self: Joker): number => self.value ?? 0;

/** Returns scoring hooks that apply the joker's `value` as the bonus `kind`. */
export function createStoredBonusHooks(kind: BonusKind): JokerHooks {
  return { main: (play, self) => applyBonusKind(play, kind, getStoredValue(self)) };
}

/** Keeps the joker in the pool only while the deck has a card with `enhancement`. */
export function requireEnhancement(enhancement: Enhancement): JokerParts {
  return { inPool: (game) => game.getDeck().some((card) => card.enhancement === enhancement) };
}
