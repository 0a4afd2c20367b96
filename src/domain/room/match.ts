import type { Refusal, Result, RoomAction, Seat, Step, Tagged } from "../../engine/game.ts";
import { sumBy } from "../../engine/lists.ts";
import { createRefusal } from "../../protocol/errors.ts";
import type { PlayedBy } from "../../protocol/server-frames.ts";
import type { Change, Move } from "./change.ts";
import { listParticipants } from "./people.ts";
import { buildRecordHead } from "./results.ts";
import type { Play, Wait } from "./state.ts";
import { syncClocks, TURN_CLOCK_ID } from "./time/clocks.ts";

/** The cap on `shownAt - now`. A page that is further behind skips its animations. */
const MAX_ANIMATION_MS = 60_000;

function updateBotMemory(change: Change, memory: unknown, events: readonly Tagged[]): unknown {
  const { bot } = change.context;
  if (!bot) return memory;
  try {
    return events.reduce((accumulated, event) => bot.remember(accumulated, event), memory);
  } catch {
    change.errorCodes.push("bot-memory-threw");
    return bot.blankMemory;
  }
}

function computeWaits({ context }: Change, before: Play, toAct: readonly Seat[], move?: Move): Wait[] {
  return toAct.map((seat) => {
    const moved = move?.seat === seat && context.game.makesHeadway?.(before.state, seat, move.action) !== false;
    return (!moved && before.waits.find((wait) => wait.seat === seat)) || { seat, since: context.now };
  });
}

function tallyMove(change: Change, { seat, action, by }: Move): void {
  if (seat === null) {
    if (action.type === "resign" && "seat" in action && typeof action.seat === "number")
      change.updateTally(action.seat, () => ({ resigned: true }));
  } else if (by === "clock" || by === "stand-in") {
    change.updateTally(seat, ({ movesPlayedFor = 0 }) => ({ movesPlayedFor: movesPlayedFor + 1 }));
  } else if (!by || listParticipants(change.room).findLast((other) => other.seat === seat)?.kind === "bot") {
    change.updateTally(seat, ({ moveCount = 0 }) => ({ moveCount: moveCount + 1 }));
  }
}

/** Applies a game's `Step` to the room: updates `steps`, clocks and waits, appends to the log, and publishes. */
export function applyStep(change: Change, before: Play, { state, events }: Step<unknown, Tagged>, move?: Move): void {
  const { game, now } = change.context;
  const { steps, cold } = change.room;
  const publicEvents = events.flatMap((event) => game.viewEvent(event, null) ?? []);
  const historyEvents = publicEvents.filter((event) => game.isHistory?.(event));
  const toAct = game.toAct(state);
  const outcome = game.outcome(state);
  const showMs = cold.settings.turnSeconds === null ? 0 : sumBy(publicEvents, (event) => game.showMs?.(event) ?? 0);
  const play: Play = {
    state,
    rulesVersions: before.rulesVersions,
    actions: before.actions + (move ? 1 : 0),
    toAct,
    outcome,
    endedAt: outcome ? now : undefined,
    botMemory: updateBotMemory(change, before.botMemory, publicEvents),
    // A new round resets the turn clock, even for a seat that stays in `toAct`.
    clocks: historyEvents.length > 0 ? before.clocks.filter(({ id }) => id !== TURN_CLOCK_ID) : before.clocks,
    waits: computeWaits(change, before, toAct, move),
    tallies: before.tallies,
    shownAt: showMs > 0 ? Math.min(Math.max(before.shownAt, now) + showMs, now + MAX_ANIMATION_MS) : before.shownAt,
  };
  const isStepIncremented = (seat: number): boolean =>
    seat === move?.seat || (toAct.includes(seat) && !before.toAct.includes(seat));
  change.set({ play, steps: steps.map((step, seat) => (isStepIncremented(seat) ? step + 1 : step)) });
  if (move) tallyMove(change, move);
  syncClocks(change);
  if (outcome) change.record = buildRecordHead(change.room, game);
  const entry = { move, events, lasting: historyEvents };
  change.log.push(entry);
  change.publish(entry);
}

function applyMove(
  change: Change,
  move: Move,
  apply: (state: unknown) => Result<unknown, Tagged>,
): Refusal | undefined {
  const { play } = change.room;
  if (!play || play.outcome) return createRefusal("not-playing");
  const result = apply(play.state);
  if ("error" in result) return result.error;
  applyStep(change, play, result, move);
  return undefined;
}

export function playAction(change: Change, seat: Seat, action: Tagged, by?: PlayedBy): Refusal | undefined {
  return applyMove(change, { seat, action, by }, (state) => change.context.game.apply(state, seat, action));
}

export function playRoomAction(change: Change, action: RoomAction): Refusal | undefined {
  return applyMove(change, { seat: null, action }, (state) => change.context.game.applyRoomAction(state, action));
}

/** Moves a running match to `game.version` with a logged `revise` action, which is not broadcast. */
export function adoptLatestRules(change: Change): void {
  const { play } = change.room;
  const { game } = change.context;
  if (!play || play.outcome || play.rulesVersions.at(-1) === game.version) return;
  const action: RoomAction = { type: "revise", revision: game.version };
  const result = game.applyRoomAction(play.state, action);
  if ("error" in result) {
    change.errorCodes.push(`revise-refused:${result.error.code}`);
    return;
  }
  change.updatePlay({
    state: result.state,
    rulesVersions: [...play.rulesVersions, game.version],
    actions: play.actions + 1,
  });
  change.log.push({ move: { seat: null, action }, events: result.events, lasting: [] });
}
