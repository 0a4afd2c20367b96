import { ordinal, rate, rating } from "openskill";
import { at, sumBy } from "../../engine/lists.ts";
import type { ClubMatch, Rival } from "../../protocol/club-responses.ts";
import type { MatchResult } from "../../protocol/notices.ts";
import { hasDeparted } from "../../records/participants.ts";
import type { Change } from "./change.ts";
import { parseTableTag } from "./rounds.ts";

type MatchSeat = Omit<ClubMatch["seats"][number], "name">;

/** A match as a club stores it, without names. */
export interface CountedMatch extends Omit<ClubMatch, "id" | "seats" | "sealed"> {
  readonly seats: readonly MatchSeat[];
}

/**
 * One player's standing for one game and season. The last three fields carry over from the previous
 * season.
 */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly points: number;
  readonly rated: number;
  readonly mu: number;
  readonly sigma: number;
}

export function createTally(earlier: Pick<Tally, "rated" | "mu" | "sigma"> = { rated: 0, ...rating() }): Tally {
  return { played: 0, won: 0, points: 0, rated: earlier.rated, mu: earlier.mu, sigma: earlier.sigma };
}

export function getRating({ mu, sigma }: Tally): number {
  return Math.round(100 * ordinal({ mu, sigma })) / 100;
}

/** Nothing that a losing player can do during the match makes it unrated. */
function getUnratedReason(result: MatchResult, seats: readonly MatchSeat[]): ClubMatch["unrated"] {
  const { sides, participants, deal, outcome } = result;
  if (sides.length < 2) return "solo";
  if (participants.some(({ kind, bot, status, late }) => !late && (kind === "bot" || bot || status === "absent")))
    return "bots";
  if (seats.some(({ player, late }) => !late && player === null)) return "guests";
  if (participants.some(({ hints, seat }) => hints > 0 && outcome.winners.includes(seat))) return "hints";
  return deal === "typed" || deal === "repeated" ? "known-deal" : null;
}

/** A non-member counts as a guest, as does a member's second seat in one match. */
export function countMatch(change: Change, result: MatchResult): CountedMatch {
  const { club, context } = change;
  const { game, room, match, endedAt, sides, outcome } = result;
  const played = result.participants.filter(
    ({ status, late, kind }) => !(late && (kind === "bot" || status === "absent")),
  );
  const seats = played.map(({ seat, player, kind, won, status, late }, index): MatchSeat => {
    const noShow = status === "absent";
    const isFirstSeat = played.findIndex((other) => other.player === player) === index;
    const counts =
      player !== undefined && change.getRole(player) && isFirstSeat && !noShow && !context.members.isDeleted(player);
    const side = sides.findIndex((members) => members.includes(seat));
    const score = outcome.scores[seat] ?? 0;
    return {
      seat,
      side,
      player: counts ? player : null,
      bot: kind === "bot" || noShow,
      won,
      score,
      status,
      late: late || undefined,
    };
  });
  const event = result.club?.tag === undefined ? undefined : parseTableTag(result.club.tag).event;
  return {
    game,
    room,
    match,
    endedAt,
    season: club.season,
    event,
    unrated: getUnratedReason(result, seats),
    seats,
  };
}

/** Winners come first. If there are any, the other sides follow by score; if not, it is a draw. */
function rankTeams(teams: readonly (readonly MatchSeat[])[]): number[] {
  const hasWon = (team: readonly MatchSeat[]): boolean => team.some(({ won }) => won);
  const sortKeys = teams.map((team) => (hasWon(team) ? Number.POSITIVE_INFINITY : sumBy(team, ({ score }) => score)));
  return sortKeys.map((sortKey) => 1 + (teams.some(hasWon) ? sortKeys.filter((other) => other > sortKey).length : 0));
}

type Skill = Pick<Tally, "mu" | "sigma">;

