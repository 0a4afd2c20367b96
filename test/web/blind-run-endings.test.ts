// Blind Run's end-of-run texts and summaries, computed from real engine states.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { blindRun } from "../../src/engine/blind-run/index.ts";
import { CHALLENGE_IDS, CHALLENGES, compareRuns } from "../../src/engine/blind-run/rules/index.ts";
import { describeChallengeRules, getStartingItems } from "../../web/games/blind-run/challenges/terms.ts";
import { extractDiscoveries } from "../../web/games/blind-run/collection/discoveries.ts";
import { buildRunSummaries } from "../../web/games/blind-run/report/run-summary.ts";
import { createLogScale } from "../../web/games/blind-run/report/scale.ts";
import { describeEvent } from "../../web/games/blind-run/table/describe.ts";
import { describeEndCause } from "../../web/games/blind-run/table/ending.tsx";
import { LANGUAGES, setLanguage } from "../../web/kit/i18n/language.ts";
import { createDuel, createMidGame, createOpenPack, createShop, Position } from "../browser/blind-run-positions.ts";

const SEATS = [{ name: "Ada" }, { name: "Bo" }];
const getView = ({ state }: Position, seat: number | null = 0) => blindRun.view(state, seat);
const getPosition = (position: Position, seat: number | null = 0) => ({
  view: getView(position, seat),
  seat,
  seats: SEATS,
});

/** Plays single cards until `seat` fails the current blind. */
function loseBlind(position: Position, seat = 0): Position {
  position.after({ type: "selectBlind" }, seat);
  while (position.state.runs[seat].phase === "playing") {
    position.after({ type: "play", cards: [position.state.runs[seat].playerState.hand.at(-1).id] }, seat);
  }
  return position;
}

beforeAll(() => setLanguage("en"));

describe("the cause of a run's end", () => {
  test("is a shortfall when it failed a blind", () => {
    const view = getView(loseBlind(new Position()));
    expect(describeEndCause(view)).toBe(`Small Blind: ${300 - view.blindState.currentBlindScore} short of the target.`);
  });

  test.each([
    ["the choice of a blind", createMidGame],
    ["a round", () => createMidGame().after({ type: "selectBlind" })],
    ["a cash-out", () => createMidGame().beat()],
    ["the shop", createShop],
    ["a pack", createOpenPack],
  ])("is the resignation, when it happened in %s", (_, position) => {
    expect(describeEndCause(getView(position().resign()))).toBe("The run was given up.");
  });

  test("is no shortfall for a won run that is resigned in endless play, or for either side of a resigned duel", () => {
    const endless = new Position().reach(24).beat().after({ type: "continue" }).after({ type: "cashOut" });
    expect(describeEndCause(getView(endless.resign()))).toBeUndefined();
    const duel = createDuel().resign();
    expect([0, 1].map((seat) => describeEndCause(getView(duel, seat)))).toEqual([undefined, undefined]);
  });
});

describe("a match's log", () => {
  test("gives a duel's totals with the reader's first", () => {
    const event = { type: "duelOver", ante: 2, round: 6, totals: [900, 1200], loser: 0 };
    expect([0, 1, null].map((seat) => describeEvent(event, getPosition(createDuel(), seat)))).toEqual([
      "Ada lost the duel, 900 : 1,200.",
      "Ada lost the duel, 1,200 : 900.",
      "Ada lost the duel, 900 : 1,200.",
    ]);
  });

  test("warns of a forfeit only when the next timeout would be one", () => {
    const describeTimeout = (overtime?: true) =>
      describeEvent({ type: "lifeLost", seat: 1, lives: 2, cause: "clock", overtime }, getPosition(createDuel()));
    expect(describeTimeout()).toBe("Bo ran out of time. Bo lost a life: 2 lives left.");
    expect(describeTimeout(true)).toBe(`${describeTimeout()} Running out again forfeits the match.`);
  });
});

test("of two runs on one deal, a win is better than any loss, then the later blind, then the higher score there", () => {
  const closer = new Position()
    .reach(2)
    .after({ type: "selectBlind" })
    .edit(({ blindState, playerState }) => {
      blindState.currentBlindScore = 400;
      playerState.playsLeft = 1;
    });
  closer.after({ type: "play", cards: [closer.run.playerState.hand[0].id] });
  const worstFirst = [
    loseBlind(new Position()),
    loseBlind(new Position().reach(2)),
    closer,
    new Position().reach(24).beat().after({ type: "finish" }),
  ];
  const summaries = worstFirst.flatMap((position) => buildRunSummaries(getPosition(position)));
  expect(summaries.toReversed().sort(compareRuns)).toEqual(summaries);
  expect(compareRuns(summaries[1], summaries[1])).toBe(0);
});

test("a challenge's win is recorded for the challenge and not for its deck", () => {
  const getWins = (options: object) => extractDiscoveries(getView(new Position(options).reach(24).beat())).won;
  expect(getWins({})).toContain("red at white");
  expect(getWins({ challenge: "long-road" })).toEqual(expect.arrayContaining(["challenge long-road", "joker runner"]));
  expect(getWins({ challenge: "long-road" })).not.toContain("red at white");
});

test.each([[[]], [[0, 300]], [[5, 300, 450]], [[300, 100_000]], [[300, Number.MAX_VALUE]]])(
  "the chart's axis holds %j, with a few finite ticks",
  (values) => {
    const { ticks, getRatio } = createLogScale(values);
    expect(ticks.length).toBeGreaterThanOrEqual(2);
    expect(ticks.length).toBeLessThanOrEqual(4);
    for (const value of [...values, ...ticks]) {
      expect(getRatio(value)).toBeGreaterThanOrEqual(0);
      expect(getRatio(value)).toBeLessThanOrEqual(1);
    }
  },
);

describe.each(LANGUAGES)("in %s", (language) => {
  beforeAll(() => setLanguage(language));
  afterAll(() => setLanguage("en"));

  test("every value that a challenge changes has its own line, and all its starting items are listed", () => {
    for (const id of CHALLENGE_IDS) {
      const {
        money,
        cards,
        levels = {},
        rules = {},
        jokers = [],
        consumables = [],
        vouchers = [],
        ...unknown
      } = CHALLENGES[id];
      const values = [money, cards?.length, ...Object.values(levels), ...Object.values(rules)].filter(
        (value) => value !== undefined,
      );
      expect(unknown, id).toEqual({});
      expect(describeChallengeRules(id), id).toHaveLength(values.length);
      for (const value of values.filter((each) => typeof each === "number")) {
        expect(describeChallengeRules(id).join(), id).toContain(`${Math.abs(value)}`);
      }
      expect(getStartingItems(id).map((item) => item.id)).toEqual([...jokers, ...consumables, ...vouchers]);
    }
  });
});
