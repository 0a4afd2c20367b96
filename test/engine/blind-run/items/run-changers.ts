import { expect } from "vitest";
import { JOKERS, TAGS } from "../../../../src/engine/blind-run/rules/index.ts";
import { createPackOpener, expectShare, filterCardSlots, sampleRepeatedly, sampleShopCards } from "../sampling.ts";
import {
  advanceToRound,
  advanceToShop,
  CHOOSING,
  createRun,
  DEALT,
  getChipsAndMult,
  getHandLimits,
  getKind,
  getMoney,
  getPayouts,
  getPrices,
  getRerollPrice,
  getTags,
  getTarget,
  PAIR,
  runAroundChance,
  SHOPPING,
} from "./helpers.ts";

const toRound = (player) => player.act("leaveShop").act("selectBlind");
const getSlots = ({ view: { run } }) => [run.jokerSlots, run.consumableSlots];
const getAnte = ({ view }) => view.blindState.ante;
const getFaces = ({ deck }) => deck.map(({ card }) => card);

/** Probes the shop's first card with rolls just below and just above each of `edges`. */
const probeShopAround = (edges, open, probe) =>
  edges.flatMap((edge) => runAroundChance(edge, () => probe(open().act("reroll").offers[0])));

function expectStock(input, percents) {
  const cards = sampleShopCards(1000, input);
  for (const [kind, percent] of Object.entries(percents)) expectShare(cards, (ware) => getKind(ware) === kind, percent);
}

/** For a voucher, `buy(input)` builds a shop in which it has just been bought, along with its prerequisite. */

const defineLimitTest = (sentence, expected) => ({
  [sentence]: (buy) => expect(getHandLimits(toRound(buy()))).toEqual(expected),
});
const defineShopSizeTests = (count) => ({
  [`stocks ${count} cards, the extra one at once`]: (buy) => {
    const player = buy();
    expect([player.offers.length, player.act("reroll").offers.length]).toEqual([1, count]);
  },
});
const defineDiscountTests = (asked, sold) => ({
  "lowers every price, and sell prices with them": (buy) => {
    const player = buy({ wares: "credit-card baron mars arcana/jumbo blank", jokers: "blueprint" });
    expect([getPrices(player), player.view.run.jokers[0].sellPrice]).toEqual([asked, sold]);
  },
});
const defineEditionOddsTests = (edges) => ({
  [`gives jokers editions up to ${edges.join(", ")}`]: (buy) =>
    expect(probeShopAround(edges, buy, ({ edition }) => edition)).toEqual([
      "foil",
      "holographic",
      "holographic",
      "polychrome",
      "polychrome",
      "negative",
      "negative",
      undefined,
    ]),
});
const defineRerollTests = (price) => ({
  [`starts rerolls at $${price}`]: (buy) =>
    expect([getRerollPrice(buy()), getRerollPrice(buy().act("reroll"))]).toEqual([price, price + 1]),
});
const defineStockTests = (percents) => ({
  [`stocks the shop with ${JSON.stringify(percents)} in a hundred`]: (buy) =>
    expectStock({ vouchers: buy().run.vouchers.join(" ") }, percents),
});
const defineInterestCapTests = (cap) => ({
  [`pays up to $${cap} of interest`]: (buy) =>
    expect(getPayouts(toRound(buy({ money: 500 })).win()).interest).toBe(cap),
});

