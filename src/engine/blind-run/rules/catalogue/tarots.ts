import { getRank, RANKS, type Suit } from "../../../cards/faces.ts";
import { at, sumBy } from "../../../lists.ts";
import { withRank, withSuit } from "../cards.ts";
import type { ConsumableKind, Enhancement, TarotId } from "../ids.ts";
import { rollEdition } from "../odds.ts";
import type { PlayingCard } from "../pieces.ts";
import { refuse } from "../refusals.ts";
import {
  type ConsumableDefinition,
  createConsumableDefiner,
  defineCardChange,
  defineEditionlessJokerEffect,
  isChangeApplied,
  validateConsumableSlot,
  validateJokerSlot,
} from "./consumable.ts";
import { GRANTED_EDITIONS } from "./modifiers.ts";

const defineTarot = createConsumableDefiner("tarot", 3);

const defineEnhancementTarot = (cards: number, enhancement: Enhancement) => ({
  enhancement,
  ...defineTarot({ cards }, (n) => defineCardChange(n.cards, () => ({ enhancement }))),
});
const defineSuitTarot = (suit: Suit) => ({
  suit,
  ...defineTarot({ cards: 3 }, (n) => defineCardChange(n.cards, (card) => withSuit(card, suit))),
});
const defineConsumableCreator = (count: number, kind: ConsumableKind) =>
  defineTarot({ count }, (n) => ({
    blocked: validateConsumableSlot,
    use(game) {
      for (let createdCount = 0; createdCount < n.count; createdCount++) game.createConsumable(kind);
    },
  }));
const copyCardAttributes = ({ card, enhancement, edition, seal, chips }: PlayingCard): PlayingCard => ({
  card,
  enhancement,
  edition,
  seal,
  chips,
});

export const TAROTS = {
  "the-fool": defineTarot({}, () => ({
    unrepeatable: true,
    blocked: (game) => (game.run.tally.lastUsed ? validateConsumableSlot(game) : refuse("no-effect", {})),
    use(game) {
      const consumable = game.run.tally.lastUsed;
      if (consumable) game.gainConsumable({ consumable });
    },
  })),
  "the-magician": defineEnhancementTarot(2, "lucky"),
  "the-high-priestess": defineConsumableCreator(2, "planet"),
  "the-empress": defineEnhancementTarot(2, "mult"),
  "the-emperor": defineConsumableCreator(2, "tarot"),
  "the-hierophant": defineEnhancementTarot(2, "bonus"),
  "the-lovers": defineEnhancementTarot(1, "wild"),
  "the-chariot": defineEnhancementTarot(1, "steel"),
  justice: defineEnhancementTarot(1, "glass"),
  "the-hermit": defineTarot({ max: 20 }, (n) => ({ pays: ({ run }) => Math.min(Math.max(run.money, 0), n.max) })),
  "the-wheel-of-fortune": defineTarot({ oneIn: 4, ...GRANTED_EDITIONS }, (n) =>
    defineEditionlessJokerEffect((game, joker) => {
      const edition = game.rollChance(n.oneIn) && rollEdition(game.random, n);
      if (edition) game.setEdition(joker, edition);
      else game.recordEffect({ kind: "miss" });
    }),
  ),
  strength: defineTarot({ cards: 2, ranks: 1 }, (n) => ({
    fillsEmptyPool: true,
    ...defineCardChange(n.cards, (card) => {
      const next = (RANKS.indexOf(getRank(card.card)) + n.ranks) % RANKS.length;
      return withRank(card, at(RANKS, next));
    }),
  })),
  "the-hanged-man": defineTarot({ cards: 2 }, (n) => ({
    targets: [1, n.cards],
    use(game, cards) {
      for (const card of cards) game.destroyCard(card);
    },
  })),
  death: defineTarot({ cards: 2 }, (n) => ({
    targets: [n.cards, n.cards],
    blocked(_game, cards) {
      const attributes = copyCardAttributes(at(cards, -1));
      return cards.every((card) => isChangeApplied(card, attributes)) ? refuse("no-effect", {}) : undefined;
    },
    use: (game, cards) => game.changeCard(at(cards, 0), copyCardAttributes(at(cards, -1))),
  })),
  temperance: defineTarot({ max: 50 }, (n) => ({
    pays(game) {
      const totalSellPrice = sumBy(game.run.jokers, (joker) => game.getSellPrice(joker));
      return Math.min(totalSellPrice, n.max);
    },
  })),
  "the-devil": defineEnhancementTarot(1, "gold"),
  "the-tower": defineEnhancementTarot(1, "stone"),
  "the-star": defineSuitTarot("D"),
  "the-moon": defineSuitTarot("C"),
  "the-sun": defineSuitTarot("H"),
  judgement: defineTarot({}, () => ({ blocked: validateJokerSlot, use: (game) => game.createJoker() })),
  "the-world": defineSuitTarot("S"),
} satisfies Record<TarotId, ConsumableDefinition>;
