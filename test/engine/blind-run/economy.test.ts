import { describe, expect, it } from "vitest";
import { CONSUMABLE_IDS, JOKER_IDS, JOKERS } from "../../../src/engine/blind-run/rules/index.ts";
import { createPosition } from "./helpers.ts";
import { createPackOpener, expectShare, openShopItems, sampleRepeatedly } from "./sampling.ts";

const createShop = (input) => createPosition({ phase: "shop", money: 50, ...input });
const getCashOutLines = (player) => player.view.run.cashOut.lines.map(({ kind, amount }) => [kind, amount]);
const getPrices = (player) => player.view.run.shop.wares.map(({ price }) => price);

describe("the cash-out", () => {
  it("pays the reward, unused hands, jokers, tags and interest on the money held before it", () => {
    const player = createPosition({ boss: "the-club", money: 14, jokers: "golden-joker", tags: "investment" }).win();
    expect(getCashOutLines(player)).toEqual([
      ["blind", 5],
      ["hands", 3],
      ["joker", 4],
      ["tag", 25],
      ["interest", 2],
    ]);
    expect(player.view.run.money).toBe(14);
    expect(player.act("cashOut").view).toMatchObject({ phase: "shop", run: { money: 53 }, blindState: { ante: 2 } });
  });

  it.each([
    [-7, undefined],
    [4, undefined],
    [5, 1],
    [25, 5],
    [400, 5],
  ])("on $%i pays interest of %s", (money, paid) => {
    expect(Object.fromEntries(getCashOutLines(createPosition({ money }).win())).interest).toBe(paid);
  });

  it.each([
    [{}, 3],
    [{ blind: "big" }, 4],
    [{ ante: 8, boss: "verdant-leaf" }, 8],
    [{ options: { stake: "red" } }, 0],
  ])("rewards %j with $%i", (input, reward) => {
    expect(getCashOutLines(createPosition(input).win())[0]).toEqual(["blind", reward]);
  });

  it("counts held gold cards towards interest, after the rent", () => {
    const player = createPosition({ hand: "2C KH:gold:red-seal", money: 2, jokers: "joker:rental" }).win("2C");
    expect(player.run.money).toBe(5);
    expect(getCashOutLines(player).at(-1)).toEqual(["interest", 1]);
  });
});

describe("the shop", () => {
  it("stocks two cards, two packs and a voucher, with a joker pack in the first", () => {
    const { offers } = createShop();
    expect(offers.slice(2).map(({ kind }) => kind)).toEqual(["pack", "pack", "voucher"]);
    expect(offers[2]).toMatchObject({ pack: "buffoon", size: "normal" });
  });

  it("prices by cost, edition and discount", () => {
    const wares = "joker baron:polychrome joker:rental pluto hex KH:foil arcana/mega blank";
    expect(getPrices(createShop({ wares }))).toEqual([2, 13, 1, 3, 4, 3, 8, 10]);
    expect(getPrices(createShop({ wares, vouchers: "clearance-sale" }))).toEqual([1, 10, 1, 2, 3, 2, 6, 7]);
  });

  it("sells a shop item once, and buys a free one back at half its usual price", () => {
    const player = createShop({ wares: "baron:free pluto" }).buy("baron").buy("pluto");
    expect([player.run.money, player.jokers, player.consumables, player.offers]).toEqual([
      47,
      ["baron"],
      ["pluto"],
      [],
    ]);
    expect(player.run.jokers[0]).toEqual({ id: expect.any(Number), joker: "baron" });
    expect(player.sell("baron").sell("pluto").run.money).toBe(52);
  });

  it("rerolls only the cards, for $5 and then $1 more, until the next shop", () => {
    const player = createShop();
    const before = player.offers;
    player.act("reroll").act("reroll");
    expect([player.run.money, player.view.run.shop.rerollPrice]).toEqual([39, 7]);
    expect(player.offers.slice(2)).toEqual(before.slice(2));
    expect(player.offers[0].id).not.toBe(before[0].id);
    expect(player.act("leaveShop").act("selectBlind").win().act("cashOut").view.run.shop.rerollPrice).toBe(5);
  });

  it("keeps one voucher for the ante, and doesn't replace it once bought", () => {
    const player = createShop();
    const getVouchersOnSale = () => player.offers.flatMap(({ voucher }) => voucher ?? []);
    const advanceToShop = () => player.act("leaveShop").act("selectBlind").win().act("cashOut");
    const [voucher] = getVouchersOnSale();
    advanceToShop();
    expect(getVouchersOnSale()).toEqual([voucher]);
    player.buy(voucher);
    advanceToShop();
    expect(getVouchersOnSale()).toEqual([]);
    advanceToShop();
    expect(getVouchersOnSale()).toEqual([expect.not.stringMatching(`^${voucher}$`)]);
  });

  it("uses a consumable as it is bought, with no slot free", () => {
    const player = createShop({ wares: "mercury", consumables: "pluto mars" });
    player.act({ type: "buyAndUse", item: player.getItemId("mercury") });
    expect([player.run.hands.pair.level, player.consumables, player.run.money]).toEqual([2, ["pluto", "mars"], 47]);
  });

  it("takes a negative joker into full slots", () => {
    const { run } = createShop({ wares: "baron:negative", jokers: "joker ".repeat(5) }).buy("baron").view;
    expect([run.jokers.length, run.jokerSlots]).toEqual([6, 6]);
  });

  it("draws kinds, rarities, editions and stickers by their odds, and never a duplicate", () => {
    const shops = sampleRepeatedly(3000, openShopItems, { jokers: "egg", options: { stake: "gold" } }).map((all) =>
      all.slice(0, 2),
    );
    const cards = shops.flat();
    const jokers = cards.filter(({ joker }) => joker);
    expectShare(cards, ({ joker }) => joker, 71.4);
    expectShare(jokers, ({ joker }) => JOKERS[joker].rarity === "common", 70);
    expectShare(jokers, ({ joker }) => JOKERS[joker].rarity === "rare", 5);
    expectShare(jokers, ({ edition }) => edition, 4);
    expectShare(jokers, ({ rental }) => rental, 30);
    expectShare(
      jokers.filter(({ joker }) => !JOKERS[joker].neverEternal),
      ({ eternal }) => eternal,
      30,
    );
    expect(jokers.filter(({ joker, eternal, perishable }) => joker === "egg" || (eternal && perishable))).toEqual([]);
    expect(shops.filter(([a, b]) => (a.joker ?? a.consumable) === (b.joker ?? b.consumable))).toEqual([]);
  });
});

