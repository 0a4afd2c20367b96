import { expect } from "vitest";
import { Match } from "../../../src/engine/blind-run/match.ts";
import { openPack } from "../../../src/engine/blind-run/rules/flow/packs.ts";
import { openShop } from "../../../src/engine/blind-run/rules/flow/shop.ts";
import { countWhere, range } from "../../../src/engine/lists.ts";
import { createPosition } from "./helpers.ts";

/** Returns the results of calling `open` `times` times on one seeded position. */
export function sampleRepeatedly(times, open, input) {
  const game = new Match(createPosition({ phase: "choose-blind", ...input }).state).getEditor(0);
  return range(times).map(() => open(game));
}

export function openShopItems(game) {
  openShop(game);
  return game.run.shop.wares;
}

export const createPackOpener = (pack) => (game) => {
  openPack(game, { pack, size: "mega" });
  return game.run.pack.items;
};

/** Expects `percent` of `items` to satisfy `matches`, within 3.5 standard deviations, so 0 and 100 are exact. */
export function expectShare(items, matches, percent) {
  const deviation = Math.sqrt((percent * (100 - percent)) / items.length);
  const share = (100 * countWhere(items, matches)) / items.length;
  expect(Math.abs(share - percent), `${share}% for ${percent}%`).toBeLessThanOrEqual(3.5 * deviation);
}

export const filterCardSlots = (all) => all.filter(({ kind }) => kind !== "pack" && kind !== "voucher");
export const sampleShopCards = (times, input) => filterCardSlots(sampleRepeatedly(times, openShopItems, input).flat());
