import type { MemberReader } from "../../domain/club/club.ts";
import {
  type CountedMatch,
  computeHeadToHead,
  computeTallies,
  createTally,
  getRating,
  mergeTallies,
  recomputeTallies,
  type Tally,
} from "../../domain/club/standings.ts";
import { getEntryId } from "../../domain/player/history.ts";
import { at } from "../../engine/lists.ts";
import type { ClubMatch, Rival, Standing } from "../../protocol/club-responses.ts";
import { createError } from "../../protocol/errors.ts";
import type { MatchResult } from "../../protocol/notices.ts";
import type { Page, PageQuery } from "../../protocol/pages.ts";
import type { Database } from "../base/database.ts";
import { buildPage, computePageRanks, parseCursor } from "../base/paging.ts";
import type { RecordLocations } from "../interfaces.ts";

// `behind` is the negated rating and `winless` the negated wins, so that one ascending index orders the standings.
export const LEDGER_TABLES = `
  CREATE TABLE matches (number INTEGER PRIMARY KEY, key TEXT UNIQUE, game TEXT, sealed INTEGER, json TEXT, copies TEXT);
  CREATE TABLE standings (
    player TEXT, game TEXT, season INTEGER, behind REAL, winless INTEGER, json TEXT, PRIMARY KEY (player, game, season)
  ) WITHOUT ROWID;
  CREATE INDEX best_first ON standings (game, season, behind, winless, player)`;

const MATCHES_PER_READ = 500;

type StandingRow = { player: string; behind: number; winless: number; json: string };
type MatchRow = { number: number; sealed: number; json: string };

/** Includes `endedAt`, since an expired room's code can be issued again. */
function getMatchKey({ room, match, endedAt }: Pick<MatchResult, "room" | "match" | "endedAt">): string {
  return `${room} ${match} ${endedAt}`;
}

/** Every match that a club has counted, and the standings that follow from them. */
export class Ledger {
  readonly #database: Database;
  readonly #members: MemberReader;

  constructor(database: Database, members: MemberReader) {
    this.#database = database;
    this.#members = members;
  }

  hasMatch(result: MatchResult): boolean {
    return this.#database.queryFirst("SELECT 1 FROM matches WHERE key = ?", getMatchKey(result)) !== undefined;
  }

  markUnsealed(result: MatchResult): void {
    this.#database.execute("UPDATE matches SET sealed = 0 WHERE key = ? AND sealed", getMatchKey(result));
  }

  addMatch(match: CountedMatch, result: MatchResult): ClubMatch {
    const copies = result.participants.flatMap(({ player }) =>
      player ? { player, entry: getEntryId(player, result) } : [],
    );
    return this.#insertMatch(getMatchKey(match), match, result.sealed, copies);
  }

  /** Returns whether an organiser entered the result of the event's table with `tag`, in place of a played one. */
  hasEnteredResult(tag: string): boolean {
    return this.#database.queryFirst("SELECT 1 FROM matches WHERE key = ?", tag) !== undefined;
  }

