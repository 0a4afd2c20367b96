import { countWhere } from "../../../../lists.ts";
import { HAND_TYPES } from "../../../../poker/hands.ts";
import { hasRank, hasSuit, isFaceCard } from "../../cards.ts";
import type { Play, RunContext } from "../../context.ts";
import { getPlayCount } from "../../hand-records.ts";
import type { Joker } from "../../pieces.ts";
import { pickMarkedCard } from "./card-bonuses.ts";
import {
  type BonusKind,
  createStoredBonusHooks,
  defineCommon,
  defineLegendary,
  defineRare,
  defineUncommon,
  getStoredValue,
  type JokerHooks,
  type JokerParts,
  requireEnhancement,
} from "./define.ts";

/** Applies the joker's `value` as the bonus `kind`. Never perishable, because that would discard its growth. */
function defineGrowing(kind: BonusKind, growth: JokerHooks): JokerParts {
  return { scoring: createStoredBonusHooks(kind), growth, neverPerishable: true };
}

const defineConditionalGrowth =
  (kind: BonusKind, test: (play: Play) => boolean) =>
  ({ gain }: { gain: number }): JokerParts =>
    defineGrowing(kind, { before: (play, self) => test(play) && play.game.increaseValue(self, gain) });

function addSellValue(game: RunContext, items: readonly Pick<Joker, "extraSell">[], amount: number): void {
  for (const item of items) item.extraSell = (item.extraSell ?? 0) + amount;
  game.recordEffect({ kind: "sellValue", amount });
}