describe("a pack", () => {
  it("closes after its picks, back to the shop", () => {
    const player = createShop({ wares: "standard/mega" }).buy("standard/mega");
    const pickFirst = () => player.act({ type: "pick", item: player.offers[0].id });
    expect(player.view.run.pack.items).toHaveLength(5);
    expect(pickFirst().view).toMatchObject({ phase: "pack", run: { pack: { picksLeft: 1 } } });
    expect(pickFirst().view).toMatchObject({ phase: "shop", playerState: { deckCount: 54 } });
  });

  it("deals a hand for tarots to act on, and takes it back", () => {
    const player = createShop({ wares: "arcana/normal" }).buy("arcana/normal");
    const [card] = player.hand;
    expect(player.hand).toHaveLength(8);
    player.run.pack.items[0].consumable = "the-chariot";
    player.pick("the-chariot", card);
    expect([player.hand.length, player.deck.length]).toEqual([0, 52]);
    expect(player.deck.filter(({ enhancement }) => enhancement)).toEqual([{ card, enhancement: "steel" }]);
  });

  it("from a doubled tag waits until the first is closed", () => {
    const player = createPosition({ phase: "choose-blind", tags: "double" });
    player.run.anteState.tags.small = { tag: "charm" };
    expect(player.act("skipBlind").view).toMatchObject({ phase: "pack", run: { tags: [{ tag: "charm" }] } });
    expect(player.act("skipPack").view).toMatchObject({ phase: "pack", run: { tags: [] } });
    expect(player.act("skipPack").view.phase).toBe("choose-blind");
  });

  it("can hold every consumable and every joker but the legendary ones, once their conditions are met", () => {
    const input = {
      deckCards: "2C:steel 2C:stone 2C:glass 2C:lucky 2C:gold",
      played: { "flush-five": 1, "flush-house": 1, "five-of-a-kind": 1 },
    };
    const samplePacks = (pack, times) => sampleRepeatedly(times, createPackOpener(pack), input).flat();
    const items = [
      samplePacks("buffoon", 1500),
      samplePacks("arcana", 50),
      samplePacks("celestial", 50),
      samplePacks("spectral", 400),
    ].flat();
    const names = new Set(items.map((item) => item.joker ?? item.consumable));
    const missing = [...JOKER_IDS, ...CONSUMABLE_IDS].filter((id) => !names.has(id));
    expect(missing).toEqual(["cavendish", "canio", "triboulet", "yorick", "chicot", "perkeo"]);
  });
});
