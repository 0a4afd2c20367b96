import { HOUSE } from "../../protocol/club-links.ts";
import type { Role } from "../../protocol/club-requests.ts";
import { createError } from "../../protocol/errors.ts";
import type { Club, ClubContext, ClubEvent, ClubTask, TableAddress } from "./club.ts";
import { isDissolved } from "./club.ts";

/** The effects of one input on a club, collected for one commit. A refusal discards them all. */
export class Change {
  readonly before: Club;
  club: Club;
  readonly context: ClubContext;
  /** The new role of each member who changed, or undefined for one who was removed. */
  readonly roles = new Map<string, Role | undefined>();
  readonly events = new Map<string, ClubEvent>();
  readonly tasks: ClubTask[] = [];
  readonly endedEvents: string[] = [];
  readonly amendedTables: TableAddress[] = [];

  constructor(club: Club, context: ClubContext) {
    this.before = club;
    this.club = club;
    this.context = context;
  }

  update(changes: Partial<Club>): void {
    this.club = { ...this.club, ...changes };
  }

  /** Increments the counter of `kind`, and returns it as an id. */
  allocateId(kind: keyof Club["made"]): string {
    this.update({ made: { ...this.club.made, [kind]: this.club.made[kind] + 1 } });
    return String(this.club.made[kind]);
  }

  /** `field` names the request field that held `player`, for the error message. */
  assertMember(player: string, field = "player"): void {
    if (!this.getRole(player)) throw createError("no-such-member", { field, player });
  }

  getRole(player: string): Role | undefined {
    if (this.club.id === HOUSE) return "member";
    return this.roles.has(player) ? this.roles.get(player) : this.context.members.getRole(player);
  }

  /** Adds `player`, changes their role, or removes them if `role` is undefined. */
  setRole(player: string, role: Role | undefined): void {
    const countChange = Number(role !== undefined) - Number(this.getRole(player) !== undefined);
    this.roles.set(player, role);
    if (countChange === 0) return;
    this.update({ memberCount: this.club.memberCount + countChange });
    this.tasks.push({ type: "linkPlayer", player });
  }

  /** Returns the ids of the members as of this change, in the order in which they joined. */
  listMemberIds(): string[] {
    const ids = new Set([...this.context.members.list().map(({ id }) => id), ...this.roles.keys()]);
    return [...ids].filter((id) => !this.roles.has(id) || this.roles.get(id));
  }

  canSee(player: string): boolean {
    const { club } = this;
    return this.getRole(player) !== undefined || !(club.private || club.banned.includes(player) || isDissolved(club));
  }

  getEvent(id: string): ClubEvent {
    const event = this.events.get(id) ?? this.context.loadEvent(id);
    if (!event) throw createError("no-such-event");
    return event;
  }

  updateEvent(id: string, changes: Partial<ClubEvent>): void {
    this.events.set(id, { ...this.getEvent(id), ...changes });
  }
}
