import { expect } from "vitest";
import { JOKERS } from "../../../../src/engine/blind-run/rules/index.ts";
import {
  advanceToRound,
  advanceToShop,
  createRun,
  getLevel,
  getMoney,
  getPayouts,
  getPrices,
  getRarities,
  getRerollPrice,
  getTags,
  PAIR,
  withRoll,
} from "./helpers.ts";

/** Skips the blind on offer, with `tag` as its reward. */
export function skipFor(player, tag, hand) {
  player.run.anteState.tags[player.run.blindState.blindType] = { tag, hand };
  return player.act("skipBlind");
}

const toShop = (player) => advanceToShop(player.act("selectBlind"));
/** With a roll of 0.5, the shop stocks common jokers without an edition. */
const toPlainShop = (player) => withRoll(0.5, () => toShop(player));
const finishRound = (player) => advanceToShop(player).act("leaveShop");

const defineRarityTagTests = (rarity) => ({
  [`puts a free ${rarity} joker in the next shop`]: (skip) => {
    const player = toPlainShop(skip());
    expect(player.offers.slice(0, 2).map(({ joker }) => JOKERS[joker].rarity)).toEqual([rarity, "common"]);
    expect([getPrices(player)[0], getTags(player)]).toEqual([0, []]);
  },
});

const defineEditionTagTests = (edition) => ({
  [`makes the next plain joker in a shop ${edition}, and free`]: (skip) => {
    const player = toPlainShop(skip());
    expect([player.offers[0].edition, getPrices(player)[0], player.offers[1].edition]).toEqual([edition, 0, undefined]);
  },
  "waits while the shop has no joker, or only ones with an edition": (skip) =>
    expect([0.9, 0].map((roll) => withRoll(roll, () => getTags(toShop(skip()))))).toEqual([[edition], [edition]]),
});

const definePackTagTests = (pack, size, shown, picksLeft) => ({
  [`opens a ${size} ${pack} pack at once, for nothing`]: (skip) => {
    const player = skip();
    expect(player.view.run).toMatchObject({ money: 4, pack: { pack, size, picksLeft, items: { length: shown } } });
    expect(player.act("skipPack").view).toMatchObject({ phase: "choose-blind", blindState: { blindType: "big" } });
  },
});

export const TAG_TESTS = {
  uncommon: defineRarityTagTests("uncommon"),
  rare: defineRarityTagTests("rare"),
  foil: defineEditionTagTests("foil"),
  holographic: defineEditionTagTests("holographic"),
  polychrome: defineEditionTagTests("polychrome"),
  negative: defineEditionTagTests("negative"),
  standard: definePackTagTests("standard", "mega", 5, 2),
  charm: definePackTagTests("arcana", "mega", 5, 2),
  meteor: definePackTagTests("celestial", "mega", 5, 2),
  buffoon: definePackTagTests("buffoon", "mega", 4, 2),
  ethereal: definePackTagTests("spectral", "normal", 2, 1),
  voucher: {
    "puts a second, different voucher in the next shop": (skip) =>
      expect(new Set(toShop(skip()).offers.flatMap(({ voucher }) => voucher ?? [])).size).toBe(2),
  },
  coupon: {
    "makes the next shop's cards and packs free, but not its voucher or new stock": (skip) => {
      const player = toShop(skip({ money: 20 }));
      expect(getPrices(player)).toEqual([0, 0, 0, 0, 10]);
      expect(getPrices(player.act("reroll")).map((price) => price === 0)).toEqual([false, false, true, true, false]);
    },
  },
  d6: {
    "starts the next shop's rerolls at $0, and that shop's alone": (skip) => {
      const player = toShop(skip());
      expect([getRerollPrice(player), getRerollPrice(player.act("reroll"))]).toEqual([0, 1]);
      expect(getRerollPrice(toShop(player.act("leaveShop")))).toBe(5);
    },
  },
  investment: {
    "pays $25 at the next boss, and not before": (skip) => {
      const player = skip().act("selectBlind").win();
      expect(getPayouts(player).tag).toBeUndefined();
      expect([
        getPayouts(player.act("cashOut").act("leaveShop").act("selectBlind").win()).tag,
        getTags(player),
      ]).toEqual([25, []]);
    },
  },
  juggle: {
    "adds 3 cards to the hand for one round": (skip) => {
      const player = skip({ blind: "big" });
      player.run.anteState.boss = "the-club";
      expect([player.act("selectBlind").hand.length, advanceToRound(player).hand.length]).toEqual([11, 8]);
    },
  },
  double: {
    "repeats the next tag": (skip) => expect(getTags(skipFor(skip(), "d6"))).toEqual(["d6", "d6"]),
    "doesn't repeat its own kind, but adds up with it": (skip) =>
      expect(getTags(skipFor(skip({ tags: "double" }), "d6"))).toEqual(["d6", "d6", "d6"]),
  },
  boss: {
    "draws another boss": (skip) => expect(skip().run.anteState.boss).not.toBe(createRun().run.anteState.boss),
  },
  handy: {
    "pays $1 per hand played in the run": () => {
      const player = finishRound(createRun().play(PAIR).play("2C").discard("AS"));
      expect(-getMoney(player) + getMoney(skipFor(player, "handy"))).toBe(3);
    },
  },
  garbage: {
    "pays $1 per discard left unused in the run": () => {
      const player = finishRound(advanceToRound(createRun({ blind: "boss" }).discard("AS")));
      expect(-getMoney(player) + getMoney(skipFor(player, "garbage"))).toBe(7);
    },
  },
  speed: {
    "pays $5 per skip, this one included": (skip) =>
      expect([getMoney(skip()), getMoney(skipFor(skip(), "speed"))]).toEqual([9, 19]),
  },
  economy: {
    "doubles the money, by at most $40, and never a debt": (skip) =>
      expect([-5, 13, 70].map((held) => getMoney(skip({ money: held })))).toEqual([-5, 26, 110]),
  },
  "top-up": {
    "makes two common jokers, while there are slots": (skip) => {
      expect(getRarities(skip())).toEqual(["common", "common"]);
      expect(skip({ jokers: "baron ".repeat(4) }).jokers).toHaveLength(5);
    },
  },
  orbital: {
    "raises the hand that it shows by 3 levels": (skip) => expect(getLevel(skip({}, "flush"), "flush")).toBe(4),
  },
};
