import { describe, expect, it } from "vitest";
import { FORMATS } from "../../src/domain/club/formats/index.ts";
import { range } from "../../src/engine/lists.ts";

const { rotating, duplicate, knockout } = FORMATS;
const PAIRS = [
  [0, 2],
  [1, 3],
];
const DUEL = [[0], [1]];
const EVERY_SIZE = range(61).map((extra) => 4 + extra);

const createResult = (scores, tableOptions = {}) => ({
  scores,
  winners: range(scores.length).filter((seat) => scores[seat] === Math.max(...scores)),
  noShows: [],
  ...tableOptions,
});

/** Plays `rounds` more rounds. `decide` gives each table's result. */
function playRounds(format, overrides, rounds, decide = ({ places }) => createResult(places.map(() => 0))) {
  const tournament = { sides: PAIRS, withdrawn: [], fill: "bots", rounds: [], ...overrides };
  for (const _ of range(format.getRoundCount(tournament, rounds))) {
    const { tables, byes } = format.drawNextRound(tournament);
    const played = tables.map((table, index) => ({ ...table, result: decide(table, index) }));
    tournament.rounds = [...tournament.rounds, { tables: played, byes }];
  }
  return tournament;
}

const listPeople = (places) => places.filter((entrant) => entrant !== null);
const listTables = (tournament) => tournament.rounds.flatMap(({ tables }) => tables);
const listRoundEntrants = ({ tables, byes }) =>
  [...tables.flatMap(({ places }) => listPeople(places)), ...byes].sort((a, b) => a - b);

function countRepeats(tournament, groups) {
  const pairs = listTables(tournament)
    .flatMap(({ places }) => groups.map((seats) => listPeople(seats.map((seat) => places[seat]))))
    .filter((pair) => pair.length === 2)
    .map((pair) => pair.sort().join());
  return pairs.length - new Set(pairs).size;
}

describe("a rotating event", () => {
  it("seats everyone once a round and repeats no partner, for 4 to 64 people", () => {
    for (const entrants of EVERY_SIZE) {
      const tournament = playRounds(rotating, { entrants }, Math.min(entrants - 1, entrants % 16 ? 7 : 20));
      for (const round of tournament.rounds) expect(listRoundEntrants(round)).toEqual(range(entrants));
      expect([entrants, countRepeats(tournament, PAIRS)]).toEqual([entrants, 0]);
    }
  });

  it.each([4, 8, 12, 20])("gives each of %i people every other as a partner", (entrants) => {
    expect(countRepeats(playRounds(rotating, { entrants }, entrants - 1), PAIRS)).toBe(0);
  });

  it("shares the byes out evenly, and still repeats no partner", () => {
    for (const entrants of [5, 6, 7, 9, 10, 11, 13, 14, 15, 63]) {
      const tournament = playRounds(rotating, { entrants, fill: "byes" }, Math.min(entrants - 1, 8));
      const byes = range(entrants).map(
        (entrant) => tournament.rounds.filter(({ byes }) => byes.includes(entrant)).length,
      );
      expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1);
      expect(listTables(tournament).flatMap(({ places }) => places)).not.toContain(null);
      expect([entrants, countRepeats(tournament, PAIRS)]).toEqual([entrants, 0]);
    }
  });

  it("repeats partners only after all have been used", () => {
    const { rounds } = playRounds(rotating, { entrants: 4 }, 6);
    const partnersOfFirst = rounds.map(({ tables: [{ places }] }) => places[(places.indexOf(0) + 2) % 4]);
    expect(partnersOfFirst.sort()).toEqual([1, 1, 2, 2, 3, 3]);
  });

  it("gives new opponents where each plays alone", () => {
    expect(countRepeats(playRounds(rotating, { entrants: 10, sides: DUEL }, 9), [[0, 1]])).toBe(0);
    const threes = playRounds(rotating, { entrants: 9, sides: [[0], [1], [2]] }, 3);
    const meetings = range(3).map((seat) => [seat, (seat + 1) % 3]);
    expect(countRepeats(threes, meetings)).toBe(0);
  });

  it("draws without withdrawn entrants", () => {
    const tournament = playRounds(rotating, { ...playRounds(rotating, { entrants: 9 }, 2), withdrawn: [3] }, 2);
    expect(listRoundEntrants(tournament.rounds[3])).toEqual([0, 1, 2, 4, 5, 6, 7, 8]);
    expect(tournament.rounds[3].tables).toHaveLength(2);
    expect(countRepeats(tournament, PAIRS)).toBe(0);
  });

  it("sums scores, with the mean for the bye of an attendee and 0 for a no-show", () => {
    const tables = [{ places: [0, 1, 2, 3], result: createResult([300, -60, 300, -60], { noShows: [2] }) }];
    const tournament = { sides: PAIRS, entrants: 5, withdrawn: [], rounds: [{ tables, byes: [4] }] };
    expect(rotating.computePoints(tournament)).toEqual([300, -60, 0, -60, 0]);
    tournament.rounds.push({ tables: [{ places: [4, 1, 0, 3], result: createResult([40, 40, 40, 40]) }], byes: [2] });
    expect(rotating.computePoints(tournament)).toEqual([340, -20, 0, -20, 100]);
  });

  it("scores a forfeit no higher than any finished loss", () => {
    const tables = [
      { places: [0, 1], result: createResult([0, 0], { winners: [1], forfeits: [0] }) },
      { places: [2, 3], result: createResult([-300, 500]) },
    ];
    const tournament = { sides: DUEL, entrants: 4, withdrawn: [], rounds: [{ tables, byes: [] }] };
    expect(rotating.computePoints(tournament)).toEqual([-300, 0, -300, 500]);
  });
});