export const VOUCHER_TESTS = {
  overstock: defineShopSizeTests(3),
  "overstock-plus": defineShopSizeTests(4),
  "clearance-sale": defineDiscountTests([1, 6, 2, 4, 7], 3),
  liquidation: defineDiscountTests([1, 4, 1, 3, 5], 2),
  hone: defineEditionOddsTests([0.04, 0.068, 0.077, 0.08]),
  "glow-up": defineEditionOddsTests([0.08, 0.136, 0.157, 0.16]),
  "reroll-surplus": defineRerollTests(3),
  "reroll-glut": defineRerollTests(1),
  "crystal-ball": { "adds a consumable slot": (buy) => expect(getSlots(buy())).toEqual([5, 3]) },
  "omen-globe": {
    "turns 20% of an arcana pack into spectrals": (buy) =>
      expect(
        runAroundChance(0.2, () => buy({ wares: "arcana/normal" }).buy("arcana/normal").offers.map(getKind)),
      ).toEqual([Array(3).fill("spectral"), Array(3).fill("tarot")]),
  },
  telescope: {
    "leads a celestial pack with the most played hand's planet, once": (buy) => {
      const { offers } = buy({ wares: "celestial/mega", played: { pair: 2, "full-house": 3 } }).buy("celestial/mega");
      expect(offers.map(({ consumable }) => consumable === "earth")).toEqual([true, false, false, false, false]);
    },
  },
  observatory: {
    "gives ×1.5 per held planet of the hand, after the jokers": (buy) =>
      expect(
        getChipsAndMult(
          toRound(buy({ deckCards: PAIR, jokers: "joker", consumables: "mercury mercury mars" })).play(PAIR),
        ),
      ).toEqual([30, 13.5]),
  },
  grabber: defineLimitTest("adds a hand", [8, 5, 4]),
  "nacho-tong": defineLimitTest("adds a second hand", [8, 6, 4]),
  wasteful: defineLimitTest("adds a discard", [8, 4, 5]),
  recyclomancy: defineLimitTest("adds a second discard", [8, 4, 6]),
  "paint-brush": defineLimitTest("adds a card to the hand", [9, 4, 4]),
  palette: defineLimitTest("adds a second card to the hand", [10, 4, 4]),
  "tarot-merchant": defineStockTests({ tarot: 28.6, planet: 11.9 }),
  "tarot-tycoon": defineStockTests({ tarot: 57.1, planet: 7.1 }),
  "planet-merchant": defineStockTests({ planet: 28.6, tarot: 11.9 }),
  "planet-tycoon": defineStockTests({ planet: 57.1, tarot: 7.1 }),
  "seed-money": defineInterestCapTests(10),
  "money-tree": defineInterestCapTests(20),
  blank: {
    "changes nothing": (buy) =>
      expect([getMoney(buy()), getSlots(buy()), getHandLimits(toRound(buy()))]).toEqual([40, [5, 2], [8, 4, 4]]),
  },
  antimatter: { "adds a joker slot": (buy) => expect(getSlots(buy())).toEqual([6, 2]) },
  "magic-trick": {
    ...defineStockTests({ card: 12.5, joker: 62.5 }),
    "sells them plain": () =>
      expectShare(
        sampleShopCards(300, { vouchers: "magic-trick" }).filter(({ card }) => card),
        (card) => card.enhancement ?? card.edition ?? card.seal,
        0,
      ),
  },
  illusion: {
    "enhances 60% of the shop's playing cards, and gives 20% an edition and 20% a seal": (buy) => {
      const cards = sampleShopCards(2500, { vouchers: buy().run.vouchers.join(" ") }).filter(({ card }) => card);
      expectShare(cards, ({ enhancement }) => enhancement, 60);
      expectShare(cards, ({ edition }) => edition, 20);
      expectShare(cards, ({ seal }) => seal, 20);
    },
  },
  hieroglyph: {
    ...defineLimitTest("costs a hand", [8, 3, 4]),
    "turns the ante back, below 1 too": (buy) =>
      expect([3, 1].map((from) => buy({ ante: from })).map((player) => [getAnte(player), getTarget(player)])).toEqual([
        [2, 800],
        [0, 100],
      ]),
    "sends away a finisher whose ante it no longer is": (buy) =>
      expect(getTarget(buy({ ante: 8, boss: "violet-vessel" }))).toBeLessThanOrEqual(140_000),
    "sends away a tag that ante 1 doesn't offer": () => {
      const player = createRun({ ...SHOPPING, ante: 2, blind: "small", wares: "hieroglyph" });
      player.run.anteState.tags = { small: { tag: "meteor" }, big: { tag: "juggle" } };
      const { small, big } = player.buy("hieroglyph").run.anteState.tags;
      expect([TAGS[small.tag].minAnte, big.tag]).toEqual([undefined, "juggle"]);
    },
  },
  petroglyph: {
    ...defineLimitTest("costs a discard too", [8, 3, 3]),
    "turns the ante back": (buy) => expect(getAnte(buy({ ante: 3 }))).toBe(2),
  },
  "directors-cut": {
    "draws another boss for $10, once in each ante": (buy) => {
      const player = buy({ blind: "boss", boss: "the-club" }).act("leaveShop").act("rerollBoss");
      expect(player.view.blindState.boss).not.toBe("the-club");
      expect([getMoney(player), player.getRefusalCode({ type: "rerollBoss" })]).toEqual([30, "no-boss-reroll"]);
      expect(advanceToShop(player.act("selectBlind")).view.run.bossRerollPrice).toBe(10);
    },
  },
  retcon: {
    "draws another boss for as long as the money lasts": (buy) => {
      const player = buy({ money: 45 }).act("leaveShop").act("rerollBoss").act("rerollBoss").act("rerollBoss");
      expect([getMoney(player), player.getRefusalCode({ type: "rerollBoss" })]).toEqual([5, "not-enough-money"]);
    },
  },
};

