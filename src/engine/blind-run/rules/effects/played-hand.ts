import { classifyHand } from "../../../poker/classify-hand.ts";
import type { HandType } from "../../../poker/hands.ts";
import type { Rules } from "../base-rules.ts";
import { getCardRank, getCardSuit } from "../cards.ts";
import { getEnhancementDefinition } from "../catalogue/modifiers.ts";
import type { HandClassification, Play, RunContext } from "../context.ts";
import { addDecimals, type Decimal, floorDecimal, multiplyDecimals, toDecimal, toNumber } from "../decimal.ts";
import type { TraceStep } from "../events.ts";
import type { Card } from "../pieces.ts";

/** JSON cannot represent Infinity, so `value` is capped at `Number.MAX_VALUE`. */
export function clampToFinite(value: number): number {
  return Math.min(value, Number.MAX_VALUE);
}

export function classifyCards(cards: readonly Card[], rules: Rules): HandClassification {
  const asPoker = cards.map((card) => ({ rank: getCardRank(card), suit: getCardSuit(card), card }));
  const { type, contains, forming } = classifyHand(asPoker, rules);
  const scoring = cards.filter(
    (card) => rules.allScore || getEnhancementDefinition(card)?.blank || forming.some((each) => each.card === card),
  );
  return { hand: type, contains, scoring, live: scoring.filter((card) => !card.debuffed) };
}

export class PlayedHand<Game extends RunContext = RunContext> implements Play {
  readonly game: Game;
  readonly cards: readonly Card[];
  readonly hand: HandType;
  readonly scoring: readonly Card[];
  readonly live: readonly Card[];
  readonly trace: TraceStep[] = [];
  readonly #contains: readonly HandType[];
  readonly moneyAtPlay: number;
  /** Undefined in rules revision 1, which uses floating point. */
  #exactMult: Decimal | undefined;
  /** The current modifier, recorded in each trace step. */
  by: TraceStep["by"];
  chips = 0;
  mult = 0;
  luckyTrigger = false;
  triggeredBoss = false;
  vetoed: true | undefined;

  constructor(game: Game, cards: readonly Card[]) {
    const { hand, contains, scoring, live } = game.classifyCards(cards);
    this.game = game;
    this.cards = cards;
    this.moneyAtPlay = game.run.money;
    this.#exactMult = game.usesExactMult ? toDecimal(0) : undefined;
    this.hand = hand;
    this.#contains = contains;
    this.scoring = scoring;
    this.live = live;
  }

  get held(): readonly Card[] {
    return this.game.run.playerState.hand;
  }

  get isFirst(): boolean {
    return this.game.run.blindState.handsPlayed.length === 0;
  }

  get isLast(): boolean {
    return this.game.run.playerState.playsLeft === 0;
  }

  get score(): number {
    const exact = this.#exactMult;
    return clampToFinite(
      exact ? floorDecimal(multiplyDecimals(exact, toDecimal(this.chips))) : Math.floor(this.chips * this.mult),
    );
  }

  #setMult(value: Decimal | number): void {
    const isExact = typeof value !== "number";
    this.mult = clampToFinite(isExact ? toNumber(value) : value);
    if (isExact) this.#exactMult = this.mult < Number.MAX_VALUE ? value : toDecimal(this.mult);
  }

  has(type: HandType): boolean {
    return this.#contains.includes(type);
  }

  addChips(amount: number): void {
    if (amount === 0) return;
    this.chips = clampToFinite(this.chips + amount);
    this.game.recordEffect({ kind: "chips", amount });
  }

  addMult(amount: number): void {
    if (amount === 0) return;
    this.#setMult(this.#exactMult ? addDecimals(this.#exactMult, toDecimal(amount)) : this.mult + amount);
    this.game.recordEffect({ kind: "mult", amount });
  }

  multiplyMult(amount: number): void {
    if (amount === 1) return;
    this.#setMult(this.#exactMult ? multiplyDecimals(this.#exactMult, toDecimal(amount)) : this.mult * amount);
    this.game.recordEffect({ kind: "xmult", amount });
  }

  replace(kind: "base" | "halve" | "balance", chips: number, mult: number): void {
    this.chips = chips;
    this.#setMult(this.#exactMult ? toDecimal(mult) : mult);
    this.game.recordEffect({ kind });
  }
}
