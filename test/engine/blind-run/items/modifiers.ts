import { expect } from "vitest";
import {
  buyInShop,
  createRun,
  getChipsAndMult,
  getConsumableKinds,
  getKind,
  getMoney,
  PAIR,
  runAroundChance,
  withRoll,
} from "./helpers.ts";

/** `setUp(input)` builds a hand of a 2C with the modifier, and KH KD. */

const defineScoreTests = (chips, mult) => ({
  [`scores a lone 2 as ${chips} × ${mult}`]: (setUp) =>
    expect(getChipsAndMult(setUp().play("2C"))).toEqual([chips, mult]),
  "does nothing when held": (setUp) => expect(getChipsAndMult(setUp().play(PAIR))).toEqual([30, 2]),
});
const DEBUFFED = { boss: "the-club" };

export const ENHANCEMENT_TESTS = {
  bonus: defineScoreTests(37, 1),
  mult: defineScoreTests(7, 5),
  stone: defineScoreTests(55, 1),
  wild: {
    "is of every suit": (setUp) =>
      expect(getChipsAndMult(setUp({ jokers: "lusty-joker arrowhead" }).play("2C"))).toEqual([57, 4]),
  },
  steel: { "gives ×1.5 when held": (setUp) => expect(getChipsAndMult(setUp().play(PAIR))).toEqual([30, 3]) },
  glass: {
    ...defineScoreTests(7, 2),
    "breaks one time in 4": (setUp) =>
      expect(runAroundChance(1 / 4, () => setUp({ draw: "" }).play("2C").deck.length)).toEqual([2, 3]),
    "can't break as a kicker, when debuffed or when vetoed": (setUp) =>
      expect(
        withRoll(0, () =>
          [setUp().play("2C KH"), setUp(DEBUFFED).play("2C"), setUp({ boss: "the-psychic" }).play("2C")].map(
            ({ deck }) => deck.length,
          ),
        ),
      ).toEqual([47, 47, 47]),
  },
  gold: {
    "pays $3 if held when the round ends": (setUp) =>
      expect(
        [setUp().win(PAIR), setUp().play(PAIR), setUp().win("2C"), setUp(DEBUFFED).win(PAIR)].map(getMoney),
      ).toEqual([7, 4, 4, 4]),
  },
  lucky: {
    "adds 20 mult one time in 5": (setUp) =>
      expect(runAroundChance(1 / 5, () => setUp().play("2C").scored.mult)).toEqual([21, 1]),
    "pays $20 one time in 15": (setUp) =>
      expect(runAroundChance(1 / 15, () => getMoney(setUp().play("2C")))).toEqual([24, 4]),
  },
};

export const EDITION_TESTS = {
  foil: defineScoreTests(57, 1),
  holographic: defineScoreTests(7, 11),
  polychrome: defineScoreTests(7, 1.5),
  negative: {
    "brings a slot, which leaves with it": () => {
      const player = createRun({ jokers: "egg:negative", consumables: "mars:negative" });
      expect(player.view.run).toMatchObject({ jokerSlots: 6, consumableSlots: 3 });
      expect(player.sell("egg").use("mars").view.run).toMatchObject({ jokerSlots: 5, consumableSlots: 2 });
    },
  },
};

export const SEAL_TESTS = {
  red: defineScoreTests(9, 1),
  gold: {
    "pays $3 for each trigger when it scores": (setUp) =>
      expect(
        [
          setUp().play("2C"),
          setUp({ jokers: "hack" }).play("2C"),
          setUp().play("2C KH"),
          setUp(DEBUFFED).play("2C"),
        ].map(getMoney),
      ).toEqual([7, 10, 4, 4]),
  },
  blue: {
    "makes the last hand's planet if held when the round ends": (setUp) =>
      expect(
        [setUp().play("KH").win("KD"), setUp().win(PAIR), setUp().win("2C"), setUp(DEBUFFED).win(PAIR)].map(
          ({ consumables }) => consumables,
        ),
      ).toEqual([["pluto"], ["mercury"], [], []]),
    "is retriggered, while there are slots": (setUp) =>
      expect(setUp({ jokers: "mime mime" }).win(PAIR).consumables).toEqual(["mercury", "mercury"]),
  },
  purple: {
    "makes a tarot when discarded": (setUp) =>
      expect(
        [setUp().discard("2C"), setUp().play("2C"), setUp(DEBUFFED).discard("2C")].map(getConsumableKinds),
      ).toEqual([["tarot"], [], []]),
  },
};

const definePackTests = (name, holds, shown, dealt) => ({
  [`shows ${shown.join(", ")} of its ${holds}s for $4, $6 and $8, with 1, 1 and 2 to take`]: () => {
    const opened = ["normal", "jumbo", "mega"].map((size) => buyInShop(`${name}/${size}`));
    expect(opened.map(({ offers }) => offers.map(getKind))).toEqual(shown.map((count) => Array(count).fill(holds)));
    expect(opened.map((player) => [getMoney(player), player.run.pack.picksLeft])).toEqual([
      [46, 1],
      [44, 1],
      [42, 2],
    ]);
  },
  [`deals ${dealt} cards as targets`]: () => expect(buyInShop(`${name}/normal`).hand).toHaveLength(dealt),
});
const probeHiddenItems = (name) =>
  runAroundChance(0.003, () =>
    buyInShop(`${name}/normal`)
      .offers.map(({ consumable }) => consumable)
      .filter((id) => id === "the-soul" || id === "black-hole"),
  );

export const PACK_TESTS = {
  arcana: {
    ...definePackTests("arcana", "tarot", [3, 5, 5], 8),
    "hides the soul in 0.3% of its slots": () => expect(probeHiddenItems("arcana")).toEqual([["the-soul"], []]),
  },
  celestial: {
    ...definePackTests("celestial", "planet", [3, 5, 5], 0),
    "hides the black hole in 0.3% of its slots": () =>
      expect(probeHiddenItems("celestial")).toEqual([["black-hole"], []]),
  },
  spectral: {
    ...definePackTests("spectral", "spectral", [2, 4, 4], 8),
    "hides both in 0.3% of its slots": () =>
      expect(probeHiddenItems("spectral")).toEqual([["the-soul", "black-hole"], []]),
  },
  standard: {
    ...definePackTests("standard", "card", [3, 5, 5], 0),
    "enhances 40% of its cards, seals 20%, and gives 4%, 2.8% and 1.2% an edition": () => {
      const probeFirstCard = (edge, field) =>
        runAroundChance(edge, () => buyInShop("standard/normal").offers[0][field]);
      expect([...probeFirstCard(0.4, "enhancement"), ...probeFirstCard(0.2, "seal")].map(Boolean)).toEqual([
        true,
        false,
        true,
        false,
      ]);
      expect([0.04, 0.068, 0.08].flatMap((edge) => probeFirstCard(edge, "edition"))).toEqual([
        "foil",
        "holographic",
        "holographic",
        "polychrome",
        "polychrome",
        undefined,
      ]);
    },
  },
  buffoon: {
    ...definePackTests("buffoon", "joker", [2, 4, 4], 0),
    "needs a slot, which a sale can free": () => {
      const player = buyInShop("buffoon/normal", { jokers: "canio ".repeat(5) });
      const pick = { type: "pick", item: player.offers[0].id };
      expect([player.getRefusalCode(pick), player.sell("canio").act(pick).jokers.length]).toEqual([
        "joker-slots-full",
        5,
      ]);
    },
  },
};
