import { describe, expect, it } from "vitest";
import { beginAnte } from "../../../../src/engine/blind-run/rules/flow/antes.ts";
import {
  JOKERS,
  PLANET_IDS,
  SPECTRAL_IDS,
  TAG_IDS,
  TAROT_IDS,
  VOUCHER_IDS,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { splitTokens } from "../helpers.ts";
import { createPackOpener, expectShare, filterCardSlots, openShopItems, sampleRepeatedly } from "../sampling.ts";
import { buyInShop, createRun, getKind, getPrices, runAroundChance, SHOPPING } from "./helpers.ts";

const getDistinct = (values) => [...new Set(values)].sort();
const findMissing = (all, seen) => all.filter((id) => !seen.includes(id)).sort();
const sampleAntes = (times, input) =>
  sampleRepeatedly(
    times,
    (game) => {
      beginAnte(game);
      return game.run.anteState;
    },
    { phase: "playing", ...input },
  );

describe("the shop", () => {
  // The first shop has a guaranteed pack, so it is excluded.
  const stock = sampleRepeatedly(4001, openShopItems).slice(1).flat();

  it.each([
    ["joker", 71.4],
    ["tarot", 14.3],
    ["planet", 14.3],
    ["spectral", 0],
    ["card", 0],
  ])("has a %s in %d percent of its card slots", (kind, percent) => {
    expectShare(filterCardSlots(stock), (ware) => getKind(ware) === kind, percent);
  });

  it.each([
    ["common", 70],
    ["uncommon", 25],
    ["rare", 5],
    ["legendary", 0],
  ])("has %s jokers in %d percent", (rarity, percent) => {
    expectShare(
      stock.filter(({ joker }) => joker),
      ({ joker }) => JOKERS[joker].rarity === rarity,
      percent,
    );
  });

  it.each([
    ["arcana", [4, 2, 0.5]],
    ["celestial", [4, 2, 0.5]],
    ["standard", [4, 2, 0.5]],
    ["buffoon", [1.2, 0.6, 0.15]],
    ["spectral", [0.6, 0.3, 0.07]],
  ])("has %s packs by the weights %j out of 22.42", (kind, weights) => {
    const packs = stock.filter(({ pack }) => pack);
    for (const [index, expected] of ["normal", "jumbo", "mega"].entries()) {
      expectShare(packs, ({ pack, size }) => pack === kind && size === expected, (100 * weights[index]) / 22.42);
    }
  });

  it("gives 2%, 1.4%, 0.3% and 0.3% of its jokers an edition", () => {
    const editions = [0.02, 0.034, 0.037, 0.04].map((edge) =>
      runAroundChance(edge, () => createRun(SHOPPING).offers[0].edition),
    );
    expect(editions).toEqual([
      ["foil", "holographic"],
      ["holographic", "polychrome"],
      ["polychrome", "negative"],
      ["negative", undefined],
    ]);
  });

  it("adds $2, $3, $5 and $5 for them", () => {
    expect(
      getPrices(createRun({ ...SHOPPING, wares: "egg:foil egg:holographic egg:polychrome egg:negative" })),
    ).toEqual([6, 7, 9, 9]);
  });
});

describe("the pools", () => {
  it.each([
    [{}, "ceres eris planet-x"],
    [{ played: { "flush-house": 1 } }, "eris planet-x"],
    [{ consumables: "mars" }, "ceres eris mars planet-x"],
    [{ consumables: "mars", jokers: "showman" }, "ceres eris planet-x"],
  ])("with %j have every planet but %s", (input, missing) => {
    const seen = sampleRepeatedly(30, createPackOpener("celestial"), input)
      .flat()
      .map(({ consumable }) => consumable);
    expect(findMissing(PLANET_IDS, seen)).toEqual(splitTokens(missing));
  });

  it("keep the two rarest spectrals out of the shop", () => {
    const seen = sampleRepeatedly(1500, openShopItems, { options: { deck: "ghost" } })
      .flat()
      .map(({ consumable }) => consumable);
    expect(findMissing(SPECTRAL_IDS, seen)).toEqual(["black-hole", "hex", "the-soul"]);
  });

  it.each([
    ["arcana", "strength", TAROT_IDS],
    ["celestial", "pluto", PLANET_IDS],
    ["spectral", "incantation", SPECTRAL_IDS],
  ])("fill an %s pack with %s when all else is owned", (pack, filler, all) => {
    const { offers } = buyInShop(`${pack}/mega`, { consumables: all.join(" ") });
    expect(getDistinct(offers.map(({ consumable }) => consumable))).toEqual([filler]);
  });

  it("hold nine tags back until ante 2", () => {
    const findMissingTags = (ante) =>
      findMissing(
        TAG_IDS,
        sampleAntes(150, { ante }).flatMap(({ tags }) => [tags.small.tag, tags.big.tag]),
      );
    expect(findMissingTags(1)).toEqual(
      splitTokens("buffoon ethereal garbage handy meteor negative orbital standard top-up"),
    );
    expect(findMissingTags(2)).toEqual([]);
  });

  it.each([
    [1, "the-club the-goad the-head the-hook the-manacle the-pillar the-psychic the-window"],
    [2, "the-arm the-fish the-flint the-house the-mark the-mouth the-needle the-wall the-water the-wheel"],
    [3, "the-eye the-tooth"],
    [4, "the-plant"],
    [5, "the-serpent"],
    [6, "the-ox"],
    [7, ""],
  ])("gain in ante %i the bosses %s", (ante, gained) => {
    const sampleBosses = (ante) => getDistinct(sampleAntes(50, { ante }).map(({ boss }) => boss));
    expect(findMissing(sampleBosses(ante), ante > 1 ? sampleBosses(ante - 1) : [])).toEqual(splitTokens(gained));
  });

  it.each([8, 16])("have only the five finishers in ante %i, each once before any comes again", (ante) => {
    expect(
      sampleAntes(5, { ante })
        .map(({ boss }) => boss)
        .sort(),
    ).toEqual(splitTokens("amber-acorn cerulean-bell crimson-heart verdant-leaf violet-vessel"));
  });

  const UPGRADES = Object.entries({
    overstock: "overstock-plus",
    "clearance-sale": "liquidation",
    hone: "glow-up",
    "reroll-surplus": "reroll-glut",
    "crystal-ball": "omen-globe",
    telescope: "observatory",
    grabber: "nacho-tong",
    wasteful: "recyclomancy",
    "tarot-merchant": "tarot-tycoon",
    "planet-merchant": "planet-tycoon",
    "seed-money": "money-tree",
    blank: "antimatter",
    "magic-trick": "illusion",
    hieroglyph: "petroglyph",
    "directors-cut": "retcon",
    "paint-brush": "palette",
  });
  const BASES = UPGRADES.map(([base]) => base);

  it.each(UPGRADES)("swap the voucher %s for %s once it is bought", (base, upgrade) => {
    const seen = getDistinct(sampleAntes(150, { vouchers: base }).map(({ voucher }) => voucher));
    expect(seen).toEqual([...findMissing(BASES, [base]), upgrade].sort());
  });

  it("offer the blank voucher when every one is owned", () => {
    expect(sampleAntes(1, { vouchers: VOUCHER_IDS.join(" ") })[0].voucher).toBe("blank");
  });
});
