import { describe, expect, it } from "vitest";
import * as z from "zod";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { getOpeningMinimum } from "../../../src/engine/canasta/rules/index.ts";
import { createKey } from "../../conformance/suite.ts";
import { ACES, createPosition, discardCard, draw, getRefusal, KINGS, meldCards, playActions } from "./position.ts";

const parseOptions = (input) => canasta.optionsSchema.parse(input);
const createBands = (...pairs) => ({ minimums: pairs.map(([from, points]) => ({ from, points })) });

describe("Canasta's options", () => {
  it("default to four players of kanasta", () => {
    expect(parseOptions({})).toEqual({
      preset: "kanasta",
      players: 4,
      target: 10_000,
      ...createBands([null, 15], [0, 50], [1501, 90], [3001, 120], [5001, 150]),
      meldsNeedCanasta: true,
      redThreesNeed: "canasta",
      naturalBonus: 500,
      mixedBonus: 300,
      outBonus: 100,
      concealedBonus: 200,
      askPartner: true,
      handSize: 11,
      drawCount: 1,
      canastasToGoOut: 1,
      rounds: null,
      takeBack: false,
    });
  });

  it("take the preset, then the number of players, then what is given", () => {
    expect(parseOptions({ preset: "classic", players: 2, drawCount: 1, target: undefined })).toMatchObject({
      target: 5000,
      meldsNeedCanasta: false,
      redThreesNeed: "meld",
      handSize: 15,
      drawCount: 1,
      canastasToGoOut: 2,
    });
  });

  it.each([
    [{ preset: "modern" }, /preset must be kanasta or classic/],
    [{ players: 5 }, /players must be 4, 3 or 2/],
    [{ target: 0 }, /target must be a whole number from 1/],
    [{ target: "5000" }, /target must be a whole number/],
    [{ outBonus: 1.5 }, /outBonus must be a whole number/],
    [{ drawCount: 0 }, /drawCount must be/],
    [{ canastasToGoOut: 0 }, /canastasToGoOut must be/],
    [{ askPartner: "no" }, /askPartner must be true or false/],
    [{ redThreesNeed: "nothing" }, /redThreesNeed must be canasta or meld/],
    [{ handSize: 23 }, /handSize 23 .* 4 players can have 22 cards at most/],
    [createBands(), /minimums must list/],
    [createBands([0, 50]), /minimums must begin with "from": null/],
    [createBands([null, 15], [3000, 120], [1500, 90]), /minimums must rise: band 3/],
    [createBands([null, 15], [0, 50], [0, 90]), /minimums must rise: band 3/],
    [createBands([null, 15], [null, 50]), /minimums must rise: band 2/],
    [createBands([null, 500]), /minimums asks for 500 points.* 340 at most/],
    [{ handSize: 5, ...createBands([null, 215]) }, /minimums asks for 215 points.* 210 at most/],
    [{ handSize: 7, ...createBands([null, 265]) }, /minimums asks for 265 points.* 260 at most/],
    [{ jokers: 6 }, /jokers/],
  ])("refuse %j, naming the field and the cause", (input, message) => {
    expect(canasta.optionsSchema.safeParse(input).error.issues[0].message).toMatch(message);
  });

  it.each([
    [
      "hand-and-foot",
      {
        target: 1_000_000,
        ...createBands([null, 0]),
        meldsNeedCanasta: false,
        redThreesNeed: "meld",
        concealedBonus: 0,
        canastasToGoOut: 1,
      },
    ],
    ["american", { meldsNeedCanasta: true, redThreesNeed: "canasta", concealedBonus: 0, canastasToGoOut: 2 }],
  ])("drop the unused fields that release 1.1 stored for %s, from options and from states", (preset, obsolete) => {
    const options = parseOptions({ preset });
    expect(Object.keys(obsolete).filter((name) => name in options)).toEqual([]);
    expect(parseOptions({ ...options, ...obsolete })).toEqual(options);
    expect(() => parseOptions({ preset, concealedBonus: 50 })).toThrow(/concealedBonus is not an option/);
    const { state } = canasta.setup(options, createKey(1));
    expect(canasta.migrate({ ...state, options: { ...options, ...obsolete } }, 1)).toEqual(state);
    expect(canasta.migrate(state, 1)).toBe(state);
  });

  it("convert to JSON Schema with every option described and none required", () => {
    const schema = z.toJSONSchema(canasta.optionsSchema, { io: "input" });
    const names = canasta.presets.flatMap((preset) => Object.keys(parseOptions({ preset })));
    expect(new Set(Object.keys(schema.properties))).toEqual(new Set(names));
    expect(Object.values(schema.properties).every(({ description }) => description)).toBe(true);
    expect(schema).toMatchObject({ additionalProperties: false });
    expect(schema).not.toHaveProperty("required");
  });

  it("leave no total between two bands", () => {
    const options = parseOptions(createBands([null, 0], [-100, 30], [7, 200]));
    expect([-101, -100, 6, 7, 1e6].map((total) => getOpeningMinimum(total, options))).toEqual([0, 30, 30, 200, 200]);
  });

  it("set the size of the deal and of a draw", () => {
    const { state } = canasta.setup(parseOptions({ handSize: 7, drawCount: 3 }), createKey(1));
    expect(
      playActions(state, draw)
        .state.hands.map((hand) => hand.length)
        .sort((a, b) => a - b),
    ).toEqual([7, 7, 7, 10]);
  });

  it("set each bonus and the target", () => {
    const options = { naturalBonus: 700, mixedBonus: 250, outBonus: 0, concealedBonus: 1000, target: 500 };
    const { sheet, state } = playActions(
      createPosition({ options, melds: [KINGS, "QS QH QD QC 2S 2H JK"], hand: "5H" }),
      discardCard("5H"),
    );
    expect(sheet.sides[0].lines).toMatchObject({ naturalCanastas: 700, mixedCanastas: 250, goingOut: 0 });
    expect(state.outcome.winners).toEqual([0, 2]);
    expect(playActions(createPosition({ options, hand: KINGS }), meldCards(KINGS)).sheet.sides[0].lines.goingOut).toBe(
      1000,
    );
  });

  it.each([
    [{ meldsNeedCanasta: false }, { melds: 60, redThrees: -100 }],
    [{ redThreesNeed: "meld" }, { melds: -60, redThrees: 100 }],
  ])("with %j score a side that has no canasta as %j", (options, lines) => {
    const start = createPosition({ options, phase: "draw", stock: "", melds: [ACES], redThrees: "3H" });
    expect(playActions(start, draw).sheet.sides[0].lines).toMatchObject(lines);
  });

  it("set how many canastas going out takes", () => {
    const start = createPosition({ options: { canastasToGoOut: 3 }, melds: [KINGS], hand: "KC 5H" });
    expect(getRefusal(start, meldCards("KC")).message).toMatch(/needs 3 canastas, and your side would have 1/);
  });
});
