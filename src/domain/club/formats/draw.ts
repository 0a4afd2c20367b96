import { range } from "../../../engine/lists.ts";
import { type EntrantIndex, listEntrants, type Team, type Tournament } from "./format.ts";
import { getRoundRobinPartner, partitionByCost } from "./grouping.ts";
import { PairingHistory } from "./history.ts";

interface Draw {
  readonly groups: Team[][];
  readonly byes: EntrantIndex[];
}

function createPreference(units: readonly Team[], round: number): (unit: Team) => Team | undefined {
  return (unit) => units[getRoundRobinPartner(units.indexOf(unit), units.length, round)];
}

/**
 * Groups `units` (entrants or teams) by `size` for the next round. Their count is first made a
 * multiple of `perTable`, by adding bots or by giving byes to those with the fewest so far.
 */
export function drawGroups(
  units: readonly Team[],
  { size, perTable }: { readonly size: number; readonly perTable: number },
  cost: (a: Team, b: Team) => number,
  tournament: Tournament,
): Draw {
  const round = tournament.rounds.length;
  const remainder = units.length % perTable;
  if (tournament.fill === "bots" || units.length < perTable) {
    const all = [...units, ...range((perTable - remainder) % perTable).map((): Team => [null])];
    return { groups: partitionByCost(all, size, cost, createPreference(all, round)), byes: [] };
  }
  const history = new PairingHistory(tournament);
  const getPreferred = createPreference(units, round);
  const isUnpaired = (unit: Team): number => Number(getPreferred(unit) === unit);
  const byeUnits = units
    .toSorted((a, b) => history.countByes(a) - history.countByes(b) || isUnpaired(b) - isUnpaired(a))
    .slice(0, remainder);
  const playing = units.filter((unit) => !byeUnits.includes(unit));
  return { groups: partitionByCost(playing, size, cost, getPreferred), byes: byeUnits.flatMap(listEntrants) };
}

/** Rotates `teams` by `round`, since the first side moves first. */
export function rotateSides(teams: readonly Team[], round: number): Team[] {
  const first = round % teams.length;
  return [...teams.slice(first), ...teams.slice(0, first)];
}
