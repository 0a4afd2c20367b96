import { describe, expect, it } from "vitest";
import * as ids from "../../../../src/engine/blind-run/rules/ids.ts";
import { VOUCHERS } from "../../../../src/engine/blind-run/rules/index.ts";
import { isShownByCase } from "../cases.ts";
import { BOSS_TESTS } from "./bosses.ts";
import { CONSUMABLE_TESTS } from "./consumables.ts";
import { CREATOR_JOKERS } from "./creator-jokers.ts";
import { GROWING_JOKERS } from "./growing-jokers.ts";
import { CHOOSING, createRun, SHOPPING } from "./helpers.ts";
import { EDITION_TESTS, ENHANCEMENT_TESTS, PACK_TESTS, SEAL_TESTS } from "./modifiers.ts";
import { DECK_TESTS, STAKE_TESTS, VOUCHER_TESTS } from "./run-changers.ts";
import { SCORING_JOKERS } from "./scoring-jokers.ts";
import { skipFor, TAG_TESTS } from "./tags.ts";
import { TEMPORARY_JOKERS } from "./temporary-jokers.ts";

/**
 * Each table maps an item id to its named tests. A test receives a function that builds a position containing that
 * item, from optional further input. Expected values are derived from the rules.
 */

const withJoker = (id, input) => createRun({ jokers: id, ...input });
const withBoss = (id, input) => createRun({ boss: id, ...input });
const withTag = (id, input, hand) => skipFor(createRun({ ...CHOOSING, ...input }), id, hand);
const withOption = (option) => (id, input) => createRun({ options: { [option]: id }, ...input });
const withCard = (suffix) => (id, input) => createRun({ hand: `2C:${id}${suffix} KH KD`, ...input });

function withConsumable(id, { consumables = "", ...input } = {}) {
  const player = createRun({ consumables: `${id} ${consumables}`, ...input });
  return Object.assign(player, {
    spend: (targets) => player.use(id, targets),
    getUseRefusal: (targets) =>
      player.getRefusalCode({ type: "use", item: player.getItemId(id), cards: player.getCardIds(targets) }),
  });
}

const withVoucher = (id, { wares = "", ...input } = {}) =>
  createRun({ ...SHOPPING, vouchers: VOUCHERS[id].requires, wares: `${id} ${wares}`, ...input }).buy(id);

const JOKER_TESTS = { ...SCORING_JOKERS, ...GROWING_JOKERS, ...TEMPORARY_JOKERS, ...CREATOR_JOKERS };

describe.each([
  ["joker", ids.JOKER_IDS, 150, JOKER_TESTS, withJoker],
  ["boss", ids.BOSS_IDS, 28, BOSS_TESTS, withBoss],
  ["tag", ids.TAG_IDS, 24, TAG_TESTS, withTag],
  ["consumable", ids.CONSUMABLE_IDS, 52, CONSUMABLE_TESTS, withConsumable],
  ["voucher", ids.VOUCHER_IDS, 32, VOUCHER_TESTS, withVoucher],
  ["deck", ids.DECK_IDS, 15, DECK_TESTS, withOption("deck")],
  ["stake", ids.STAKE_IDS, 8, STAKE_TESTS, withOption("stake")],
  ["enhancement", ids.ENHANCEMENT_IDS, 8, ENHANCEMENT_TESTS, withCard("")],
  ["edition", ids.EDITION_IDS, 4, EDITION_TESTS, withCard("")],
  ["seal", ids.SEAL_IDS, 4, SEAL_TESTS, withCard("-seal")],
  ["pack", ids.PACK_KINDS, 5, PACK_TESTS],
])("the %s", (kind, all, count, tests, build) => {
  it(`catalogue has ${count} items, each with a test or a scoring case that depends on it`, () => {
    const isTested = (id) => Object.keys(tests[id] ?? {}).length > 0 || (kind === "joker" && isShownByCase(id));
    expect(all).toHaveLength(count);
    expect(all.filter((id) => !isTested(id))).toEqual([]);
  });

  for (const [id, byName] of Object.entries(tests)) {
    for (const [name, test] of Object.entries(byName)) {
      it(`${id} ${name}`, () => {
        expect.hasAssertions();
        test((...input) => build(id, ...input));
      });
    }
  }
});
