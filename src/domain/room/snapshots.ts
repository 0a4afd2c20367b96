import type { Seat, Tagged, Viewer } from "../../engine/game.ts";
import type { RoomSummary } from "../../protocol/http.ts";
import type { DetailChanges, Details, RoomInfo, SeatInfo, SnapshotFrame } from "../../protocol/server-frames.ts";
import { toIsoTime } from "../../protocol/time.ts";
import { computeCommitment } from "../../records/seed.ts";
import type { Move, StateChange } from "./change.ts";
import { getPublicOptions } from "./options.ts";
import { findPerson, getActingHost, getSeatIndex, listSeatedPeople, toParticipant, toPersonInfo } from "./people.ts";
import type { Acknowledgement } from "./reducer.ts";
import { getPresetDeal } from "./start.ts";
import {
  type ColdState,
  getRoomStatus,
  type Identity,
  type Occupant,
  type RoomContext,
  type RoomState,
} from "./state.ts";
import { getRemainingMs, isTurnClockPending } from "./time/clocks.ts";
import { getExpiryTime, isSealed } from "./time/deadlines.ts";
import { getWaitDeadline, listHumanWaits } from "./time/waits.ts";

// All that a room sends of its state is built here, field by field, so that a new field is hidden by default.

function buildSeatInfo(room: RoomState, occupant: Occupant, seat: Seat, { present }: RoomContext): SeatInfo {
  const { name, twin, level, bot, player } = toParticipant(occupant, seat);
  if (occupant.kind === "bot") return { name, kind: "bot", online: true, level };
  const { person, standIn } = occupant;
  const expected = person.expected && true;
  const online = present.has(person.id);
  const clockPending =
    (!online && !standIn && getRoomStatus(room) === "playing" && isTurnClockPending(room, seat)) || undefined;
  return { name, twin, kind: "human", online, standIn, clockPending, expected, bot, player };
}

function buildLobbyInfo(room: RoomState, context: RoomContext): Partial<RoomInfo> {
  const { startWhenFull, startBy } = room.cold.arrangement;
  const deal = getPresetDeal(room, context);
  return {
    commitment: deal?.kind === "typed" ? undefined : computeCommitment(deal?.seed ?? room.cold.seed),
    keptUntil: toIsoTime(getExpiryTime(room)),
    startWhenFull: startWhenFull || undefined,
    startBy: startBy === undefined ? undefined : toIsoTime(startBy),
  };
}

function buildTimeInfo(room: RoomState, { now }: RoomContext): Partial<RoomInfo> {
  const timers = room.play?.clocks.map((clock) => ({
    id: clock.id,
    seat: clock.seat,
    remainingMs: getRemainingMs(clock, now),
    running: clock.since !== null,
  }));
  const waits = listHumanWaits(room).map((wait) => {
    const remainingWaitMs = Math.max(0, getWaitDeadline(room, wait) - now);
    return {
      seat: wait.seat,
      waitedMs: Math.max(0, now - wait.since),
      nudged: wait.nudgedAt === undefined ? undefined : true,
      movesOnInMs: Number.isFinite(remainingWaitMs) ? remainingWaitMs : undefined,
    };
  });
  const hasCompany = listSeatedPeople(room).length > 1 || room.cold.arrangement.idleTimeoutMs !== undefined;
  return { timers: timers?.length ? timers : undefined, waits: hasCompany && waits.length > 0 ? waits : undefined };
}

function buildRoomInfo(room: RoomState, context: RoomContext): RoomInfo {
  const { play, cold } = room;
  const { deal, club, oneMatch } = cold.arrangement;
  const host = getActingHost(room, context.present);
  const sides = context.game.sides?.(cold.options);
  const hostSeat = host === null ? null : getSeatIndex(room, host);
  return {
    code: room.code,
    game: room.game,
    name: cold.name,
    status: getRoomStatus(room),
    match: room.match,
    toAct: play?.toAct ?? [],
    outcome: play?.outcome ?? null,
    seats: room.seats.map((occupant, seat) => occupant && buildSeatInfo(room, occupant, seat, context)),
    sides: sides?.some((side) => side.length > 1) ? sides : undefined,
    host: hostSeat,
    watchingHost: host !== null && hostSeat === null ? host : undefined,
    hostAway: room.hostLent && room.host !== null ? { id: room.host, seat: getSeatIndex(room, room.host) } : undefined,
    locked: room.locked,
    sameDealAs: deal?.kind === "repeated" ? deal.of : undefined,
    sealed: isSealed(room, context.now) || undefined,
    oneMatch: oneMatch || deal?.kind === "shared" || undefined,
    club: club && { id: club.id, tag: club.tag },
    ...(play ? buildTimeInfo(room, context) : buildLobbyInfo(room, context)),
  };
}

