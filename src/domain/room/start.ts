import type { Refusal } from "../../engine/game.ts";
import { createRefusal } from "../../protocol/errors.ts";
import { deriveDealKey, hashTypedSeed } from "../../records/seed.ts";
import type { Change } from "./change.ts";
import { applyStep } from "./match.ts";
import type { Deal, MatchSpec } from "./match-spec.ts";
import { getPerson, getSeatIndex, isAttended, isDeserted, listSeatedPeople, toParticipant } from "./people.ts";
import type { Occupant, Play, RoomContext, RoomState } from "./state.ts";
import { continueWithoutSeat } from "./time/waits.ts";

/** Returns the arranged or typed deal of the next match, or undefined if it is drawn and stirred. */
export function getPresetDeal({ cold }: RoomState, { game }: RoomContext): Deal | undefined {
  const typed = game.typedSeed?.(cold.options);
  return (
    cold.arrangement.deal ??
    (typed === undefined ? undefined : { kind: "typed", seed: hashTypedSeed(typed), stirs: [] })
  );
}

function buildMatchSpec(room: RoomState, context: RoomContext, occupants: readonly Occupant[]): MatchSpec {
  const { options, settings, arrangement, seed } = room.cold;
  const stirs = room.cold.stirs.flatMap(({ person, entropy }) => {
    const seat = getSeatIndex(room, person);
    return seat === null ? [] : { seat, entropy };
  });
  return {
    game: room.game,
    rulesRevision: context.game.version,
    options,
    deal: getPresetDeal(room, context) ?? { kind: "fresh", seed, stirs },
    participants: occupants.map(toParticipant),
    policy: { settings, club: arrangement.club },
    startedAt: context.now,
  };
}

/**
 * Deals. With `absent` as `wait`, no clock runs against offline people until they connect; with `without`, they get a
 * stand-in.
 */
export function startMatch(change: Change, absent: "wait" | "without" = "wait"): Refusal | undefined {
  const { room, context } = change;
  const occupants = room.seats.filter((occupant) => occupant !== null);
  if (occupants.length < room.seats.length)
    return createRefusal("seats-empty", { free: room.seats.length - occupants.length });
  const spec = buildMatchSpec(room, context, occupants);
  change.updateCold({ spec });
  const offline = spec.participants.filter(({ person }) => person !== undefined && !context.present.has(person));
  const undealt: Play = {
    state: null,
    rulesVersions: [spec.rulesRevision],
    actions: 0,
    toAct: [],
    outcome: null,
    botMemory: context.bot?.blankMemory,
    clocks: [],
    waits: [],
    tallies: spec.participants.map((participant) => (offline.includes(participant) ? { unseen: "awaited" } : {})),
    shownAt: 0,
  };
  const key = deriveDealKey(spec.deal.seed, spec.deal.stirs);
  applyStep(change, undealt, context.game.setup(spec.options, key, spec.rulesRevision));
  // A host must not win by starting without a rival, so only an event's automatic start forfeits a run.
  const forfeits = room.cold.arrangement.startBy !== undefined;
  if (absent === "without") for (const { seat } of offline) continueWithoutSeat(change, seat, forfeits);
  return undefined;
}

/** Starts the match if `startWhenFull` or `startBy` is satisfied. */
export function startIfDue(change: Change): void {
  const { room, context } = change;
  if (room.play || room.seats.includes(null)) return;
  const { startWhenFull, startBy = Number.POSITIVE_INFINITY } = room.cold.arrangement;
  if (startWhenFull && listSeatedPeople(room).every(({ id }) => context.present.has(id))) startMatch(change);
  else if (context.now >= startBy && isAttended(room, context.present)) startMatch(change, "without");
}

export function returnToLobby(change: Change): Refusal | undefined {
  const { room, context } = change;
  const { arrangement, settings } = room.cold;
  if (arrangement.oneMatch || arrangement.sealed || arrangement.deal?.kind === "shared")
    return createRefusal("one-match");
  // People can change seats in the lobby, and a person's `step` must never decrease.
  const step = Math.max(...room.steps);
  // A deserted room is emptied, since nobody could start or remove its bots.
  const retainedSeats = isDeserted(room, context.present) && !settings.fixed ? room.seats.map(() => null) : room.seats;
  change.set({
    match: room.match + 1,
    play: null,
    steps: room.steps.map(() => step),
    seats: retainedSeats.map((occupant): Occupant | null => {
      const person = getPerson(occupant);
      return person ? { kind: "human", person } : occupant;
    }),
  });
  // Unless seats are fixed, the lobby stays open so that they can be changed.
  const startWhenFull = arrangement.startWhenFull && settings.fixed;
  change.updateCold({
    arrangement: { ...arrangement, deal: undefined, startBy: undefined, startWhenFull },
    seed: context.drawSeed(),
    stirs: [],
    spec: null,
    latecomers: [],
    leavers: [],
    notes: [],
  });
  return undefined;
}
