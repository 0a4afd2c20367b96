import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import {
  ClubClient,
  createPlayer,
  enterDaily,
  followClub,
  getDailyEntry,
  getLeaderboard,
  getRecord,
  getRoom,
  joinRoom,
  listPublicTables,
  PlayerClient,
  previewInvite,
} from "../../src/client/index.ts";
import { findGame } from "../../src/engine/registry.ts";
import { pageQuerySchema } from "../../src/protocol/club-requests.ts";
import { verifyRecord } from "../../src/records/verify.ts";
import {
  avoidDayBoundary,
  createTestClub,
  decideBotMove,
  getPointsByPlayer,
  joinAsPlayer,
  playEvent,
  playWithBot,
  sumRecordPoints,
} from "../support/clubs.ts";
import { validateResponses } from "../support/openapi-validation.ts";
import { Server } from "../support/server.ts";

const server = await new Server({ flags: ["--no-rate-limit", "--allow-local-webhooks"] }).start();
const { url } = server;
const listUncoveredOperations = validateResponses(await server.get("/openapi.json"), /\/v1\/(clubs|daily|tables)/);
afterAll(() => server.stop());

const FOR_TWO = { game: "canasta", options: { preset: "classic", players: 2 } };
const ONE_ROUND = { game: "canasta", options: { rounds: 1 } };
const getIds = (members) => members.map(({ id }) => id);
const getResultCode = (request) =>
  request.then(
    () => "ok",
    (error) => error.code ?? error.closeCode ?? Promise.reject(error),
  );

async function createNonMember(id, name = "Olga") {
  const player = await createPlayer(url, name);
  return { ...player, club: new ClubClient(url, player.key, id) };
}

async function joinTable(code, member) {
  const client = await joinAsPlayer(url, code, member);
  onTestFinished(() => client.close());
  return client;
}

function subscribeToClub({ key, club }, event = undefined) {
  const feed = {};
  const createSetter = (name) => (value) => Object.assign(feed, { [name]: value });
  feed.stop = followClub({
    ...{ server: url, key, club: club.id, event },
    ...{ onClub: createSetter("club"), onEvent: createSetter("event"), onEnd: createSetter("end") },
  });
  onTestFinished(feed.stop);
  return feed;
}

/** Plays a match at a club table, which `loser` resigns after `before` has run. Returns the room code. */
async function playResignedMatch(winner, loser, before = async (_clients) => {}) {
  const { code } = await winner.club.openTable(FOR_TWO);
  const clients = [await joinTable(code, winner), await joinTable(code, loser)];
  await clients[0].command({ type: "start" });
  await before(clients);
  await clients[1].command({ type: "resign" });
  await expect.poll(async () => (await winner.club.matches()).items[0]?.room).toBe(code);
  return code;
}

/** Joins all `players` to an event's table, and resigns `losingSeat`. */
async function finishTable({ code, players }, members, losingSeat) {
  const clients = await Promise.all(players.map((id) => id && joinTable(code, members[getIds(members).indexOf(id)])));
  await clients[losingSeat].until(({ room }) => room.status === "playing");
  await clients[losingSeat].command({ type: "resign" });
}

