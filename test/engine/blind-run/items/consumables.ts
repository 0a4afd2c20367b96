import { expect } from "vitest";
import { range } from "../../../../src/engine/lists.ts";
import { parseCards, splitTokens } from "../helpers.ts";
import {
  advanceToRound,
  formatHand,
  getChipsAndMult,
  getConsumableKinds,
  getMoney,
  getRarities,
  runAroundChance,
  SHOPPING,
  withRoll,
} from "./helpers.ts";

/**
 * `setUp(input)` builds a position with the consumable, in which `spend(targets)` uses it and `getUseRefusal(targets)`
 * returns the refusal code for doing so.
 */

const FOUR = { hand: "2S 3H 4D 5C" };
const FULL = { jokers: "joker ".repeat(5) };
const getEditions = ({ run }) => run.jokers.map(({ edition }) => edition);
const joinSorted = (values) => [...new Set(values)].sort().join("");
const probeEditionOdds = (probe) => [0.5, 0.85].flatMap((edge) => runAroundChance(edge, probe));
const BY_ODDS = ["foil", "holographic", "holographic", "polychrome"];

const definePlanetTests = (played, chips, mult) => ({
  [`raises ${played} to ${chips} × ${mult}`]: (setUp) =>
    expect(getChipsAndMult(setUp({ hand: played }).spend().playAny())).toEqual([chips, mult]),
});

/** Defines tests that using it on the first `maxCount` cards of `FOUR` results in `hand`. */
const defineChangeTests = (maxCount, hand) => {
  const getFirstCards = (count) => splitTokens(FOUR.hand).slice(0, count).join(" ");
  return {
    [`turns ${FOUR.hand} into ${hand}`]: (setUp) =>
      expect(formatHand(setUp(FOUR).spend(getFirstCards(maxCount)))).toBe(hand),
    [`takes 1 to ${maxCount} cards`]: (setUp) =>
      expect([0, maxCount + 1].map((count) => setUp(FOUR).getUseRefusal(getFirstCards(count)))).toEqual([
        "wrong-target-count",
        "wrong-target-count",
      ]),
  };
};

const defineCreatorTests = (kind) => ({
  [`makes two different ${kind}s, using its own slot`]: (setUp) => {
    const player = setUp().spend();
    expect([getConsumableKinds(player), new Set(player.consumables).size]).toEqual([[kind, kind], 2]);
  },
  "makes one when one slot is free": (setUp) =>
    expect(getConsumableKinds(setUp({ consumables: "hex" }).spend())).toEqual(["spectral", kind]),
  "is kept when none is": (setUp) =>
    expect(setUp({ consumables: "hex hex" }).getUseRefusal()).toBe("consumable-slots-full"),
});

const defineCardCreatorTests = (count, ranks) => ({
  [`trades a card for ${count} enhanced ones among ${ranks}`]: (setUp) => {
    const hands = range(15).map((seed) => setUp({ hand: "2S 3H", draw: "", seed }).spend().deck);
    const made = hands.flatMap((hand) => hand.slice(1));
    expect(hands.map(({ length }) => length)).toEqual(Array(15).fill(count + 1));
    expect(joinSorted(hands.map(([kept]) => kept.card))).toBe("2S3H");
    expect(joinSorted(made.map(({ card }) => card[0]))).toBe(ranks);
    expect(made.filter(({ enhancement = "stone" }) => enhancement === "stone")).toEqual([]);
  },
  "needs a hand": (setUp) => expect(setUp(SHOPPING).getUseRefusal()).toBe("needs-hand"),
});

const needsSlot = { "needs a joker slot": (setUp) => expect(setUp(FULL).getUseRefusal()).toBe("joker-slots-full") };
const needsPlainJoker = {
  "needs a joker without an edition": (setUp) =>
    expect(setUp({ jokers: "joker:foil" }).getUseRefusal()).toBe("no-eligible-joker"),
};

