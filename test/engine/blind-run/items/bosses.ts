import { expect } from "vitest";
import { range } from "../../../../src/engine/lists.ts";
import {
  advanceToRound,
  advanceToShop,
  CHOOSING,
  DEALT,
  getChipsAndMult,
  getConsumableKinds,
  getFlaggedFaces,
  getHandLimits,
  getLevel,
  getMoney,
  getStoredValue,
  getTarget,
  PAIR,
  runAroundChance,
  STRAIGHT,
} from "./helpers.ts";

const SUITED = "2S 3H 4D 5C 6S:wild 7S:stone 8H:stone 9D:stone TC:stone";
const getDebuffedFaces = (player) => getFlaggedFaces(player, "debuffed").join(" ");
const countFaceDown = (player) => getFlaggedFaces(player, "faceDown").length;
const playAndScore = (player, ...plays) => plays.map((cards) => player.play(cards).scored.score);
const getOfferedTarget = (setUp, input) => getTarget(setUp({ ...CHOOSING, ...input }).act("selectBlind"));

/** Returns the results of `probe` with the boss active, disabled by a sale, and disabled from the start. */
const probeOnAndOff = (setUp, input, probe) => [
  probe(setUp(input)),
  probe(setUp({ ...input, jokers: `luchador ${input.jokers ?? ""}` }).sell("luchador")),
  probe(setUp({ ...input, jokers: `chicot ${input.jokers ?? ""}` })),
];

/** Defines a test that `probe` returns `on` while the boss is active, and `off` in both disabled cases. */
const defineEffectTest = (input, probe, on, off) => (setUp) =>
  expect(probeOnAndOff(setUp, input, probe)).toEqual([on, off, off]);

const defineSuitBossTests = (cards, smeared) => ({
  "debuffs its suit and wild cards, but no stone": defineEffectTest({ hand: SUITED }, getDebuffedFaces, cards, ""),
  "debuffs both suits of its colour when they are smeared": defineEffectTest(
    { hand: SUITED, jokers: "smeared-joker" },
    getDebuffedFaces,
    smeared,
    "",
  ),
});

const defineTargetTest = (ante, full, usual) => (setUp) => {
  const sold = setUp({ ...CHOOSING, ante, jokers: "luchador" })
    .act("selectBlind")
    .sell("luchador");
  expect([
    getOfferedTarget(setUp, { ante }),
    getTarget(sold),
    getOfferedTarget(setUp, { ante, jokers: "chicot" }),
  ]).toEqual([full, usual, usual]);
};

