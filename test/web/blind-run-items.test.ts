import { afterEach, describe, expect, test } from "vitest";
import { blindRun } from "../../src/engine/blind-run/index.ts";
import * as engine from "../../src/engine/blind-run/rules/index.ts";
import { getPicture } from "../../web/games/blind-run/items/art/pictures.ts";
import { Description, formatMoney, getItemTexts, toPlainText } from "../../web/games/blind-run/items/index.ts";
import { getDeckText, getStakeText } from "../../web/games/blind-run/items/setups.ts";
import { LANGUAGES, setLanguage } from "../../web/kit/i18n/language.ts";

const CATALOGUES = {
  joker: engine.JOKERS,
  consumable: engine.CONSUMABLES,
  voucher: engine.VOUCHERS,
  tag: engine.TAGS,
  boss: engine.BOSSES,
  deck: engine.DECKS,
  stake: engine.STAKES,
  enhancement: engine.ENHANCEMENTS,
  edition: engine.EDITIONS,
  seal: engine.SEALS,
  sticker: engine.STICKERS,
};
const DEFINED = Object.entries(CATALOGUES).flatMap(([kind, catalogue]) =>
  Object.keys(catalogue).map((id) => ({ kind, id })),
);
const ITEMS = [
  ...DEFINED,
  ...engine.HAND_TYPES.map((id) => ({ kind: "hand", id })),
  ...["small", "big"].map((id) => ({ kind: "blind", id })),
  ...engine.PACK_KINDS.flatMap((id) => engine.PACK_SIZES.map((size) => ({ kind: "pack", id, size }))),
];

const texts = getItemTexts();
const getDescription = (item, context?) => toPlainText(texts.describe(item, context));
const getNumbers = ({ kind, id }) => CATALOGUES[kind][id].numbers;
const findDuplicates = (values) => values.filter((value, index) => values.indexOf(value) !== index);

const NEW_RUN = blindRun.view(blindRun.setup(blindRun.optionsSchema.parse({}), "ab".repeat(32)).state, 0);

/** Returns the view of a new run, with the given fields overridden. */
function createView({ jokers = [], tally = {}, ...run }) {
  const owned = jokers.map((joker, index) => ({ id: 900 + index, sellPrice: 1, ...joker }));
  return { ...NEW_RUN, run: { ...NEW_RUN.run, ...run, jokers: owned, tally: { ...NEW_RUN.run.tally, ...tally } } };
}

/** Returns the description of `jokers[0]` in a run that owns `jokers`. */
function describeFirstJoker(jokers, run = {}) {
  const view = createView({ jokers, ...run });
  const [joker] = view.run.jokers;
  return getDescription({ kind: "joker", id: joker.joker }, { view, joker });
}

await setLanguage("en");
afterEach(() => setLanguage("en"));

