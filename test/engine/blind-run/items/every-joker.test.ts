import { describe, expect, it } from "vitest";
import { createRandomJoker } from "../../../../src/engine/blind-run/rules/effects/pools.ts";
import { getCopiedJoker, JOKER_IDS, JOKERS, RARITIES } from "../../../../src/engine/blind-run/rules/index.ts";
import { splitTokens } from "../helpers.ts";
import { createPackOpener, sampleRepeatedly } from "../sampling.ts";
import {
  createRun,
  DEALT,
  getChipsAndMult,
  getConsumableKinds,
  getHandLimits,
  getLevel,
  getMoney,
  getPayouts,
  getPrices,
  getStoredValue,
  getTags,
  PAIR,
  SHOPPING,
  STRAIGHT,
  withRoll,
} from "./helpers.ts";

const PRICE_LIST = [
  ["common", 1, `credit-card`],
  ["common", 2, `joker`],
  ["common", 3, `jolly-joker sly-joker splash`],
  [
    "common",
    4,
    `abstract-joker business-card cavendish chaos-the-clown clever-joker crafty-joker crazy-joker
    delayed-gratification devious-joker droll-joker drunkard egg even-steven faceless-joker
    green-joker hallucination hanging-chad juggler mad-joker mail-in-rebate misprint odd-todd
    scary-face scholar smiley-face square-joker superposition swashbuckler to-do-list
    walkie-talkie wily-joker zany-joker`,
  ],
  [
    "common",
    5,
    `8-ball banner blue-joker gluttonous-joker golden-ticket greedy-joker gros-michel half-joker
    ice-cream lusty-joker mystic-summit photograph popcorn raised-fist red-card runner
    shoot-the-moon supernova wrathful-joker`,
  ],
  ["common", 6, `fortune-teller golden-joker reserved-parking ride-the-bus riff-raff`],
  ["uncommon", 4, `oops-all-6s`],
  [
    "uncommon",
    5,
    `dusk flash-card hiker loyalty-card luchador mime mr-bones pareidolia showman space-joker
    to-the-moon`,
  ],
  [
    "uncommon",
    6,
    `acrobat blackboard bull burglar card-sharp cartomancer castle ceremonial-dagger certificate
    constellation diet-cola erosion flower-pot gift-card glass-joker hack lucky-cat marble-joker
    ramen rocket satellite seance seeing-double seltzer sixth-sense sock-and-buskin
    spare-trousers stone-joker the-idol throwback trading-card troubadour turtle-bean`,
  ],
  [
    "uncommon",
    7,
    `arrowhead bloodstone bootstraps cloud-9 four-fingers hologram madness matador merry-andy
    midas-mask onyx-agate rough-gem shortcut smeared-joker steel-joker vampire`,
  ],
  ["uncommon", 8, `astronomer fibonacci joker-stencil`],
  ["rare", 7, `drivers-license stuntman`],
  [
    "rare",
    8,
    `ancient-joker baron baseball-card burnt-joker dna hit-the-road invisible-joker obelisk
    the-duo the-family the-order the-tribe the-trio vagabond wee-joker`,
  ],
  ["rare", 9, `campfire`],
  ["rare", 10, `blueprint brainstorm`],
  ["legendary", 20, `canio chicot perkeo triboulet yorick`],
];
const UNCOPYABLE = splitTokens(`astronomer chaos-the-clown chicot cloud-9 credit-card delayed-gratification drunkard egg
  four-fingers gift-card golden-joker invisible-joker juggler merry-andy midas-mask mr-bones
  oops-all-6s pareidolia rocket satellite shortcut showman sixth-sense smeared-joker splash
  to-the-moon trading-card troubadour turtle-bean`);
const NEVER_ETERNAL =
  splitTokens(`cavendish diet-cola gros-michel ice-cream invisible-joker luchador mr-bones popcorn ramen
  seltzer turtle-bean`);
const NEVER_PERISHABLE =
  splitTokens(`castle ceremonial-dagger constellation flash-card glass-joker green-joker hologram lucky-cat
  madness obelisk red-card ride-the-bus rocket runner spare-trousers square-joker vampire
  wee-joker`);

const getJokerIds = (items) => [...new Set(items.map(({ joker }) => joker))].sort();
const sampleOffers = (times, input) => sampleRepeatedly(times, createPackOpener("buffoon"), input).flat();

/** Draws and keeps jokers, so that none repeats, until every rarity's pool is empty. */
function drawWholePool(game) {
  for (const rarity of RARITIES) {
    for (const _ of JOKER_IDS.filter((id) => JOKERS[id].rarity === rarity))
      game.run.jokers.push(createRandomJoker(game, "shop", rarity));
  }
  return game.run.jokers;
}

function drawAfterExtinction(game) {
  game.run.extinct = ["gros-michel"];
  return drawWholePool(game);
}

