// Access on the real server. test/model explores the same rules under every order of deliveries.
import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import {
  ClubClient,
  createClub,
  createPlayer,
  enterDaily,
  getLeaderboard,
  getRecord,
  OperatorClient,
  PlayerClient,
  signIn,
} from "../../src/client/index.ts";
import { range } from "../../src/engine/lists.ts";
import { CLOSE } from "../../src/protocol/closings.ts";
import { avoidDayBoundary, createTestClub } from "../support/clubs.ts";
import { getResultCode, Peer } from "../support/peer.ts";
import { Server } from "../support/server.ts";

const ADMIN_KEY = "an-admin-key-for-the-access-tests";
const WITH_OPERATOR = { env: { ...process.env, BAIZE_ADMIN_KEY: ADMIN_KEY } };
const server = new Server();
beforeAll(() => server.start(WITH_OPERATOR));
afterAll(() => server.stop());

const getClient = ({ key }) => new PlayerClient(server.url, key);
const getOperator = () => new OperatorClient(server.url, ADMIN_KEY);
const createPlayers = (...names) => Promise.all(names.map((name) => createPlayer(server.url, name)));
const linkDevice = async (player) => signIn(server.url, (await getClient(player).makeLinkCode()).code);
const listMatchRooms = async (player) => (await getClient(player).matches()).items.map(({ room }) => room).sort();

async function revokeDevice(player, device) {
  const { id } = (await getClient(device).devices()).items.find(({ current }) => current);
  await getClient(player).revokeDevice(id);
}

async function startMatch(players, settings = {}) {
  const code = await server.createTestRoom({ options: { players: 2 }, settings });
  const peers = [];
  for (const { key } of players) peers.push(await server.join(code, { playerKey: key }));
  await peers[0].command("start");
  return { code, peers };
}

/** Returns the close code of a hello that the room must not admit. */
async function getHelloCloseCode(code, hello) {
  const peer = await server.connect(code);
  peer.send({ type: "hello", protocol: 1, ...hello });
  const closeCode = await peer.closed;
  expect(peer.frames).toEqual([]);
  return closeCode;
}

describe("revoking a device", () => {
  it("closes its sockets in rooms and clubs, ends its token and pass, and leaves the other device playing", async () => {
    const [phone, bo] = await createPlayers("Ada", "Bo");
    const laptop = await linkDevice(phone);
    const { code, peers } = await startMatch([phone, bo]);
    const [onPhone, onLaptop] = [peers[0], await server.join(code, { playerKey: laptop.key })];
    const pass = "p".repeat(22);
    await onPhone.command("makePass", { pass });
    const club = await createClub(server.url, laptop.key, { name: "Club" });
    const clubSocket = new WebSocket(`${server.url.replace("http", "ws")}/api/v1/clubs/${club.id}/socket`);
    await new Promise((resolve) => clubSocket.addEventListener("open", resolve));
    const clubPage = new Peer(clubSocket);
    await clubPage.exchange({ type: "hello", playerKey: phone.key });

    await revokeDevice(laptop, phone);
    expect(await Promise.all([onPhone.closed, clubPage.closed])).toEqual([4403, 4403]);
    for (const hello of [{}, { playerKey: phone.key }])
      expect(await getHelloCloseCode(code, { token: onPhone.token, ...hello })).toBe(4403);
    expect(await getHelloCloseCode(code, { token: "t".repeat(22), pass })).toBe(4403);
    expect((await onLaptop.command("resign")).room.status).toBe("finished");
  });

  it("closes a socket that the key alone opened, and leaves the seat's token valid", async () => {
    const [laptop, bo] = await createPlayers("Ada", "Bo");
    const phone = await linkDevice(laptop);
    const { code, peers } = await startMatch([laptop, bo]);
    const onPhone = await server.join(code, { playerKey: phone.key });
    await revokeDevice(laptop, phone);
    expect(await onPhone.closed).toBe(4403);
    expect((await server.join(code, { token: peers[0].token })).last.you.seat).toBe(0);
    expect(peers[0].closeCode).toBeUndefined();
  });

  it("refuses a request whose body arrives after the revocation", async () => {
    const phone = await createPlayer(server.url, "Ada");
    const laptop = await linkDevice(phone);
    const body = JSON.stringify({ name: "Thief" });
    const headers = { Authorization: `Bearer ${phone.key}`, "Content-Length": body.length };
    const delayed = request(`${server.url}/api/v1/me`, { method: "PATCH", headers });
    const response = once(delayed, "response");
    await new Promise((resolve) => delayed.write(body.slice(0, 1), resolve));
    await revokeDevice(laptop, phone);
    delayed.end(body.slice(1));
    expect([(await response)[0].statusCode, (await getClient(laptop).me()).name]).toEqual([401, "Ada"]);
  });

  it("ends the recovery code that it made", async () => {
    const phone = await createPlayer(server.url, "Ada");
    const laptop = await linkDevice(phone);
    const code = await getClient(phone).makeRecoveryCode();
    await revokeDevice(laptop, phone);
    await expect(signIn(server.url, code)).rejects.toMatchObject({ code: "wrong-recovery-code" });
  });

  it("survives a kill between the request and the delivery", async () => {
    const [phone, bo] = await createPlayers("Ada", "Bo");
    const laptop = await linkDevice(phone);
    const matches = await Promise.all(range(20).map(() => startMatch([phone, bo])));
    await revokeDevice(laptop, phone);
    await server.crash();
    await server.start(WITH_OPERATOR);
    for (const { code, peers } of matches) {
      const rejoin = () => server.join(code, { token: peers[0].token }).then(() => "admitted", String);
      await expect.poll(rejoin).toContain("4403");
    }
  });
});