describe.each(LANGUAGES)("in %s", (language) => {
  test("every item has a unique name, and a kind", async () => {
    await setLanguage(language);
    expect(ITEMS).toHaveLength(357);
    expect(findDuplicates(ITEMS.map(texts.name))).toEqual([]);
    expect(ITEMS.filter((item) => !texts.name(item) || !texts.kindName(item))).toEqual([]);
  });

  test("every description is a whole sentence, new or in a run, with no missing argument and no unparsed markup", async () => {
    await setLanguage(language);
    const descriptions = ITEMS.flatMap((item) => {
      const joker = item.kind === "joker" ? { id: 900, joker: item.id, value: getNumbers(item).start } : undefined;
      return [
        getDescription(item),
        getDescription(item, { view: createView({ jokers: joker ? [joker] : [] }), joker, hand: "flush" }),
      ];
    });
    expect(descriptions.filter((text) => /undefined|NaN|null|[[\]|{}]| {2}|^\p{Ll}|[^.。]$/u.test(text))).toEqual([]);
  });

  test("a description follows each of its item's numbers when that changes", async () => {
    await setLanguage(language);
    const ignored = DEFINED.flatMap((item) => {
      const numbers = getNumbers(item);
      const before = getDescription(item);
      return Object.entries(numbers).flatMap(([name, value]) => {
        numbers[name] = value + 1;
        const after = getDescription(item);
        numbers[name] = value;
        return after === before ? [`${item.id}.${name}`] : [];
      });
    });
    expect(ignored).toEqual([]);
  });

  test("every chance is doubled by the joker that doubles chances, and nothing else is", async () => {
    await setLanguage(language);
    const [plain, doubled] = ["juggler", "oops-all-6s"].map((joker) => ({ view: createView({ jokers: [{ joker }] }) }));
    const hasChance = (item) => Object.keys(getNumbers(item)).some((name) => /oneIn$/i.test(name));
    const givesChance = ({ kind, id }) => {
      const { enhancement } = CATALOGUES[kind][id];
      return enhancement && hasChance({ kind: "enhancement", id: enhancement });
    };
    expect(DEFINED.filter((item) => getDescription(item, plain) !== getDescription(item, doubled))).toEqual(
      DEFINED.filter((item) => hasChance(item) || givesChance(item)),
    );
  });

  test("a deck names the perks and supplies that it starts with", async () => {
    await setLanguage(language);
    for (const id of engine.DECK_IDS) {
      const { vouchers = [], consumables = [] } = engine.DECKS[id];
      const startingItems = [
        ...vouchers.map((startingItem) => ({ kind: "voucher", id: startingItem })),
        ...consumables.map((startingItem) => ({ kind: "consumable", id: startingItem })),
      ];
      for (const startingItem of startingItems) expect(getDeckText(id).description).toContain(texts.name(startingItem));
    }
  });

  test("what is marked, stored or counted shows on every joker that has it", async () => {
    await setLanguage(language);
    const unchanged = engine.JOKER_IDS.filter((joker) => {
      const { numbers, mark, made, current } = engine.JOKERS[joker];
      const owned = (own) => describeFirstJoker([{ joker, ...own }]);
      if ("start" in numbers && owned({ value: 2 }) === owned({ value: 3 })) return true;
      if ((mark || made) && owned({ suit: "H" }) === owned({ suit: "S" })) return true;
      return current && owned({}) === getDescription({ kind: "joker", id: joker });
    });
    expect(unchanged).toEqual([]);
  });
});

test("no name is its id spelled out, but for poker hands and card modifiers", () => {
  const toLetters = (text) => text.toLowerCase().replace(/\b(the|deck|token|pack)\b|[^a-z0-9]/g, "");
  const invented = ITEMS.filter(({ kind }) => !["hand", "enhancement"].includes(kind));
  expect(invented.filter((item) => toLetters(texts.name(item)) === toLetters(item.id))).toEqual([]);
});

test("a star names the hand that it raises, and a trick the suit or enhancement that it gives", () => {
  for (const id of engine.CONSUMABLE_IDS) {
    const { hand, suit, enhancement } = engine.CONSUMABLES[id];
    const [, ...parts] = texts.describe({ kind: "consumable", id });
    if (hand) expect(parts[0].text).toBe(texts.name({ kind: "hand", id: hand }));
    if (suit) expect(parts.map(({ tone }) => tone)).toContain(suit);
    if (enhancement)
      expect(texts.name({ kind: "enhancement", id: enhancement })).toContain(parts[2].text.split(" ")[0]);
  }
});

