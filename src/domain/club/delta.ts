import type { Change } from "./change.ts";
import type { Club } from "./club.ts";

/**
 * Returns the symmetric difference by identity: a `Change` reuses the objects that it does not
 * modify.
 */
function diffEntries<Entry>(before: readonly Entry[], after: readonly Entry[]): Entry[] {
  const [old, current] = [new Set(before), new Set(after)];
  return [...before.filter((entry) => !current.has(entry)), ...after.filter((entry) => !old.has(entry))];
}

/** Returns the fields that seldom change. If one does, the whole club is sent. */
function listSettings(club: Club): unknown[] {
  return [club.name, club.private, club.notes, club.houseRules, club.season, club.banned, club.made.invites];
}

/** The parts of a club that have changed since the last broadcast. */
export class ClubDelta {
  isWhole = false;
  readonly members = new Set<string>();
  /** The players whose role changed, and with it possibly their access. */
  readonly roles = new Set<string>();
  readonly tables = new Set<string>();
  readonly events = new Set<string>();

  add({ before, club, roles, events }: Change): void {
    const old = listSettings(before);
    this.isWhole ||= listSettings(club).some((setting, index) => setting !== old[index]);
    for (const id of roles.keys()) {
      this.members.add(id);
      this.roles.add(id);
    }
    for (const { code } of diffEntries(before.tables, club.tables)) this.tables.add(code);
    for (const id of events.keys()) this.events.add(id);
  }
}