describe("a club", () => {
  it("responds to a non-member exactly as a nonexistent club does", async () => {
    const { id } = await createTestClub(url, 1);
    const outsider = await createNonMember(id);
    const missingClub = new ClubClient(url, outsider.key, "0123456789abcdef");
    const callEveryMethod = (club) => [
      ...[club.get(), club.standings("canasta"), club.standingsCsv("canasta"), club.matches(), club.events()],
      ...[
        club.event("1"),
        club.record("1"),
        club.webhooks(),
        club.openTable(FOR_TWO),
        club.join("wrong"),
        club.renewInvite(),
      ],
      ...[club.createEvent({ format: "rotating", game: "canasta" }), club.remove(outsider.id), club.delete()],
    ];
    const collectErrors = (club) =>
      Promise.all(callEveryMethod(club).map((call) => call.catch((error) => error.message)));
    expect(await collectErrors(outsider.club)).toEqual(await collectErrors(missingClub));
    const feed = subscribeToClub(outsider);
    await expect.poll(() => feed.end?.closeCode).toBe(4404);
    expect(feed.club).toBeUndefined();
    expect((await server.fetch(`/api/v1/clubs/${id}`)).status).toBe(401);
  });

  it("accepts its invite in pasted forms until it is renewed", async () => {
    const { id, url: link, invite, organiser } = await createTestClub(url, 1, { name: "  Thursday   club " });
    expect(await previewInvite(url, id, invite)).toEqual({ name: "Thursday club", members: 1 });
    for (const typed of [invite.toUpperCase(), ` ${link}). `]) await (await createNonMember(id)).club.join(typed);
    const late = await createNonMember(id);
    const renewed = await organiser.renewInvite();
    expect(await getResultCode(late.club.join(invite))).toBe("wrong-invite");
    await late.club.join(renewed.invite);
    const { members } = await late.club.join(renewed.invite);
    expect(new Set(members.map(({ name }) => name)).size).toBe(4);
    expect((await new PlayerClient(url, late.key).clubs()).items).toEqual([{ id, name: "Thursday club" }]);
  });

  it("bans someone who has already left, and nobody who never joined", async () => {
    const { id, invite, organiser, members } = await createTestClub(url, 2);
    const [, bo] = members;
    await bo.club.remove(bo.id);
    await organiser.ban(bo.id);
    expect(await getResultCode(bo.club.join(invite))).toBe("banned");
    expect(await getResultCode(organiser.ban((await createNonMember(id)).id))).toBe("no-such-member");
  });

  it("paginates its lists like a player's, and clamps the limit", async () => {
    const { id, organiser, members } = await createTestClub(url, 1);
    const headers = { Authorization: `Bearer ${members[0].key}` };
    const read = async (path) => (await fetch(`${url}/api/v1${path}`, { headers })).json();
    for (const path of ["a", "b"]) await organiser.addWebhook(`http://127.0.0.1:9/${path}`);
    const first = await read(`/clubs/${id}/webhooks?limit=1&after=`);
    expect(first.items).toMatchObject([{ id: "1" }]);
    expect(await read(`/clubs/${id}/webhooks?after=${first.next}`)).toMatchObject({ items: [{ id: "2" }], next: null });
    for (const list of ["/me/matches", "/me/seats", `/clubs/${id}/matches`, `/clubs/${id}/events`])
      for (const query of ["limit=1000", "limit=&after="])
        expect(await read(`${list}?${query}`)).toEqual({ items: [], next: null });
    expect(pageQuerySchema.parse({ limit: "1000" }).limit).toBe(100);
  });

  it("lets organisers alone remove and ban, and always keeps one", async () => {
    const { invite, members, organiser } = await createTestClub(url, 3);
    const [ada, bo, cy] = members;
    expect(await getResultCode(bo.club.ban(cy.id))).toBe("not-organiser");
    expect(await getResultCode(organiser.remove(ada.id))).toBe("last-organiser");
    const feed = subscribeToClub(cy);
    await expect.poll(() => feed.club?.role).toBe("member");
    await organiser.ban(cy.id);
    await expect.poll(() => feed.end?.closeCode).toBe(4403);
    expect(await getResultCode(cy.club.join(invite))).toBe("banned");
    await organiser.liftBan(cy.id);
    await cy.club.join(invite);
    await organiser.setRole(bo.id, "organiser");
    await organiser.remove(ada.id);
    expect(getIds((await cy.club.get()).members)).toEqual([bo.id, cy.id]);
    const last = subscribeToClub(cy);
    await expect.poll(() => last.club).toBeDefined();
    await bo.club.delete();
    await expect.poll(() => last.end?.closeCode).toBe(4404);
    expect(await getResultCode(cy.club.get())).toBe("no-such-club");
    expect((await new PlayerClient(url, cy.key).clubs()).items).toEqual([]);
  });

  it("keeps a subscriber's state equal to a fresh GET as members and tables change", async () => {
    const { id, invite, members, organiser } = await createTestClub(url, 2);
    const [ada, bo] = members;
    const feed = subscribeToClub(ada);
    const waitForSync = async () => {
      const fresh = await organiser.get();
      await expect.poll(() => feed.club).toEqual(fresh);
      return fresh;
    };
    const other = subscribeToClub(bo);
    await expect.poll(() => feed.club?.members.map(({ here }) => here)).toEqual([true, true]);
    await organiser.update({ notes: "Be kind", houseRules: { canasta: FOR_TWO.options } });
    await waitForSync();
    const { code } = await bo.club.openTable({ game: "canasta", name: "By the window" });
    await joinTable(code, bo);
    await expect.poll(() => feed.club.tables[0]?.seats).toEqual([{ name: "P1", bot: false, player: bo.id }, null]);
    await (await createNonMember(id)).club.join(invite);
    await new PlayerClient(url, bo.key).rename("Bo");
    other.stop();
    await expect.poll(() => feed.club.members[1]).toMatchObject({ name: "Bo", here: false });
    await bo.club.remove(bo.id);
    expect((await waitForSync()).members.map(({ name }) => name)).toEqual(["P0", "Olga"]);
  });

  it("puts its name in its invite link, and a room's in the room's, as text", async () => {
    const name = `"><script>&`;
    const { id, url: link } = await createTestClub(url, 1, { name });
    const fetchPage = async (address) => (await fetch(address)).text();
    const title = '<meta property="og:title" content="&quot;&gt;&lt;script&gt;&amp;" />';
    expect(await fetchPage(link)).toContain(title);
    expect(await fetchPage(`${url}/r/${await server.createTestRoom({ name })}`)).toContain(title);
    for (const path of [`/c/${id}`, `/c/${id}/join/wrong`, "/r/K7PQ2M"])
      expect(await fetchPage(url + path)).toBe(await fetchPage(url));
  });
});

