import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";

/** An entrant's zero-based index in an event. A replacement inherits it, with its points. */
export type EntrantIndex = number;
/** The entrants of one side. `null` is a bot. */
export type Team = readonly (EntrantIndex | null)[];

export interface TableResult {
  /** By seat. */
  readonly scores: readonly number[];
  readonly winners: readonly Seat[];
  /** Seats whose players were absent. */
  readonly noShows: readonly Seat[];
  /** Seats whose players resigned, left or were removed. */
  readonly forfeits?: readonly Seat[];
}

export interface ScheduledTable {
  /** By seat. */
  readonly places: readonly (EntrantIndex | null)[];
  /** Undefined while the match is running, and `null` if it was cancelled. */
  readonly result?: TableResult | null;
}

export interface Round<Table extends ScheduledTable = ScheduledTable> {
  readonly tables: readonly Table[];
  /** The entrants who have a bye in this round. */
  readonly byes: readonly EntrantIndex[];
}

/** The input of a `Format`. Of the game it has only the seat layout. */
export interface Tournament {
  /** The seats of each side. The sides are of one size. */
  readonly sides: readonly (readonly Seat[])[];
  readonly entrants: number;
  readonly withdrawn: readonly EntrantIndex[];
  readonly fill: "bots" | "byes";
  readonly rounds: readonly Round[];
  /** The scoring of release 1.1: every bye earns points, and a table with no result advances the higher seed. */
  readonly ignoresAbsence?: boolean;
}

export interface Format {
  /** Whether every table of a round is dealt the same cards. */
  readonly sharesDeals: boolean;
  /** Whether partners stay together in every round, as `buildFixedTeams` groups them. */
  readonly hasFixedTeams: boolean;
  /** Whether the number of entrants alone determines the rounds and byes, so that those settings are ignored. */
  readonly isElimination: boolean;
  supportsSideCount(sides: number): boolean;
  getRoundCount(tournament: Tournament, asked: number): number;
  /** Called once every table so far has a result. */
  drawNextRound(tournament: Tournament): Round;
  /** Returns the points by `EntrantIndex`. */
  computePoints(tournament: Tournament): number[];
  /**
   * For formats whose later rounds depend on results: returns the side that advances from `table`, if any.
   */
  readonly getAdvancingSide?: (table: ScheduledTable, tournament: Tournament) => number | undefined;
}

export function isComplete(round: Round): boolean {
  return round.tables.every(({ result }) => result !== undefined);
}

export function getTeamSize({ sides }: Pick<Tournament, "sides">): number {
  return at(sides, 0).length;
}

export function listEntrants(team: Team): EntrantIndex[] {
  return team.filter((entrantIndex) => entrantIndex !== null);
}

/** Groups consecutive entrants into teams for the whole event. Bots complete the last team. */
export function buildFixedTeams(tournament: Pick<Tournament, "sides" | "entrants">): Team[] {
  const size = getTeamSize(tournament);
  return range(Math.ceil(tournament.entrants / size)).map((team) =>
    range(size).map((member) => (team * size + member < tournament.entrants ? team * size + member : null)),
  );
}

/** Returns `team` with bots in place of `withdrawn` entrants. */
export function replaceWithdrawn(team: Team, { withdrawn }: Tournament): Team {
  return team.map((entrantIndex) => (entrantIndex === null || withdrawn.includes(entrantIndex) ? null : entrantIndex));
}

/** Seats one team on each side. Bots take any side that is left over. */
export function seatTeams(teams: readonly Team[], { sides }: Tournament): ScheduledTable {
  const places = sides.flat().map((): EntrantIndex | null => null);
  sides.forEach((seats, side) => {
    seats.forEach((seat, member) => {
      places[seat] = teams[side]?.[member] ?? null;
    });
  });
  return { places };
}

export function getTableTeams(table: ScheduledTable, { sides }: Tournament): Team[] {
  return sides.map((seats) => seats.map((seat) => table.places[seat] ?? null));
}

/** A game may score partners together or separately, so this returns the mean over `seats`. */
export function getSideScore({ scores }: TableResult, seats: readonly Seat[]): number {
  return seats.reduce((sum, seat) => sum + (scores[seat] ?? 0), 0) / seats.length;
}

export function hasFinished({ noShows, forfeits }: TableResult, seat: Seat): boolean {
  return !noShows.includes(seat) && !forfeits?.includes(seat);
}

/** Returns the entrants who have attended a table with a result. Only their byes earn points. */
export function collectAttendees({ rounds, entrants, ignoresAbsence }: Tournament): Set<EntrantIndex> {
  if (ignoresAbsence) return new Set(range(entrants));
  const tables = rounds.flatMap((round) => round.tables);
  return new Set(
    tables.flatMap(({ places, result }) =>
      listEntrants(places.filter((_, seat) => result?.noShows.includes(seat) === false)),
    ),
  );
}