  /** Stores what `amend` returns for the match of the event's table with `tag`, and updates the standings. */
  amendMatch(
    { tag, event, room }: { readonly tag: string; readonly event: string; readonly room?: string },
    amend: (match: CountedMatch | undefined) => CountedMatch,
  ): { match: ClubMatch; isNew: boolean } {
    // `!` sorts directly after the space that ends the room's code in a key.
    const query = `SELECT number, sealed, json FROM matches
      WHERE key = ?1 OR (key > ?2 || ' ' AND key < ?2 || '!' AND json ->> 'event' = ?3)`;
    const row = this.#database.queryFirst<MatchRow>(query, tag, room ?? "", event);
    if (!row) return { match: this.#insertMatch(tag, amend(undefined), false, []), isNew: true };
    const match = amend(JSON.parse(row.json));
    const json = JSON.stringify(match);
    this.#database.execute("UPDATE matches SET json = ? WHERE number = ?", json, row.number);
    // Ratings depend on the order of matches, so an amendment can change every later one.
    for (const [player, seasons] of recomputeTallies(this.#iterateMatches(match.game))) {
      if (this.#members.isDeleted(player)) continue;
      for (const [season, tally] of seasons) this.#writeTally(player, match.game, season, tally);
    }
    return { match: this.#toClubMatch({ ...row, json }), isNew: false };
  }

  mergePlayer(from: string, into: string): void {
    const query = "SELECT game, season, json FROM standings WHERE player = ?";
    const [source = [], target = []] = [from, into].map((player) =>
      this.#database.queryAll<{ game: string; season: number; json: string }>(query, player),
    );
    for (const { game, season, json } of source) {
      const other = target.find((row) => row.game === game && row.season === season);
      this.#writeTally(
        into,
        game,
        season,
        other ? mergeTallies(JSON.parse(other.json), JSON.parse(json)) : JSON.parse(json),
      );
    }
    this.deleteStandings(from);
    this.#database.execute("UPDATE matches SET json = replace(json, ?1, ?2) WHERE instr(json, ?1)", from, into);
  }

  deleteStandings(player: string): void {
    this.#database.execute("DELETE FROM standings WHERE player = ?", player);
  }

  listStandings(game: string, season: number, { limit, after }: PageQuery): Page<Standing> {
    const { numbers, rest } = parseCursor(after, [0, 1, -Number.MAX_VALUE, 0]);
    const [offset = 0, rank = 1, ...key] = numbers;
    const query = `SELECT player, behind, winless, json FROM standings
      WHERE game = ? AND season = ? AND (behind, winless, player) > (?, ?, ?) ORDER BY behind, winless, player LIMIT ?`;
    const rows = this.#database.queryAll<StandingRow>(query, game, season, ...key, rest, limit + 1);
    const ranks = computePageRanks(
      rows.map((row) => [row.behind, row.winless]),
      offset,
      { key, rank },
    );
    const toStanding = ({ player, json }: StandingRow, index: number): Standing => {
      const tally: Tally = JSON.parse(json);
      const { played, won, points, rated } = tally;
      const name = this.#members.getName(player);
      return { rank: at(ranks, index), player, name, played, won, points, rated, rating: getRating(tally) };
    };
    return buildPage(rows, limit, toStanding, (last) => [
      offset + limit,
      at(ranks, limit - 1),
      last.behind,
      last.winless,
      last.player,
    ]);
  }

  getRecordLocations(id: string): RecordLocations {
    const query = "SELECT json, copies FROM matches WHERE number = ?";
    const row = this.#database.queryFirst<{ json: string; copies: string }>(query, id);
    if (!row) throw createError("no-club-match");
    const { room, match }: CountedMatch = JSON.parse(row.json);
    return { room, match, copies: JSON.parse(row.copies) };
  }

  listMatches({ limit, after }: PageQuery): Page<ClubMatch> {
    const { numbers } = parseCursor(after, [Number.MAX_SAFE_INTEGER]);
    const query = "SELECT number, sealed, json FROM matches WHERE number < ? ORDER BY number DESC LIMIT ?";
    return buildPage(
      this.#database.queryAll<MatchRow>(query, ...numbers, limit + 1),
      limit,
      (row) => this.#toClubMatch(row),
      ({ number }) => [number],
    );
  }

  listRivals(game: string, player: string): Rival[] {
    const rivals = computeHeadToHead(this.#iterateMatches(game, player), player);
    return rivals.map((rival) => ({ ...rival, name: this.#members.getName(rival.player) }));
  }

  /** Yields the matches of `game` that mention `player`, oldest first, with a bounded number in memory. */
  *#iterateMatches(game: string, player = ""): Generator<CountedMatch> {
    const query =
      "SELECT number, json FROM matches WHERE number > ? AND game = ? AND instr(json, ?) ORDER BY number LIMIT ?";
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows: MatchRow[] = this.#database.queryAll<MatchRow>(query, after, game, player, MATCHES_PER_READ);
      for (const { json } of rows) yield JSON.parse(json);
      after = rows[MATCHES_PER_READ - 1]?.number;
    }
  }

  #insertMatch(key: string, match: CountedMatch, sealed: boolean, copies: RecordLocations["copies"]): ClubMatch {
    const { game, season } = match;
    for (const [player, tally] of computeTallies(match, (member) => this.#readTally(member, game, season)))
      if (!this.#members.isDeleted(player)) this.#writeTally(player, game, season, tally);
    const insert = "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?) RETURNING number, sealed, json";
    const values = [key, game, Number(sealed), JSON.stringify(match), JSON.stringify(copies)];
    return this.#toClubMatch(at(this.#database.queryAll<MatchRow>(insert, ...values), 0));
  }

  #writeTally(player: string, game: string, season: number, tally: Tally): void {
    const row = [player, game, season, -getRating(tally), -tally.won, JSON.stringify(tally)];
    this.#database.execute("INSERT OR REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?)", ...row);
  }

  #readTally(player: string, game: string, season: number): Tally {
    const query = "SELECT season, json FROM standings WHERE player = ? AND game = ? ORDER BY season DESC LIMIT 1";
    const latest = this.#database.queryFirst<{ season: number; json: string }>(query, player, game);
    if (!latest) return createTally();
    return latest.season === season ? JSON.parse(latest.json) : createTally(JSON.parse(latest.json));
  }

  #toClubMatch({ number, sealed, json }: MatchRow): ClubMatch {
    const { seats, ...match }: CountedMatch = JSON.parse(json);
    const namedSeats = seats.map((seat) => ({ ...seat, name: seat.player && this.#members.getName(seat.player) }));
    return { id: String(number), ...match, sealed: sealed === 1, seats: namedSeats };
  }
}
