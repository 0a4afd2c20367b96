import { countWhere, sumBy } from "../../../../lists.ts";
import { hasRank } from "../../cards.ts";
import type { RunContext } from "../../context.ts";
import { type Enhancement, PLANET_IDS, TAROT_IDS } from "../../ids.ts";
import type { Joker } from "../../pieces.ts";
import {
  applyBonusKind,
  type BonusKind,
  defineCommon,
  defineRare,
  defineUncommon,
  type JokerParts,
  requireEnhancement,
} from "./define.ts";

type Count = (game: RunContext, self: Joker) => number;

/** Applies the bonus `kind` once per hand, with the amount that `current` computes from the run. */
function defineCountedBonus(kind: BonusKind, current: Count): JokerParts {
  return { current, scoring: { main: (play, self) => applyBonusKind(play, kind, current(play.game, self)) } };
}

/** Pays the amount that `current` computes from the run, at each cash-out. */
function defineCountedPayout(current: Count): JokerParts {
  return { current, growth: { payout: current } };
}

const countInDeck = (game: RunContext, expected: Enhancement): number =>
  countWhere(game.getDeck(), (card) => card.enhancement === expected);
const countEnhancedCards = (game: RunContext): number =>
  countWhere(game.getDeck(), (card) => card.enhancement !== undefined);
const getSavings = (game: RunContext): number => Math.max(0, game.run.money);
/** Removes binary floating-point error from sums of tenths. */
const roundToHundredths = (value: number): number => Math.round(value * 100) / 100;

export const COUNTING = {
  "joker-stencil": defineUncommon(8, { xmult: 1 }, (n) =>
    defineCountedBonus("xmult", (game, self) => {
      const stencils = countWhere(game.run.jokers, ({ joker }) => joker === self.joker);
      return Math.max(1, n.xmult * (game.countFreeJokerSlots() + stencils));
    }),
  ),
  banner: defineCommon(5, { chips: 30 }, (n) =>
    defineCountedBonus("chips", ({ run }) => n.chips * run.playerState.discardsLeft),
  ),
  "abstract-joker": defineCommon(4, { mult: 3 }, (n) =>
    defineCountedBonus("mult", ({ run }) => n.mult * run.jokers.length),
  ),
  "blue-joker": defineCommon(5, { chips: 2 }, (n) =>
    defineCountedBonus("chips", ({ run }) => n.chips * run.playerState.drawPile.length),
  ),
  "steel-joker": defineUncommon(7, { gain: 0.2 }, (n) => ({
    ...requireEnhancement("steel"),
    ...defineCountedBonus("xmult", (game) => roundToHundredths(1 + n.gain * countInDeck(game, "steel"))),
  })),
  "stone-joker": defineUncommon(6, { chips: 25 }, (n) => ({
    ...requireEnhancement("stone"),
    ...defineCountedBonus("chips", (game) => n.chips * countInDeck(game, "stone")),
  })),
  erosion: defineUncommon(6, { mult: 4 }, (n) =>
    defineCountedBonus("mult", (game) => n.mult * Math.max(0, game.run.tally.startingDeckSize - game.getDeck().length)),
  ),
  "fortune-teller": defineCommon(6, { mult: 1 }, (n) =>
    defineCountedBonus("mult", ({ run }) => n.mult * sumBy(TAROT_IDS, (tarot) => run.tally.used[tarot] ?? 0)),
  ),
  bull: defineUncommon(6, { chips: 2 }, (n) => defineCountedBonus("chips", (game) => n.chips * getSavings(game))),
  bootstraps: defineUncommon(7, { mult: 2, money: 5 }, (n) =>
    defineCountedBonus("mult", (game) => n.mult * Math.floor(getSavings(game) / n.money)),
  ),
  swashbuckler: defineCommon(4, {}, () =>
    defineCountedBonus("mult", (game, self) =>
      sumBy(game.run.jokers, (other) => (other === self ? 0 : game.getSellPrice(other))),
    ),
  ),
  throwback: defineUncommon(6, { gain: 0.25 }, (n) =>
    defineCountedBonus("xmult", ({ run }) => 1 + n.gain * run.tally.skips),
  ),
  "drivers-license": defineRare(7, { xmult: 3, cards: 16 }, (n) => ({
    current: countEnhancedCards,
    scoring: { main: (play) => countEnhancedCards(play.game) >= n.cards && play.multiplyMult(n.xmult) },
  })),

  "golden-joker": defineCommon(6, { money: 4 }, (n) => ({ growth: { payout: () => n.money } })),
  "delayed-gratification": defineCommon(4, { money: 2 }, (n) =>
    defineCountedPayout(({ run }) => (run.blindState.discardsUsed === 0 ? n.money * run.playerState.discardsLeft : 0)),
  ),
  "cloud-9": defineUncommon(7, { money: 1 }, (n) =>
    defineCountedPayout((game) => n.money * countWhere(game.getDeck(), (card) => hasRank(card, ["9"]))),
  ),
  satellite: defineUncommon(6, { money: 1 }, (n) =>
    defineCountedPayout(({ run }) => n.money * countWhere(PLANET_IDS, (planet) => planet in run.tally.used)),
  ),
};
