import type { Refusal } from "../../engine/game.ts";
import type { Command } from "../../protocol/client-frames.ts";
import { createRefusal } from "../../protocol/errors.ts";
import { getActingHost, isDeserted } from "./people.ts";
import { getRoomStatus, type Identity, type RoomContext, type RoomState } from "./state.ts";

const WRONG_STATUS = { lobby: "not-in-lobby", playing: "not-playing", finished: "not-finished" } as const;

interface Permission {
  readonly host?: true;
  readonly during?: keyof typeof WRONG_STATUS;
  /** Refused if `settings.fixed` is set. */
  readonly unfixed?: true;
  /** Refused on a `watchOnly` connection. */
  readonly notWatchOnly?: true;
}

/** The preconditions of each command. */
const PERMISSIONS: Readonly<Record<Command["type"], Permission>> = {
  chat: {},
  rename: {},
  rollCall: {},
  replaceToken: {},
  makePass: {},
  revokePass: {},
  resume: {},
  leave: { notWatchOnly: true },
  askSeat: { notWatchOnly: true, unfixed: true },
  sit: { notWatchOnly: true, during: "lobby" },
  stand: { notWatchOnly: true, during: "lobby", unfixed: true },
  stir: { during: "lobby" },
  resign: { during: "playing" },
  hint: { during: "playing" },
  nudge: { during: "playing" },
  lock: { host: true },
  setName: { host: true, unfixed: true },
  removeSeat: { host: true, unfixed: true },
  removeWatcher: { host: true },
  seatWatcher: { host: true, unfixed: true },
  setSettings: { host: true, unfixed: true },
  setOptions: { host: true, during: "lobby", unfixed: true },
  addBot: { host: true, during: "lobby", unfixed: true },
  swapSeats: { host: true, during: "lobby", unfixed: true },
  shuffleSeats: { host: true, during: "lobby", unfixed: true },
  start: { host: true, during: "lobby" },
  standIn: { host: true, during: "playing" },
  rematch: { host: true, during: "finished" },
};

export function validatePermission(
  room: RoomState,
  { present }: RoomContext,
  { person, watchOnly }: Identity,
  type: Command["type"],
): Refusal | undefined {
  const { host, during, unfixed, notWatchOnly } = PERMISSIONS[type];
  if (unfixed && room.cold.settings.fixed) return createRefusal("fixed");
  // In a deserted room, `rematch` needs no host.
  const isForHost = host && !(type === "rematch" && isDeserted(room, present));
  if (isForHost && (watchOnly || getActingHost(room, present) !== person)) return createRefusal("not-host");
  if (during && getRoomStatus(room) !== during) return createRefusal(WRONG_STATUS[during]);
  return notWatchOnly && watchOnly ? createRefusal("watch-only") : undefined;
}
