import type { Refusal, Seat, Viewer } from "../../engine/game.ts";
import { sumBy } from "../../engine/lists.ts";
import type { Command, Settings } from "../../protocol/client-frames.ts";
import { createRefusal } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { cleanText, countGraphemes, displayName } from "../../protocol/text.ts";
import { hashSecret } from "../../records/hash.ts";
import { computeHint } from "./autoplay.ts";
import type { Change } from "./change.ts";
import { leaveRoom, removeSeat, removeWatcher } from "./departures.ts";
import { playRoomAction } from "./match.ts";
import { claimName, parseRoomName, validateName } from "./names.ts";
import { resolveOptions, resolveSettings, validateSameCards } from "./options.ts";
import { listSeatedPeople, toPersonInfo, updatePerson } from "./people.ts";
import { addBot, leaveSeat, resizeSeats, shuffleSeats, swapSeats, takeSeat, validateSeat } from "./seating.ts";
import { getPresetDeal, returnToLobby, startMatch } from "./start.ts";
import { getRoomStatus, type Person } from "./state.ts";
import { requestStandIn, seatWatcher } from "./takeovers.ts";
import { isByCorrespondence, TURN_CLOCK_ID } from "./time/clocks.ts";
import { nudgeSeat } from "./time/waits.ts";
import { createPass, replaceToken } from "./tokens.ts";

export interface Sender {
  readonly person: Person;
  /** Null for a watcher, and for a `watchOnly` connection. */
  readonly seat: Viewer;
  readonly watchOnly: boolean;
  readonly requestId: string;
}

function addChatLine(change: Change, { person, seat }: Sender, typed: string, phrase?: string): Refusal | undefined {
  const text = cleanText(typed);
  if (!text) return createRefusal("empty-text");
  if (countGraphemes(text) > LIMITS.chatLength) return createRefusal("chat-too-long", { limit: LIMITS.chatLength });
  const line = { rev: change.room.rev + 1, from: toPersonInfo(person), seat, text, phrase };
  const lines = [...change.room.cold.chat, line].slice(-LIMITS.chatLines);
  while (sumBy(lines, (kept) => kept.text.length) > LIMITS.chatUnits) lines.shift();
  change.updateCold({ chat: lines });
  return undefined;
}

function renamePerson(change: Change, person: Person, typed: string): Refusal | undefined {
  const error = validateName(typed);
  if (error) return error;
  const claimed = claimName(change, typed, person.id);
  if (claimed.name !== person.name) updatePerson(change, person.id, claimed);
  return undefined;
}

function addStir(change: Change, person: Person, entropy: string): Refusal | undefined {
  const { stirs } = change.room.cold;
  if (getPresetDeal(change.room, change.context)) return createRefusal("seeded-match");
  if (stirs.some((earlier) => earlier.person === person.id)) return createRefusal("already-stirred");
  change.updateCold({ stirs: [...stirs, { person: person.id, entropy }] });
  return undefined;
}

function requestHint(change: Change, seat: Seat, requestId: string): Refusal | undefined {
  const { play, cold } = change.room;
  if (!cold.settings.hints) return createRefusal("hints-off");
  if (!play?.toAct.includes(seat)) return createRefusal("not-to-act");
  change.hint = computeHint(change, play, seat);
  if (play.tallies[seat]?.lastHint !== requestId)
    change.updateTally(seat, ({ hints = 0 }) => ({ hints: hints + 1, lastHint: requestId }));
  return undefined;
}

function setOptions(change: Change, input: object): Refusal | undefined {
  const { game } = change.context;
  const { options, arrangement } = change.room.cold;
  const resolved = resolveOptions(game, input);
  if ("code" in resolved) return resolved;
  const error = arrangement.deal && validateSameCards(game, arrangement.deal, options, resolved.options);
  if (error) return error;
  change.updateCold(resolved);
  return resizeSeats(change, game.seats(resolved.options));
}

