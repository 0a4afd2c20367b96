import { type BotLevel, HINT_LEVEL } from "../../bots/bot.ts";
import type { Seat, Tagged } from "../../engine/game.ts";
import type { PlayedBy } from "../../protocol/server-frames.ts";
import type { Change } from "./change.ts";
import { playAction } from "./match.ts";
import { getPublicOptions } from "./options.ts";
import { hasStandIn, listParticipants } from "./people.ts";
import type { Play, RoomState } from "./state.ts";
import { TURN_CLOCK_ID } from "./time/clocks.ts";

export const DEFAULT_LEVEL: BotLevel = "standard";
/** The action limit per event for a game without a bot, whose automatic seats use `Game.fallback`. */
const FALLBACKS_PER_EVENT = 16;

/** Returns a seat that is to act and has a bot, a stand-in or an expired turn clock. */
export function findAutomaticSeat({ play, seats }: RoomState): Seat | undefined {
  return play?.toAct.find((seat) => {
    const occupant = seats[seat];
    if (occupant?.kind === "bot" || occupant?.standIn) return true;
    return play.clocks.some((clock) => clock.id === TURN_CLOCK_ID && clock.seat === seat && clock.expired);
  });
}

/** Returns the bot's action for `seat`, validated by the schema but not yet by the rules. */
function getBotAction(change: Change, play: Play, seat: Seat, level: BotLevel): Tagged | undefined {
  const { game, bot } = change.context;
  const options = getPublicOptions(game, change.room.cold.options);
  try {
    const action = bot?.decide({ seat, level, options, view: game.view(play.state, seat), memory: play.botMemory });
    // Replay parses each action with this schema, so the log must hold only actions that pass it.
    return action && game.actionSchema.parse(action);
  } catch {
    change.errorCodes.push("bot-threw");
    return undefined;
  }
}

export function computeHint(change: Change, play: Play, seat: Seat): Tagged {
  const { game } = change.context;
  const action = getBotAction(change, play, seat, HINT_LEVEL);
  return action && !("error" in game.apply(play.state, seat, action)) ? action : game.fallback(play.state, seat);
}

function getPlayedBy(room: RoomState, seat: Seat): PlayedBy | undefined {
  const occupant = room.seats[seat];
  if (occupant?.kind === "human") return hasStandIn(occupant) ? "stand-in" : "clock";
  return listParticipants(room).some((participant) => participant.seat === seat && participant.kind === "human")
    ? "bot"
    : undefined;
}

function playAutomaticMove(change: Change, play: Play, seat: Seat): void {
  const occupant = change.room.seats[seat];
  const by = getPlayedBy(change.room, seat);
  const action = getBotAction(change, play, seat, occupant?.kind === "bot" ? occupant.level : DEFAULT_LEVEL);
  if (action) {
    const error = playAction(change, seat, action, by);
    if (!error) return;
    change.errorCodes.push(`bot-refused:${error.code}`);
  }
  if (playAction(change, seat, change.context.game.fallback(play.state, seat), by))
    throw new Error("The game refused its own fallback");
}

/** Plays up to `Bot.actionsPerEvent` moves for automatic seats. The alarm continues with the rest. */
export function playAutomaticSeats(change: Change): void {
  for (
    let remainingCount = change.context.bot?.actionsPerEvent ?? FALLBACKS_PER_EVENT;
    remainingCount > 0;
    remainingCount--
  ) {
    const seat = findAutomaticSeat(change.room);
    if (seat === undefined || !change.room.play) return;
    const occupant = change.room.seats[seat];
    playAutomaticMove(change, change.room.play, seat);
    if (occupant?.kind === "bot" && change.context.bot?.slowLevels?.includes(occupant.level)) return;
  }
}
