import { createFace, FACE_RANKS, RANKS, type Rank, SUITS } from "../../../cards/faces.ts";
import { at, countWhere } from "../../../lists.ts";
import { HAND_TYPES } from "../../../poker/hands.ts";
import { withRank, withSuit } from "../cards.ts";
import type { RunContext } from "../context.ts";
import { ENHANCEMENT_IDS, type Seal, type SpectralId } from "../ids.ts";
import { rollEdition } from "../odds.ts";
import type { Joker } from "../pieces.ts";
import { refuse } from "../refusals.ts";
import {
  type ConsumableDefinition,
  createConsumableDefiner,
  defineCardChange,
  defineEditionlessJokerEffect,
  validateJokerSlot,
} from "./consumable.ts";
import type { Pooled } from "./define.ts";
import { GRANTED_EDITIONS, getEnhancementDefinition, getExtraSlots } from "./modifiers.ts";

const defineSpectral = createConsumableDefiner("spectral", 4);
const HIDDEN_PERCENT = 0.3;
/** Excludes enhancements that remove the rank, for cards created with a specific rank. */
const RANKED_ENHANCEMENTS = ENHANCEMENT_IDS.filter((enhancement) => !getEnhancementDefinition({ enhancement })?.blank);
const NUMBER_RANKS = RANKS.filter((rank) => rank !== "A" && !FACE_RANKS.includes(rank));

function destroyAtRandom(game: RunContext, count: number): void {
  for (const card of game.random.shuffled(game.run.playerState.hand).slice(0, count)) game.destroyCard(card);
}

const getDestructibleOthers = (game: RunContext, survivor: Joker): Joker[] =>
  game.run.jokers.filter((joker) => joker !== survivor && !joker.eternal);

function destroyOthers(game: RunContext, survivor: Joker): void {
  for (const joker of getDestructibleOthers(game, survivor)) game.destroyJoker(joker);
}

/** Returns the jokers whose clone would have a slot after the other jokers are destroyed. */
function getCloneableJokers(game: RunContext): Joker[] {
  const countFreedSlots = (survivor: Joker): number =>
    countWhere(getDestructibleOthers(game, survivor), (joker) => getExtraSlots(joker) === 0);
  return game.run.jokers.filter((joker) => game.countFreeJokerSlots() + countFreedSlots(joker) > 0);
}

const defineCardCreator = (count: number, ranks: readonly Rank[], rest?: Pooled) =>
  defineSpectral({ destroyed: 1, count }, (n) => ({
    ...rest,
    needsHand: true,
    use(game) {
      destroyAtRandom(game, n.destroyed);
      const { random } = game;
      for (let createdCount = 0; createdCount < n.count; createdCount++) {
        const card = createFace(random.pick(ranks), random.pick(SUITS));
        game.addCard({ card, enhancement: random.pick(RANKED_ENHANCEMENTS) }, "hand");
      }
    },
  }));
const defineSealSpectral = (seal: Seal) => ({
  seal,
  ...defineSpectral({ cards: 1 }, (n) => defineCardChange(n.cards, () => ({ seal }))),
});

export const SPECTRALS = {
  familiar: defineCardCreator(3, FACE_RANKS),
  grim: defineCardCreator(2, ["A"]),
  incantation: defineCardCreator(4, NUMBER_RANKS, { fillsEmptyPool: true }),
  talisman: defineSealSpectral("gold"),
  "deja-vu": defineSealSpectral("red"),
  trance: defineSealSpectral("blue"),
  medium: defineSealSpectral("purple"),
  aura: defineSpectral({ cards: 1, ...GRANTED_EDITIONS }, (n) => ({
    targets: [1, n.cards],
    use: (game, cards) => game.changeCard(at(cards, 0), { edition: rollEdition(game.random, n) }),
  })),
  cryptid: defineSpectral({ cards: 1, count: 2 }, (n) => ({
    targets: [1, n.cards],
    use(game, cards) {
      for (let createdCount = 0; createdCount < n.count; createdCount++) game.addCard(at(cards, 0), "hand");
    },
  })),
  sigil: defineSpectral({}, () => ({
    needsHand: true,
    use(game) {
      const suit = game.random.pick(SUITS);
      for (const card of game.run.playerState.hand) game.changeCard(card, withSuit(card, suit));
    },
  })),
  ouija: defineSpectral({ handSize: 1 }, (n) => ({
    needsHand: true,
    use(game) {
      const rank = game.random.pick(RANKS);
      for (const card of game.run.playerState.hand) game.changeCard(card, withRank(card, rank));
      game.changeHandSize(-n.handSize);
    },
  })),
  immolate: defineSpectral({ destroyed: 5, money: 20 }, (n) => ({
    needsHand: true,
    use(game) {
      destroyAtRandom(game, n.destroyed);
      game.addMoney(n.money);
    },
  })),
  wraith: defineSpectral({ money: 0 }, (n) => ({
    blocked: validateJokerSlot,
    use(game) {
      game.createJoker("rare");
      game.addMoney(n.money - game.run.money);
    },
  })),
  ectoplasm: defineSpectral({ handSize: 1 }, (n) =>
    defineEditionlessJokerEffect((game, joker, uses) => {
      game.setEdition(joker, "negative");
      game.changeHandSize(-n.handSize * uses);
    }),
  ),
  ankh: defineSpectral({}, () => ({
    blocked(game) {
      if (game.run.jokers.length === 0) return refuse("no-eligible-joker", {});
      return getCloneableJokers(game).length > 0 ? undefined : validateJokerSlot(game);
    },
    use(game) {
      const chosen = game.random.pick(getCloneableJokers(game));
      destroyOthers(game, chosen);
      game.cloneJoker(chosen);
    },
  })),
  hex: defineSpectral({}, () =>
    defineEditionlessJokerEffect((game, joker) => {
      game.setEdition(joker, "polychrome");
      destroyOthers(game, joker);
    }),
  ),
  "the-soul": defineSpectral({}, () => ({
    hiddenIn: { packs: ["arcana", "spectral"], percent: HIDDEN_PERCENT },
    blocked: validateJokerSlot,
    use: (game) => game.createJoker("legendary"),
  })),
  "black-hole": defineSpectral({ levels: 1 }, (n) => ({
    hiddenIn: { packs: ["celestial", "spectral"], percent: HIDDEN_PERCENT },
    use(game) {
      for (const hand of HAND_TYPES) game.levelUp(hand, n.levels);
    },
  })),
} satisfies Record<SpectralId, ConsumableDefinition>;
