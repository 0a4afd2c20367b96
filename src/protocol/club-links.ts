/** The id of the club of everyone on the server. It has no member list and no organiser. */
export const HOUSE = "house";

export function getClubPath(club: string): string {
  return `/c/${club}`;
}

/** The invite is in the path, and not the fragment, so that a chat app can be shown the club's name. */
export function getInvitePath(club: string, invite: string): string {
  return `${getClubPath(club)}/join/${invite}`;
}

export function getEventPath(club: string, event: string): string {
  return `${getClubPath(club)}/events/${event}`;
}

export function getDailyPath(game: string): string {
  return `/daily/${game}`;
}

/** One game's deal for one UTC day. */
export interface DailyAddress {
  readonly game: string;
  /** Such as `2026-12-26`. */
  readonly day: string;
}

/** Returns the name of the daily's object, which is also the club id that its rooms report to. */
export function formatDailyId({ game, day }: DailyAddress): string {
  return `daily:${game}:${day}`;
}

export function parseDailyId(id: string): DailyAddress | undefined {
  const [, game, day] = id.split(":");
  return game && day ? { game, day } : undefined;
}
