import { range, sumBy } from "../../../engine/lists.ts";
import { drawGroups, rotateSides } from "./draw.ts";
import {
  collectAttendees,
  type Format,
  getTeamSize,
  hasFinished,
  isComplete,
  type Round,
  seatTeams,
  type Team,
  type Tournament,
} from "./format.ts";
import { partitionByCost } from "./grouping.ts";
import { PairingHistory } from "./history.ts";

function drawNextRound(tournament: Tournament): Round {
  const history = new PairingHistory(tournament);
  const people = range(tournament.entrants)
    .filter((entrantIndex) => !tournament.withdrawn.includes(entrantIndex))
    .map((entrantIndex): Team => [entrantIndex]);
  const perTable = tournament.sides.flat().length;
  const getOpponentCost = (a: Team, b: Team): number => history.getOpponentCost(a, b);
  const getPartnerCost = ([a = null]: Team, [b = null]: Team): number => history.getPartnerCost(a, b);
  const seatTables = (tables: readonly Team[][]): Round["tables"] =>
    tables.map((teams) => seatTeams(rotateSides(teams, tournament.rounds.length), tournament));

  if (getTeamSize(tournament) === 1) {
    const { groups, byes } = drawGroups(people, { size: perTable, perTable }, getOpponentCost, tournament);
    return { tables: seatTables(groups), byes };
  }
  const { groups, byes } = drawGroups(people, { size: getTeamSize(tournament), perTable }, getPartnerCost, tournament);
  const teams = groups.map((members): Team => members.flat());
  return {
    tables: seatTables(partitionByCost(teams, tournament.sides.length, getOpponentCost, () => undefined)),
    byes,
  };
}

function computePoints(tournament: Tournament): number[] {
  const totals = range(tournament.entrants).map(() => 0);
  const attendees = collectAttendees(tournament);
  for (const round of tournament.rounds) {
    const forfeitScore = Math.min(0, ...round.tables.flatMap(({ result }) => result?.scores ?? []));
    const scored = round.tables.flatMap(({ places, result }) =>
      places.flatMap((entrantIndex, seat) =>
        entrantIndex === null || !result || result.noShows.includes(seat)
          ? []
          : [{ place: entrantIndex, score: hasFinished(result, seat) ? (result.scores[seat] ?? 0) : forfeitScore }],
      ),
    );
    const mean = Math.round(sumBy(scored, ({ score }) => score) / Math.max(1, scored.length));
    const byeScores = isComplete(round)
      ? round.byes
          .filter((entrantIndex) => attendees.has(entrantIndex))
          .map((entrantIndex) => ({ place: entrantIndex, score: mean }))
      : [];
    for (const { place: entrantIndex, score } of [...scored, ...byeScores])
      totals[entrantIndex] = (totals[entrantIndex] ?? 0) + score;
  }
  return totals;
}

/**
 * New partners in each round, or new opponents where each plays alone. A bye is worth the round's mean score, and a
 * forfeit its lowest, but at most 0.
 */
export const rotating: Format = {
  sharesDeals: false,
  hasFixedTeams: false,
  isElimination: false,
  supportsSideCount: (sides) => sides >= 2,
  getRoundCount: (_field, asked) => asked,
  drawNextRound,
  computePoints,
};
