import { at, range } from "../../../engine/lists.ts";
import {
  buildFixedTeams,
  collectAttendees,
  type Format,
  getSideScore,
  hasFinished,
  listEntrants,
  type Round,
  replaceWithdrawn,
  type ScheduledTable,
  seatTeams,
  type Team,
  type Tournament,
} from "./format.ts";

/** Teams in the order of the bracket: the first two meet, then the next two, and so on. */
type Bracket = readonly (Team | undefined)[];

function getRoundCount(tournament: Tournament): number {
  return Math.max(1, Math.ceil(Math.log2(buildFixedTeams(tournament).length)));
}

/** The first two seeds can meet only in the final, and the byes go to the first seeds. */
function buildFirstBracket(tournament: Tournament): Bracket {
  let seeds = [0];
  for (const _ of range(getRoundCount(tournament)))
    seeds = seeds.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);
  const teams = buildFixedTeams(tournament);
  return seeds.map((seed) => teams[seed]);
}

/** Returns the two teams of each pairing, the higher seed first. */
function listTies(bracket: Bracket): Team[][] {
  return range(bracket.length / 2).map((tie) =>
    bracket
      .slice(2 * tie, 2 * tie + 2)
      .filter((team) => team !== undefined)
      .sort((a, b) => at(listEntrants(a), 0) - at(listEntrants(b), 0)),
  );
}

/**
 * Compares attendance, then playing to the end, the win and the score. On a tie the higher seed, on side 0, advances.
 * Nobody advances from a table with no result, or with no entrant present.
 */
function getAdvancingSide(
  { places, result }: ScheduledTable,
  { sides, ignoresAbsence }: Tournament,
): number | undefined {
  const isAttended = places.some((entrantIndex, seat) => entrantIndex !== null && !result?.noShows.includes(seat));
  if (!ignoresAbsence && !(result && isAttended)) return undefined;
  if (!result) return 0;
  const criteria = sides.map((seats) => [
    Number(seats.some((seat) => places[seat] !== null && !result.noShows.includes(seat))),
    Number(seats.some((seat) => places[seat] !== null && hasFinished(result, seat))),
    Number(seats.some((seat) => result.winners.includes(seat))),
    getSideScore(result, seats),
  ]);
  const lead = at(criteria, 1)
    .map((criterion, index) => criterion - at(at(criteria, 0), index))
    .find((difference) => difference !== 0);
  return lead !== undefined && lead > 0 ? 1 : 0;
}

function getAdvancingTeam(tie: readonly Team[], round: Round, tournament: Tournament): Team | undefined {
  const isAmong = (places: Team) => (team: Team) =>
    listEntrants(team).some((entrantIndex) => places.includes(entrantIndex));
  const table = round.tables.find(({ places }) => tie.some(isAmong(places)));
  if (!table) return tie.find(isAmong(round.byes));
  const side = table.result === undefined ? undefined : getAdvancingSide(table, tournament);
  return side === undefined ? undefined : tie[side];
}

/** The bracket at the start, and after each round so far. */
function buildBrackets(tournament: Tournament): Bracket[] {
  const all = [buildFirstBracket(tournament)];
  for (const round of tournament.rounds)
    all.push(listTies(at(all, -1)).map((tie) => getAdvancingTeam(tie, round, tournament)));
  return all;
}

function drawNextRound(tournament: Tournament): Round {
  const ties = listTies(at(buildBrackets(tournament), -1)).map((tie) =>
    tie.map((team) => replaceWithdrawn(team, tournament)).filter((team) => listEntrants(team).length > 0),
  );
  return {
    tables: ties.filter((tie) => tie.length === 2).map((tie) => seatTeams(tie, tournament)),
    byes: ties.flatMap((tie) => (tie.length === 1 ? tie.flatMap(listEntrants) : [])),
  };
}

function computePoints(tournament: Tournament): number[] {
  const brackets = buildBrackets(tournament).slice(1);
  const attendees = collectAttendees(tournament);
  const earnsPoint = (entrantIndex: number, { tables }: Round, index: number): boolean => {
    if (!at(brackets, index).some((team) => team?.includes(entrantIndex))) return false;
    const table = tables.find(({ places }) => places.includes(entrantIndex));
    if (tournament.ignoresAbsence || !table?.result) return attendees.has(entrantIndex);
    return hasFinished(table.result, table.places.indexOf(entrantIndex));
  };
  return range(tournament.entrants).map(
    (entrantIndex) => tournament.rounds.filter((round, index) => earnsPoint(entrantIndex, round, index)).length,
  );
}

/**
 * Fixed teams, seeded in entry order. A team scores one point for each round from which it
 * advances.
 */
export const knockout: Format = {
  sharesDeals: false,
  hasFixedTeams: true,
  isElimination: true,
  supportsSideCount: (sides) => sides === 2,
  getRoundCount,
  drawNextRound,
  computePoints,
  getAdvancingSide,
};
