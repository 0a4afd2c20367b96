import type { Member, MemberReader } from "../../domain/club/club.ts";
import type { Role } from "../../protocol/club-requests.ts";
import { getNameKey } from "../../protocol/name-key.ts";
import type { Me } from "../../protocol/players.ts";
import { displayName } from "../../protocol/text.ts";
import type { Database } from "../base/database.ts";

// `position` orders members by when they joined. `nameKey` is that of the display name, twin number included.
export const MEMBER_TABLES = `
  CREATE TABLE members (position INTEGER PRIMARY KEY, player TEXT UNIQUE, role TEXT);
  CREATE TABLE names (player TEXT PRIMARY KEY, name TEXT, twin INTEGER, nameKey TEXT, mergedInto TEXT) WITHOUT ROWID;
  CREATE INDEX names_by_key ON names (nameKey)`;

type NameRow = { name: string | null; twin: number | null };

function toDisplayName(row: NameRow | undefined): string | null {
  return row?.name ? displayName({ name: row.name, twin: row.twin ?? undefined }) : null;
}

/** A club's members, and the only copy that it has of each player's name. A deleted player's name stays null. */
export class MemberStore implements MemberReader {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  getRole(player: string): Role | undefined {
    return this.#database.queryFirst<{ role: Role }>("SELECT role FROM members WHERE player = ?", player)?.role;
  }

  list(): Member[] {
    const query = "SELECT player, role, name, twin FROM members LEFT JOIN names USING (player) ORDER BY position";
    const rows = this.#database.queryAll<NameRow & { player: string; role: Role }>(query);
    return rows.map((row) => ({ id: row.player, role: row.role, name: toDisplayName(row) ?? "" }));
  }

  getName(player: string): string | null {
    return toDisplayName(this.#findName(player));
  }

  isDeleted(player: string): boolean {
    return this.#findName(player)?.name === null;
  }

  /** Removes the member if `role` is undefined. */
  setRole(player: string, role: Role | undefined): void {
    const upsert = "INSERT INTO members (player, role) VALUES (?1, ?2) ON CONFLICT (player) DO UPDATE SET role = ?2";
    if (role) this.#database.execute(upsert, player, role);
    else this.#database.execute("DELETE FROM members WHERE player = ?", player);
  }

  /** Adds a twin number if `name` is confusable with another member's. Returns whether anything changed. */
  setName({ id, name }: Me): boolean {
    const current = this.#findName(id)?.name;
    if (current === name || current === null) return false;
    const query = "SELECT 1 FROM names JOIN members USING (player) WHERE nameKey = ? AND player != ?";
    let twin: number | undefined;
    while (this.#database.queryFirst(query, getNameKey(displayName({ name, twin })), id)) twin = (twin ?? 1) + 1;
    this.writeName(id, { name, twin: twin ?? null });
    return true;
  }

  deleteName(player: string): void {
    this.writeName(player, { name: null, twin: null });
  }

  /** Makes `from` an alias of `into`. Results that were in flight, and events that both entered, still name it. */
  addAlias(from: string, into: string): void {
    this.#database.execute("UPDATE names SET mergedInto = ?2 WHERE mergedInto = ?1", from, into);
    this.#database.execute("INSERT OR REPLACE INTO names (player, mergedInto) VALUES (?, ?)", from, into);
  }

  /** Returns the id that `player` has been merged into, or else `player`. */
  resolveAlias(player: string): string {
    const query = "SELECT mergedInto FROM names WHERE player = ?";
    return this.#database.queryFirst<{ mergedInto: string | null }>(query, player)?.mergedInto ?? player;
  }

  writeName(player: string, row: NameRow): void {
    const displayed = toDisplayName(row);
    const values = [player, row.name, row.twin, displayed && getNameKey(displayed)];
    this.#database.execute("INSERT OR REPLACE INTO names VALUES (?, ?, ?, ?, NULL)", ...values);
  }

  #findName(player: string): NameRow | undefined {
    return this.#database.queryFirst<NameRow>(
      "SELECT name, twin FROM names WHERE player = ?",
      this.resolveAlias(player),
    );
  }
}