describe("duplicate", () => {
  it("pairs consecutive entrants, and always has two tables to compare", () => {
    for (const entrants of EVERY_SIZE) {
      for (const round of playRounds(duplicate, { entrants, fill: entrants % 3 ? "bots" : "byes" }, 2).rounds) {
        expect(listRoundEntrants(round)).toEqual(range(entrants));
        expect(round.tables.length).toBeGreaterThan(1);
        for (const { places } of round.tables)
          for (const seat of [0, 1]) expect([places[seat] + 1, null]).toContain(places[seat + 2]);
      }
    }
  });

  it("compares a side with those who held its cards, not with its opponents", () => {
    const scores = [
      [900, 100],
      [500, 100],
      [600, 200],
    ];
    const tables = scores.map((pair, table) => ({ places: [2 * table, 2 * table + 1], result: createResult(pair) }));
    const tournament = { sides: DUEL, entrants: 7, withdrawn: [], rounds: [{ tables, byes: [6] }] };
    expect(duplicate.computePoints(tournament)).toEqual([4, 0, 1, 3, 1, 3, 0]);
    expect(duplicate.computePoints({ ...tournament, ignoresAbsence: true })).toEqual([4, 0, 1, 3, 1, 3, 2]);
  });

  it("ranks the winner, then the loser, above a table with no result", () => {
    const tables = [
      { places: [0, 1], result: createResult([900, 100]) },
      { places: [2, 3], result: null },
    ];
    const tournament = { sides: DUEL, entrants: 4, withdrawn: [], rounds: [{ tables, byes: [] }] };
    expect(duplicate.computePoints(tournament)).toEqual([2, 1, 0, 0]);
  });

  it("ranks solo runs, and counts a round only once it is complete", () => {
    const tournament = playRounds(duplicate, { entrants: 4, sides: [[0]] }, 1, ({ places }) =>
      createResult([places[0] * 10]),
    );
    expect(duplicate.computePoints(tournament)).toEqual([0, 2, 4, 6]);
    tournament.rounds[0].tables[0].result = undefined;
    expect(duplicate.computePoints(tournament)).toEqual([0, 0, 0, 0]);
  });
});

describe("a knockout", () => {
  const decideByLastEntrant = ({ places }) => createResult(places.map((_, seat) => places[seat % 2]));

  it("ends with one winner after one match fewer than there are teams", () => {
    for (const entrants of EVERY_SIZE) {
      const tournament = playRounds(knockout, { entrants, sides: DUEL }, 0, decideByLastEntrant);
      const points = knockout.computePoints(tournament);
      expect(listTables(tournament)).toHaveLength(entrants - 1);
      expect(range(entrants).filter((entrant) => points[entrant] === tournament.rounds.length)).toEqual([entrants - 1]);
    }
  });

  it("gives the byes to the first seeds, and a bot to the unpaired entrant", () => {
    const tournament = playRounds(knockout, { entrants: 5 }, 0, decideByLastEntrant);
    expect(tournament.rounds[0]).toMatchObject({ byes: [0, 1], tables: [{ places: [2, 4, 3, null] }] });
    expect(knockout.computePoints(tournament)).toEqual([1, 1, 0, 0, 2]);
  });

  it("never advances a no-show whose stand-in won", () => {
    const tournament = playRounds(knockout, { entrants: 4, sides: DUEL }, 0, () =>
      createResult([1, 0], { noShows: [0] }),
    );
    expect(knockout.computePoints(tournament)).toEqual([0, 0, 1, 2]);
  });

  it("advances nobody from a cancelled table, and the opponent of a withdrawn team", () => {
    const tournament = playRounds(knockout, { entrants: 4, sides: DUEL, withdrawn: [1] }, 0, () => null);
    expect(tournament.rounds[0].byes).toEqual([2]);
    expect(knockout.computePoints(tournament)).toEqual([0, 0, 0, 0]);
    const published = playRounds(
      knockout,
      { entrants: 4, sides: DUEL, withdrawn: [1], ignoresAbsence: true },
      0,
      () => null,
    );
    expect(knockout.computePoints(published)).toEqual([2, 0, 1, 0]);
  });
});
