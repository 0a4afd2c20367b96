import { countWhere, sumBy } from "../../../engine/lists.ts";
import { type EntrantIndex, getTableTeams, listEntrants, type Team, type Tournament } from "./format.ts";

/** Counts each pair's matches as partners and as opponents in an event. */
export class PairingHistory {
  readonly #tournament: Tournament;
  readonly #partnered: number[] = [];
  readonly #opposed: number[] = [];

  constructor(tournament: Tournament) {
    this.#tournament = tournament;
    for (const table of tournament.rounds.flatMap(({ tables }) => tables)) {
      const seated = getTableTeams(table, tournament).flatMap((team, side) =>
        listEntrants(team).map((entrantIndex) => ({ place: entrantIndex, side })),
      );
      for (const a of seated) {
        for (const b of seated) {
          const counts = a.side === b.side ? this.#partnered : this.#opposed;
          const key = this.#getPairIndex(a.place, b.place);
          counts[key] = (counts[key] ?? 0) + 1;
        }
      }
    }
  }

  /** Squared, so that a third time counts for more than two second times. */
  getPartnerCost(a: EntrantIndex | null, b: EntrantIndex | null): number {
    return a === null || b === null ? 0 : (this.#partnered[this.#getPairIndex(a, b)] ?? 0) ** 2;
  }

  getOpponentCost(a: Team, b: Team): number {
    return sumBy(listEntrants(a), (x) =>
      sumBy(listEntrants(b), (y) => (this.#opposed[this.#getPairIndex(x, y)] ?? 0) ** 2),
    );
  }

  countByes(team: Team): number {
    return countWhere(this.#tournament.rounds, ({ byes }) => byes.some((entrantIndex) => team.includes(entrantIndex)));
  }

  #getPairIndex(a: EntrantIndex, b: EntrantIndex): number {
    return a * this.#tournament.entrants + b;
  }
}
