import { expect } from "vitest";
import {
  advanceToRound,
  DEALT,
  getChipsAndMult,
  getHandLimits,
  getPayouts,
  getStoredValue,
  getTags,
  getTarget,
  PAIR,
  runAroundChance,
  SHOPPING,
  STRAIGHT,
} from "./helpers.ts";

const READY_JOKER = "invisible-joker:value=2";

export const TEMPORARY_JOKERS = {
  "gros-michel": {
    "dies out at the end of one round in 6": (setUp) => {
      const getJokersAndExtinct = ({ jokers, run }) => [jokers, run.extinct];
      expect(runAroundChance(1 / 6, () => getJokersAndExtinct(setUp().win()))).toEqual([
        [[], ["gros-michel"]],
        [["gros-michel"], []],
      ]);
    },
    "isn't extinct for being sold": (setUp) => expect(setUp().sell("gros-michel").run.extinct).toEqual([]),
  },
  cavendish: {
    "is gone at the end of one round in 1000": (setUp) =>
      expect(runAroundChance(1 / 1000, () => setUp().win().jokers)).toEqual([[], ["cavendish"]]),
  },
  "ice-cream": {
    "gives 100 chips, and 5 fewer each hand": (setUp) => {
      const player = setUp();
      expect([getChipsAndMult(player.play("2C")), getChipsAndMult(player.play("2D"))]).toEqual([
        [107, 1],
        [102, 1],
      ]);
    },
    "is gone after its last 5": (setUp) => {
      const player = setUp({ jokers: "ice-cream:value=5" }).play("2C");
      expect([getChipsAndMult(player), player.jokers]).toEqual([[12, 1], []]);
    },
    "melts on a vetoed hand too": (setUp) => expect(getStoredValue(setUp({ boss: "the-psychic" }).play("2C"))).toBe(95),
  },
  popcorn: {
    "gives 20 mult, and 4 less each round": (setUp) => {
      const player = setUp().win("2C");
      expect([getChipsAndMult(player), getStoredValue(player)]).toEqual([[7, 21], 16]);
    },
    "is gone at 0": (setUp) => expect(setUp({ jokers: "popcorn:value=4" }).win().jokers).toEqual([]),
  },
  ramen: {
    "gives ×2, less 0.01 per discarded card": (setUp) =>
      expect(getChipsAndMult(setUp().discard(STRAIGHT).play("2D"))).toEqual([7, 1.95]),
    "is gone at ×1": (setUp) =>
      expect(["KH", PAIR].map((cards) => setUp({ jokers: "ramen:value=1.02" }).discard(cards).jokers)).toEqual([
        ["ramen"],
        [],
      ]),
  },
  seltzer: {
    "lasts 10 hands": (setUp) => expect(getStoredValue(setUp().play("2C"))).toBe(9),
    "still repeats its last hand": (setUp) => {
      const player = setUp({ jokers: "seltzer:value=1" }).play(PAIR);
      expect([getChipsAndMult(player), player.jokers]).toEqual([[50, 2], []]);
    },
  },
  "turtle-bean": {
    "adds 5 cards to the hand, and one fewer each round": (setUp) => {
      const player = setUp(DEALT);
      expect([player.hand.length, advanceToRound(player).hand.length]).toEqual([13, 12]);
    },
    "is gone at 0": (setUp) => expect(setUp({ jokers: "turtle-bean:value=1" }).win().jokers).toEqual([]),
  },
  "mr-bones": {
    "saves a run that scored a quarter of the target, without the reward, and is gone": (setUp) => {
      const player = setUp({ plays: 1, target: 240 }).play(PAIR);
      expect([player.run.cashOut.result, getPayouts(player), player.jokers]).toEqual(["saved", { blind: 0 }, []]);
    },
    "can't save one that scored less": (setUp) =>
      expect(setUp({ plays: 1, target: 241 }).play(PAIR).view.phase).toBe("lost"),
    "is spent one at a time": (setUp) =>
      expect(setUp({ jokers: "mr-bones mr-bones", plays: 1, target: 240 }).play(PAIR).jokers).toEqual(["mr-bones"]),
  },
  luchador: {
    "switches the boss off when sold": (setUp) =>
      expect(getChipsAndMult(setUp({ boss: "the-flint" }).sell("luchador").play(PAIR))).toEqual([30, 2]),
    "does nothing when debuffed": (setUp) =>
      expect(
        getHandLimits(
          setUp({ ...DEALT, boss: "the-water", jokers: "luchador:perishable=0:debuffed" }).sell("luchador"),
        ),
      ).toEqual([8, 4, 0]),
    "does nothing before the boss is met": (setUp) =>
      expect(
        getTarget(
          setUp({ ...SHOPPING, boss: "the-wall", ante: 2 })
            .sell("luchador")
            .act("leaveShop")
            .act("selectBlind"),
        ),
      ).toBe(3200),
  },
  "diet-cola": {
    "leaves a double tag when sold": (setUp) => expect(getTags(setUp().sell("diet-cola"))).toEqual(["double"]),
  },
  "invisible-joker": {
    "clones another joker if sold after two rounds, and not after one": (setUp) => {
      const playOneRound = () => advanceToRound(setUp({ jokers: "invisible-joker baron" }));
      expect(playOneRound().sell("invisible-joker").jokers).toEqual(["baron"]);
      expect(playOneRound().win().sell("invisible-joker").jokers).toEqual(["baron", "baron"]);
    },
    "clones what a joker has stored, but never a negative edition": (setUp) => {
      const cloneWithEdition = (edition) =>
        setUp({ jokers: `${READY_JOKER} runner:value=45:${edition}` }).sell("invisible-joker").run.jokers[1];
      expect(cloneWithEdition("foil")).toMatchObject({ value: 45, edition: "foil" });
      expect(cloneWithEdition("negative").edition).toBeUndefined();
    },
    "has nothing to clone when alone": (setUp) =>
      expect(setUp({ jokers: READY_JOKER }).sell("invisible-joker").jokers).toEqual([]),
    "makes a clone of its own kind wait two rounds, or a pair could be sold for ever": (setUp) =>
      expect(
        setUp({ jokers: `${READY_JOKER} ${READY_JOKER}` })
          .sell("invisible-joker")
          .run.jokers.map(({ value }) => value),
      ).toEqual([2, 0]),
  },
};
