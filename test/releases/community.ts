import { once } from "node:events";
import { globSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import {
  createPlayer,
  enterDaily,
  getLeaderboard,
  OperatorClient,
  PlayerClient,
  signIn,
} from "../../src/client/index.ts";
import { createAuthenticator } from "../support/authenticator.ts";
import { avoidDayBoundary, createTestClub, decideBotMove, joinAsPlayer, playEvent } from "../support/clubs.ts";
import { playOneMove } from "../support/peer.ts";
import { createSubscriber } from "../support/push-browser.ts";
import { Server } from "../support/server.ts";
import { dumpDirectory } from "../support/stored-rooms.ts";

const EVENT = { format: "rotating", game: "canasta", options: { preset: "classic", rounds: 1 }, rounds: 1 };

/** A club of four after one event and in the middle of another, with the API responses that describe it. */
export async function captureCommunity() {
  const server = await new Server().start();
  const { id, invite, members, organiser } = await createTestClub(server.url, 4, {
    names: ["Žofie", "Bob", "小明", "Di"],
  });
  const [{ key }] = members;
  const callApi = async (path, method = "GET") =>
    (await server.fetch(`/api/v1${path}`, { method, headers: { Authorization: `Bearer ${key}` } })).json();
  const players = members.map((member) => member.id);

  const ended = (await organiser.createEvent({ ...EVENT, players })).id;
  await Promise.all(members.map((member) => playEvent(server.url, member, ended)));
  const running = (await organiser.createEvent({ ...EVENT, format: "duplicate", players })).id;
  const listTables = async () => (await organiser.event(running)).tables;
  const isReady = async () => (await listTables()).every(({ code }) => code) && (await callApi("/me/matches")).items[0];
  while (!(await isReady())) await sleep(50);
  // The first table is playing, and any other is still in its lobby.
  const [first] = await listTables();
  const seats = await Promise.all(
    members
      .filter((member) => first.players.includes(member.id))
      .map((member) => joinAsPlayer(server.url, first.code, member)),
  );
  await seats[0].until(({ room }) => room.status === "playing");
  for (const seat of seats) seat.close();
  const recovery = (await callApi("/me/recovery-code", "POST")).code;

  const [{ recordUrl }] = (await callApi("/me/matches")).items;
  const paths = ["/me", "/me/matches", "/me/stats", "/me/clubs", recordUrl.split("/api/v1")[1]].concat(
    ["standings?game=canasta", "matches", `events/${ended}`].map((path) => `/clubs/${id}/${path}`),
  );
  const answers = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await callApi(path)])));
  await server.stop();
  const people = members.map(({ id, key, name }) => ({ id, key, name }));
  return { origin: server.url, club: id, invite, running, recovery, people, answers, ...dumpDirectory(server.data) };
}

const ADMIN_KEY = "admin-key-of-the-release-fixture";

async function waitUntil(isReady) {
  const deadline = Date.now() + 60_000;
  while (!(await isReady())) {
    if (Date.now() > deadline) throw new Error(`Timed out after 60 s waiting for ${isReady}`);
    await sleep(100);
  }
}