/** Returns the new skill of each seat that began `match`. One who departed is rated as if their side came last. */
function rateSeats(match: CountedMatch, getTally: (player: string) => Tally): Map<MatchSeat, Skill> {
  if (match.unrated) return new Map();
  const starters = match.seats.filter(({ late }) => !late);
  const sides = [...new Set(starters.map(({ side }) => side))];
  const teams = sides.map((side) => starters.filter((seat) => seat.side === side));
  const skills = teams.map((team) =>
    team.map(({ player }) => {
      const { mu, sigma } = player === null ? createTally() : getTally(player);
      return { mu, sigma };
    }),
  );
  const ranks = rankTeams(sides.map((side) => match.seats.filter((seat) => seat.side === side)));
  return new Map(
    teams.flatMap((team, side) =>
      team.map((seat, member): [MatchSeat, Skill] => {
        const rank = hasDeparted(seat.status ?? "played") ? ranks.with(side, teams.length + 1) : ranks;
        return [seat, at(at(rate(skills, { rank }), side), member)];
      }),
    ),
  );
}

/** Returns the updated tally of each member in `match`. */
export function computeTallies(match: CountedMatch, getTally: (player: string) => Tally): Map<string, Tally> {
  const skills = rateSeats(match, getTally);
  const tallies = new Map<string, Tally>();
  for (const seat of match.seats) {
    const { player, won, score, status = "played" } = seat;
    if (player === null) continue;
    // After a merge, one player can hold two seats.
    const tally = tallies.get(player) ?? getTally(player);
    tallies.set(player, {
      ...tally,
      played: tally.played + 1,
      won: tally.won + Number(won),
      points: tally.points + (hasDeparted(status) ? Math.min(0, score) : score),
      rated: tally.rated + Number(skills.has(seat)),
      ...skills.get(seat),
    });
  }
  return tallies;
}

/** Recomputes every tally of one game, by player and season, from `matches` in the order in which they were counted. */
export function recomputeTallies(matches: Iterable<CountedMatch>): Map<string, Map<number, Tally>> {
  const players = new Map<string, Map<number, Tally>>();
  for (const match of matches) {
    const getTally = (player: string): Tally => {
      const seasons = players.get(player);
      return seasons?.get(match.season) ?? createTally(seasons?.values().toArray().at(-1));
    };
    for (const [player, tally] of computeTallies(match, getTally))
      players.set(player, (players.get(player) ?? new Map()).set(match.season, tally));
  }
  return players;
}

/**
 * Returns the results of `player` with and against each other member, by descending match count.
 */
export function computeHeadToHead(matches: Iterable<CountedMatch>, player: string): Omit<Rival, "name">[] {
  const rivals = new Map<string, Omit<Rival, "name">>();
  const createEmptyTally = (): Rival["with"] => ({ played: 0, won: 0, lost: 0 });
  for (const { seats } of matches) {
    const own = seats.find((seat) => seat.player === player);
    for (const other of seats) {
      if (!own || other === own || other.player === null) continue;
      const rival = rivals.get(other.player) ?? {
        player: other.player,
        against: createEmptyTally(),
        with: createEmptyTally(),
      };
      const partners = other.side === own.side;
      const tally = partners ? rival.with : rival.against;
      tally.played++;
      if (own.won) tally.won++;
      else if (partners ? seats.some(({ won }) => won) : other.won) tally.lost++;
      rivals.set(other.player, rival);
    }
  }
  const countMeetings = (rival: Omit<Rival, "name">): number => rival.against.played + rival.with.played;
  return [...rivals.values()].sort((a, b) => countMeetings(b) - countMeetings(a));
}

/**
 * Sums the tallies `a` and `b` of merged players. The rating is that of the one with more rated
 * matches.
 */
export function mergeTallies(a: Tally, b: Tally): Tally {
  const { mu, sigma } = a.rated >= b.rated ? a : b;
  return {
    played: a.played + b.played,
    won: a.won + b.won,
    points: a.points + b.points,
    rated: a.rated + b.rated,
    mu,
    sigma,
  };
}
