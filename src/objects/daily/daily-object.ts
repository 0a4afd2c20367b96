import { getDailyExpiryTime, getDayEnd, getRankedScore } from "../../domain/club/daily.ts";
import { requireGame } from "../../domain/club/options.ts";
import { planDailyRoom } from "../../domain/club/plans.ts";
import { createRoomCodeGenerator } from "../../domain/club/secrets.ts";
import type { GamePlugin } from "../../domain/game-plugin.ts";
import type { Game } from "../../engine/game.ts";
import { at } from "../../engine/lists.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import type { DailyAddress } from "../../protocol/club-links.ts";
import { formatDailyId } from "../../protocol/club-links.ts";
import type { DailyEntry } from "../../protocol/club-responses.ts";
import { createError } from "../../protocol/errors.ts";
import type { AccessEvent, ClubNotice } from "../../protocol/notices.ts";
import type { Page, PageQuery } from "../../protocol/pages.ts";
import type { Me } from "../../protocol/players.ts";
import { migrateResult } from "../../records/participants.ts";
import { BaseObject, type StorageSchema } from "../base/base-object.ts";
import { buildPage, computePageRanks, parseCursor } from "../base/paging.ts";
import type { ImportSource } from "../base/relocation.ts";
import { ObjectClient } from "../base/rpc.ts";
import type { DailyApi } from "../interfaces.ts";
import { createRoom, findStub, getPlayer } from "../stubs.ts";

// `negatedScore` lets one ascending index hold the leaderboard. It is null until the attempt ends, and after removal.
// `outcome` is 1 for a win, 0 for a loss and -1 for a resignation.
const SCHEMA: StorageSchema<never> = {
  format: 1,
  tables: `
    CREATE TABLE IF NOT EXISTS attempts (
      player TEXT PRIMARY KEY, name TEXT, room TEXT, negatedScore REAL, arrival INTEGER, outcome INTEGER, endedAt TEXT,
      resigned INTEGER AS (outcome < 0)
    ) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS best_first ON attempts (resigned, negatedScore, arrival) WHERE negatedScore IS NOT NULL`,
};
const RANKED = "FROM attempts WHERE negatedScore IS NOT NULL";

type AttemptRow = {
  player: string;
  name: string;
  room: string;
  negatedScore: number;
  arrival: number;
  outcome: number;
  resigned: number;
  endedAt: string;
};

/** The counts of attempts are stored, since `count(*)` takes linear time. */
interface DailyState extends DailyAddress {
  readonly begun: number;
  readonly ended: number;
  readonly erased: number;
}

function toEntry(
  day: string,
  { player, name, room, negatedScore, outcome, resigned, endedAt }: AttemptRow,
  rank: number,
): DailyEntry {
  const isOver = Date.now() >= getDayEnd(day);
  return {
    rank,
    player,
    name,
    score: -negatedScore,
    won: outcome === 1,
    resigned: resigned === 1,
    endedAt,
    room: isOver ? room : undefined,
  };
}

/** One game's daily for one day: a room for each player, and the leaderboard. */
export abstract class DailyObject extends BaseObject implements DailyApi {
  protected abstract readonly games: readonly GamePlugin[];
  protected readonly schema = SCHEMA;