it("takes a deleted player out of a running match, with their id", async () => {
  const [ada, bo] = await createPlayers("Ada", "Bo");
  const { code, peers } = await startMatch([ada, bo]);
  await getClient(ada).delete();
  expect(await peers[0].closed).toBe(4403);
  expect(await getHelloCloseCode(code, { token: peers[0].token })).toBe(4403);
  expect((await peers[1].command("resign")).room.seats[0].kind).toBe("bot");
  expect(JSON.stringify(await getRecord(server.url, code, 1))).not.toContain(ada.id);
});

it("puts a banned player out, says why, and gives the seat back when the ban is lifted", async () => {
  const [ada, bo] = await createPlayers("Ada", "Bo");
  const { code, peers } = await startMatch([ada, bo]);
  await getOperator().setBanned(ada.id, true);
  expect(await peers[0].closed).toBe(CLOSE.banned.code);
  expect(await getHelloCloseCode(await server.createTestRoom(), { token: "t".repeat(22), playerKey: ada.key })).toBe(
    4403,
  );
  await getOperator().setBanned(ada.id, false);
  expect((await server.join(code, { token: peers[0].token, playerKey: ada.key })).last.you.seat).toBe(0);
  expect(await getHelloCloseCode(code, { token: peers[0].token })).toBe(4403);
});

it("gives the event seat of a member who is banned from the club to a bot", async () => {
  const { members, organiser } = await createTestClub(server.url, 4);
  const { id } = await organiser.createEvent({
    format: "rotating",
    game: "canasta",
    players: members.map((member) => member.id),
  });
  const [{ code, players }] = (await organiser.event(id)).tables;
  const banned = await server.join(code, { playerKey: members[3].key });
  await organiser.ban(members[3].id);
  expect(await banned.closed).toBe(4403);
  expect(await getHelloCloseCode(code, { token: "t".repeat(22), playerKey: members[3].key })).toBe(4403);
  const peers = await Promise.all(members.slice(0, 3).map(({ key }) => server.join(code, { playerKey: key })));
  const { room } = await peers[0].until((frame) => frame.room.status === "playing");
  expect(room.seats[players.indexOf(members[3].id)].kind).toBe("bot");
});

it("keeps a banned member, under a merged id too, out of the club's old and new tables until the ban is lifted", async () => {
  const { members, organiser } = await createTestClub(server.url, 2);
  const bo = await createPlayer(server.url, "Bo");
  await getClient(bo).merge(members[1].key);
  await expect.poll(async () => (await organiser.get()).members.map(({ id }) => id)).toContain(bo.id);
  const codes = [(await organiser.openTable({ game: "canasta" })).code];
  await organiser.ban(members[1].id);
  codes.push((await organiser.openTable({ game: "canasta" })).code);
  for (const code of codes)
    expect(await getHelloCloseCode(code, { token: "t".repeat(22), playerKey: bo.key })).toBe(4403);
  await organiser.liftBan(bo.id);
  for (const code of codes) expect((await server.join(code, { playerKey: bo.key })).last.you.seat).toBe(0);
});

it("leaves merged players one seat, which a removal of the other does not close", async () => {
  const [host, bo, duplicate, removed] = await createPlayers("Ada", "Bo", "Bo", "Bo");
  const code = await server.createTestRoom();
  const peers = [];
  for (const { key } of [host, duplicate, removed, bo]) peers.push(await server.join(code, { playerKey: key }));
  await peers[0].command("removeSeat", { seat: 2 });
  await expect.poll(async () => (await getClient(removed).seats()).items).toEqual([]);
  for (const { key } of [removed, duplicate]) await getClient(bo).merge(key);
  const listSeatPlayers = async () => (await server.get(`/rooms/${code}`)).seats.map((seat) => seat?.player);
  await expect.poll(listSeatPlayers).toEqual([host.id, undefined, undefined, bo.id]);
  expect((await server.join(code, { playerKey: bo.key })).last.you.seat).toBe(3);
});

