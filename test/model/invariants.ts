// What must hold once deliveries have drained.

import { expect } from "vitest";
import { deriveParticipants } from "../../src/records/participants.ts";

const listSnapshots = (socket) => socket.frames.filter(({ type }) => type === "snapshot");

/** A credential that has ended reads and changes nothing. */
async function expectEndedCredentialsUseless(system) {
  for (const device of system.devices) {
    for (const socket of device.endedSockets) expect(socket.closing, "a socket of a revoked device").toBeDefined();
    for (const { room, token } of device.endedTokens) {
      const socket = await system.sendHello(room, { token, returning: true });
      expect([socket.frames, socket.closing?.code], "a token of a revoked device").toEqual([[], 4403]);
    }
    const { status } = await system.call("GET", "/me", device.key);
    expect(status === 200, `the key of a device, answered with ${status}`).toBe(system.hasAccess(device));
    if (system.hasAccess(device)) continue;
    const socket = await system.sendHello(system.rooms[0], { token: system.createToken(), playerKey: device.key });
    expect(listSnapshots(socket), "a hello with a revoked key").toEqual([]);
    await socket.disconnect();
  }
}

/** A seat is tied to a live player, under their current id, and each of their devices opens it. */
async function expectSeatsOpenToOwners(system) {
  for (const room of system.rooms) {
    const { seats } = (await system.call("GET", `/rooms/${room.code}`)).body;
    for (const occupant of seats) {
      if (occupant?.kind !== "human") continue;
      expect(occupant.player, "the player of a seat").toBeDefined();
      const player = system.findPlayer(occupant.player);
      expect([player.id, player.isDeleted], "the player of a seat").toEqual([occupant.player, undefined]);
      for (const device of system.listDevices(player).filter((candidate) => system.hasAccess(candidate))) {
        const socket = await system.sendHello(room, {
          token: system.createToken(),
          playerKey: device.key,
          returning: true,
        });
        expect(socket.frames[0]?.you?.seat, "the seat that a valid key opens").toBe(
          seats.findIndex((other) => other?.player === player.id),
        );
        await socket.disconnect();
      }
    }
  }
}

/** No device sees two hands of one match, unless its owner merged the players of both. */
function expectOneHandPerDevice(system) {
  for (const room of system.rooms.filter(({ hasMergedSeats }) => !hasMergedSeats)) {
    for (const sockets of Map.groupBy(room.sockets, ({ device }) => device).values()) {
      const dealt = sockets.flatMap(listSnapshots).filter(({ you, view }) => view && you.seat !== null);
      for (const frames of Map.groupBy(dealt, ({ room }) => room.match).values())
        expect(new Set(frames.map(({ you }) => you.seat)).size, "the hands that a device saw").toBe(1);
    }
  }
}

/** The model never lets a week pass, so only a ban, a deletion or a departure can put a bot in a person's place. */
function expectNoEarlyMoves(system) {
  for (const { playedFor, room } of system.rooms.flatMap(({ sockets }) => sockets).flatMap(listSnapshots)) {
    if (!playedFor || playedFor.by === "bot") continue;
    const player = system.findPlayer(room.seats[playedFor.seat].player);
    if (player) expect(player.wasBanned, `a move by the ${playedFor.by} before the deadline`).toBe(true);
  }
}

/** Move counts agree with the log, and nobody who gave up or was absent ranks with someone who played to the end. */
function expectFairRanks(record) {
  const { participants } = record;
  const listMoveCounts = (entries) => entries.map(({ moveCount }) => moveCount);
  expect(listMoveCounts(participants), "move counts").toEqual(listMoveCounts(deriveParticipants(record)));
  const finishers = participants.filter(({ status }) => status === "played");
  for (const { status, rank } of participants)
    expect(rank > finishers.length, `the rank of a participant who is ${status}`).toBe(status !== "played");
}

/** History, statistics and standings equal a recomputation from the records. */
async function expectResultsCounted(system) {
  const records = [];
  for (const { code } of system.rooms) {
    for (let match = 1; ; match++) {
      const { status, body } = await system.call("GET", `/rooms/${code}/matches/${match}`);
      if (status !== 200) break;
      records.push(body);
    }
  }
  for (const record of records) expectFairRanks(record);
  for (const player of system.players.filter(({ mergedInto }) => !mergedInto)) {
    const device = system.listDevices(player).find((candidate) => system.hasAccess(candidate));
    if (!device) continue;
    const get = async (path) => (await system.call("GET", path, device.key)).body;
    const played = records.filter(({ seats }) => seats.some((seat) => system.findPlayer(seat.player) === player));
    const { items } = await get("/me/matches?limit=200");
    expect(items.map(({ room, match }) => `${room} ${match}`).sort(), "a player's history").toEqual(
      played.map(({ code, match }) => `${code} ${match}`).sort(),
    );
    const { canasta = { played: 0, won: 0 } } = await get("/me/stats");
    expect([canasta.played, canasta.won], "a player's statistics").toEqual([
      items.length,
      items.filter(({ won }) => won).length,
    ]);
    const club = await get(`/clubs/${system.club.id}`);
    expect((await get("/me/clubs")).items.length, "a player's clubs").toBe(club.role ? 1 : 0);
    if (!club.role) continue;
    for (const { id } of club.members)
      expect(system.findPlayer(id), "a member").toMatchObject({ id, isDeleted: undefined });
    expect(
      club.members.some(({ role }) => role === "organiser"),
      "the club has an organiser",
    ).toBe(true);
    const seats = (await get(`/clubs/${club.id}/matches`)).items
      .flatMap((match) => match.seats)
      .filter((seat) => seat.player === player.id);
    const line = (await get(`/clubs/${club.id}/standings?game=canasta`)).items.find((row) => row.player === player.id);
    expect([line?.played ?? 0, line?.won ?? 0], "a member's standing").toEqual([
      seats.length,
      seats.filter(({ won }) => won).length,
    ]);
  }
}

export async function expectInvariants(system) {
  await system.drain();
  await expectEndedCredentialsUseless(system);
  await expectSeatsOpenToOwners(system);
  expectOneHandPerDevice(system);
  expectNoEarlyMoves(system);
  await system.drain();
  await expectResultsCounted(system);
}
