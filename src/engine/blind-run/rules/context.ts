import type { HandType } from "../../poker/hands.ts";
import type { Rules } from "./base-rules.ts";
import type { Effect } from "./events.ts";
import type { ConsumableId, ConsumableKind, Edition, Rarity } from "./ids.ts";
import type { Card, Consumable, Joker, PieceId, PlayingCard, Tag } from "./pieces.ts";
import type { Random, RandomSource, Run } from "./run.ts";

/**
 * The interface through which item hooks read and modify a run. Each change is recorded with the item as its source.
 */
export interface RunContext {
  readonly run: Run;
  readonly rules: Rules;
  readonly randomSource: RandomSource;
  /** The random stream of the current cause. */
  readonly random: Random;
  /** Whether mult uses exact decimal arithmetic instead of floating point. */
  readonly usesExactMult: boolean;
  rollChance(oneIn: number): boolean;
  recordEffect(effect: Effect): void;
  /** Recomputes rules and actors. Call after changing an input of a passive hook, or the joker order. */
  refresh(): void;
  allocateId(): PieceId;
  classifyCards(cards: readonly Card[]): HandClassification;

  addMoney(amount: number): void;
  levelUp(hand: HandType, levels: number): void;
  changeHandSize(amount: number): void;
  gainTag(tag: Tag): void;
  disableBoss(): void;

  /** Returns every playing card owned. */
  getDeck(): PlayingCard[];
  addCard(card: PlayingCard, to: "hand" | "deck"): void;
  changeCard(card: Card, change: Partial<PlayingCard>): void;
  destroyCard(card: Card): void;
  /** Moves a card from the hand to the spent pile, face up. */
  spend(card: Card): void;
  /** Runs the discard hooks of seals and jokers. Call after spending `cards` and before incrementing `discardsUsed`. */
  runDiscardHooks(cards: readonly Card[], by: "player" | "boss"): void;

  countFreeJokerSlots(): number;
  getRarity(joker: Joker): Rarity;
  getSellPrice(item: Joker | Consumable): number;
  setValue(self: Joker, value: number): void;
  increaseValue(self: Joker, gain: number): void;
  createJoker(rarity?: Rarity): void;
  cloneJoker(original: Joker): void;
  setEdition(joker: Joker, edition: Edition): void;
  destroyJoker(joker: Joker): void;

  countFreeConsumableSlots(): number;
  /** Adds `input` if a slot is free, counting a slot that its own edition adds. */
  gainConsumable(input: Omit<Consumable, "id">): void;
  createConsumable(kind: ConsumableKind): void;
  getPlanet(hand: HandType | undefined): ConsumableId | undefined;
}

/** The poker classification of a selection of cards. */
export interface HandClassification {
  readonly hand: HandType;
  readonly contains: readonly HandType[];
  readonly scoring: readonly Card[];
  /** The scoring cards that aren't debuffed. */
  readonly live: readonly Card[];
}

/** A played or discarded hand, with its running `chips` and `mult`. */
export interface Play extends Omit<HandClassification, "contains"> {
  readonly game: RunContext;
  readonly cards: readonly Card[];
  readonly held: readonly Card[];
  readonly isFirst: boolean;
  readonly isLast: boolean;
  /** The run's money before any effect of this hand. */
  readonly moneyAtPlay: number;
  readonly chips: number;
  readonly mult: number;
  /** Whether the card being scored won one of its own rolls in this trigger. */
  luckyTrigger: boolean;
  triggeredBoss: boolean;
  has(type: HandType): boolean;
  addChips(amount: number): void;
  addMult(amount: number): void;
  multiplyMult(amount: number): void;
  replace(kind: "base" | "halve" | "balance", chips: number, mult: number): void;
}