export const GROWING = {
  runner: defineCommon(5, { start: 0, gain: 15 }, (n) =>
    defineConditionalGrowth("chips", (play) => play.has("straight"))(n),
  ),
  "square-joker": defineCommon(4, { start: 0, gain: 4, cards: 4 }, (n) =>
    defineConditionalGrowth("chips", (play) => play.cards.length === n.cards)(n),
  ),
  "spare-trousers": defineUncommon(6, { start: 0, gain: 2 }, (n) =>
    defineConditionalGrowth("mult", (play) => play.has("two-pair"))(n),
  ),
  "ride-the-bus": defineCommon(6, { start: 0, gain: 1 }, (n) =>
    defineGrowing("mult", {
      before: ({ game, live }, self) =>
        live.some((card) => isFaceCard(card, game.rules))
          ? game.setValue(self, n.start)
          : game.increaseValue(self, n.gain),
    }),
  ),
  "green-joker": defineCommon(4, { start: 0, gain: 1, loss: 1 }, (n) =>
    defineGrowing("mult", {
      before: ({ game }, self) => game.increaseValue(self, n.gain),
      discard: (game, self) => game.setValue(self, Math.max(0, getStoredValue(self) - n.loss)),
    }),
  ),
  obelisk: defineRare(8, { start: 1, gain: 0.2 }, (n) =>
    defineGrowing("xmult", {
      before({ game, hand }, self) {
        const { hands } = game.run;
        const leads = HAND_TYPES.every(
          (other) => other === hand || getPlayCount(hands, other) < getPlayCount(hands, hand),
        );
        game.setValue(self, leads ? n.start : getStoredValue(self) + n.gain);
      },
    }),
  ),
  vampire: defineUncommon(7, { start: 1, gain: 0.1 }, (n) =>
    defineGrowing("xmult", {
      before({ game, live }, self) {
        const enhanced = live.filter((card) => card.enhancement);
        for (const card of enhanced) game.changeCard(card, { enhancement: undefined });
        game.increaseValue(self, n.gain * enhanced.length);
      },
    }),
  ),
  "wee-joker": defineRare(8, { start: 0, gain: 8 }, (n) =>
    defineGrowing("chips", {
      scored: ({ game }, self, card) => hasRank(card, ["2"]) && game.increaseValue(self, n.gain),
    }),
  ),
  "lucky-cat": defineUncommon(6, { start: 1, gain: 0.25 }, (n) => ({
    ...requireEnhancement("lucky"),
    ...defineGrowing("xmult", { scored: (play, self) => play.luckyTrigger && play.game.increaseValue(self, n.gain) }),
  })),
  "ceremonial-dagger": defineUncommon(6, { start: 0, times: 2 }, (n) =>
    defineGrowing("mult", {
      select(game, self) {
        const { jokers } = game.run;
        const victim = jokers[jokers.indexOf(self) + 1];
        if (!victim || victim.eternal) return;
        game.destroyJoker(victim);
        game.increaseValue(self, n.times * game.getSellPrice(victim));
      },
    }),
  ),
  madness: defineUncommon(7, { start: 1, gain: 0.5 }, (n) =>
    defineGrowing("xmult", {
      select(game, self) {
        if (game.run.blindState.blindType === "boss") return;
        game.increaseValue(self, n.gain);
        const victims = game.run.jokers.filter((joker) => joker !== self && !joker.eternal);
        if (victims.length > 0) game.destroyJoker(game.random.pick(victims));
      },
    }),
  ),
  castle: defineUncommon(6, { start: 0, gain: 3 }, (n) => ({
    mark: (game, random) => ({ suit: pickMarkedCard(game, random).suit }),
    ...defineGrowing("chips", {
      discard(game, self, { live }) {
        const { suit } = self;
        if (suit) game.increaseValue(self, n.gain * countWhere(live, (card) => hasSuit(card, suit, game.rules)));
      },
    }),
  })),
  constellation: defineUncommon(6, { start: 1, gain: 0.1 }, (n) =>
    defineGrowing("xmult", { used: (game, self, kind) => kind === "planet" && game.increaseValue(self, n.gain) }),
  ),
  "red-card": defineCommon(5, { start: 0, gain: 3 }, (n) =>
    defineGrowing("mult", { packSkipped: (game, self) => game.increaseValue(self, n.gain) }),
  ),
  "flash-card": defineUncommon(5, { start: 0, gain: 2 }, (n) =>
    defineGrowing("mult", { reroll: (game, self) => game.increaseValue(self, n.gain) }),
  ),
  hologram: defineUncommon(7, { start: 1, gain: 0.25 }, (n) =>
    defineGrowing("xmult", { cardAdded: (game, self) => game.increaseValue(self, n.gain) }),
  ),
  "glass-joker": defineUncommon(6, { start: 1, gain: 0.75 }, (n) => ({
    ...requireEnhancement("glass"),
    ...defineGrowing("xmult", {
      cardDestroyed: (game, self, card) => card.enhancement === "glass" && game.increaseValue(self, n.gain),
    }),
  })),

  campfire: defineRare(9, { start: 1, gain: 0.25 }, (n) => ({
    scoring: createStoredBonusHooks("xmult"),
    growth: {
      otherSold: (game, self) => game.increaseValue(self, n.gain),
      bossBeaten: (game, self) => game.setValue(self, n.start),
    },
  })),
  "hit-the-road": defineRare(8, { start: 1, gain: 0.5 }, (n) => ({
    scoring: createStoredBonusHooks("xmult"),
    growth: {
      discard: (game, self, { live }) =>
        game.increaseValue(self, n.gain * countWhere(live, (card) => hasRank(card, ["J"]))),
      end: (game, self) => game.setValue(self, n.start),
    },
  })),
  canio: defineLegendary(20, { start: 1, gain: 1 }, (n) => ({
    scoring: createStoredBonusHooks("xmult"),
    growth: { cardDestroyed: (game, self, card) => isFaceCard(card, game.rules) && game.increaseValue(self, n.gain) },
  })),
  yorick: defineLegendary(20, { start: 1, gain: 1, cards: 23 }, (n) => ({
    scoring: createStoredBonusHooks("xmult"),
    growth: {
      discard(game, self, { play }) {
        const count = (self.count ?? 0) + play.cards.length;
        self.count = count % n.cards;
        if (count >= n.cards) game.increaseValue(self, n.gain);
      },
    },
  })),

  rocket: defineUncommon(6, { start: 1, gain: 2 }, (n) => ({
    neverPerishable: true,
    growth: {
      bossBeaten: (game, self) => game.increaseValue(self, n.gain),
      payout: (_game, self) => getStoredValue(self),
    },
  })),
  egg: defineCommon(4, { money: 3 }, (n) => ({ growth: { end: (game, self) => addSellValue(game, [self], n.money) } })),
  "gift-card": defineUncommon(6, { money: 1 }, (n) => ({
    growth: { end: (game) => addSellValue(game, [...game.run.jokers, ...game.run.consumables], n.money) },
  })),
};