function setSettings(change: Change, host: Person, { fixed, ...input }: Partial<Settings>): Refusal | undefined {
  if (fixed) return createRefusal("fixed-when-made");
  const { play, cold } = change.room;
  const resolved = resolveSettings(change.context.game, cold.settings, input);
  if ("code" in resolved) return resolved;
  const { turnSeconds, hints } = resolved.settings;
  change.updateCold(resolved);
  const sameClock = turnSeconds === cold.settings.turnSeconds;
  if (getRoomStatus(change.room) !== "playing" || (sameClock && hints === cold.settings.hints)) return undefined;
  const previousSeconds = cold.settings.turnSeconds;
  const isShortened = previousSeconds !== null && (turnSeconds ?? 0) < previousSeconds;
  const others = listSeatedPeople(change.room).filter(({ id }) => id !== host.id);
  // By correspondence, a connection may be a tab that nobody is looking at.
  const wouldMissChange = ({ id }: Person): boolean =>
    isByCorrespondence(change.before) || !change.context.present.has(id);
  if (isShortened && others.some(wouldMissChange)) return createRefusal("clock-in-use");
  if (cold.notes.length >= LIMITS.matchNotes) return createRefusal("too-many-changes", { limit: LIMITS.matchNotes });
  change.addNote({ type: "settings", by: displayName(host), turnSeconds, hints });
  // A shorter clock applies from the next turn, since the current deadline has been announced.
  if (!sameClock && !isShortened) change.updatePlay({ clocks: play?.clocks.filter(({ id }) => id !== TURN_CLOCK_ID) });
  return undefined;
}

function setName(change: Change, typed: string | null): Refusal | undefined {
  const parsed = typed === null ? { name: undefined } : parseRoomName(typed);
  if ("code" in parsed) return parsed;
  change.updateCold(parsed);
  return undefined;
}

function handleStart(change: Change, absent: "wait" | "standIn" = "wait"): Refusal | undefined {
  if (change.room.cold.arrangement.startBy !== undefined) return createRefusal("starts-by-itself");
  return startMatch(change, absent === "wait" || isByCorrespondence(change.room) ? "wait" : "without");
}

/** Runs a command that can't fail once it is permitted. */
function runUnconditionalCommand(change: Change, { person }: Sender, command: Command): undefined {
  if (command.type === "lock") change.set({ locked: command.locked });
  else if (command.type === "shuffleSeats") shuffleSeats(change);
  else if (command.type === "makePass") createPass(change, person, command.pass);
  else if (command.type === "revokePass") updatePerson(change, person.id, { pass: undefined });
  return undefined;
}

function runSeatedCommand(change: Change, sender: Sender, seat: Seat, command: Command): Refusal | undefined {
  if (command.type === "stir") return addStir(change, sender.person, command.entropy);
  if (command.type === "resign") return playRoomAction(change, { type: "resign", seat });
  if (command.type === "hint") return requestHint(change, seat, sender.requestId);
  if (command.type === "nudge") return validateSeat(change.room, command.seat) ?? nudgeSeat(change, seat, command.seat);
  if (command.type === "stand") leaveSeat(change, seat, sender.person);
  return undefined;
}

/** Runs a `command` that has passed `validatePermission`. */
export function runCommand(change: Change, sender: Sender, command: Command): Refusal | undefined {
  const { person, seat } = sender;
  switch (command.type) {
    case "stir":
    case "resign":
    case "hint":
    case "nudge":
    case "stand":
    case "resume":
      return seat === null ? createRefusal("not-seated") : runSeatedCommand(change, sender, seat, command);
    case "lock":
    case "shuffleSeats":
    case "makePass":
    case "revokePass":
    case "rollCall":
      return runUnconditionalCommand(change, sender, command);
    case "chat":
      return addChatLine(change, sender, command.text, command.phrase);
    case "rename":
      return renamePerson(change, person, command.name);
    case "leave":
      return leaveRoom(change, person);
    case "sit":
      return takeSeat(change, person, command.seat);
    case "askSeat":
      if (seat !== null) return createRefusal("already-seated");
      updatePerson(change, person.id, { wantsSeat: command.asking === false ? undefined : true });
      return undefined;
    case "replaceToken":
      return replaceToken(change, person, hashSecret(command.token));
    case "removeSeat":
      return removeSeat(change, person, command.seat);
    case "removeWatcher":
      return removeWatcher(change, command.id);
    case "swapSeats":
      return swapSeats(change, command.a, command.b);
    case "seatWatcher":
      return seatWatcher(change, person, command.id, command.seat);
    case "setOptions":
      return setOptions(change, command.options);
    case "setSettings":
      return setSettings(change, person, command.settings);
    case "setName":
      return setName(change, command.name);
    case "addBot":
      return addBot(change, command.seat, command.level);
    case "start":
      return handleStart(change, command.absent);
    case "standIn":
      return requestStandIn(change, command.seat);
    case "rematch":
      return returnToLobby(change);
  }
}
