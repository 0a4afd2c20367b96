// Everything that users, the operator and the platform can do to the system. A new feature adds its commands here.
import * as fc from "fast-check";
import { expect, vi } from "vitest";
import { expectInvariants } from "./invariants.ts";
import { ADMIN_KEY } from "./system.ts";

const index = fc.nat(11);
const failure = fc.option(fc.record({ skipCount: fc.nat(8), isResponseLost: fc.boolean() }), {
  nil: undefined,
  freq: 2,
});

const pickItem = (items, choice) => items[choice % items.length];
const pickDevice = (system, choice) =>
  pickItem(
    system.devices.filter((device) => system.hasAccess(device)),
    choice,
  );
const pickPlayer = (system, choice) =>
  pickItem(
    system.players.filter((player) => !player.mergedInto && !player.isDeleted),
    choice,
  );
const pickSocket = (system, choice) =>
  pickItem(
    system.rooms
      .flatMap(({ sockets }) => sockets)
      .filter(({ closing, device }) => !closing && system.hasAccess(device)),
    choice,
  );

/** `run` gets the target that `pickTarget` chooses, and the generated `args`. Without a target it is skipped. */
function defineCommand(name, pickTarget, args, run) {
  return fc.tuple(index, ...args).map(([choice, ...values]) => ({
    check: (system) => pickTarget(system, choice) !== undefined,
    run: (system) => run(system, pickTarget(system, choice), ...values),
    toString: () => `${name}(${JSON.stringify([choice, ...values]).slice(1, -1)})`,
  }));
}

const pickSystem = (system) => system;

const ACCESS_COMMANDS = [
  defineCommand("linkDevice", pickDevice, [], (system, device) => system.linkDevice(device)),

  defineCommand("createPlayer", pickSystem, [], async (system) => system.joinClub(await system.createPlayer("Di"))),

  defineCommand("revokeDevice", pickDevice, [index, failure], async (system, device, choice, injected) => {
    const target = pickItem(
      system.listDevices(system.resolvePlayer(device.player)).filter(({ isRevoked }) => !isRevoked),
      choice,
    );
    const { id } = (await system.call("GET", "/me/devices", target.key)).body.items.find(({ current }) => current);
    await system.callWithFailure(injected, "DELETE", `/me/devices/${id}`, device.key);
    target.isRevoked = true;
    system.endAccess(target);
  }),

  defineCommand("deletePlayer", pickDevice, [failure], async (system, device, injected) => {
    await system.callWithFailure(injected, "DELETE", "/me", device.key);
    const player = system.resolvePlayer(device.player);
    player.isDeleted = true;
    for (const own of system.listDevices(player)) system.endAccess(own);
  }),

  defineCommand("setBanned", pickPlayer, [fc.boolean(), failure], async (system, player, isBanned, injected) => {
    await system.callWithFailure(injected, isBanned ? "PUT" : "DELETE", `/admin/bans/${player.id}`, ADMIN_KEY);
    player.isBanned = isBanned;
    player.wasBanned ||= isBanned;
    if (isBanned) for (const own of system.listDevices(player)) system.endAccess(own);
  }),

  defineCommand("merge", pickDevice, [index, failure], async (system, device, choice, injected) => {
    const other = pickDevice(system, choice);
    const [target, source] = [device, other].map(({ player }) => system.resolvePlayer(player));
    if (target === source) return;
    const { status } = await system.callWithFailure(injected, "POST", "/me/merge", device.key, { key: other.key });
    expect([200, 409]).toContain(status);
    if (status !== 200) return;
    for (const room of system.rooms) {
      const owners = room.sockets.map((socket) => system.resolvePlayer(socket.device.player));
      room.hasMergedSeats ||= owners.includes(target) && owners.includes(source);
    }
    source.mergedInto = target;
    target.wasBanned ||= source.wasBanned;
    other.isRevoked = true;
    system.endAccess(other);
  }),
];

const ROOM_COMMANDS = [
  defineCommand("joinRoom", pickDevice, [index], (system, device, choice) =>
    system.joinRoom(device, pickItem(system.rooms, choice)),
  ),
  defineCommand("disconnect", pickSocket, [], (_system, socket) => socket.disconnect()),
  defineCommand("moveToGuest", pickSocket, [], (system, socket) =>
    system.moveToGuest(socket.device, socket.room, socket),
  ),

  defineCommand("requestStandIn", pickSocket, [fc.nat(1)], async (system, socket, seat) => {
    for (const other of socket.room.sockets)
      if (other.frames[0].you.id !== socket.frames[0].you.id) await other.disconnect();
    await system.sendCommand(socket, { type: "standIn", seat });
  }),

  defineCommand("playMove", pickSocket, [], async (system, socket) => {
    await system.sendCommand(socket, { type: "hint" });
    const { hint, you } = socket.frames.at(-1);
    if (hint) await socket.sendFrame({ type: "act", id: system.createToken(), step: you.step, action: hint });
  }),

  defineCommand("resignAndRematch", pickSocket, [], async (system, socket) => {
    await system.sendCommand(socket, { type: "resign" });
    for (const type of ["rematch", "start"])
      for (const other of socket.room.sockets) await system.sendCommand(other, { type });
  }),
];

const CLUB_COMMANDS = [
  defineCommand("followClub", pickDevice, [], (system, device) => system.followClub(device)),
  defineCommand("banFromClub", pickDevice, [index], (system, device, choice) =>
    system.call("PUT", `/clubs/${system.club.id}/bans/${pickPlayer(system, choice).id}`, device.key),
  ),
];

const pickDueAlarm = (system, choice) => pickItem(system.listDueAlarms(10_000), choice);
const pickSlot = (system, choice) => pickItem(system.platform.slots, choice);

const PLATFORM_COMMANDS = [
  defineCommand("runAlarm", pickDueAlarm, [failure], async (system, slot, injected) => {
    system.platform.failure = injected && { ...injected, skipCount: injected.skipCount % 3 };
    await system.runAlarm(slot);
    system.platform.failure = undefined;
  }),
  defineCommand("evict", pickSlot, [fc.boolean()], async (_system, slot, isCrash) => {
    // An object with a pending timer does not hibernate.
    await vi.advanceTimersByTimeAsync(300);
    slot.evict({ isCrash });
  }),
  defineCommand("advanceClock", pickSystem, [fc.nat(600)], (_system, _target, seconds) =>
    vi.advanceTimersByTimeAsync(seconds * 1000),
  ),
  defineCommand("checkInvariants", pickSystem, [], expectInvariants),
];

export const COMMANDS = [
  ...ACCESS_COMMANDS,
  ...ROOM_COMMANDS,
  ...ROOM_COMMANDS,
  ...CLUB_COMMANDS,
  ...PLATFORM_COMMANDS,
  PLATFORM_COMMANDS[0],
];