export function buildSummary(room: RoomState, context: RoomContext): RoomSummary {
  return {
    ...buildRoomInfo(room, context),
    options: getPublicOptions(context.game, room.cold.options),
    settings: room.cold.settings,
  };
}

export function buildDetails({ cold }: RoomState, context: RoomContext, history: readonly Tagged[]): Details {
  return {
    options: getPublicOptions(context.game, cold.options),
    settings: cold.settings,
    chat: cold.chat,
    history,
    notes: cold.notes,
    watchers: cold.watchers
      .filter(({ id }) => context.present.has(id))
      .map((watcher) => ({ ...toPersonInfo(watcher), wantsSeat: watcher.wantsSeat })),
  };
}

/** Returns the details that differ from those of `previous`. Chat and history are sent as additions. */
export function buildDetailChanges(
  { room, lasting: historyEvents }: StateChange,
  context: RoomContext,
  previous: RoomState,
  presenceChanged = false,
): DetailChanges | undefined {
  const moreHistory = historyEvents?.length ? historyEvents : undefined;
  if (room.cold === previous.cold && !moreHistory && !presenceChanged) return undefined;
  const all = buildDetails(room, context, []);
  const hasChanged = (key: keyof ColdState): boolean => room.cold[key] !== previous.cold[key];
  return {
    options: hasChanged("options") ? all.options : undefined,
    settings: hasChanged("settings") ? all.settings : undefined,

    moreChat: hasChanged("chat") ? all.chat.filter(({ rev }) => rev > previous.rev) : undefined,
    history: room.match === previous.match ? undefined : all.history,
    moreHistory,
    notes: hasChanged("notes") ? all.notes : undefined,
    watchers: presenceChanged || hasChanged("watchers") ? all.watchers : undefined,
  };
}

export function getPlayedFor(move: Move | undefined): SnapshotFrame["playedFor"] {
  return move?.by && move.seat !== null ? { seat: move.seat, by: move.by } : undefined;
}

/** Builds the snapshots of one state change, and caches the parts that connections share. */
export class SnapshotBuilder {
  readonly #stateChange: StateChange;
  readonly #context: RoomContext;
  readonly #details: DetailChanges | undefined;
  readonly #info: RoomInfo;
  readonly #host: number | null;
  readonly #byViewer = new Map<Viewer, Pick<SnapshotFrame, "view" | "events">>();

  constructor(stateChange: StateChange, context: RoomContext, details?: DetailChanges) {
    this.#stateChange = stateChange;
    this.#context = context;
    this.#details = details;
    this.#info = buildRoomInfo(stateChange.room, context);
    this.#host = getActingHost(stateChange.room, context.present);
  }

  build(identity: Identity, acknowledgement?: Acknowledgement): SnapshotFrame {
    const { room, move } = this.#stateChange;
    const you = this.#buildYou(identity);

    return {
      type: "snapshot",
      rev: room.rev,
      ...acknowledgement,
      you,
      room: this.#info,
      ...this.#details,
      ...this.#buildGameView(you.seat),
      playedFor: getPlayedFor(move),
    };
  }

  #buildYou({ person, watchOnly }: Identity): SnapshotFrame["you"] {
    const { room } = this.#stateChange;
    const seat = watchOnly ? null : getSeatIndex(room, person);
    const mayStir = !room.play && seat !== null && !room.cold.arrangement.deal;
    const passExpiresAt = findPerson(room, person)?.pass?.expiresAt ?? 0;
    return {
      id: person,
      seat,
      step: seat === null ? 0 : (room.steps[seat] ?? 0),
      host: !watchOnly && person === this.#host,
      stirred: mayStir ? room.cold.stirs.some((stir) => stir.person === person) : undefined,
      passUntil: passExpiresAt > this.#context.now ? toIsoTime(passExpiresAt) : undefined,
    };
  }

  #buildGameView(viewer: Viewer): Pick<SnapshotFrame, "view" | "events"> {
    const { game } = this.#context;
    const { room, events = [] } = this.#stateChange;
    const visible = this.#byViewer.get(viewer) ?? {
      view: room.play && game.view(room.play.state, viewer),
      events: events.flatMap((event) => game.viewEvent(event, viewer) ?? []),
    };
    this.#byViewer.set(viewer, visible);
    return visible;
  }
}