test.each([
  [[{ joker: "runner", value: 45 }], "Now: +45 Chips."],
  [[{ joker: "ramen", value: 1.87 }], "Now: ×1.87 Mult."],
  [[{ joker: "abstract-joker" }, { joker: "joker" }], "Now: +6 Mult."],
  [[{ joker: "the-idol", rank: "Q", suit: "H" }], "Marked: queen of hearts."],
  [[{ joker: "mail-in-rebate", rank: "T" }], "Marked: ten."],
  [[{ joker: "to-do-list", hand: "two-pair" }], "Marked: Two Pair."],
  [[{ joker: "castle", suit: "C", value: 9 }], "Marked: clubs.\nNow: +9 Chips."],
  [[{ joker: "loyalty-card", value: 2 }], "Now: due in 4 plays."],
  [[{ joker: "loyalty-card", value: 5 }], "Now: due on the next play."],
  [[{ joker: "yorick", value: 2, count: 7 }], "Now: ×2 Mult.\nSo far: 7 of 23."],
  [[{ joker: "blueprint" }, { joker: "baron" }], "Now copying Ivory King."],
  [[{ joker: "blueprint" }, { joker: "splash" }], "Now copying nothing."],
  [[{ joker: "8-ball" }, { joker: "oops-all-6s" }], "a 2 in 4 chance"],
  [[{ joker: "business-card" }, { joker: "oops-all-6s" }, { joker: "oops-all-6s" }], "a 2 in 2 chance"],
])("the first of %j is described with %j", (jokers, expected) => {
  expect(describeFirstJoker(jokers)).toContain(expected);
});

test.each([
  ["consumable", "the-hermit", { money: 33 }, "Now: $20."],
  ["consumable", "the-fool", { tally: { lastUsed: "mars" } }, "Now: The Crossroads."],
  ["consumable", "ectoplasm", { tally: { used: { ectoplasm: 2 } } }, "Now: −3 hand size."],
  ["consumable", "mercury", { hands: { pair: { level: 4, plays: 0 } } }, "Now at level 4."],
  ["hand", "pair", {}, "Two cards of one rank."],
  ["tag", "speed", { tally: { skips: 2 } }, "Now: $15."],
  ["boss", "the-ox", { favouriteHand: "flush" }, "Marked: Flush."],
])("the %s %s in a run with %j is described with %j", (kind, id, run, expected) => {
  expect(getDescription({ kind, id }, { view: createView(run) })).toContain(expected);
});

test("a sticker counts down its joker's rounds", () => {
  const joker = { id: 1, joker: "joker", perishable: 1 };
  expect(getDescription({ kind: "sticker", id: "perishable" }, { joker })).toContain("Now: 1 round left.");
});

test("Czech descriptions decline their counts and use a decimal comma", async () => {
  await setLanguage("cs");
  expect(getDescription({ kind: "joker", id: "wee-joker" })).toContain("+8 žetonů");
  expect(getDescription({ kind: "joker", id: "castle" })).toContain("+3 žetony");
  expect(getDescription({ kind: "joker", id: "baron" })).toContain("násobič ×1,5");
});

test("the lobby's stakes say when they include the easier ones", () => {
  expect(getStakeText("red")).toEqual({ name: "Market Town", description: "Small blinds pay no reward." });
  expect(getStakeText("green").description).toBe("Targets rise faster. Every easier stake applies too.");
});

test("a debt has its sign before the dollar", () => {
  expect([4, 0, -3, 1200].map(formatMoney)).toEqual(["$4", "$0", "−$3", "$1,200"]);
});

test("chips, mult, multipliers, money and suits each have their own tone", () => {
  const toned = (id) => texts.describe({ kind: "joker", id }).filter(({ tone }) => tone && tone !== "key");
  expect(["scholar", "baron", "rough-gem"].flatMap(toned)).toEqual([
    { tone: "chips", text: "+20 Chips" },
    { tone: "mult", text: "+4 Mult" },
    { tone: "xmult", text: "×1.5 Mult" },
    { tone: "D", text: "diamond" },
    { tone: "money", text: "$1" },
  ]);
});

test("a description renders as text nodes even if its text contains HTML", () => {
  const { children } = Description({ parts: [{ text: "<i>" }, { text: "<u>", tone: "mult" }] }).props;
  expect(children).toMatchObject([
    "<i>",
    { type: "b", props: { class: expect.stringContaining("mult"), children: "<u>" } },
  ]);
});

test("every item has a unique picture with no undefined coordinate", () => {
  const pictures = ITEMS.map((item) => JSON.stringify(getPicture(item)));
  expect(new Set(pictures).size).toBe(ITEMS.length);
  expect(ITEMS.filter((_item, index) => /undefined|NaN|null/.test(pictures[index]))).toEqual([]);
});
