import { randomBytes } from "node:crypto";
import { globSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { createPlayer, PlayerClient, signIn } from "../../src/client/index.ts";
import { createAuthenticator } from "../support/authenticator.ts";
import { validateResponses } from "../support/openapi-validation.ts";
import { startWithPushService } from "../support/push-service.ts";
import { Server } from "../support/server.ts";

const push = await startWithPushService();
const { server } = push;
const listUncoveredOperations = validateResponses(await server.get("/openapi.json"), /\/v1\/(me|players)/);
afterAll(() => push.stop());

const createClient = (credentials) => Object.assign(new PlayerClient(server.url, credentials.key), credentials);
const createTestPlayer = async (name = "Ada") => createClient(await createPlayer(server.url, name, "Laptop"));
const sendRequest = (method, path, { key, body, headers } = {}) =>
  server.fetch(`/api/v1${path}`, {
    method,
    body: JSON.stringify(body),
    headers: { ...headers, ...(key && { Authorization: `Bearer ${key}` }) },
  });
const describeResponse = async (request) => {
  const response = await request;
  return `${response.status} ${(await response.json().catch(() => undefined))?.error?.code ?? ""}`.trim();
};
const listStoredFiles = () => globSync(join(server.data, "**/*")).filter((file) => statSync(file).isFile());
const readRecordFixture = (name) =>
  JSON.parse(readFileSync(`test/fixtures/releases/1.0.0/matches/${name}.json`, "utf8"));

describe("keys", () => {
  it("authenticates a player by key, and normalizes their name as a room does", async () => {
    const ada = await createTestPlayer("  Ada\u200b ");
    expect(await ada.me()).toEqual({ id: ada.id, name: "Ada" });
    expect(await ada.rename("Ada  L")).toEqual({ id: ada.id, name: "Ada L" });
    await expect(ada.rename(" ")).rejects.toMatchObject({ code: "empty-text" });
    await expect(createPlayer(server.url, "x".repeat(25))).rejects.toMatchObject({ code: "name-too-long" });
    expect(await describeResponse(sendRequest("POST", "/players", { body: {} }))).toBe("400 bad-request");
    for (const name of ["", "x".repeat(25)]) await expect(createPlayer(server.url, name)).rejects.toThrow(/^name: /);
    expect(await ada.clubs()).toEqual({ items: [], next: null });
  });

  it("responds 401 with distinct codes to a missing and a wrong key", async () => {
    const { id } = await createTestPlayer();
    expect(await describeResponse(sendRequest("GET", "/me"))).toBe("401 no-key");
    for (const key of [id, `${id}_${"0".repeat(32)}`, "desk"])
      expect(await describeResponse(sendRequest("GET", "/me/stats", { key }))).toBe("401 wrong-key");
  });

  it("creates no database for an unknown key, id or code", async () => {
    await createTestPlayer();
    const listDatabaseFiles = () => listStoredFiles().filter((file) => file.endsWith(".sqlite"));
    const before = listDatabaseFiles();
    const generateHex = (length) => randomBytes(length).toString("hex");
    expect(await describeResponse(sendRequest("GET", "/me", { key: `${generateHex(12)}_${generateHex(16)}` }))).toBe(
      "401 wrong-key",
    );
    expect(await describeResponse(sendRequest("GET", `/players/${generateHex(12)}/records/${generateHex(10)}`))).toBe(
      "404 not-in-history",
    );
    await expect(signIn(server.url, "ACDE-FGHJ")).rejects.toMatchObject({ code: "wrong-link-code" });
    await expect(signIn(server.url, "ACDE".repeat(5))).rejects.toMatchObject({ code: "wrong-recovery-code" });
    expect(listDatabaseFiles()).toEqual(before);
  });

  it("stores and prints no key and no code", async () => {
    const ada = await createTestPlayer("Findable");
    const secrets = [ada.key.split("_")[1], (await ada.makeLinkCode()).code, await ada.makeRecoveryCode()];
    const everything =
      listStoredFiles()
        .map((file) => readFileSync(file, "latin1"))
        .join("") +
      server.output +
      (await (await ada.export()).text());
    expect(everything).toContain("Findable");
    for (const secret of secrets)
      for (const form of [secret, secret.replaceAll("-", "")]) expect(everything.includes(form)).toBe(false);
  });
});

describe("devices", () => {
  it("links a second device by a code that works once, however it is typed", async () => {
    const laptop = await createTestPlayer();
    for (const retype of [({ code }) => ` ${code.toLowerCase().replace("-", " ")} `, ({ url }) => url]) {
      const link = await laptop.makeLinkCode();
      expect(await signIn(server.url, retype(link), "Phone")).toMatchObject({ id: laptop.id, name: "Ada" });
      await expect(signIn(server.url, link.code)).rejects.toMatchObject({ code: "wrong-link-code" });
    }
    await expect(signIn(server.url, "ACDE-FGH0")).rejects.toMatchObject({ code: "malformed-code" });
    const first = await laptop.devices({ limit: 2 });
    expect(first.items.map(({ label }) => label)).toEqual(["Phone", "Phone"]);
    expect(await laptop.devices({ after: first.next })).toMatchObject({
      items: [{ label: "Laptop", current: true }],
      next: null,
    });
  });

  it("names a device", async () => {
    const ada = await createTestPlayer();
    await ada.renameDevice(1, "  Kitchen  tablet ");
    expect((await ada.devices()).items).toMatchObject([{ label: "Kitchen tablet" }]);
    await expect(ada.renameDevice(1, " ")).rejects.toMatchObject({ code: "empty-text" });
    await expect(ada.renameDevice(2, "Phone")).rejects.toMatchObject({ code: "no-such-device" });
  });

  it("loses neither player when each is merged into the other at once", async () => {
    const [ada, bo] = [await createTestPlayer("Ada"), await createTestPlayer("Bo")];
    await Promise.allSettled([ada.merge(bo.key), bo.merge(ada.key)]);
    const responses = await Promise.allSettled([ada.me(), bo.me()]);
    expect(responses.map(({ status }) => status)).toContain("fulfilled");
    const [cy, di] = [await createTestPlayer("Cy"), await createTestPlayer("Di")];
    expect(await cy.merge(` ${di.key} `)).toEqual({ id: cy.id, name: "Cy" });
  });

  it("revokes a device, and with it the link code that it made", async () => {
    const laptop = await createTestPlayer();
    const phone = createClient(await signIn(server.url, (await laptop.makeLinkCode()).code));
    const { code } = await phone.makeLinkCode();
    await laptop.revokeDevice(2);
    await expect(phone.me()).rejects.toMatchObject({ code: "wrong-key" });
    await expect(signIn(server.url, code)).rejects.toMatchObject({ code: "wrong-link-code" });
    await expect(laptop.revokeDevice(2)).rejects.toMatchObject({ code: "no-such-device" });
  });

  it("recovers a player who has no device left, by their latest recovery code", async () => {
    const ada = await createTestPlayer();
    const [old, latest] = [await ada.makeRecoveryCode(), await ada.makeRecoveryCode()];
    await ada.revokeDevice(1);
    await expect(signIn(server.url, old)).rejects.toMatchObject({ code: "wrong-recovery-code" });
    expect(await createClient(await signIn(server.url, latest)).me()).toEqual({ id: ada.id, name: "Ada" });
  });

  it("restores a key from its cookie, which authorizes nothing else and is revoked with the device", async () => {
    const ada = await createTestPlayer();
    const set = (await sendRequest("PUT", "/me/cookie", ada)).headers.get("Set-Cookie");
    expect(set).toMatch(/; Path=\/api\/v1\/players\/restore; HttpOnly; SameSite=Strict$/);
    const headers = { Cookie: set.split(";")[0] };
    expect(await (await sendRequest("POST", "/players/restore", { headers })).json()).toEqual({
      id: ada.id,
      name: "Ada",
      key: ada.key,
    });
    expect(await describeResponse(sendRequest("GET", "/me", { headers }))).toBe("401 no-key");
    expect(await describeResponse(sendRequest("GET", "/me", { key: headers.Cookie.split("=")[1] }))).toBe(
      "401 wrong-key",
    );
    expect(
      await describeResponse(sendRequest("POST", "/players/restore", { headers: { Cookie: "baize-restore=%%" } })),
    ).toBe("204");
    await ada.revokeDevice(1);
    const dead = await sendRequest("POST", "/players/restore", { headers });
    expect([dead.status, dead.headers.get("Set-Cookie")]).toEqual([204, expect.stringContaining("Max-Age=0")]);
  });
});

describe("passkeys", () => {
  const fetchChallenge = async (path, player) =>
    (await sendRequest("POST", `${path}/passkey-challenge`, player)).json();
  const registerPasskey = (player, credential) =>
    describeResponse(sendRequest("POST", "/me/passkeys", { key: player.key, body: { credential } }));
  const signInWithCredential = (credential) =>
    sendRequest("POST", "/players/passkey-sign-in", { body: { credential } });

  it("signs in with a passkey, once for each challenge, until it is removed", async () => {
    const ada = await createTestPlayer();
    const passkey = createAuthenticator(server.url);
    expect(await registerPasskey(ada, passkey.create(await fetchChallenge("/me", ada)))).toBe("204");
    const response = passkey.get(await fetchChallenge("/players"));
    expect(await createClient(await (await signInWithCredential(response)).json()).me()).toEqual({
      id: ada.id,
      name: "Ada",
    });
    expect(await describeResponse(signInWithCredential(response))).toBe("400 bad-passkey");
    await ada.removePasskey((await ada.recovery()).passkeys[0].id);
    expect(await describeResponse(signInWithCredential(passkey.get(await fetchChallenge("/players"))))).toBe(
      "401 unknown-passkey",
    );
  });

  it("refuses another site, another's challenge, another key and a certificate", async () => {
    const [ada, bo] = [await createTestPlayer(), await createTestPlayer("Bo")];
    const [passkey, other] = [createAuthenticator(server.url), createAuthenticator(server.url)];
    expect(await registerPasskey(bo, other.create(await fetchChallenge("/me", ada)))).toBe("400 bad-passkey");
    expect(
      await registerPasskey(ada, passkey.create(await fetchChallenge("/me", ada), "packed", new Map([["x5c", []]]))),
    ).toBe("400 bad-passkey");
    expect(await registerPasskey(ada, passkey.create(await fetchChallenge("/me", ada)))).toBe("204");
    const options = await fetchChallenge("/players");
    const { id } = passkey.get(options);
    const unsigned = Buffer.from(`${Date.now()}.00.00`).toString("base64url");
    for (const response of [
      passkey.get(options, "https://elsewhere.test"),
      passkey.get({ ...options, challenge: unsigned }),
      { ...other.get(options), id, rawId: id },
    ])
      expect(await describeResponse(signInWithCredential(response))).toBe("400 bad-passkey");
  });
});

describe("history", () => {
  it("stores an offline match once, marked, and excludes it from personal bests", async () => {
    const ada = await createTestPlayer();
    const record = readRecordFixture("standard");
    const entry = await ada.addLocalMatch(record, 0);
    await ada.addLocalMatch(record, 0);
    expect(entry.marks).toContain("local");
    expect(await ada.match(entry.id)).toEqual(entry);
    expect(await ada.matches()).toEqual({ items: [entry], next: null });
    expect(await ada.record(entry)).toEqual(record);
    expect((await ada.stats())["blind-run"]).toMatchObject({ played: 1, marked: 1, bestHand: null, decks: {} });
    await expect(ada.addLocalMatch(record, 1)).rejects.toThrow("seat: no person sat there");
    await expect(ada.addLocalMatch({ ...record, game: "snap" }, 0)).rejects.toMatchObject({ code: "no-such-game" });
    await expect(ada.matches({ after: "tomorrow" })).rejects.toThrow("after:");
    await expect(ada.matches({ limit: 0 })).rejects.toThrow("limit:");
  });

  it("adopts a seat by its token, and lists it", async () => {
    const ada = await createTestPlayer();
    const { code, host } = await server.startMatch(1);
    expect(await ada.adoptSeat(code, "x".repeat(22))).toBe(false);
    expect(await ada.adoptSeat("ACDEFG", host.token)).toBe(false);
    await expect(ada.adoptSeat("no", host.token)).rejects.toThrow("room:");
    expect(await ada.adoptSeat(code.toLowerCase(), host.token)).toBe(true);
    await expect.poll(async () => (await ada.seats()).items).toMatchObject([{ room: code, seat: 0 }]);
    expect(await ada.clubs()).toEqual({ items: [], next: null });
  });
});

describe("push", () => {
  it("subscribes and unsubscribes one device, at allowed services only", async () => {
    const ada = await createTestPlayer();
    const elsewhere = { ...push.subscription, endpoint: `${server.url}/api/v1/health` };
    await expect(ada.subscribe(elsewhere)).rejects.toMatchObject({ code: "unknown-push-service" });
    await ada.subscribe(push.subscription);
    expect(await ada.pushStatus()).toMatchObject({ subscribed: true });
    await ada.unsubscribe();
    expect(await ada.pushStatus()).toMatchObject({ subscribed: false });
  });
});

it("exports everything, and deletes everything", async () => {
  const ada = await createTestPlayer("Forgettable");
  const record = readRecordFixture("standard");
  const entry = await ada.addLocalMatch(record, 0);
  const code = await ada.makeRecoveryCode();
  expect(await (await ada.export()).json()).toMatchObject({
    id: ada.id,
    name: "Forgettable",
    devices: [{ label: "Laptop" }],
    stats: await ada.stats(),
    matches: [{ id: entry.id, matchRecord: record }],
  });
  await ada.delete();
  await expect(ada.me()).rejects.toMatchObject({ code: "wrong-key" });
  await expect(ada.record(entry)).rejects.toMatchObject({ code: "not-in-history" });
  await expect(signIn(server.url, code)).rejects.toMatchObject({ code: "wrong-recovery-code" });
  expect(listStoredFiles().filter((file) => readFileSync(file).includes("Forgettable"))).toEqual([]);
});

it("limits an address to 30 new players and 10 guesses at a code in a minute", async () => {
  const limited = await new Server({ flags: [] }).start();
  /** The rate window resets each minute. If that happens during the first count, it is repeated. */
  async function countAllowedAttempts(attempt) {
    const countAttempts = async () => {
      for (let attemptCount = 0; attemptCount < 100; attemptCount++)
        if ((await attempt().catch((error) => error)).code === "too-many-requests") return attemptCount;
    };
    const minute = Math.floor(Date.now() / 60_000);
    const attemptCount = await countAttempts();
    if (minute === Math.floor(Date.now() / 60_000)) return attemptCount;
    await limited.stop();
    await limited.start();
    return countAttempts();
  }
  try {
    expect(await countAllowedAttempts(() => createPlayer(limited.url, "Ada"))).toBe(30);
    expect(await countAllowedAttempts(() => signIn(limited.url, "ACDE-FGHJ"))).toBe(10);
  } finally {
    await limited.stop();
  }
});

it("has covered every player route of the OpenAPI document", () => {
  expect(listUncoveredOperations("Players")).toEqual([]);
});