describe("standings", () => {
  it("rate matches among members, count the rest, and carry ratings into a new season", async () => {
    const { members, organiser } = await createTestClub(url, 2, { names: ["=1+1", 'Bo "B", jr'] });
    const [ada, bo] = members;
    const first = await playResignedMatch(ada, bo);
    const rated = (await organiser.standings("canasta")).items;
    expect(rated).toMatchObject([
      { player: ada.id, played: 1, won: 1, rated: 1 },
      { player: bo.id, played: 1, won: 0, rated: 1 },
    ]);
    expect(rated[0].rating).toBeGreaterThan(rated[1].rating);
    await playResignedMatch(bo, ada, async (clients) => {
      // Only a winner's hint leaves a match unrated, so the loser plays until the winner is to act.
      await clients[1].until(({ room }) => room.status === "playing");
      while (clients[1].snapshot.room.toAct.includes(1)) await clients[1].act(decideBotMove(clients[1]));
      await clients[0].command({ type: "hint" });
    });
    await playResignedMatch(ada, await createNonMember(organiser.id));
    const page = await organiser.matches({ limit: 2 });
    expect(page.items.map(({ unrated }) => unrated)).toEqual(["guests", "hints"]);
    expect(await organiser.matches({ after: page.next })).toMatchObject({ items: [{ room: first }], next: null });
    const top = await organiser.standings("canasta", { limit: 1 });
    expect(top.items).toMatchObject([{ rank: 1, played: 3, won: 2, rating: rated[0].rating }]);
    expect((await organiser.standings("canasta", { after: top.next })).items).toMatchObject([{ rank: 2, won: 1 }]);
    const [rival] = (await organiser.headToHead("canasta", ada.id)).items;
    expect(rival).toMatchObject({ player: bo.id, against: { played: 2, won: 1, lost: 1 } });
    const csv = await (await organiser.standingsCsv("canasta")).text();
    expect(csv).toMatch(/\r\n1,"'=1\+1",3,2,.*\r\n2,"Bo ""B"", jr",2,1,/);

    await organiser.startSeason();
    expect((await organiser.standings("canasta")).items).toEqual([]);
    await playResignedMatch(ada, bo);
    expect((await organiser.standings("canasta")).items[0]).toMatchObject({ played: 1, rated: 2 });
    await new PlayerClient(url, bo.key).delete();
    await expect.poll(async () => (await organiser.standings("canasta", { season: 1 })).items).toHaveLength(1);
    expect((await organiser.matches()).items[0].seats.map(({ name }) => name)).toEqual(["=1+1", null]);
  });
});