/** Runs `statement` in each club of the stopped server whose directory is `data`. */
function executeInClubs(data, statement) {
  for (const file of globSync(join(data, "baize-Club/*.sqlite"))) {
    using database = new DatabaseSync(file);
    if (database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'matches'").get()) database.exec(statement);
  }
}

/** Starts a mock webhook receiver and push service that responds with 503 to every request. */
async function startFailingReceiver(port) {
  const requests = [];
  const listener = createServer((request, response) => {
    requests.push({ path: request.url, webhookId: request.headers["webhook-id"] });
    response.writeHead(503).end();
  }).listen(port, "127.0.0.1");
  await once(listener, "listening");
  return { origin: `http://127.0.0.1:${listener.address().port}`, requests, close: () => listener.close() };
}

/** Plays a match at a new table of `club`, which the second of `players` resigns. Returns the room's code. */
async function playResignedMatch(server, club, players) {
  const { code } = await club.openTable({ game: "canasta", options: { players: 2 } });
  const peers = [];
  for (const { key, name } of players) peers.push(await server.join(code, { playerKey: key, name }));
  await peers[0].command("start");
  await peers[1].command("resign");
  await Promise.all(peers.map((peer) => peer.close()));
  return code;
}

/** Starts a correspondence match, and plays until it is the turn of the first of `players`, who has disconnected. */
async function startCorrespondenceMatch(server, players) {
  const code = await server.createTestRoom({ options: { players: 2 }, settings: { turnSeconds: 86_400 } });
  const peers = [];
  for (const { key, name } of players) peers.push(await server.join(code, { playerKey: key, name }));
  await peers[0].command("start");
  const isTurnOf = async (seat) => (await peers[seat].fetchSnapshot()).room.toAct.includes(seat);
  while (await isTurnOf(0)) await playOneMove([peers[0]]);
  await peers[0].close();
  while (await isTurnOf(1)) await playOneMove([peers[1]]);
  await peers[1].close();
  return { code, tokens: peers.map(({ token }) => token), view: peers[1].last.view };
}

/**
 * Captures a data directory with every kind of stored object and of undelivered outbox entry, for
 * test/worker/released-directory.test.ts. `command` runs the release, by default this checkout's build.
 */
export async function captureDataDirectory({ command = undefined, data = undefined, ports = [0, 0] } = {}) {
  await avoidDayBoundary(300_000);
  const receiver = await startFailingReceiver(ports[1]);
  const server = new Server({ command, data, flags: ["--no-rate-limit", "--allow-local-webhooks"] });
  server.port = ports[0];
  const bindings = { BAIZE_ADMIN_KEY: ADMIN_KEY, BAIZE_PUSH_ORIGIN: receiver.origin };
  const startServer = () => server.start({ env: { ...process.env, ...bindings } });
  try {
    const { url } = await startServer();
    const { id, invite, members, organiser } = await createTestClub(url, 5, {
      names: ["Žofie", "Bob", "Bob", "小明", "Mallory"],
    });
    const [ada, bob, twin, , clubBanned] = members;
    const client = new PlayerClient(url, ada.key);
    const secondDevice = await signIn(url, (await client.makeLinkCode()).code, "Tablet");
    const authenticator = createAuthenticator(url);
    await client.addPasskey(authenticator.create(await client.passkeyOptions()));
    const recoveryCode = await client.makeRecoveryCode();
    await client.subscribe((await createSubscriber(`${receiver.origin}/push`)).subscription);

    await organiser.ban(clubBanned.id);
    const webhook = await organiser.addWebhook(`${receiver.origin}/webhook`);
    for (const rival of [bob, twin]) await playResignedMatch(server, organiser, [ada, rival]);
    const getWebhookIds = () => [...new Set(receiver.requests.flatMap(({ webhookId }) => webhookId ?? []))];
    await waitUntil(() => getWebhookIds().length === 2);

    const entrants = members.slice(0, 4);
    const players = entrants.map((member) => member.id);
    const event = (await organiser.createEvent({ ...EVENT, players })).id;
    await waitUntil(async () => (await organiser.event(event)).tables[0]?.code);
    const [table] = (await organiser.event(event)).tables;
    const seats = await Promise.all(entrants.map((member) => joinAsPlayer(url, table.code, member)));
    await seats[0].until(({ room }) => room.status === "playing");
    for (const seat of seats) seat.close();

    const finished = await enterDaily(url, ada.key, "blind-run");
    await (await server.join(finished.code, { playerKey: ada.key })).command("resign");
    const unfinished = await enterDaily(url, bob.key, "blind-run");
    const run = await joinAsPlayer(url, unfinished.code, bob);
    await run.until(({ room }) => room.status === "playing");
    await run.act(decideBotMove(run));
    run.close();
    await waitUntil(async () => (await getLeaderboard(url, "blind-run")).entries === 1);

    const operator = new OperatorClient(url, ADMIN_KEY);
    const serverBanned = await createPlayer(url, "Trudy");
    await operator.setBanned(serverBanned.id, true);
    await operator.changeSettings({ notice: "Upgrade tonight" });

    // While the trigger exists the club can't store a result, which therefore stays in its room's outbox.
    await server.stop();
    executeInClubs(server.data, "CREATE TRIGGER fail BEFORE INSERT ON matches BEGIN SELECT RAISE(ABORT, 'fail'); END");
    await startServer();
    const uncountedRoom = await playResignedMatch(server, organiser, [ada, bob]);
    const match = await startCorrespondenceMatch(server, [ada, bob]);
    await waitUntil(() => receiver.requests.some(({ path }) => path === "/push"));
    await waitUntil(async () => (await client.matches()).items.length === 4);
    await waitUntil(async () => (await operator.status()).matches.today === 7);

    const readResponses = async (key, paths) => {
      const headers = { Authorization: `Bearer ${key}` };
      const read = async (path) => ({
        path,
        key,
        body: await (await server.fetch(`/api/v1${path}`, { headers })).json(),
      });
      return Promise.all(paths.map(read));
    };
    const responses = [
      ...(await readResponses(ada.key, [
        ...["", "/matches", "/stats", "/clubs", "/seats", "/devices", "/recovery", "/push"].map((path) => `/me${path}`),
        ...["", "/standings?game=canasta", "/matches", `/events/${event}`, "/webhooks"].map(
          (path) => `/clubs/${id}${path}`,
        ),
        ...["/daily/blind-run", `/daily/blind-run/players/${ada.id}`, "/notice"],
      ])),
      ...(await readResponses(ADMIN_KEY, ["/admin/settings", "/admin/rooms", "/admin/status"])),
    ];
    await server.stop();
    executeInClubs(server.data, "DROP TRIGGER fail");
    return {
      ...{ origin: url, bindings, responses, match, uncountedRoom },
      players: members.map(({ id, key, name }) => ({ id, key, name })),
      access: { secondDeviceKey: secondDevice.key, recoveryCode, passkey: authenticator.serialize() },
      club: { id, invite, event, table: table.code, webhookSecret: webhook.secret, webhookIds: getWebhookIds() },
      daily: { day: finished.day, finishedRoom: finished.code, unfinishedRoom: unfinished.code },
      serverBannedKey: serverBanned.key,
      ...dumpDirectory(server.data),
    };
  } finally {
    await server.stop();
    receiver.close();
  }
}
