import { at, range, sumBy } from "../../../engine/lists.ts";
import { drawGroups, rotateSides } from "./draw.ts";
import {
  buildFixedTeams,
  collectAttendees,
  type Format,
  getSideScore,
  hasFinished,
  isComplete,
  listEntrants,
  type Round,
  replaceWithdrawn,
  type ScheduledTable,
  seatTeams,
  type TableResult,
  type Tournament,
} from "./format.ts";
import { PairingHistory } from "./history.ts";

function drawNextRound(tournament: Tournament): Round {
  const round = tournament.rounds.length;
  const perTable = tournament.sides.length;
  const teams = buildFixedTeams(tournament)
    .map((team) => replaceWithdrawn(team, tournament))
    .filter((team) => listEntrants(team).length > 0);
  if (teams.length <= perTable) {
    // A single table has no other to be compared with, so each team plays the same side against
    // bots.
    const againstBots = teams.map((team) => rotateSides([team, ...range(perTable - 1).map(() => [])], round));
    return { tables: againstBots.map((sides) => seatTeams(sides, tournament)), byes: [] };
  }
  const history = new PairingHistory(tournament);
  const fill = teams.length < 2 * perTable ? "bots" : tournament.fill;
  const shape = { size: perTable, perTable };
  const { groups, byes } = drawGroups(teams, shape, (a, b) => history.getOpponentCost(a, b), { ...tournament, fill });
  return { tables: groups.map((group) => seatTeams(rotateSides(group, round), tournament)), byes };
}

/** A side's lead over the best of the others, or its score if it plays alone. */
function getMargin(result: TableResult, side: number, { sides }: Tournament): number {
  const others = sides.filter((_, other) => other !== side).map((seats) => getSideScore(result, seats));
  return getSideScore(result, at(sides, side)) - (others.length > 0 ? Math.max(...others) : 0);
}

/** Returns what `side` earns with the result `own`, against the same side of `rival`. */
function compareTables(own: TableResult, rival: ScheduledTable, side: number, tournament: Tournament): number {
  const seats = at(tournament.sides, side);
  const { result } = rival;
  const ownMargin = getMargin(own, side, tournament);
  if (tournament.ignoresAbsence) return result ? 1 + Math.sign(ownMargin - getMargin(result, side, tournament)) : 0;
  const hasWon = ({ winners }: TableResult): boolean => seats.some((seat) => winners.includes(seat));
  if (!result) return hasWon(own) || tournament.sides.length === 1 ? 2 : 1;
  const hasEntrantFinished = seats.some((seat) => rival.places[seat] !== null && hasFinished(result, seat));
  const hasForfeited = !hasWon(result) && seats.some((seat) => result.forfeits?.includes(seat));
  if (hasForfeited || (!hasEntrantFinished && seats.some((seat) => result.noShows.includes(seat)))) return 2;
  // A win by the opponents' forfeit can have any margin, so the win is compared first.
  return 1 + Math.sign(Number(hasWon(own)) - Number(hasWon(result)) || ownMargin - getMargin(result, side, tournament));
}

function computePoints(tournament: Tournament): number[] {
  const totals = range(tournament.entrants).map(() => 0);
  const attendees = collectAttendees(tournament);
  for (const { tables, byes } of tournament.rounds.filter(isComplete)) {
    for (const table of tables) {
      const { places, result } = table;
      if (!result) continue;
      const rivals = tables.filter((other) => other !== table);
      tournament.sides.forEach((seats, side) => {
        const earned = sumBy(rivals, (rival) => compareTables(result, rival, side, tournament));
        const finishers = seats.filter((seat) => hasFinished(result, seat));
        for (const entrantIndex of listEntrants(finishers.map((seat) => places[seat] ?? null)))
          totals[entrantIndex] = at(totals, entrantIndex) + earned;
      });
    }
    const byePoints = Math.max(0, tables.filter(({ result }) => result || !tournament.ignoresAbsence).length - 1);
    for (const entrantIndex of byes)
      if (attendees.has(entrantIndex)) totals[entrantIndex] = at(totals, entrantIndex) + byePoints;
  }
  return totals;
}

/**
 * Fixed teams, and the same cards at every table. A side gets 2 points for each side that did worse with its cards,
 * and 1 for each that did as well. A bye is worth the average.
 */
export const duplicate: Format = {
  sharesDeals: true,
  hasFixedTeams: true,
  isElimination: false,
  supportsSideCount: () => true,
  getRoundCount: (_field, asked) => asked,
  drawNextRound,
  computePoints,
};