it("merges history, statistics, seats, clubs, the daily and credentials, once, through a kill", async () => {
  await avoidDayBoundary();
  const [target, source, rival] = await createPlayers("Ada", "Old Ada", "Bo");
  const otherDevice = await linkDevice(source);
  const recoveryCode = await getClient(source).makeRecoveryCode();
  await getClient(target).makeRecoveryCode();
  const club = await createClub(server.url, source.key, { name: "Club" });
  const finished = [];
  for (const player of [target, ...range(50).map(() => source)]) {
    const { code, peers } = await startMatch([player, rival]);
    await peers[1].command("resign");
    await Promise.all(peers.map((peer) => peer.close()));
    finished.push(code);
  }
  const daily = await enterDaily(server.url, source.key, "blind-run");
  const running = await startMatch([source, rival]);
  await expect.poll(async () => (await getClient(source).stats()).canasta?.played).toBe(50);
  const [{ recordUrl }] = (await getClient(source).matches()).items;

  await getClient(target).merge(source.key);
  await server.crash();
  await server.start(WITH_OPERATOR);
  expect(await getClient(target).merge(source.key)).toEqual({ id: target.id, name: "Ada" });
  await expect
    .poll(async () => (await getClient(target).stats()).canasta)
    .toMatchObject({ played: 51, won: 51, bestStreak: 51 });
  expect((await getClient(target).matches({ limit: 200 })).items.map(({ room }) => room).sort()).toEqual(
    finished.sort(),
  );
  expect((await fetch(recordUrl)).status).toBe(200);
  await expect(getClient(source).me()).rejects.toMatchObject({ code: "wrong-key" });
  expect([(await getClient(otherDevice).me()).id, (await signIn(server.url, recoveryCode)).id]).toEqual([
    target.id,
    target.id,
  ]);
  const getMembers = () => new ClubClient(server.url, target.key, club.id).get().then(({ members }) => members, String);
  await expect.poll(getMembers).toMatchObject([{ id: target.id, name: "Ada", role: "organiser" }]);
  await expect.poll(async () => (await server.get(`/rooms/${running.code}`)).seats[0].player).toBe(target.id);
  await expect.poll(async () => (await server.get(`/rooms/${daily.code}`)).seats[0].player).toBe(target.id);
  await (await server.join(daily.code, { playerKey: target.key })).command("resign");
  await expect
    .poll(async () => (await getLeaderboard(server.url, "blind-run")).items)
    .toMatchObject([{ player: target.id }]);
  expect((await enterDaily(server.url, target.key, "blind-run")).code).toBe(daily.code);
  await expect(getClient(target).merge("nonsense")).rejects.toMatchObject({ code: "wrong-merge-key" });
});

it("keeps a seat that is moved to a browser without a player in its owner's history", async () => {
  const [ada, bo, eve] = await createPlayers("Ada", "Bo", "Eve");
  const { code, peers } = await startMatch([ada, bo]);
  await peers[0].command("makePass", { pass: "q".repeat(22) });
  const moved = await server.join(code, { pass: "q".repeat(22) });
  expect(await getClient(eve).adoptSeat(code, moved.token)).toBe(false);
  await peers[1].command("resign");
  await expect.poll(() => listMatchRooms(ada)).toEqual([code]);
});

it("gives a locked room's record and deal only to those in it", async () => {
  const [ada, bo, eve] = await createPlayers("Ada", "Bo", "Eve");
  const { code, peers } = await startMatch([ada, bo]);
  await peers[0].command("resign");
  await peers[0].command("lock", { locked: true });
  for (const key of [undefined, eve.key])
    await expect(getRecord(server.url, code, 1, { key })).rejects.toMatchObject({ code: "room-locked" });
  for (const key of [peers[1].token, bo.key]) expect((await getRecord(server.url, code, 1, { key })).code).toBe(code);
  expect((await server.post({ game: "canasta", deal: { room: code, match: 1 } })).status).toBe(403);
  await expect.poll(async () => (await getClient(bo).matches()).items).toMatchObject([{ record: "kept" }]);
});

it("ignores an old command that is resent after many others, in the next match", async () => {
  const {
    peers: [host],
  } = await startMatch(await createPlayers("Ada", "Bo"));
  await host.command("resign", {}, "old");
  for (const index of range(40)) await host.command("chat", { text: `${index}` });
  await host.command("rematch");
  await host.command("start");
  const response = host.command("resign", {}, "old");
  expect([await getResultCode(response), (await response).room.status]).toEqual(["ok", "playing"]);
});

it("still limits who may create rooms after a restart without the operator's key", async () => {
  await getOperator().changeSettings({ roomsBy: "listed" });
  await server.stop();
  await server.start();
  expect((await server.post({ game: "canasta" })).status).toBe(403);
});