export const DECK_TESTS = {
  red: { "adds a discard": (setUp) => expect(getHandLimits(setUp(DEALT))).toEqual([8, 4, 4]) },
  blue: { "adds a hand": (setUp) => expect(getHandLimits(setUp(DEALT))).toEqual([8, 5, 3]) },
  yellow: { "starts with $14": (setUp) => expect(getMoney(setUp())).toBe(14) },
  green: {
    "pays $2 a hand and $1 a discard, and no interest": (setUp) =>
      expect(getPayouts(setUp({ money: 30, jokers: "to-the-moon" }).win())).toEqual({
        blind: 3,
        hands: 6,
        discards: 3,
      }),
  },
  black: {
    "trades a hand for a joker slot": (setUp) =>
      expect([getSlots(setUp()), getHandLimits(setUp(DEALT))]).toEqual([
        [6, 2],
        [8, 3, 3],
      ]),
  },
  magic: {
    "starts with a third consumable slot and two fools": (setUp) =>
      expect([setUp().run.vouchers, getSlots(setUp()), setUp().consumables]).toEqual([
        ["crystal-ball"],
        [5, 3],
        ["the-fool", "the-fool"],
      ]),
  },
  nebula: {
    "trades a consumable slot for the telescope": (setUp) =>
      expect([setUp().run.vouchers, getSlots(setUp())]).toEqual([["telescope"], [5, 1]]),
  },
  ghost: {
    "starts with a hex": (setUp) => expect(setUp().consumables).toEqual(["hex"]),
    "stocks spectrals in the shop": () => expectStock({ options: { deck: "ghost" } }, { spectral: 6.7, joker: 66.7 }),
  },
  abandoned: {
    "has 40 different cards, and no faces": (setUp) => {
      const deck = getFaces(setUp(DEALT));
      expect([deck.length, new Set(deck).size, deck.filter((card) => /[JQK]/.test(card))]).toEqual([40, 40, []]);
    },
  },
  checkered: {
    "has every spade and heart twice": (setUp) =>
      expect(getFaces(setUp(DEALT)).sort()).toEqual(
        [..."23456789AJKQT"].flatMap((rank) => [..."HHSS"].map((suit) => rank + suit)),
      ),
  },
  zodiac: {
    "starts with three vouchers at work": (setUp) => {
      expect(setUp().run.vouchers).toEqual(["tarot-merchant", "planet-merchant", "overstock"]);
      expect(filterCardSlots(setUp(SHOPPING).offers)).toHaveLength(3);
    },
  },
  painted: {
    "trades a joker slot for 2 cards": (setUp) =>
      expect([getSlots(setUp()), getHandLimits(setUp(DEALT))]).toEqual([
        [4, 2],
        [10, 4, 3],
      ]),
  },
  anaglyph: {
    "gives a double tag for a boss, and no other blind": (setUp) =>
      expect(["big", "boss"].map((blind) => getTags(setUp({ blind }).win()))).toEqual([[], ["double"]]),
    "gives none for a boss that is only survived": (setUp) =>
      expect(getTags(setUp({ jokers: "mr-bones", blind: "boss", plays: 1, target: 20 }).play("2C"))).toEqual([]),
  },
  plasma: {
    "evens out chips and mult after the jokers, rounding down": (setUp) =>
      expect(getChipsAndMult(setUp({ jokers: "joker" }).play("AS"))).toEqual([10, 10]),
    "doubles the targets": (setUp) =>
      expect(setUp(CHOOSING).view.run.blinds.map(({ targetScore }) => targetScore)).toEqual([600, 900, 1200]),
  },
  erratic: {
    "draws each of its 52 cards at random": (setUp) => {
      const decks = [1, 2].map((seed) => getFaces(setUp({ ...CHOOSING, seed })));
      expect(decks.map((deck) => [deck.length, new Set(deck).size < 45])).toEqual([
        [52, true],
        [52, true],
      ]);
      expect(decks[0]).not.toEqual(decks[1]);
    },
  },
};

