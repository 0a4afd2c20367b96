import { expect } from "vitest";
import {
  advanceToShop,
  DEALT,
  formatHand,
  getChipsAndMult,
  getConsumableKinds,
  getFlaggedFaces,
  getHandLimits,
  getLevel,
  getMoney,
  getPayouts,
  getPrices,
  getRarities,
  getRerollPrice,
  PAIR,
  runAroundChance,
  SHOPPING,
  STRAIGHT,
} from "./helpers.ts";

const getSlots = ({ view: { run } }) => [
  run.consumables.map(({ consumable, edition }) => [consumable, edition]),
  run.consumableSlots,
];

/** Tests of the jokers that create items or change the rules. */
export const CREATOR_JOKERS = {
  "8-ball": {
    "makes a tarot for one scoring 8 in 4": (setUp) =>
      expect(runAroundChance(1 / 4, () => getConsumableKinds(setUp().play("8C 2C")))).toEqual([["tarot"], []]),
    "ignores other ranks, and needs a slot": (setUp) => {
      expect(runAroundChance(1 / 4, () => getConsumableKinds(setUp().play("9D 8C")))).toEqual([[], []]);
      expect(runAroundChance(1 / 4, () => getConsumableKinds(setUp({ consumables: "mars" }).play("8C 8S")))[0]).toEqual(
        ["planet", "tarot"],
      );
    },
  },
  superposition: {
    "makes a tarot for a straight with an ace": (setUp) =>
      expect(["AS 5D 4C 3S 2C", STRAIGHT, "AS"].map((cards) => getConsumableKinds(setUp().play(cards)))).toEqual([
        ["tarot"],
        [],
        [],
      ]),
  },
  seance: {
    "makes a spectral for a straight flush": (setUp) =>
      expect(
        ["6C", "6H", "7C"].map((card) => getConsumableKinds(setUp({ hand: `2C 3C 4C 5C ${card}` }).playAny())),
      ).toEqual([["spectral"], [], []]),
  },
  vagabond: {
    "makes a tarot for a hand played with $4 or less": (setUp) =>
      expect([4, 5].map((money) => getConsumableKinds(setUp({ money }).play("2C")))).toEqual([["tarot"], []]),
  },
  cartomancer: {
    "makes a tarot when a blind is selected": (setUp) => expect(getConsumableKinds(setUp())).toEqual(["tarot"]),
  },
  hallucination: {
    "makes a tarot for one opened pack in 2": (setUp) =>
      expect(
        runAroundChance(1 / 2, () =>
          getConsumableKinds(setUp({ ...SHOPPING, wares: "buffoon/normal" }).buy("buffoon/normal")),
        ),
      ).toEqual([["tarot"], []]),
  },
  "sixth-sense": {
    "turns a lone opening 6 into a spectral, once it has scored": (setUp) => {
      const player = setUp({ hand: "6H 2C", draw: "" }).play("6H");
      expect([getChipsAndMult(player), getConsumableKinds(player), player.deck.length]).toEqual([
        [11, 1],
        ["spectral"],
        1,
      ]);
    },
    "ignores another rank, a 6 with company and a later 6": (setUp) =>
      expect(
        [setUp().play("5D"), setUp().play("6H 2C"), setUp().play("2C").play("6H")].flatMap(getConsumableKinds),
      ).toEqual([]),
  },
  perkeo: {
    "leaves the shop with a negative clone of a consumable": (setUp) =>
      expect(getSlots(setUp({ ...SHOPPING, consumables: "mars mars" }).act("leaveShop"))).toEqual([
        [
          ["mars", undefined],
          ["mars", undefined],
          ["mars", "negative"],
        ],
        3,
      ]),
    "needs one to clone": (setUp) => expect(setUp(SHOPPING).act("leaveShop").consumables).toEqual([]),
  },
  "riff-raff": {
    "makes two common jokers when a blind is selected": (setUp) =>
      expect(getRarities(setUp())).toEqual(["common", "common", "common"]),
    "stops when the slots are full": (setUp) =>
      expect(setUp({ jokers: "riff-raff baron baron baron" }).jokers).toHaveLength(5),
  },
  "marble-joker": {
    "adds a stone to the deck before the deal": (setUp) =>
      expect(setUp({ ...DEALT, deckCards: "2C" }).run.playerState.hand).toMatchObject([
        { card: "2C" },
        { enhancement: "stone" },
      ]),
  },
  certificate: {
    "adds a sealed card to the opening hand, for good": (setUp) => {
      const player = setUp(DEALT);
      expect([player.hand.length, getFlaggedFaces(player, "seal").length, player.win().deck.length]).toEqual([
        9, 1, 53,
      ]);
    },
  },
  dna: {
    "copies a lone opening card into the hand, where it is held at once": (setUp) => {
      const player = setUp({ hand: "KH:steel:foil:red-seal:chips=5", draw: "" }).play("KH");
      expect([formatHand(player), getChipsAndMult(player), player.deck.length]).toEqual([
        "KH:steel:foil:red-seal:chips=5",
        [135, 2.25],
        2,
      ]);
    },
    "ignores two cards, and a later one": (setUp) => expect(setUp().play(PAIR).play("2C").deck).toHaveLength(59),
    "makes a copy that the boss debuffs at once": (setUp) =>
      expect(getChipsAndMult(setUp({ boss: "the-head", hand: "KH:steel" }).play("KH"))).toEqual([5, 1]),
  },
  "midas-mask": {
    "gilds scoring faces before they score": (setUp) => {
      const player = setUp({ hand: "KH:mult KD QC 2C 2D", draw: "" }).playAny();
      expect(getChipsAndMult(player)).toEqual([44, 2]);
      expect(player.deck.map(({ enhancement }) => enhancement)).toEqual([
        "gold",
        "gold",
        undefined,
        undefined,
        undefined,
      ]);
    },
  },
  "space-joker": {
    "raises one hand in 4 by a level, before it scores": (setUp) =>
      expect(runAroundChance(1 / 4, () => getChipsAndMult(setUp().play(PAIR)))).toEqual([
        [45, 3],
        [30, 2],
      ]),
  },
  "burnt-joker": {
    "raises the hand of the round's first discard alone": (setUp) =>
      expect(getLevel(setUp().discard(PAIR).discard("2C 2D"), "pair")).toBe(2),
  },
  burglar: {
    "trades the discards for 3 hands": (setUp) => expect(getHandLimits(setUp(DEALT))).toEqual([8, 7, 0]),
    "adds them after the boss has had its say": (setUp) =>
      expect(getHandLimits(setUp({ ...DEALT, boss: "the-needle" }))).toEqual([8, 4, 0]),
    "keeps the discards at 0 when a boss that took them is switched off": (setUp) =>
      expect(
        getHandLimits(setUp({ ...DEALT, jokers: "burglar luchador", boss: "the-water" }).sell("luchador")),
      ).toEqual([8, 7, 0]),
  },
  "trading-card": {
    "destroys a lone first discard for $3": (setUp) => {
      const player = setUp().discard("2C");
      expect([getMoney(player), player.deck.length]).toEqual([7, 58]);
    },
    "ignores two cards, and a later one": (setUp) => expect(getMoney(setUp().discard(PAIR).discard("2C"))).toBe(4),
  },

  juggler: { "adds a card to the hand": (setUp) => expect(getHandLimits(setUp(DEALT))).toEqual([9, 4, 4]) },
  drunkard: {
    "adds a discard": (setUp) => expect(getHandLimits(setUp(DEALT))).toEqual([8, 4, 5]),
    "takes it along when sold": (setUp) => expect(getHandLimits(setUp(DEALT).sell("drunkard"))).toEqual([8, 4, 4]),
  },
  troubadour: { "trades a hand for 2 cards": (setUp) => expect(getHandLimits(setUp(DEALT))).toEqual([10, 3, 4]) },
  "merry-andy": {
    "trades a card for 3 discards": (setUp) => expect(getHandLimits(setUp(DEALT))).toEqual([7, 4, 7]),
    "gives them once, however often it is debuffed and freed": (setUp) => {
      const player = setUp({ ...DEALT, jokers: "merry-andy joker", boss: "crimson-heart", ante: 8 });
      const getFirstCardIds = () => [player.run.playerState.hand[0].id];
      while (player.run.playerState.playsLeft > 0) {
        while (player.run.playerState.discardsLeft > 0) player.act({ type: "discard", cards: getFirstCardIds() });
        player.act({ type: "play", cards: getFirstCardIds() });
      }
      expect(player.run.blindState.discardsUsed).toBe(7);
    },
  },
  stuntman: { "takes 2 cards from the hand": (setUp) => expect(getHandLimits(setUp(DEALT))).toEqual([6, 4, 4]) },
  "credit-card": {
    "lends up to $20": (setUp) => {
      const player = setUp({ ...SHOPPING, money: -12, wares: "baron splash" }).buy("baron");
      expect([getMoney(player), player.getRefusalCode({ type: "buy", item: player.getItemId("splash") })]).toEqual([
        -20,
        "not-enough-money",
      ]);
    },
  },
  "chaos-the-clown": {
    "makes each shop's first reroll free, without raising the price": (setUp) => {
      const player = setUp(SHOPPING).act("reroll");
      expect([getMoney(player), getRerollPrice(player)]).toEqual([50, 5]);
      expect(getRerollPrice(advanceToShop(player.act("leaveShop").act("selectBlind")))).toBe(0);
    },
  },
  "to-the-moon": {
    "pays $1 more for each step of interest, up to the cap": (setUp) =>
      expect([14, 99].map((money) => getPayouts(setUp({ money }).win()).interest)).toEqual([4, 10]),
  },
  astronomer: {
    "makes planets and their packs free, and nothing else": (setUp) =>
      expect(getPrices(setUp({ ...SHOPPING, wares: "mars celestial/mega justice arcana/mega" }))).toEqual([0, 0, 3, 8]),
  },
  showman: {
    "lets what is owned turn up again": (setUp) => {
      const everyLegend = "canio triboulet yorick chicot perkeo".replaceAll(/\w+/g, "$&:negative");
      const getCreatedRarity = (jokers) =>
        getRarities(setUp({ jokers, consumables: "the-soul" }).use("the-soul")).at(-1);
      expect([getCreatedRarity(`showman ${everyLegend}`), getCreatedRarity(everyLegend)]).toEqual([
        "legendary",
        "common",
      ]);
    },
  },
  "oops-all-6s": {
    "doubles a chance": (setUp) =>
      expect(
        runAroundChance(2 / 4, () => getLevel(setUp({ jokers: "oops-all-6s space-joker" }).play(PAIR), "pair")),
      ).toEqual([2, 1]),
    "doubles it again with a second, for bad luck too": (setUp) =>
      expect(
        runAroundChance(4 / 6, () => setUp({ jokers: "oops-all-6s oops-all-6s gros-michel" }).win().jokers.length),
      ).toEqual([2, 3]),
  },
};