describe("an event", () => {
  it("rotates eight people through three rounds, with standings that its records add up to", async () => {
    const { members, organiser } = await createTestClub(url, 8);
    const { id } = await organiser.createEvent({ format: "rotating", ...ONE_ROUND, players: getIds(members) });
    await Promise.all(members.map((member) => playEvent(url, member, id)));
    const event = await organiser.event(id);
    expect(event).toMatchObject({ status: "finished", round: 3 });
    const pairs = event.tables.flatMap(({ players: [a, b, c, d] }) => [[a, c].sort().join(), [b, d].sort().join()]);
    expect(new Set(pairs).size).toBe(12);
    const records = await Promise.all(event.tables.map(({ code }) => getRecord(url, code, 1)));
    expect(getPointsByPlayer(event)).toEqual(sumRecordPoints(records));
    expect(getPointsByPlayer({ standings: (await organiser.standings("canasta")).items })).toEqual(
      sumRecordPoints(records),
    );
    expect((await (await organiser.eventCsv(id)).text()).trim().split("\r\n")).toHaveLength(9);
  });

  it("deals duplicate tables alike, and hides a deal until all have played it", async () => {
    const { members, organiser } = await createTestClub(url, 8);
    const request = { format: "duplicate", ...ONE_ROUND, rounds: 2, players: getIds(members) };
    const { id } = await organiser.createEvent(request);
    const [first, second] = (await organiser.event(id)).tables;
    const waiting = members.find((member) => member.id === second.players[0]);
    await finishTable(first, members, 0);
    await expect.poll(async () => (await organiser.event(id)).tables[0].status).toBe("finished");
    expect(await getResultCode(getRecord(url, first.code, 1))).toBe("sealed");
    for (const playerKey of [waiting.key, undefined])
      await expect(joinRoom({ server: url, code: first.code, watch: true, playerKey })).rejects.toHaveProperty(
        "closeCode",
      );
    const history = new PlayerClient(url, members.find((member) => member.id === first.players[0]).key);
    await expect.poll(async () => (await history.matches()).items).toHaveLength(1);
    const { recordUrl } = (await history.matches()).items[0];
    expect((await fetch(new URL(recordUrl, url))).status).toBe(409);
    expect(await getResultCode(waiting.club.record("1"))).toBe("sealed");

    await Promise.all(members.map((member) => playEvent(url, member, id)));
    const { tables } = await organiser.event(id);
    const game = findGame("canasta");
    const records = await Promise.all(tables.map(({ code }) => getRecord(url, code, 1)));
    for (const record of records) expect(verifyRecord(game, record).result).toBe("verified");
    const [a, b, c, d] = records.map(({ seed, stirs }) => JSON.stringify({ seed, stirs }));
    expect([a === b, c === d, a === c]).toEqual([true, true, false]);
    await expect.poll(async () => (await fetch(new URL(recordUrl, url))).status).toBe(200);
    expect(await waiting.club.record("1")).toEqual(records[0]);
    expect(await getResultCode(waiting.club.record("5"))).toBe("no-club-match");
  });

  it("runs a knockout of duels, and eliminates no-shows", async () => {
    const { members, organiser } = await createTestClub(url, 4);
    const request = { format: "knockout", game: "blind-run", players: getIds(members), noShowSeconds: 1 };
    const { id } = await organiser.createEvent(request);
    await playEvent(url, members[3], id, (client) => client.until(({ room }) => room.status === "finished"));
    const { tables, standings } = await organiser.event(id);
    expect(tables.map(({ status }) => status)).toEqual(["finished", "called-off"]);
    expect(tables[0].result).toMatchObject({ winners: [1], noShows: [0] });
    expect(standings[0]).toMatchObject({ player: members[3].id, points: 2 });
  });

  it("lets an organiser replace a player and correct a result, for all to see", async () => {
    const { members, organiser } = await createTestClub(url, 5);
    const [ada, bo, , , substitute] = members;
    const request = { format: "rotating", ...ONE_ROUND, rounds: 2, players: getIds(members.slice(0, 4)) };
    const { id } = await organiser.createEvent(request);
    const feed = subscribeToClub(substitute, id);
    const replacement = { player: bo.id, by: substitute.id };
    expect(await getResultCode(substitute.club.replacePlayer(id, replacement))).toBe("not-organiser");
    const [table] = (await organiser.replacePlayer(id, replacement)).tables;
    await expect.poll(() => feed.club?.yourTables).toMatchObject([{ code: table.code }]);
    await finishTable(table, members, 0);
    await expect.poll(() => feed.event?.tables.length).toBe(2);

    const scores = [500, 100, 500, 100];
    expect(await getResultCode(organiser.correctResult(id, { round: 1, table: 1, scores: [1] }))).toBe("bad-result");
    await organiser.correctResult(id, { round: 1, table: 1, scores, note: "Misclick" });
    const ended = await organiser.endEvent(id);
    expect(ended.changes).toMatchObject([
      { type: "replaced", organiser: ada.id, ...replacement },
      { type: "corrected", to: scores, note: "Misclick" },
      { type: "ended" },
    ]);
    expect(getPointsByPlayer(ended)).toEqual(
      Object.fromEntries(table.players.map((player, seat) => [player, scores[seat]])),
    );
    await expect.poll(() => feed.event).toEqual(ended);
    expect(await getResultCode(getRoom(url, ended.tables[1].code))).toBe("no-such-room");
  });

  it("takes sign-ups until it starts, early or by itself", async () => {
    const { members, organiser } = await createTestClub(url, 5);
    const buildEventRequest = (ms) => ({
      format: "rotating",
      game: "canasta",
      startsAt: new Date(Date.now() + ms).toISOString(),
    });
    const { id } = await organiser.createEvent(buildEventRequest(3_600_000));
    expect(await getResultCode(organiser.startEvent(id))).toBe("entrant-count");
    for (const member of members) await member.club.signUp(id, member.id);
    await members[4].club.withdraw(id, members[4].id);
    const { options } = await organiser.resolveOptions({ game: "canasta", format: "rotating" });
    expect(await organiser.startEvent(id)).toMatchObject({ status: "playing", entrants: 4, options });
    await organiser.createEvent({ ...buildEventRequest(500), players: getIds(members) });
    await expect.poll(async () => (await organiser.events()).items[0]).toMatchObject({ id: "2", status: "playing" });
  });
});

