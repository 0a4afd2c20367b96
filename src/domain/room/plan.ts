import type { BotLevel } from "../../bots/bot.ts";
import { range } from "../../engine/lists.ts";
import type { Settings } from "../../protocol/client-frames.ts";
import { Change } from "./change.ts";
import { claimName } from "./names.ts";
import { addWatcher, allocatePersonId, listPeople, seatPerson } from "./people.ts";
import type { Arrangement, Person, RoomContext, RoomState } from "./state.ts";

/** The person for whom a seat or the host's role is reserved, identified by `tokenHash`, `player` or both. */
export type Reservation = Pick<Person, "tokenHash" | "player"> & { readonly name?: string };

/** The validated parameters of a new room, from an HTTP body, a club's event or a daily. */
export interface RoomPlan extends Omit<Arrangement, "namedHost"> {
  readonly game: string;
  /** Resolved by the game's schema. */
  readonly options: unknown;
  readonly settings: Settings;
  readonly name?: string;
  /** The players whom its club has banned. */
  readonly bannedPlayers?: readonly string[];
  /** Without one, the first person to take a seat is the host. */
  readonly host?: Reservation;
  /** One entry for each seat. By default all are free. */
  readonly seats?: readonly (Reservation | { readonly bot: BotLevel } | null)[];
}

export function createExpectedPerson(change: Change, { tokenHash, player, name }: Reservation): Person {
  const id = allocatePersonId(change);
  return { id, ...claimName(change, name ?? "", id), tokenHash, player, expected: name ? "named" : "unnamed" };
}

function assignHost(change: Change, host: Reservation): void {
  const isHost = ({ tokenHash, player }: Person): boolean =>
    host.tokenHash === undefined ? player === host.player : tokenHash === host.tokenHash;
  const seated = listPeople(change.room).find(isHost);
  const person = seated ?? createExpectedPerson(change, host);
  if (!seated) addWatcher(change, person);
  change.set({ host: person.id });
}

export function createRoomState(code: string, plan: RoomPlan, context: RoomContext): RoomState {
  const { game, options, settings, name, host, seats: planned = [], bannedPlayers = [], ...arrangement } = plan;
  const seats = range(context.game.seats(options));
  const empty: RoomState = {
    code,
    game,
    rev: 0,
    match: 1,
    locked: false,
    seats: seats.map(() => null),
    steps: seats.map(() => 0),
    receipts: [],
    host: null,
    away: [],
    hostLent: false,
    lastPersonId: 0,
    changedAt: context.now,
    play: null,
    cold: {
      name,
      options,
      settings,
      arrangement: { ...arrangement, namedHost: host && true },
      seed: context.drawSeed(),
      stirs: [],
      spec: null,
      latecomers: [],
      leavers: [],
      notes: [],
      watchers: [],
      receipts: [],
      revokedTokens: bannedPlayers.map((player) => ({ player, reason: "bannedFromClub" })),
      chat: [],
    },
    noticeCount: 0,
  };
  const change = new Change(empty, context);
  for (const [seat, entry] of planned.entries()) {
    if (entry && "bot" in entry) change.setSeat(seat, { kind: "bot", level: entry.bot });
    else if (entry) seatPerson(change, seat, { ...createExpectedPerson(change, entry), reserved: true });
  }
  if (host) assignHost(change, host);
  return change.room;
}