export const CONSUMABLE_TESTS = {
  pluto: definePlanetTests("2C", 17, 2),
  mercury: definePlanetTests("2C 2D", 29, 3),
  uranus: definePlanetTests("2C 2D 3C 3D", 50, 3),
  venus: definePlanetTests("2C 2D 2H", 56, 5),
  saturn: definePlanetTests("2C 3D 4H 5S 6C", 80, 7),
  jupiter: definePlanetTests("2C 3C 4C 5C 7C", 71, 6),
  earth: definePlanetTests("2C 2D 2H 3C 3D", 77, 6),
  mars: definePlanetTests("2C 2D 2H 2S", 98, 10),
  neptune: definePlanetTests("2C 3C 4C 5C 6C", 160, 12),
  "planet-x": definePlanetTests("2C 2D 2H 2S 2C", 165, 15),
  ceres: definePlanetTests("2C 2C 2C 3C 3C", 192, 18),
  eris: definePlanetTests("2C 2C 2C 2C 2C", 220, 19),

  "the-magician": defineChangeTests(2, "2S:lucky 3H:lucky 4D 5C"),
  "the-empress": defineChangeTests(2, "2S:mult 3H:mult 4D 5C"),
  "the-hierophant": defineChangeTests(2, "2S:bonus 3H:bonus 4D 5C"),
  "the-lovers": defineChangeTests(1, "2S:wild 3H 4D 5C"),
  "the-chariot": {
    ...defineChangeTests(1, "2S:steel 3H 4D 5C"),
    "replaces an enhancement, and nothing else": (setUp) =>
      expect(formatHand(setUp({ hand: "2S:gold:foil:red-seal" }).spend("2S"))).toBe("2S:steel:foil:red-seal"),
    "is kept when the card is steel already": (setUp) =>
      expect(setUp({ hand: "2S:steel" }).getUseRefusal("2S")).toBe("no-effect"),
  },
  justice: defineChangeTests(1, "2S:glass 3H 4D 5C"),
  "the-devil": defineChangeTests(1, "2S:gold 3H 4D 5C"),
  "the-tower": defineChangeTests(1, "2S:stone 3H 4D 5C"),
  "the-star": defineChangeTests(3, "2D 3D 4D 5C"),
  "the-moon": defineChangeTests(3, "2C 3C 4C 5C"),
  "the-sun": {
    ...defineChangeTests(3, "2H 3H 4H 5C"),
    "takes a card out of a boss's reach": (setUp) =>
      expect(
        getChipsAndMult(
          setUp({ ...FOUR, boss: "the-goad" })
            .spend("2S")
            .play("2H"),
        ),
      ).toEqual([7, 1]),
  },
  "the-world": defineChangeTests(3, "2S 3S 4S 5C"),
  strength: {
    ...defineChangeTests(2, "3S 4H 4D 5C"),
    "goes from king to ace to 2": (setUp) => expect(formatHand(setUp({ hand: "KS AH" }).spend("KS AH"))).toBe("AS 2H"),
  },
  "the-hanged-man": {
    ...defineChangeTests(2, "4D 5C"),
    "takes them out of the deck": (setUp) =>
      expect(
        setUp({ ...FOUR, draw: "" })
          .spend("2S 3H")
          .win().deck,
      ).toHaveLength(2),
  },
  death: {
    "makes the left card a full copy of the right one, in whichever order they are named": (setUp) =>
      expect(formatHand(setUp({ hand: "2S:gold:blue-seal KH:foil:chips=5" }).spend("KH 2S"))).toBe(
        "KH:foil:chips=5 KH:foil:chips=5",
      ),
    "takes exactly two": (setUp) => expect(setUp(FOUR).getUseRefusal("2S")).toBe("wrong-target-count"),
    "is kept when they are alike already, unless one is face down": (setUp) =>
      expect(
        ["KH:foil KH:foil", "KH:foil KH", "KH:faceDown KH", "KH:faceDown KH:faceDown"].map((hand) =>
          setUp({ hand }).getUseRefusal("KH KH"),
        ),
      ).toEqual(["no-effect", undefined, undefined, undefined]),
  },
  "the-fool": {
    "makes the last tarot or planet used, passing over spectrals and its own kind": (setUp) => {
      const player = setUp({ consumables: "mars black-hole the-fool" }).use("mars").use("black-hole");
      expect(player.spend().spend().consumables).toEqual(["mars", "mars"]);
    },
    "repeats a tarot": (setUp) =>
      expect(setUp({ consumables: "the-hermit" }).use("the-hermit").spend().consumables).toEqual(["the-hermit"]),
    "is kept until one has been used": (setUp) => expect(setUp().getUseRefusal()).toBe("no-effect"),
  },
  "the-high-priestess": defineCreatorTests("planet"),
  "the-emperor": defineCreatorTests("tarot"),
  "the-hermit": {
    "doubles the money, by at most $20": (setUp) =>
      expect([7, 35].map((held) => getMoney(setUp({ money: held }).spend()))).toEqual([14, 55]),
    "is kept with none, or in debt": (setUp) =>
      expect([0, -3].map((money) => setUp({ money }).getUseRefusal())).toEqual(["no-effect", "no-effect"]),
  },
  temperance: {
    "pays the jokers' sell prices, up to $50": (setUp) =>
      expect(
        ["baron joker:foil", "baron egg:extraSell=60"].map((jokers) => getMoney(setUp({ jokers }).spend())),
      ).toEqual([10, 54]),
    "is kept with no joker": (setUp) => expect(setUp().getUseRefusal()).toBe("no-effect"),
  },
  "the-wheel-of-fortune": {
    ...needsPlainJoker,
    "gives a plain joker an edition one time in 4": (setUp) =>
      expect(runAroundChance(1 / 4, () => getEditions(setUp({ jokers: "egg:negative baron" }).spend()))).toEqual([
        ["negative", "foil"],
        ["negative", undefined],
      ]),
    "picks the edition by 50, 35 and 15": (setUp) =>
      expect(
        probeEditionOdds(() => getEditions(setUp({ jokers: "oops-all-6s:foil oops-all-6s:foil baron" }).spend())[2]),
      ).toEqual(BY_ODDS),
  },
  judgement: {
    ...needsSlot,
    "makes a joker by the shop's odds, without a sticker": (setUp) => {
      expect([0.7, 0.95].flatMap((edge) => runAroundChance(edge, () => getRarities(setUp().spend())[0]))).toEqual([
        "common",
        "uncommon",
        "uncommon",
        "rare",
      ]);
      expect(withRoll(0.1, () => setUp({ options: { stake: "gold" } }).spend().run.jokers[0].rental)).toBeUndefined();
    },
  },

  familiar: defineCardCreatorTests(3, "JKQ"),
  grim: defineCardCreatorTests(2, "A"),
  incantation: defineCardCreatorTests(4, "23456789T"),
  talisman: defineChangeTests(1, "2S:gold-seal 3H 4D 5C"),
  "deja-vu": defineChangeTests(1, "2S:red-seal 3H 4D 5C"),
  trance: defineChangeTests(1, "2S:blue-seal 3H 4D 5C"),
  medium: defineChangeTests(1, "2S:purple-seal 3H 4D 5C"),
  aura: {
    "gives a card an edition by 50, 35 and 15": (setUp) =>
      expect(probeEditionOdds(() => parseCards(formatHand(setUp(FOUR).spend("2S")))[0].edition)).toEqual(BY_ODDS),
  },
  cryptid: {
    ...defineChangeTests(1, "2S 3H 4D 5C 2S 2S"),
    "copies every modifier, for good": (setUp) =>
      expect(formatHand(advanceToRound(setUp({ hand: "2S:mult:foil:red-seal", draw: "" }).spend("2S")))).toBe(
        "2S:mult:foil:red-seal ".repeat(3).trim(),
      ),
  },
  sigil: {
    "gives the whole hand one suit, which may be any": (setUp) =>
      expect([...new Set(range(20).map((seed) => formatHand(setUp({ hand: "2S 3H", seed }).spend())))].sort()).toEqual([
        "2C 3C",
        "2D 3D",
        "2H 3H",
        "2S 3S",
      ]),
  },
  ouija: {
    "gives the whole hand one rank, and costs a card of hand size for good": (setUp) => {
      const player = setUp(FOUR).spend();
      expect(formatHand(player)).toMatch(/^(.)S \1H \1D \1C$/);
      expect(advanceToRound(player).hand).toHaveLength(7);
    },
  },
  immolate: {
    "destroys five cards of the hand for $20": (setUp) => {
      const player = setUp().spend();
      expect([player.hand.length, player.deck.length, getMoney(player)]).toEqual([10, 54, 24]);
    },
  },
  wraith: {
    ...needsSlot,
    "makes a rare joker for all the money": (setUp) => {
      const player = setUp({ money: 30 }).spend();
      expect([getRarities(player), getMoney(player)]).toEqual([["rare"], 0]);
    },
  },
  ectoplasm: {
    ...needsPlainJoker,
    "makes a joker negative for 1 card of hand size, then for 2": (setUp) => {
      const player = setUp({ jokers: "egg baron", consumables: "ectoplasm" });
      expect([player.spend().view.playerState.handSize, player.spend().view.playerState.handSize]).toEqual([7, 5]);
      expect([getEditions(player), player.view.run.jokerSlots]).toEqual([["negative", "negative"], 7]);
    },
  },
  ankh: {
    "clones any one joker, and destroys the others that aren't eternal": (setUp) => {
      const outcomes = range(15).map((seed) =>
        setUp({ jokers: "egg:eternal baron dna", seed }).spend().jokers.join(" "),
      );
      expect([...new Set(outcomes)].sort()).toEqual(["egg baron baron", "egg dna dna", "egg egg"]);
    },
    "makes no negative clone": (setUp) =>
      expect(getEditions(setUp({ jokers: "baron:negative" }).spend())).toEqual(["negative", undefined]),
    "needs a joker, and a slot for the clone": (setUp) =>
      expect(["", "egg:eternal ".repeat(5)].map((jokers) => setUp({ jokers }).getUseRefusal())).toEqual([
        "no-eligible-joker",
        "joker-slots-full",
      ]),
  },
  hex: {
    ...needsPlainJoker,
    "makes a plain joker polychrome, and destroys the others that aren't eternal": (setUp) =>
      expect(setUp({ jokers: "egg:foil:eternal dna:foil baron" }).spend().run.jokers).toMatchObject([
        { joker: "egg" },
        { joker: "baron", edition: "polychrome" },
      ]),
  },
  "the-soul": {
    ...needsSlot,
    "makes a legendary joker": (setUp) => expect(getRarities(setUp().spend())).toEqual(["legendary"]),
  },
  "black-hole": {
    "raises all 12 hands": (setUp) =>
      expect(Object.values(setUp().spend().run.hands).map(({ level }) => level)).toEqual(Array(12).fill(2)),
  },
};