export const BOSS_TESTS = {
  "the-club": defineSuitBossTests("5C 6S", "2S 5C 6S"),
  "the-goad": defineSuitBossTests("2S 6S", "2S 5C 6S"),
  "the-head": defineSuitBossTests("3H 6S", "3H 4D 6S"),
  "the-window": defineSuitBossTests("4D 6S", "3H 4D 6S"),
  "the-hook": {
    "discards two held cards before they can score, at no cost": defineEffectTest(
      { hand: "2C KH:steel KD:steel", draw: "3C" },
      (player) => [getChipsAndMult(player.play("2C")), getHandLimits(player)],
      [
        [7, 1],
        [1, 3, 4],
      ],
      [
        [7, 2.25],
        [3, 3, 4],
      ],
    ),
    "takes no more than two": (setUp) => expect(setUp().play("2C").hand).toHaveLength(12),
    "sets off purple seals and jokers": (setUp) => {
      const player = setUp({ hand: "2C KH:purple-seal", jokers: "ramen" }).play("2C");
      expect([getConsumableKinds(player), getStoredValue(player)]).toEqual([["tarot"], 1.99]);
    },
  },
  "the-psychic": {
    "vetoes fewer than five cards, scoring or not": defineEffectTest(
      {},
      (player) => playAndScore(player, "AS 9D 4C 3S", "KH KD QC 5D 2C"),
      [0, 60],
      [16, 60],
    ),
    "spends the vetoed hand and counts it, but lets no joker grow": (setUp) => {
      const player = setUp({ jokers: "green-joker" }).play(PAIR);
      expect([player.view.playerState.playsLeft, player.run.hands.pair.plays, getStoredValue(player)]).toEqual([
        3, 1, 0,
      ]);
    },
  },
  "the-manacle": {
    "takes a card from the hand": defineEffectTest(DEALT, getHandLimits, [7, 4, 4], [8, 4, 4]),
    "gives it back for the next round": (setUp) => expect(advanceToRound(setUp()).hand).toHaveLength(8),
  },
  "the-pillar": {
    "debuffs the cards that are marked as played": defineEffectTest(
      { hand: "KH:played KD" },
      getDebuffedFaces,
      "KH",
      "",
    ),
    "remembers what was played in this ante, not what was discarded, and forgets it in the next": (setUp) => {
      const player = setUp({ boss: undefined, blind: "big", hand: "KH KD 3S 2C", draw: "" }).discard("3S").win("KH 2C");
      player.run.anteState.boss = "the-pillar";
      expect(getDebuffedFaces(player.act("cashOut").act("leaveShop").act("selectBlind"))).toBe("KH 2C");
      expect(getFlaggedFaces(advanceToRound(player), "played")).toEqual([]);
    },
  },
  "the-house": {
    "deals the opening hand face down, and no refill": defineEffectTest(
      DEALT,
      (player) => [countFaceDown(player), countFaceDown(player.playAny())],
      [8, 3],
      [0, 0],
    ),
  },
  "the-wall": { "asks for four times the base, or twice when off": defineTargetTest(2, 3200, 1600) },
  "violet-vessel": { "asks for six times the base, or twice when off": defineTargetTest(8, 300_000, 100_000) },
  "the-wheel": {
    "draws one card in 7 face down": (setUp) =>
      expect(
        runAroundChance(1 / 7, () => probeOnAndOff(setUp, DEALT, (player) => countFaceDown(player.playAny()))),
      ).toEqual([
        [8, 0, 0],
        [0, 0, 0],
      ]),
  },
  "the-arm": {
    "takes a level for good, before the hand scores": defineEffectTest(
      { levels: { pair: 3 } },
      (player) => [getChipsAndMult(player.win(PAIR)), getLevel(player, "pair")],
      [[45, 3], 2],
      [[60, 4], 3],
    ),
    "leaves level 1 alone": (setUp) => expect(getChipsAndMult(setUp().play(PAIR))).toEqual([30, 2]),
  },
  "the-fish": {
    "refills face down after a play, and face up after a discard": defineEffectTest(
      { ...DEALT, deckCards: "2C ".repeat(20) },
      (player) => [countFaceDown(player.discard("2C")), countFaceDown(player.play("2C 2C"))],
      [0, 2],
      [0, 0],
    ),
  },
  "the-water": {
    "allows no discards": defineEffectTest({ ...DEALT, jokers: "drunkard" }, getHandLimits, [8, 4, 0], [8, 4, 5]),
  },
  "the-mouth": {
    "vetoes all but the round's first kind of hand": defineEffectTest(
      {},
      (player) => playAndScore(player, PAIR, "AS", "2C 2D"),
      [60, 0, 28],
      [60, 16, 28],
    ),
  },
  "the-needle": {
    "allows one hand": defineEffectTest(DEALT, getHandLimits, [8, 1, 4], [8, 4, 4]),
    "asks for the base alone, even when off": defineTargetTest(2, 800, 800),
  },
  "the-flint": {
    "halves the base chips and mult, rounding up": defineEffectTest(
      { levels: { pair: 2 } },
      (player) => getChipsAndMult(player.play(PAIR)),
      [33, 2],
      [45, 3],
    ),
  },
  "the-mark": {
    "draws faces face down": defineEffectTest(
      { ...DEALT, deckCards: "JS QH KD AS TC KC:stone" },
      (player) => getFlaggedFaces(player, "faceDown").sort(),
      ["JS", "KD", "QH"],
      [],
    ),
  },
  "the-eye": {
    "vetoes a kind of hand that the round has seen": defineEffectTest(
      { played: { pair: 1 } },
      (player) => playAndScore(player, PAIR, "AS", "2C 2D"),
      [60, 16, 0],
      [60, 16, 28],
    ),
  },
  "the-tooth": {
    "takes $1 per played card, into debt": defineEffectTest(
      {},
      (player) => getMoney(player) - getMoney(player.play(STRAIGHT)),
      5,
      0,
    ),
  },
  "the-plant": {
    "debuffs faces": defineEffectTest({}, getDebuffedFaces, "KH KD QC JS", ""),
    "debuffs every card when all are faces": defineEffectTest(
      { hand: "2C 3S:stone", jokers: "pareidolia" },
      getDebuffedFaces,
      "2C 3S",
      "",
    ),
  },
  "the-serpent": {
    "refills with three cards, whatever the hand size": defineEffectTest(
      { ...DEALT, deckCards: "2C ".repeat(30) },
      (player) => [player.discard("2C").hand.length, player.play("2C ".repeat(5)).hand.length],
      [10, 8],
      [8, 8],
    ),
  },
  "the-ox": {
    "takes all the money for the favourite hand, and no other": defineEffectTest(
      {},
      (player) => [getMoney(player.play(PAIR)) > 0, getMoney(player.play("2C")) > 0],
      [true, false],
      [true, true],
    ),
    "has the favourite fixed when the ante begins": (setUp) => {
      const player = advanceToShop(setUp({ played: { flush: 5, pair: 4 } }))
        .act("leaveShop")
        .act("selectBlind");
      player.run.hands.pair.plays = 9;
      expect(advanceToRound(player).view.run.favouriteHand).toBe("flush");
    },
  },
  "amber-acorn": {
    "turns the jokers face down": defineEffectTest(
      { jokers: "joker baron" },
      ({ view }) => view.run.faceDownJokers?.length,
      2,
      undefined,
    ),
    "shuffles them, and they score in their new order": (setUp) => {
      const totals = range(10).map((seed) => setUp({ jokers: "joker the-duo", seed }).play(PAIR).scored.score);
      expect([...new Set(totals)].sort()).toEqual([240, 360]);
    },
  },
  "verdant-leaf": {
    "debuffs every card": defineEffectTest({ hand: "KH 2C:stone" }, getDebuffedFaces, "KH 2C", ""),
    "gives way when a joker is sold, not a consumable": (setUp) => {
      const player = setUp({ hand: "KH", jokers: "egg", consumables: "mars" });
      expect([getDebuffedFaces(player.sell("mars")), getDebuffedFaces(player.sell("egg"))]).toEqual(["KH", ""]);
    },
  },
  "crimson-heart": {
    "debuffs one joker, and another after each play": (setUp) => {
      const player = setUp({ jokers: "joker:foil joker:foil" });
      const findDebuffedIndex = () => player.run.jokers.findIndex((joker) => joker.debuffed);
      const first = findDebuffedIndex();
      expect(getChipsAndMult(player.play("2C"))).toEqual([57, 5]);
      expect(findDebuffedIndex()).toBe(1 - first);
      player.discard("AS");
      expect(findDebuffedIndex()).toBe(1 - first);
      expect(player.win().run.jokers.filter((joker) => joker.debuffed)).toEqual([]);
    },
    "never starts when bosses are off": (setUp) =>
      expect(
        setUp({ jokers: "chicot joker" })
          .play("2C")
          .run.jokers.filter((joker) => joker.debuffed),
      ).toEqual([]),
    "frees its joker when switched off, but not one that has perished": (setUp) => {
      const player = setUp({ jokers: "luchador luchador joker:perishable=0:debuffed" });
      player.act({ type: "sell", item: player.run.jokers.find((joker) => !joker.debuffed).id });
      expect(player.run.jokers.map((joker) => joker.debuffed)).toEqual([undefined, true]);
    },
  },
  "cerulean-bell": {
    "locks one card into every play and discard": defineEffectTest(
      { hand: "KH 2C", draw: "" },
      (player) =>
        ["play", "discard"].flatMap((type) =>
          player.getCardIds("KH 2C").flatMap((id) => player.getRefusalCode({ type, cards: [id] }) ?? []),
        ),
      ["card-locked", "card-locked"],
      [],
    ),
    "locks another once that one has gone": (setUp) => {
      const player = setUp({ hand: "KH", draw: "2C" }).discard("KH");
      expect([player.view.blindState.lockedCard]).toEqual(player.getCardIds("2C"));
    },
  },
};