  /** Each step is idempotent, so concurrent calls return the same room. */
  async enter(address: DailyAddress, player: Me, seed: string, codeSecret: string): Promise<string> {
    const initial: DailyState = { game: address.game, day: address.day, begun: 0, ended: 0, erased: 0 };
    if (!this.exists) this.createStorage(() => this.database.writeDocument("daily", initial));
    const attempt = this.database.queryFirst<AttemptRow>("SELECT room FROM attempts WHERE player = ?", player.id);
    if (attempt) return attempt.room;
    const limit = CLUB_LIMITS.dailyEntries;
    if (this.#readState().begun >= limit) throw createError("daily-full", { limit });
    // Subscribes this daily to the player's renaming and deletion.
    await getPlayer(this.env, player.id).call(
      "linkClub",
      { id: formatDailyId(address), name: "", listed: false },
      player.id,
    );
    const plan = planDailyRoom(this.#getGame(), address, seed, player);
    const room = await createRoom(this.env, plan, createRoomCodeGenerator(codeSecret, plan));
    const insert = "INSERT OR IGNORE INTO attempts (player, name, room) VALUES (?, ?, ?)";
    this.#writeAndCount("begun", insert, player.id, player.name, room);
    return room;
  }

  receive(notice: ClubNotice): void {
    if (!this.exists || notice.type !== "result") return;
    const result = migrateResult(notice.result);
    const state = this.#readState();
    const ranked = getRankedScore(this.#getGame(), state, result);
    if (!ranked) return;
    const update = `UPDATE attempts SET negatedScore = ?, outcome = ?, arrival = ?, endedAt = ?
      WHERE player = ? AND room = ? AND arrival IS NULL`;
    const values = [-ranked.score, ranked.resigned ? -1 : Number(ranked.won), state.ended + 1, result.endedAt];
    this.#writeAndCount("ended", update, ...values, this.#resolveAlias(result.club?.tag ?? ""), result.room);
  }

  updatePlayer(id: string, name: string | null): void {
    if (!this.exists) return;
    this.database.commit(() => {
      if (name !== null) return this.database.execute("UPDATE attempts SET name = ? WHERE player = ?", name, id);
      this.#unrank(id);
      this.database.execute("DELETE FROM attempts WHERE player = ?", id);
    });
  }

  /** One human has one attempt: of two, the one that ended first stays, or else that of `into`. */
  receiveAccessEvent(event: AccessEvent): void {
    if (!this.exists || event.type !== "merge") return;
    const { from } = event;
    const into = this.#resolveAlias(event.into.id);
    this.database.commit(() => {
      this.database.writeDocument(`alias:${from}`, into);
      const query = "SELECT player FROM attempts WHERE player IN (?1, ?2) ORDER BY arrival NULLS LAST, player = ?1";
      const [, second] = this.database.queryAll<AttemptRow>(query, from, into);
      if (second) this.updatePlayer(second.player, null);
      this.database.execute("UPDATE attempts SET player = ?, name = ? WHERE player = ?", into, event.into.name, from);
    });
  }

  getLeaderboard({ limit, after }: PageQuery): Page<DailyEntry> & { entries: number } {
    if (!this.exists) return { entries: 0, items: [], next: null };
    const [offset = 0, rank = 1, ...key] = parseCursor(after, [0, 1, -1, 0, 0]).numbers;
    const order = "resigned, negatedScore, arrival";
    const query = `SELECT * ${RANKED} AND (${order}) > (?, ?, ?) ORDER BY ${order} LIMIT ?`;
    const { day, ended, erased } = this.#readState();
    const rows = this.database.queryAll<AttemptRow>(query, ...key, limit + 1);
    const ranks = computePageRanks(
      rows.map((row) => [row.resigned, row.negatedScore]),
      offset,
      { key, rank },
    );
    const page = buildPage(
      rows,
      limit,
      (row, index) => toEntry(day, row, at(ranks, index)),
      (last) => [offset + limit, at(ranks, limit - 1), last.resigned, last.negatedScore, last.arrival],
    );
    return { entries: ended - erased, ...page };
  }

  /** Takes time proportional to the rank, unlike a page of the leaderboard. */
  getEntry(player: string): DailyEntry {
    const row = this.#requireRanked(player);
    const query = `SELECT count(*) + 1 AS rank ${RANKED} AND (resigned, negatedScore) < (?, ?)`;
    const rank = this.database.queryFirst<{ rank: number }>(query, row.resigned, row.negatedScore)?.rank ?? 1;
    return toEntry(this.#readState().day, row, rank);
  }

  removeEntry(player: string): void {
    this.#requireRanked(player);
    this.#unrank(player);
  }

  protected override getDeadline(): number {
    return getDailyExpiryTime(this.#readState().day);
  }

  protected override isDeleted(): boolean {
    return Date.now() >= this.getDeadline();
  }

  /** Release 1.1 stored a daily in the `Club` object of the same name. */
  protected override getImportSource(): ImportSource {
    return {
      client: new ObjectClient(() => findStub(this.env, "Club", this.env.CLUB, this.ctx.id.name ?? "")),
      copies: [
        { selection: { document: "daily" }, into: "daily" },
        {
          selection: { table: "tries", columns: "player, name, room, behind, arrival, won, endedAt" },
          into: "attempts",
        },
      ],
    };
  }

  #readState(): DailyState {
    return this.database.requireDocument("daily");
  }

  #resolveAlias(player: string): string {
    const alias = this.database.readDocument<string>(`alias:${player}`);
    return alias ? this.#resolveAlias(alias) : player;
  }

  #getGame(): Game {
    return requireGame({ games: this.games.map(({ game }) => game) }, this.#readState().game);
  }

  #requireRanked(player: string): AttemptRow {
    const row = this.exists && this.database.queryFirst<AttemptRow>(`SELECT * ${RANKED} AND player = ?`, player);
    if (!row) throw createError("no-daily-result");
    return row;
  }

  /** The row stays, since its room sends the result again when the day ends. */
  #unrank(player: string): void {
    const update = "UPDATE attempts SET negatedScore = NULL WHERE player = ? AND negatedScore IS NOT NULL";
    this.#writeAndCount("erased", update, player);
  }

  /** Increments `counter` if `statement` changes a row. */
  #writeAndCount(counter: "begun" | "ended" | "erased", statement: string, ...values: SqlStorageValue[]): void {
    this.database.commit(() => {
      if (!this.database.queryFirst(`${statement} RETURNING 1`, ...values)) return;
      const state = this.#readState();
      this.database.writeDocument("daily", { ...state, [counter]: state[counter] + 1 });
    });
  }
}