describe("webhooks", () => {
  it("are signed, retried under one id, and follow no redirect", async () => {
    const calls = [];
    const mock = createServer(async (request, response) => {
      calls.push({ path: request.url, headers: request.headers, body: await text(request) });
      response.writeHead(calls.length === 1 ? 307 : 204, { Location: "/elsewhere" }).end();
    }).listen(0, "127.0.0.1");
    await once(mock, "listening");
    onTestFinished(() => void mock.close());
    const { members, organiser } = await createTestClub(url, 4);
    const { id, secret } = await organiser.addWebhook(`http://127.0.0.1:${mock.address().port}/hook`);
    const code = await playResignedMatch(members[0], members[1]);
    await expect.poll(() => calls.length).toBe(2);
    const event = await organiser.createEvent({ format: "rotating", ...ONE_ROUND, players: getIds(members) });
    await organiser.endEvent(event.id);
    await expect.poll(() => calls.map(({ path }) => path)).toEqual(["/hook", "/hook", "/hook"]);
    expect(calls[1].headers["webhook-id"]).toBe(calls[0].headers["webhook-id"]);
    expect(calls.slice(1).map(({ body, headers }) => new Webhook(secret).verify(body, headers))).toMatchObject([
      { type: "match.ended", timestamp: expect.any(String), data: { club: organiser.id, room: code } },
      { type: "event.ended", data: { id: event.id, cancelled: true } },
    ]);
    await expect.poll(async () => (await organiser.webhooks()).items).toMatchObject([{ id, waiting: 0 }]);
    await organiser.removeWebhook(id);
    expect(await getResultCode(organiser.addWebhook("not an address"))).toBe("bad-webhook");
  });
});

