import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildEntryFromResult } from "../../src/domain/player/history.ts";
import {
  addRecordToTotals,
  addResultToTotals,
  buildGameStats,
  NO_TOTALS,
} from "../../src/domain/player/statistics/totals.ts";
import { buildMatchResult } from "../../src/domain/room/results.ts";
import { games } from "../../src/engine/registry.ts";
import { blindRunAggregator } from "../../src/games/blind-run/statistics.ts";
import { canastaAggregator } from "../../src/games/canasta/statistics.ts";
import { toIsoTime } from "../../src/protocol/time.ts";
import { getFuzzParameters } from "../support/property.ts";
import { Table } from "../support/table.ts";

const aggregators = { canasta: canastaAggregator, "blind-run": blindRunAggregator };
const readFixture = (name) => JSON.parse(readFileSync(`test/fixtures/releases/1.0.0/matches/${name}.json`, "utf8"));
const filterEvents = (record, type) => record.events.flat().filter((event) => event.type === type);

function computeStats(record, entries) {
  const aggregator = aggregators[record.game];
  const { options, seats, outcome } = record;
  const players = seats.map((identity, seat) => ({ ...identity, seat }));
  const sides =
    seats.length === 4
      ? [
          [0, 2],
          [1, 3],
        ]
      : seats.map((_, seat) => [seat]);
  const defaults = {
    endedAt: toIsoTime(0),
    seat: 0,
    won: outcome.winners.includes(0),
    marks: [],
    options,
    players,
    sides,
  };
  const addEntry = (totals, entry) => addRecordToTotals(addResultToTotals(totals, entry), aggregator, entry, record);
  return buildGameStats(entries.map((entry) => ({ ...defaults, ...entry })).reduce(addEntry, NO_TOTALS), aggregator);
}

describe("Canasta", () => {
  const record = readFixture("kanasta");
  const ourSides = filterEvents(record, "roundScored").map(({ sheet }) => sheet.sides[0]);

  it("finds the best round of the player's own side, and the match that it came in", () => {
    expect(computeStats(record, [{ id: "first" }, { id: "equal" }])).toMatchObject({
      rounds: 2 * ourSides.length,
      bestRound: Math.max(...ourSides.map(({ score }) => score)),
      bestRoundIn: "first",
    });
  });

  it("gives every canasta to one side", () => {
    const [ours, partners, theirs] = [0, 2, 1].map((seat) => computeStats(record, [{ seat }]).canastas);
    expect(partners).toBe(ours);
    expect(Math.min(ours, theirs)).toBeGreaterThan(0);
    expect(ours + theirs).toBe(filterEvents(record, "canasta").length);
  });

  it("knows a partner by their player, under their latest name", () => {
    const createPartnerEntry = (name, player, won) => ({ won, players: [{ seat: 2, name, player }] });
    const entries = [
      createPartnerEntry("Bo", "id", true),
      createPartnerEntry("Bo", undefined, true),
      createPartnerEntry("Bob", "id", false),
    ];
    expect(computeStats(record, entries).partners).toMatchObject([
      { name: "Bob", played: 2, won: 1 },
      { name: "Bo", played: 1, won: 1 },
    ]);
  });

  it("counts a marked game, but takes no record from it", () => {
    expect(computeStats(record, [{ won: true, marks: ["hints"] }])).toMatchObject({
      played: 1,
      won: 1,
      marked: 1,
      bestRound: null,
      bestStreak: 0,
    });
  });
});

describe("Blind Run", () => {
  it("reads a run's best hand, ante, deck, stake and jokers from its record", () => {
    const record = readFixture("standard");
    const { run, blindState } = record.finalView;
    const stats = computeStats(record, [{ id: "run" }]);
    expect(stats).toMatchObject({ bestHand: run.tally.best.score, bestHandIn: "run", furthestAnte: blindState.ante });
    expect(stats.decks).toEqual({ [run.deck]: { [run.stake]: { played: 1, won: record.outcome.winners.length } } });
    expect(run.jokers.length).toBeGreaterThan(0);
    expect(Object.keys(stats.jokers)).toEqual(expect.arrayContaining(run.jokers.map(({ joker }) => joker)));
  });

  it("takes nothing from the rival in a duel", () => {
    const record = readFixture("versus");
    const getBestScore = (seat) =>
      Math.max(...filterEvents(record, "played").flatMap((event) => (event.seat === seat ? event.score : [])));
    expect(getBestScore(0)).not.toBe(getBestScore(1));
    for (const seat of [0, 1])
      expect(computeStats(record, [{ seat }])).toMatchObject({ bestHand: getBestScore(seat), decks: {} });
  });
});

describe("a match under today's rules", () => {
  /** Plays a match to its end, and builds its history entry as `PlayerObject` does. */
  function playMatch(game, options) {
    const table = new Table(game, options, { empty: true });
    table.join("Ada", { player: { id: "ada", name: "Ada" } });
    const record = table.playOut();
    const entry = { ...buildEntryFromResult("ada", buildMatchResult(table.room, table.context.game)), marks: [] };
    return { record, stats: computeStats(record, [entry]) };
  }

  it.each(games.canasta.presets)("is aggregated in %s", (preset) => {
    const { record, stats } = playMatch("canasta", { preset, rounds: 1 });
    expect(stats).toMatchObject({
      rounds: 1,
      presets: { [preset]: { played: 1, bestRound: record.outcome.scores[0] } },
    });
    expect(stats.canastas).toBe(filterEvents(record, "canasta").filter(({ seat }) => seat % 2 === 0).length);
    expect(stats.partners).toMatchObject([{ level: "standard", played: 1 }]);
  });

  it("is aggregated in Blind Run", () => {
    const { record, stats } = playMatch("blind-run", { stake: "gold" });
    const { run, blindState } = record.finalView;
    expect(stats).toMatchObject({
      bestHand: run.tally.best.score,
      furthestAnte: blindState.ante,
      decks: { [run.deck]: { gold: { played: 1 } } },
    });
    const bought = filterEvents(record, "bought").flatMap(({ ware }) => ware.joker ?? []);
    expect(bought.length).toBeGreaterThan(0);
    expect(Object.keys(stats.jokers)).toEqual(expect.arrayContaining(bought));
  });
});

it("streaks do not depend on the order in which results arrive", async () => {
  const results = fc.array(fc.boolean(), { maxLength: 30 }).chain((wins) => {
    const entries = wins.map((won, index) => ({ won, endedAt: toIsoTime(index), marks: [] }));
    return fc.tuple(fc.constant(wins), fc.shuffledSubarray(entries, { minLength: entries.length }));
  });
  const checkStreaks = ([wins, arrivals]) => {
    const runs = wins
      .map(Number)
      .join("")
      .split("0")
      .map(({ length }) => length);
    expect(buildGameStats(arrivals.reduce(addResultToTotals, NO_TOTALS), undefined)).toMatchObject({
      streak: runs.at(-1),
      bestStreak: Math.max(...runs),
    });
  };
  await fc.assert(fc.property(results, checkStreaks), getFuzzParameters(100));
});

it("a streak can be longer than the list of retained results", () => {
  const wins = Array.from({ length: 50 }, (_, index) => ({ won: true, endedAt: toIsoTime(index), marks: [] }));
  expect(buildGameStats(wins.reduce(addResultToTotals, NO_TOTALS), undefined)).toMatchObject({
    streak: 50,
    bestStreak: 50,
  });
});
