import type { Suit } from "../../../cards/faces.ts";
import { addToRules, BOSS_MULTIPLIER, overrideRules, type Rules } from "../base-rules.ts";
import { hasSuit, isFaceCard } from "../cards.ts";
import type { Play, RunContext } from "../context.ts";
import { getHandLevel } from "../hand-records.ts";
import type { BossId } from "../ids.ts";
import type { PlayingCard } from "../pieces.ts";
import { hasFix } from "../revisions.ts";
import type { Numbers, Pooled } from "./define.ts";
import { getSealDefinition } from "./modifiers.ts";

/** The event that triggered a draw. */
export type DrawCause = "deal" | "play" | "discard";

interface BossHooks extends Pooled {
  passive?(rules: Rules): void;
  debuffs?(card: PlayingCard, rules: Rules): boolean;
  hides?(game: RunContext, card: PlayingCard, cause: DrawCause): boolean;
  start?(game: RunContext): void;
  /** After every action of the round. */
  settled?(game: RunContext): void;
  jokerSold?(game: RunContext): void;
  /** The next five hooks are listed in call order for a play. */
  onPlay?(play: Play): void;
  vetoes?(play: Play): boolean;
  before?(play: Play): void;
  changesBase?(play: Play): void;
  afterPlay?(game: RunContext): void;
}

export interface BossDefinition<Own extends Numbers = Numbers> extends BossHooks {
  readonly numbers: Own;
  readonly minAnte: number;
  /** If true, the boss appears only in antes that are multiples of `FINAL_ANTE`. */
  readonly finisher: boolean;
  readonly multiplier: number;
}

function defineBoss<Own extends Numbers>(
  from: number | "finisher",
  numbers: Own,
  hooks: (numbers: Own) => BossHooks,
): BossDefinition<Own> {
  const finisher = from === "finisher";
  const multiplier = numbers.multiplier ?? BOSS_MULTIPLIER;
  return { ...hooks(numbers), numbers, finisher, minAnte: finisher ? 1 : from, multiplier };
}

const defineSuitBoss = (suit: Suit) => ({
  suit,
  ...defineBoss(1, {}, () => ({ debuffs: (card, rules) => hasSuit(card, suit, rules) })),
});

function debuffAnotherJoker(game: RunContext): void {
  const working = game.run.jokers.filter((joker) => joker.perishable !== 0);
  const others = working.filter((joker) => !joker.debuffed);
  if (others.length === 0) return;
  const chosen = game.random.pick(others);
  for (const joker of working) joker.debuffed = joker === chosen || undefined;
  game.refresh();
}

export const BOSSES = {
  "the-hook": defineBoss(1, { cards: 2 }, (n) => ({
    onPlay({ game, held }) {
      const cards = game.random.shuffled(held).slice(0, n.cards);
      const counts = hasFix(game.run, "forcedDiscardsCount");
      for (const card of cards) {
        game.spend(card);
        game.recordEffect({ kind: "cardDiscarded", card: { ...card } });
        if (!counts) getSealDefinition(card)?.discarded?.(game);
      }
      if (counts && cards.length > 0) game.runDiscardHooks(cards, "boss");
    },
  })),
  "the-club": defineSuitBoss("C"),
  "the-goad": defineSuitBoss("S"),
  "the-head": defineSuitBoss("H"),
  "the-window": defineSuitBoss("D"),
  "the-psychic": defineBoss(1, { cards: 5 }, (n) => ({ vetoes: (play) => play.cards.length < n.cards })),
  "the-manacle": defineBoss(1, { handSize: 1 }, (n) => ({ passive: addToRules({ handSize: -n.handSize }) })),
  "the-pillar": defineBoss(1, {}, () => ({ debuffs: (card) => card.played === true })),
  "the-house": defineBoss(2, {}, () => ({ hides: (_game, _card, cause) => cause === "deal" })),
  "the-wall": defineBoss(2, { multiplier: 4 }, () => ({ spoilsDuels: true })),
  "the-wheel": defineBoss(2, { oneIn: 7 }, (n) => ({ hides: (game) => game.rollChance(n.oneIn) })),
  "the-arm": defineBoss(2, { levels: 1 }, (n) => ({
    before(play) {
      if (getHandLevel(play.game.run.hands, play.hand) <= 1) return;
      play.triggeredBoss = true;
      play.game.levelUp(play.hand, -n.levels);
    },
  })),
  "the-fish": defineBoss(2, {}, () => ({ hides: (_game, _card, cause) => cause === "play" })),
  "the-water": defineBoss(2, { discards: 0 }, (n) => ({ passive: overrideRules(n) })),
  "the-mouth": defineBoss(2, {}, () => ({
    vetoes: ({ game, hand }) => (game.run.blindState.handsPlayed[0] ?? hand) !== hand,
  })),
  "the-needle": defineBoss(2, { plays: 1, multiplier: 1 }, (n) => ({ passive: overrideRules({ plays: n.plays }) })),
  "the-flint": defineBoss(2, {}, () => ({
    changesBase(play) {
      play.triggeredBoss = true;
      play.replace("halve", Math.ceil(play.chips / 2), Math.ceil(play.mult / 2));
    },
  })),
  "the-mark": defineBoss(2, {}, () => ({ hides: (game, card) => isFaceCard(card, game.rules) })),
  "the-eye": defineBoss(3, {}, () => ({ vetoes: ({ game, hand }) => game.run.blindState.handsPlayed.includes(hand) })),
  "the-tooth": defineBoss(3, { money: 1 }, (n) => ({
    onPlay: ({ game, cards }) => game.addMoney(-n.money * cards.length),
  })),
  "the-plant": defineBoss(4, {}, () => ({ debuffs: isFaceCard })),
  "the-serpent": defineBoss(5, { cards: 3 }, (n) => ({ passive: overrideRules({ refill: n.cards }) })),
  "the-ox": defineBoss(6, { money: 0 }, (n) => ({
    before(play) {
      const { game } = play;
      if (play.hand !== game.run.favouriteHand) return;
      play.triggeredBoss = true;
      game.addMoney(n.money - game.run.money);
    },
  })),
  "amber-acorn": defineBoss("finisher", {}, () => ({
    start(game) {
      const shuffled = game.random.shuffled(game.run.jokers);
      game.run.jokers = shuffled.map((joker) => ({ ...joker, id: game.allocateId(), faceDown: true }));
      game.refresh();
    },
  })),
  "verdant-leaf": defineBoss("finisher", {}, () => ({ debuffs: () => true, jokerSold: (game) => game.disableBoss() })),
  "violet-vessel": defineBoss("finisher", { multiplier: 6 }, () => ({ spoilsDuels: true })),
  "crimson-heart": defineBoss("finisher", {}, () => ({ start: debuffAnotherJoker, afterPlay: debuffAnotherJoker })),
  "cerulean-bell": defineBoss("finisher", {}, () => ({
    settled({ run: { blindState, playerState }, random }) {
      if (playerState.hand.some((card) => card.id === blindState.lockedCard)) return;
      blindState.lockedCard = random.pick(playerState.hand).id;
    },
  })),
} satisfies Record<BossId, BossDefinition>;
