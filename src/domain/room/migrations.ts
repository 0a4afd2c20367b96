import type { Game } from "../../engine/game.ts";
import { countWhere } from "../../engine/lists.ts";
import type { MatchRecord } from "../../protocol/record.ts";
import type { MatchNote } from "../../protocol/server-frames.ts";
import type { MatchSpec } from "./match-spec.ts";
import { getPerson } from "./people.ts";
import type { Arrangement, ColdState, Occupant, Person, Play, Receipts, RevokedToken, RoomState } from "./state.ts";

export const STORAGE_FORMAT = 3;

type PersonFormat2 = Omit<Person, "reserved"> & { readonly kept?: true };
type OccupantFormat2 = Exclude<Occupant, { kind: "human" }> | { kind: "human"; person: PersonFormat2; standIn?: true };

/** A room as release 1.1 stored it. In a browser it also holds an empty `outbox`. */
interface RoomFormat2 extends Omit<RoomState, "seats" | "cold" | "noticeCount"> {
  readonly outbox?: unknown;
  readonly seats: readonly (OccupantFormat2 | null)[];
  readonly cold: Omit<ColdState, "arrangement" | "watchers" | "revokedTokens"> & {
    readonly arrangement: Omit<Arrangement, "idleTimeoutMs"> & { readonly patienceMs?: number };
    readonly watchers: readonly PersonFormat2[];
    readonly barred: readonly (Omit<RevokedToken, "reason"> & { readonly why: RevokedToken["reason"] })[];
  };
}

type WithApplied<State, Dropped extends keyof State> = Omit<State, Dropped | ("receipts" & keyof State)> & {
  readonly applied: readonly Receipts[];
};

/** A room as release 1.0 stored it. */
interface RoomFormat1 extends WithApplied<RoomFormat2, "play" | "cold"> {
  readonly play: Omit<Play, "actions" | "waits" | "tallies"> | null;
  readonly cold: WithApplied<
    RoomFormat2["cold"],
    "arrangement" | "spec" | "latecomers" | "leavers" | "notes" | "barred"
  > & {
    readonly opening: Pick<MatchRecord, "seats" | "seeded" | "seed" | "stirs"> | null;
    readonly revoked: readonly string[];
  };
}

function migrateSpecFromFormat1({ game, seats, play, cold }: RoomFormat1): MatchSpec | null {
  if (!cold.opening) return null;
  const { seeded, seed, stirs } = cold.opening;
  return {
    game,
    rulesRevision: play?.rulesVersions[0] ?? 1,
    options: cold.options,
    deal: { kind: seeded ? "typed" : "fresh", seed, stirs },
    // Format 1 has no id for a person who left, so they get a negative one.
    participants: cold.opening.seats.map((participant, seat) => ({
      ...participant,
      seat,
      person: participant.kind === "human" ? (getPerson(seats[seat])?.id ?? -1 - seat) : undefined,
    })),
    policy: { settings: cold.settings },
  };
}

/** `countActions` returns the length of the log of `match`. */
export function migrateFromFormat1(old: RoomFormat1, countActions: (match: number) => number): RoomFormat2 {
  const { applied, play, cold: oldCold, ...room } = old;
  const { applied: watchersApplied, opening: _opening, revoked, ...cold } = oldCold;
  const spec = migrateSpecFromFormat1(old);
  const actions = play ? countActions(old.match) : 0;
  const departed = spec?.participants.filter(({ person = 0 }) => person < 0) ?? [];
  return {
    ...room,
    receipts: applied,
    play: play && {
      ...play,
      actions,
      endedAt: play.outcome ? room.changedAt : undefined,
      waits: play.toAct.map((seat) => ({ seat, since: room.changedAt })),
      tallies: room.seats.map(() => ({})),
    },
    cold: {
      ...cold,
      arrangement: {},
      spec,
      latecomers: [],
      leavers: departed,
      notes: departed.map(({ seat, name, twin }): MatchNote => ({ type: "left", at: actions, seat, name, twin })),
      receipts: watchersApplied,
      barred: revoked.map((tokenHash) => ({ tokenHash, why: "unknown" })),
    },
  };
}

function migratePersonFromFormat2({ kept: reserved, ...person }: PersonFormat2): Person {
  return { ...person, reserved };
}

export function migrateFromFormat2({ outbox: _outbox, ...old }: RoomFormat2, noticeCount = 0): RoomState {
  const { barred: revoked, arrangement: oldArrangement, ...cold } = old.cold;
  const { patienceMs: idleTimeoutMs, ...arrangement } = oldArrangement;
  return {
    ...old,
    noticeCount,
    seats: old.seats.map((seat) =>
      seat?.kind === "human" ? { ...seat, person: migratePersonFromFormat2(seat.person) } : seat,
    ),
    cold: {
      ...cold,
      arrangement: { ...arrangement, idleTimeoutMs },
      watchers: cold.watchers.map(migratePersonFromFormat2),
      revokedTokens: revoked.map(({ why: reason, ...token }) => ({ ...token, reason })),
    },
  };
}

/** Adds the tallies that release 1.1 did not store, from `actions`, the log of the current match. */
export function addMoveTallies(room: RoomState, actions: MatchRecord["actions"]): RoomState {
  const { play, cold } = room;
  if (!play) return room;
  const countOwnMoves = (seat: number, end?: number): number =>
    countWhere(
      actions.slice(0, end),
      (move) =>
        move.seat === seat && (!move.by || (move.by === "bot" && cold.spec?.participants[seat]?.kind === "bot")),
    );
  const seatings = cold.notes.filter(({ type }) => type === "seated");
  const hasResigned = (seat: number): boolean =>
    actions.some((move) => move.seat === null && move.action.type === "resign" && move.action.seat === seat);
  const tallies = play.tallies.map((tally, seat) => ({
    ...tally,
    moveCount: countOwnMoves(seat),
    resigned: hasResigned(seat) || undefined,
  }));
  const latecomers = cold.latecomers.map((latecomer, index) => ({
    ...latecomer,
    earlierMoveCount: countOwnMoves(latecomer.seat, seatings[index]?.at),
  }));
  return { ...room, play: { ...play, tallies }, cold: { ...cold, latecomers } };
}

/** Brings the options and the game state of `room` up to date. Returns undefined if a later release wrote them. */
export function migrateGameState(room: RoomState, game: Game): RoomState | undefined {
  const { play, cold } = room;
  const revision = play?.rulesVersions.at(-1) ?? game.version;
  // Parsing adds the default of each option that is newer than the stored room.
  const { data: options, success } = game.optionsSchema.safeParse(cold.options);
  if (!success || revision > game.version) return undefined;
  return {
    ...room,
    play: play && game.migrate ? { ...play, state: game.migrate(play.state, revision) } : play,
    cold: { ...cold, options, spec: cold.spec && { ...cold.spec, options } },
  };
}