describe("the house club", () => {
  it("lists public tables for anyone, up to three for each player", async () => {
    const { club } = await createNonMember("house");
    const codes = [];
    for (const _ of [1, 2, 3]) codes.push((await club.openTable(FOR_TWO)).code);
    expect(await getResultCode(club.openTable(FOR_TWO))).toBe("too-many-own-tables");
    expect((await listPublicTables(url)).items.map(({ code }) => code).sort()).toEqual(codes.sort());
    expect(await getResultCode(club.delete())).toBe("not-organiser");
  });

  it("has no tables once the operator turns them off, and then allows no local webhook either", async () => {
    const strict = await new Server({ flags: ["--no-public-tables"] }).start();
    onTestFinished(() => strict.stop());
    const { members, organiser } = await createTestClub(strict.url, 1);
    expect(await getResultCode(new ClubClient(strict.url, members[0].key, "house").openTable(FOR_TWO))).toBe(
      "public-tables-off",
    );
    expect(await listPublicTables(strict.url)).toMatchObject({ enabled: false, items: [] });
    await organiser.openTable(FOR_TWO);
    expect(await getResultCode(organiser.addWebhook(`${strict.url}/hook`))).toBe("bad-webhook");
  });

  it.each(["canasta", "blind-run"])("deals everyone the same daily of %s, once", async (game) => {
    await avoidDayBoundary();
    const players = [await createPlayer(url, "Ada"), await createPlayer(url, "Bo")];
    const [room, again, other] = await Promise.all([0, 0, 1].map((index) => enterDaily(url, players[index].key, game)));
    expect(again.code).toBe(room.code);
    await expect(joinAsPlayer(url, room.code, players[1])).rejects.toHaveProperty("closeCode");
    const clients = [await joinTable(room.code, players[0]), await joinTable(other.code, players[1])];
    const [first, second] = await Promise.all(
      clients.map((client) => client.until(({ room, you }) => room.toAct.includes(you.seat))),
    );
    expect(second.view).toEqual(first.view);
    await playWithBot(clients[0]);
    await clients[1].command({ type: "resign" });
    await expect.poll(async () => (await getLeaderboard(url, game)).entries).toBe(2);
    const board = await getLeaderboard(url, game, { limit: 1 });
    const rest = await getLeaderboard(url, game, { after: board.next });
    expect(board).toMatchObject({ day: room.day, commitment: expect.stringMatching(/^[\da-f]{64}$/) });
    expect(board.items[0].score).toBeGreaterThanOrEqual(rest.items[0].score);
    expect(await getDailyEntry(url, game, rest.items[0].player)).toEqual({ ...rest.items[0], rank: 2 });
    expect([board.seed, board.items[0].room]).toEqual([undefined, undefined]);
    expect(await getResultCode(getRecord(url, room.code, 1))).toBe("sealed");
    expect((await enterDaily(url, players[0].key, game)).code).toBe(room.code);
    await new PlayerClient(url, players[1].key).delete();
    await expect.poll(async () => (await getLeaderboard(url, game)).items).toMatchObject([{ name: "Ada", rank: 1 }]);
  });
});

it("has validated every route against the OpenAPI document, and logged only the redirect's error", () => {
  expect(listUncoveredOperations("Clubs", "Daily")).toEqual(["followClub"]);
  expect(server.output.match(/"code":"[\w-]+"/g)).toEqual(['"code":"not-delivered"']);
});