describe("the jokers on sale", () => {
  it.each(PRICE_LIST)("include the %s ones at $%i", (rarity, price, ids) => {
    const ofRarity = JOKER_IDS.filter((id) => JOKERS[id].rarity === rarity);
    const asked = getPrices(createRun({ ...SHOPPING, wares: ofRarity.join(" ") }));
    expect(ofRarity.filter((_, index) => asked[index] === price).sort()).toEqual(splitTokens(ids));
  });

  it.each([
    ["eternal", "neverEternal", NEVER_ETERNAL],
    ["perishable", "neverPerishable", NEVER_PERISHABLE],
  ])("are never %s if they are flagged against it", (sticker, flag, excluded) => {
    const items = sampleOffers(150, { options: { stake: "orange" } }).filter(({ joker }) => excluded.includes(joker));
    expect(JOKER_IDS.filter((id) => JOKERS[id][flag]).sort()).toEqual(excluded);
    expect(items.length).toBeGreaterThan(30);
    expect(items.filter((item) => item[sticker])).toEqual([]);
  });

  it.each([
    ["", "cavendish glass-joker golden-ticket lucky-cat steel-joker stone-joker"],
    [":steel", "cavendish glass-joker golden-ticket lucky-cat stone-joker"],
    [":stone", "cavendish glass-joker golden-ticket lucky-cat steel-joker"],
    [":glass", "cavendish golden-ticket lucky-cat steel-joker stone-joker"],
    [":lucky", "cavendish glass-joker golden-ticket steel-joker stone-joker"],
    [":gold", "cavendish glass-joker lucky-cat steel-joker stone-joker"],
  ])("for a deck of 2C%s leave out %s", (enhancement, missing) => {
    const seen = getJokerIds(sampleRepeatedly(1, drawWholePool, { deckCards: `2C${enhancement}` }).flat());
    expect(JOKER_IDS.filter((id) => !seen.includes(id)).sort()).toEqual(splitTokens(missing));
  });

  it("have cavendish in place of gros-michel once that is extinct", () => {
    const seen = getJokerIds(sampleRepeatedly(1, drawAfterExtinction).flat());
    expect([seen.includes("cavendish"), seen.includes("gros-michel")]).toEqual([true, false]);
  });
});

describe("a copying joker", () => {
  const createCopierRun = (joker, input) => createRun({ jokers: `blueprint ${joker}`, ...input });

  it("copies every joker but those that only change rules, pay out or use themselves up", () => {
    const isCopied = (joker) => {
      const player = createRun({ ...SHOPPING, wares: "", jokers: `blueprint ${joker}` });
      return getCopiedJoker(player.view, player.getItemId("blueprint")) !== undefined;
    };
    const others = JOKER_IDS.filter((id) => id !== "blueprint" && id !== "brainstorm");
    expect(others.filter((id) => !isCopied(id)).sort()).toEqual(UNCOPYABLE);
  });

  it.each([
    ["runner", (player) => [getChipsAndMult(player.play(STRAIGHT)), getStoredValue(player)], [[80, 4], 15]],
    ["wee-joker", (player) => [getChipsAndMult(player.play("2C")), getStoredValue(player)], [[23, 1], 8]],
    ["ice-cream", (player) => [getChipsAndMult(player.play("2C")), getStoredValue(player)], [[207, 1], 95]],
    ["seltzer", (player) => [getChipsAndMult(player.play("2C")), getStoredValue(player)], [[11, 1], 9]],
    ["madness:eternal", (player) => [player.jokers, getStoredValue(player)], [["madness"], 1.5]],
    ["hit-the-road", (player) => getChipsAndMult(player.discard("JS").play("2C")), [7, 2.25]],
    ["loyalty-card:value=5", (player) => getChipsAndMult(player.play("2C")), [7, 16]],
    ["hiker", (player) => player.play("2C").run.playerState.spent[0].chips, 10],
    ["dna", (player) => player.play("2C").deck.length, 61],
    ["cartomancer", getConsumableKinds, ["tarot", "tarot"]],
    ["burglar", (player) => player.view.playerState.playsLeft, 10],
    ["burnt-joker", (player) => getLevel(player.discard(PAIR), "pair"), 3],
    ["mail-in-rebate:rank=K", (player) => getMoney(player.discard("KH")), 14],
    ["to-do-list:hand=pair", (player) => getMoney(player.play(PAIR)), 12],
    ["space-joker", (player) => withRoll(0, () => getLevel(player.play(PAIR), "pair")), 3],
    ["diet-cola", (player) => [getTags(player.sell("blueprint")), player.jokers], [["double"], ["diet-cola"]]],
    ["golden-joker", (player) => player.win().run.cashOut.total, 10],
    ["trading-card", (player) => getMoney(player.discard("2C")), 7],
    ["joker:polychrome", (player) => getChipsAndMult(player.play("2C")), [7, 13.5]],
    ["joker:perishable=0:debuffed", (player) => getChipsAndMult(player.play("2C")), [7, 1]],
    ["brainstorm", (player) => getChipsAndMult(player.play("2C")), [7, 1]],
  ])("beside %s repeats its effect, and never its growth or edition", (joker, probe, expected) => {
    expect(probe(createCopierRun(joker))).toEqual(expected);
  });

  it("takes the chips of a joker that also changes a rule, but not the rule", () => {
    const player = createCopierRun("stuntman", { ...DEALT, deckCards: "2C ".repeat(9) });
    expect([getHandLimits(player), getChipsAndMult(player.play("2C"))]).toEqual([
      [6, 4, 4],
      [507, 1],
    ]);
  });

  it("clones a second consumable on leaving the shop", () => {
    expect(createCopierRun("perkeo", { ...SHOPPING, consumables: "mars" }).act("leaveShop").consumables).toEqual([
      "mars",
      "mars",
      "mars",
    ]);
  });

  it("repeats held cards at the end of the round", () => {
    const player = createCopierRun("mime", { hand: "2C KH:gold", money: 0 }).win("2C");
    expect([getMoney(player), getPayouts(player).interest]).toEqual([9, 1]);
  });
});
