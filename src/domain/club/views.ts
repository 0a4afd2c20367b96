import { at, countWhere, range } from "../../engine/lists.ts";
import { HOUSE } from "../../protocol/club-links.ts";
import type {
  ClubTable,
  ClubUpdate,
  ClubView,
  EventSummary,
  EventTableView,
  EventView,
  TableCall,
} from "../../protocol/club-responses.ts";
import { toIsoTime } from "../../protocol/time.ts";
import type { Change } from "./change.ts";
import type { Club, ClubContext, ClubEvent, EventTable, MemberReader } from "./club.ts";
import type { ClubDelta } from "./delta.ts";
import { collectAttendees, isComplete } from "./formats/format.ts";
import { FORMATS } from "./formats/index.ts";
import { resolveLayeredOptions } from "./options.ts";
import { getRoundCount, listOpenTables, toTournament } from "./rounds.ts";
import { deriveInvite } from "./secrets.ts";
import { listCurrentTables } from "./tables.ts";

// Views list their fields explicitly, since the stored club includes its secret.

const LATEST_EVENTS = 5;

export function buildEventSummary(event: ClubEvent): EventSummary {
  const { id, name, format, game, status, cancelled } = event;
  const progress = { round: event.rounds.length, rounds: getRoundCount(event) };
  const entrants = event.players.length;
  return { id, name, format, game, status, cancelled, ...progress, startsAt: toIsoTime(event.startsAt), entrants };
}

function getTableStatus({ result, begun }: EventTable): EventTableView["status"] {
  if (result === undefined) return begun ? "playing" : "waiting";
  return result ? "finished" : "called-off";
}

function buildEventTables({ rounds, format }: ClubEvent): EventTableView[] {
  return rounds.flatMap((round, number) => {
    const sealed = FORMATS[format].sharesDeals && !isComplete(round);
    return round.tables.flatMap((table, index) => {
      const { code, players, result = null, corrected = false, recorded = false } = table;
      const details = { players, status: getTableStatus(table), result, corrected, replay: recorded && !sealed };
      return code ? { round: number + 1, table: index + 1, code, ...details } : [];
    });
  });
}

function buildEventStandings(event: ClubEvent, members: MemberReader): EventView["standings"] {
  const tournament = toTournament(event);
  const points = FORMATS[event.format].computePoints(tournament);
  const attendees = collectAttendees(tournament);
  // A score can be negative, so an entrant who never attended ranks last instead of by their 0.
  const sortKeys = points.map((total, entrantIndex) =>
    attendees.has(entrantIndex) ? total : Number.NEGATIVE_INFINITY,
  );
  const lines = event.players.map((player, entrantIndex) => ({
    ...{
      rank: 1 + countWhere(sortKeys, (other) => other > at(sortKeys, entrantIndex)),
      player,
      name: members.getName(player),
    },
    ...{ points: at(points, entrantIndex), played: 0, won: 0, withdrawn: event.withdrawn.includes(entrantIndex) },
  }));
  for (const { places, result } of event.rounds.flatMap(({ tables }) => tables)) {
    places.forEach((entrantIndex, seat) => {
      if (entrantIndex === null || !result || result.noShows.includes(seat)) return;
      at(lines, entrantIndex).played++;
      if (result.winners.includes(seat)) at(lines, entrantIndex).won++;
    });
  }
  return lines.sort((a, b) => a.rank - b.rank || b.won - a.won);
}