/** Defines tests of a stake's cumulative rules. */
const defineStakeTests = (reward, discards, bases, stickers) => ({
  [`pays $${reward} for a small blind, and allows ${discards} discards`]: (setUp) =>
    expect([getPayouts(setUp().win()).blind, getHandLimits(setUp())[2]]).toEqual([reward, discards]),
  [`asks for ${bases.join(", ")}`]: (setUp) =>
    expect(bases.map((_, index) => getTarget(setUp({ ...CHOOSING, ante: index + 1 })))).toEqual(bases),
  [`makes ${stickers.join(", ")} in a hundred eternal, perishable and rental`]: (setUp) => {
    const jokers = sampleRepeatedly(250, createPackOpener("buffoon"), { options: { stake: setUp().run.stake } }).flat();
    const filterAllowed = (flag) => jokers.filter(({ joker }) => !JOKERS[joker][flag]);
    expectShare(filterAllowed("neverEternal"), ({ eternal }) => eternal, stickers[0]);
    expectShare(filterAllowed("neverPerishable"), ({ perishable }) => perishable === 5, stickers[1]);
    expectShare(jokers, ({ rental }) => rental, stickers[2]);
  },
});
const LOW = [300, 800, 2000, 5000, 11_000, 20_000, 35_000, 50_000];
const MIDDLE = [300, 900, 2600, 8000, 20_000, 36_000, 60_000, 100_000];
const HIGH = [300, 1000, 3200, 9000, 25_000, 60_000, 110_000, 200_000];

export const STAKE_TESTS = {
  white: defineStakeTests(3, 4, LOW, [0, 0, 0]),
  red: defineStakeTests(0, 4, LOW, [0, 0, 0]),
  green: defineStakeTests(0, 4, MIDDLE, [0, 0, 0]),
  black: {
    ...defineStakeTests(0, 4, MIDDLE, [30, 0, 0]),
    "has eternal jokers that can't be sold": (setUp) => {
      const player = setUp({ jokers: "baron:eternal" });
      expect(player.getRefusalCode({ type: "sell", item: player.getItemId("baron") })).toBe("joker-eternal");
    },
  },
  blue: defineStakeTests(0, 3, MIDDLE, [30, 0, 0]),
  purple: defineStakeTests(0, 3, HIGH, [30, 0, 0]),
  orange: {
    ...defineStakeTests(0, 3, HIGH, [30, 30, 0]),
    "has perishable jokers that work for five rounds, and can be sold after that": (setUp) => {
      const player = setUp({ jokers: "juggler:perishable=5 chicot", ...DEALT });
      expect([1, 2, 3, 4, 5, 6].map(() => advanceToRound(player).hand.length)).toEqual([9, 9, 9, 9, 8, 8]);
      expect(player.sell("juggler").jokers).toEqual(["chicot"]);
    },
  },
  gold: {
    ...defineStakeTests(0, 3, HIGH, [30, 30, 30]),
    "has rental jokers that cost $1, and $3 a round even in debt or debuffed": (setUp) => {
      const player = setUp({
        ...SHOPPING,
        money: 2,
        wares: "baron:polychrome:rental",
        jokers: "egg:rental:perishable=0:debuffed",
      });
      expect(getMoney(toRound(player.buy("baron")).win())).toBe(-5);
    },
  },
};
