import { describe, expect, it } from "vitest";
import { endRound } from "../../../src/engine/canasta/ending.ts";
import { canasta } from "../../../src/engine/canasta/index.ts";
import { Table } from "../../support/table.ts";
import {
  ACES,
  ask,
  createPosition,
  discardCard,
  draw,
  getRefusal,
  KINGS,
  meldCards,
  playActions,
  takePile,
} from "./position.ts";
import { playRandomMatch } from "./random-match.ts";

const parseOptions = (input) => canasta.optionsSchema.parse(input);
const takeBack = { type: "takeBack" };

describe("a match with a fixed number of rounds", () => {
  const endRoundAt = (round, totals) => {
    const hands = { hand: "4S", others: ["4S", "4S", "4S"] };
    return playActions(
      createPosition({ options: { rounds: 2 }, phase: "draw", stock: "", round, totals, ...hands }),
      draw,
    ).state;
  };

  it("goes on past the target, and ends after its last round with each seat's total as its score", () => {
    expect(endRoundAt(1, [20_000, 0]).outcome).toBeNull();
    expect(endRoundAt(2, [100, 300]).outcome).toEqual({ winners: [1, 3], reason: "rounds" });
    expect(canasta.scores(endRoundAt(2, [100, 300]))).toEqual([90, 290, 90, 290]);
  });

  it("is drawn if the sides are level", () => {
    expect(endRoundAt(2, [100, 100]).outcome).toEqual({ winners: [], reason: "rounds" });
  });
});

describe("a shared deal", () => {
  it.each(canasta.presets)("gives round 2 of %s the same cards whatever happened in round 1", (preset) => {
    const moves = playRandomMatch({ preset, rounds: 2 });
    const played = moves.find(({ state }) => state.round === 2).state;
    const abandoned = endRound(moves[0].state, "stock").state;
    expect(abandoned.sides).not.toEqual(played.sides);
    expect(canasta.dealOf(abandoned)).toEqual(canasta.dealOf(played));
    expect(canasta.dealOf(played)).not.toEqual(canasta.dealOf(moves[0].state));
  });

  it("names the sides", () => {
    expect([4, 3, 2].map((players) => canasta.sides(parseOptions({ players })))).toEqual([
      [
        [0, 2],
        [1, 3],
      ],
      [[0], [1], [2]],
      [[0], [1]],
    ]);
  });
});

describe("taking back", () => {
  const options = { takeBack: true };
  const hand = "AS AH AD AC 9S 9H 9D 4S 5H";

  it("undoes this turn's melds one by one, down to the position before them", () => {
    const start = createPosition({ options, hand });
    const once = playActions(start, meldCards(ACES)).state;
    expect(playActions(once, meldCards("AC", "9S 9H 9D"), takeBack).state).toEqual(once);
    expect(playActions(once, takeBack).state).toEqual(start);
    expect(getRefusal(playActions(once, takeBack).state, meldCards("9S 9H 9D")).code).toBe("below-minimum");
  });

  it("gives back the right to ask and to go out concealed", () => {
    const start = createPosition({ options, melds: [ACES], hand: `${KINGS} AC` });
    const { state } = playActions(start, meldCards("AC"), takeBack);
    expect(getRefusal(state, ask)).toBeUndefined();
    expect(playActions(state, meldCards(KINGS), discardCard("AC")).sheet.ending).toBe("concealed");
  });

  it("is refused when it is off, after a take or a discard, and once the foot has been seen", () => {
    const getTakeBackRefusal = (start, ...actions) => getRefusal(playActions(start, ...actions).state, takeBack).code;
    expect(getTakeBackRefusal(createPosition({ hand }), meldCards(ACES))).toBe("take-back-off");
    expect(getTakeBackRefusal(createPosition({ options, hand, phase: "draw", pile: "4C AS" }), takePile("AS AH"))).toBe(
      "nothing-to-take-back",
    );
    expect(getTakeBackRefusal(createPosition({ options, hand }), meldCards(ACES), discardCard("4S"), draw)).toBe(
      "nothing-to-take-back",
    );
    const onHand = createPosition({ options: { ...options, preset: "hand-and-foot" }, hand: `${ACES} AC` });
    expect(getTakeBackRefusal(onHand, meldCards(ACES), meldCards("AC"))).toBe("nothing-to-take-back");
  });
});

describe("options that can't make a game that ends", () => {
  const createFlatMinimum = (points) => ({ minimums: [{ from: null, points }] });

  it.each([
    [createFlatMinimum(340), /^minimums.0.points: .* 340 points.* 210 at most/],
    [createFlatMinimum(215), /215 points/],
    [{ preset: "american", ...createFlatMinimum(300) }, /300 points.* 230 at most/],
    [{ preset: "hand-and-foot", roundMinimums: [50, 10_000] }, /^roundMinimums.1: .* 10000 points/],
  ])("are refused for a new match, though a stored one is still read: %j", (input, expectedError) => {
    expect(canasta.whyUnplayable(parseOptions(input))).toMatch(expectedError);
  });

  it.each([
    createFlatMinimum(210),
    { ...createFlatMinimum(340), rounds: 3 },
    { handSize: 5 },
    { players: 2, ...createFlatMinimum(300) },
    ...canasta.presets.map((preset) => ({ preset })),
  ])("do not include %j", (input) => {
    expect(canasta.whyUnplayable(parseOptions(input))).toBeUndefined();
  });

  it.each([
    [{ packs: 3, handSize: 15, players: 4 }, undefined],
    [{ handSize: 10 }, /handSize must be from 11 to 15/],
    [{ cleanToGoOut: 0, dirtyToGoOut: 0 }, /can't both be 0/],
    [{ wildToGoOut: 1 }, /wildToGoOut needs wildBooks/],
    [{ pileTake: 11 }, /pileTake must be/],
    [{ roundMinimums: [] }, /roundMinimums must list/],
    [{ target: 5000 }, /target is not an option of hand-and-foot/],
    [{ preset: "american", players: 2 }, /players must be 4 in american/],
    [{ preset: "classic", wildBooks: true }, /wildBooks is not an option of classic/],
  ])("are distinguished from valid ones in %j", (input, expectedError) => {
    const message = canasta.optionsSchema.safeParse({ preset: "hand-and-foot", ...input }).error?.issues[0].message;
    expect(message).toEqual(expectedError && expect.stringMatching(expectedError));
  });
});

describe("a stored match", () => {
  it("of release 1.0 gains the new options, and a current one is returned unchanged", () => {
    const today = createPosition();
    const { rounds: _rounds, takeBack: _takeBack, ...old } = today.options;
    expect(canasta.migrate({ ...today, options: old }, 1)).toEqual(today);
    expect(canasta.migrate(today, 1)).toBe(today);
  });

  it.each(["hand-and-foot", "american"])("of %s, played on hints against three bots, verifies", (preset) => {
    const table = new Table("canasta", { preset, rounds: 1 });
    expect(table.playOut().outcome.reason).toBe("rounds");
    expect(table.recordVerification).toBe("verified");
  });
});