export function buildEventView(event: ClubEvent, members: MemberReader): EventView {
  const { options, sides, players, rounds, changes } = event;
  const drawnAt = event.status === "playing" ? rounds.at(-1)?.drawnAt : undefined;
  const referencedPlayers = changes.flatMap((entry) => [
    ...("organiser" in entry ? [entry.organiser] : []),
    ...("player" in entry ? [entry.player] : []),
  ]);
  return {
    ...buildEventSummary(event),
    options,
    sides,
    startsBy: drawnAt === undefined ? null : toIsoTime(drawnAt + event.noShowMs),
    tables: buildEventTables(event),
    byes: rounds.flatMap(({ byes }, index) =>
      byes.map((entrantIndex) => ({ round: index + 1, player: at(players, entrantIndex) })),
    ),
    standings: buildEventStandings(event, members),
    changes,
    names: Object.fromEntries([...players, ...referencedPlayers].map((player) => [player, members.getName(player)])),
  };
}

export function buildTableViews(club: Club, context: ClubContext): ClubTable[] {
  const listed = club.id === HOUSE && !context.publicTables ? [] : listCurrentTables(club, context.now);
  return listed.flatMap(({ code, game, name, status, locked, seats }) =>
    status === "closed" ? [] : { code, game, name, status, locked, seats },
  );
}

/** Builds the views of one club state, for any number of viewers. */
export class ClubViews {
  readonly #club: Club;
  readonly #context: ClubContext;
  readonly #current: Change;
  readonly #here: ReadonlySet<string>;
  readonly #events: readonly ClubEvent[];
  readonly #openTables: ReturnType<typeof listOpenTables>;
  #members: ClubView["members"] | undefined;

  constructor(current: Change, here: ReadonlySet<string>) {
    const { club, context } = current;
    this.#current = current;
    this.#club = club;
    this.#context = context;

    this.#here = here;
    const latest = range(LATEST_EVENTS).map((back) => String(club.made.events - back));
    const visibleIds = new Set([...latest, ...club.openEvents.toReversed()]);
    this.#events = [...visibleIds].flatMap((id) => context.loadEvent(id) ?? []);
    this.#openTables = this.#events.flatMap(listOpenTables);
  }

  buildView(viewer: string): ClubView {
    const club = this.#club;
    const { games, publicTables } = this.#context;
    const role = this.#current.getRole(viewer) ?? null;
    this.#members ??= this.#context.members.list().map((member) => ({ ...member, here: this.#here.has(member.id) }));
    return {
      ...{ id: club.id, name: club.name, private: club.private, notes: club.notes, season: club.season, role },
      houseRules: Object.fromEntries(
        games.map((game) => [game.id, resolveLayeredOptions(game, club.houseRules[game.id])]),
      ),
      matches: club.made.matches,
      invite: role && club.id !== HOUSE ? deriveInvite(club) : undefined,
      canOpenTables: club.id !== HOUSE || publicTables,
      here: this.#here.size,
      members: this.#members,
      banned:
        role === "organiser"
          ? club.banned.map((player) => ({ player, name: this.#context.members.getName(player) }))
          : undefined,
      tables: buildTableViews(club, this.#context),
      events: this.#events.map(buildEventSummary),
      yourTables: this.listTableCalls(viewer),
    };
  }

  /** Builds the part of an update that is the same for every viewer. */
  buildUpdate(delta: ClubDelta): ClubUpdate {
    const club = this.#club;
    const members = [...delta.members].flatMap((id) => {
      const role = this.#context.members.getRole(id);
      return role ? { id, name: this.#context.members.getName(id) ?? "", role, here: this.#here.has(id) } : [];
    });
    const tables = buildTableViews(club, this.#context).filter(({ code }) => delta.tables.has(code));
    const remaining = new Set([...members.map(({ id }) => id), ...tables.map(({ code }) => code)]);
    return {
      ...{ type: "update", here: this.#here.size, matches: club.made.matches, members, tables },
      gone: [...delta.roles, ...delta.tables].filter((key) => !remaining.has(key)),
      events: delta.events.size > 0 ? this.#events.map(buildEventSummary) : undefined,
    };
  }

  listTableCalls(viewer: string): TableCall[] {
    return this.#openTables.flatMap(({ players, address, code }) =>
      code && players.includes(viewer) ? { ...address, code } : [],
    );
  }
}
