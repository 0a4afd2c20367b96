import { describe, expect, test } from "vitest";
import { canasta } from "../../src/engine/canasta/index.ts";
import { PRESET_NAMES, resolveOptions } from "../../src/engine/canasta/rules/index.ts";
import { range } from "../../src/engine/lists.ts";
import { applyChange, getSelectedRulesFromOptions, parseNumber } from "../../web/games/canasta/lobby/changes.ts";
import { describeEvent } from "../../web/games/canasta/table/describe.ts";
import {
  getSelection,
  getStagedGroups,
  moveCard,
  sortHand,
  stageGroups,
  syncDraft,
  toggleCard,
} from "../../web/games/canasta/table/draft.ts";
import { layOutMelds } from "../../web/games/canasta/table/meld-layout.ts";
import { setLanguage } from "../../web/kit/i18n/language.ts";

const parseCards = (text) => text.split(" ");
const dealt = canasta.view(canasta.setup(resolveOptions({}), "00".repeat(32)).state, 0);
const createView = (hand, change = {}) => ({ ...dealt, turn: 0, phase: "play", hand: parseCards(hand), ...change });
const sync = (draft, view, order = "rising") => syncDraft(draft, view, order);
const formatFaces = (draft) => draft.cards.map(({ card }) => card).join(" ");

describe("a draft", () => {
  test("is sorted until a card is moved, and then inserts a drawn card after those of its rank", () => {
    const draft = sync(undefined, createView("KH 2C 4D 9S", { phase: "draw" }));
    expect(formatFaces(draft)).toBe("4D 9S KH 2C");
    const drawn = sync(moveCard(draft, 2, 0), createView("KH 2C 4D 9S KC"));
    expect(formatFaces(drawn)).toBe("KH KC 4D 9S 2C");
    expect(drawn.cards.filter(({ fresh }) => fresh).map(({ card }) => card)).toEqual(["KC"]);
  });

  test("removes the played copy of a duplicate card, and keeps the other at its index", () => {
    const draft = moveCard(sync(undefined, createView("4D KH KH")), 2, 0);
    const after = sync(toggleCard(draft, draft.cards[0].id), createView("4D KH", { turn: 1, phase: "draw" }));
    expect(formatFaces(after)).toBe("4D KH");
    expect(getSelection(after)).toEqual([]);
  });

  test("keeps a staged meld for an unchanged view, and clears it after a timeout move", () => {
    const kings = [{ rank: "K", cards: parseCards("KS KH KD") }];
    const draft = stageGroups(sync(undefined, createView("4D 5D KS KH KD")), kings, 0);
    expect(getStagedGroups(sync(structuredClone(draft), createView("4D 5D KS KH KD")))).toEqual(kings);
    expect(getStagedGroups(sync(draft, createView("4D 5D KS KH KD", { stockCount: 9 })))).toEqual([]);
  });

  test("doesn't mark cards as new that come back from a meld", () => {
    const draft = sync(sync(undefined, createView("4D 5D", { phase: "draw" })), createView("4D 5D 9C"));
    const returned = sync(draft, createView("4D 5D 9C KS KH KD"));
    expect(returned.cards.filter(({ fresh }) => fresh).map(({ card }) => card)).toEqual(["9C"]);
  });

  test.each([
    ["rising", "4S 4D 9S KS KH KD 2C"],
    ["falling", "2C KD KH KS 9S 4D 4S"],
    ["wildsFirst", "2C 4S 4D 9S KS KH KD"],
    ["groups", "9S 4S 4D KS KH KD 2C"],
  ])("sorts %s", (order, sorted) => {
    expect(formatFaces(sortHand(sync(undefined, createView("KH 2C 4D 9S KS 4S KD")), order))).toBe(sorted);
  });
});

test("layOutMelds keeps 44 px cells for up to 21 melds on a phone, and enlarges cards in a larger box", () => {
  for (const count of range(21).map((index) => index + 1)) {
    const { cell, columns, scrolls } = layOutMelds(count, { width: 352, height: 132 }, 44);
    expect(scrolls).toBe(false);
    expect(Math.min(cell.width, cell.height)).toBeGreaterThanOrEqual(44);
    expect(Math.floor(columns * cell.width)).toBeLessThanOrEqual(352);
    expect(Math.floor(Math.ceil(count / columns) * cell.height)).toBeLessThanOrEqual(132);
  }
  expect(layOutMelds(25, { width: 352, height: 132 }, 44)).toMatchObject({ scrolls: true, cell: { height: 44 } });
  expect(layOutMelds(5, { width: 800, height: 160 }, 44).cardWidth).toBeGreaterThan(90);
});

describe("the house rules", () => {
  test.each(["10000", " 10,000 ", "10 000", "10\u00a0000", "10.000", "１００００"])(
    "parse %j as ten thousand",
    (text) => {
      expect(parseNumber(text)).toBe(10_000);
    },
  );

  test.each(["", "1.5", "10,00", "1e4", "many"])("reject %j as a number", (text) => {
    expect(parseNumber(text)).toBeUndefined();
  });

  test("keep what the host set when the players change, and update the defaults", () => {
    const getSelected = (input) => getSelectedRulesFromOptions(resolveOptions(input), { preset: "kanasta" });
    const changed = resolveOptions(applyChange(getSelected({ target: 2000 }), { players: 2 }));
    expect(changed).toMatchObject({ target: 2000, handSize: 15, drawCount: 2, canastasToGoOut: 2 });
    expect(applyChange(getSelected({ players: 2, handSize: 40 }), { players: 4 }).handSize).toBe(22);
  });

  test("keep an explicit value that temporarily equals the default", () => {
    const forTwo = applyChange({ preset: "kanasta", drawCount: 2 }, { players: 2 });
    expect(
      resolveOptions(applyChange(getSelectedRulesFromOptions(resolveOptions(forTwo), forTwo), { players: 4 }))
        .drawCount,
    ).toBe(2);
  });

  test.each(PRESET_NAMES)("are valid for %s, whatever the previous preset", (preset) => {
    for (const before of PRESET_NAMES) {
      const own = getSelectedRulesFromOptions(resolveOptions({ preset: before, naturalBonus: 600 }), {
        preset: before,
      });
      expect(canasta.optionsSchema.safeParse(own).error).toBeUndefined();
      expect(
        canasta.optionsSchema.safeParse(applyChange({ preset }, { players: 2, takeBack: true })).error,
      ).toBeUndefined();
    }
  });
});

test.each([
  ["en", "Bo discarded the king of spades.", "You melded an ace and 5 queens with 2 wild cards."],
  ["cs", "Bo odhazuje pikového krále.", "Vykládáte eso a 5 dam se 2 divokými."],
  ["zh-CN", "Bo 弃掉黑桃K。", "你亮出 1 张 A、5 张 Q 带 2 张百搭牌。"],
])("the log reads as a sentence in %s", async (language, discarded, melded) => {
  await setLanguage(language);
  const position = { seat: 0, seats: [{ name: "Ada" }, { name: "Bo" }] };
  const melds = [
    { rank: "A", cards: ["AH"] },
    { rank: "Q", cards: parseCards("QH QH QS QS QD 2C JK") },
  ];
  expect(describeEvent({ type: "discarded", seat: 1, card: "KS" }, position)).toBe(discarded);
  expect(describeEvent({ type: "melded", seat: 0, melds }, position).replaceAll("\u00a0", " ")).toBe(melded);
});
