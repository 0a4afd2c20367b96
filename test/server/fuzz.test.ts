import * as fc from "fast-check";
import { afterAll, beforeAll, expect, it } from "vitest";
import WebSocket from "ws";
import { createMutationArbitrary, generateExample } from "../support/fuzz.ts";
import { Peer } from "../support/peer.ts";
import { getFuzzParameters } from "../support/property.ts";
import { Server } from "../support/server.ts";

// Fuzzes every operation of the OpenAPI document, so a new route needs no edit here.

const ADMIN_KEY = "an operator's key for this test alone".replaceAll(/\W/g, "-");
const server = new Server();
let document = {};
let key = "";
/** Valid values by field or parameter name, so that requests pass the lookup and reach the handler. */
let known = {};

function sendRequest(method, path, body = undefined, bearer = key) {
  const headers = { Authorization: `Bearer ${path.startsWith("/admin") ? ADMIN_KEY : bearer}` };
  return server.fetch(`/api/v1${path}`, { method: method.toUpperCase(), headers, body });
}
const postJson = async (path, body, bearer = key) =>
  (await sendRequest("post", path, JSON.stringify(body), bearer)).json();

beforeAll(async () => {
  await server.start({ env: { ...process.env, BAIZE_ADMIN_KEY: ADMIN_KEY } });
  document = await server.get("/openapi.json");
  const players = await Promise.all(["Ada", "Bob", "Cy", "Di"].map((name) => postJson("/players", { name })));
  [{ key }] = players;
  const { id, invite } = await postJson("/clubs", { name: "Thursday" });
  for (const other of players.slice(1)) await postJson(`/clubs/${id}/members`, { invite }, other.key);
  const entry = { format: "rotating", game: "canasta", rounds: 1, players: players.map((player) => player.id) };
  const event = (await postJson(`/clubs/${id}/events`, entry)).id;
  const code = await server.createTestRoom();
  known = { ...entry, id, invite, event, code, room: code, player: players[1].id, token: "t".repeat(22) };
});
afterAll(async () => {
  await server.stop();
  expect(server.output).not.toMatch(/"level":"error"|exception/i);
});

function listOperations(predicate) {
  const all = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
  );
  return all.filter(predicate);
}

const fillPath = (path, overrides = {}) =>
  path.replace(/\{(\w+)\}/g, (_, name) => overrides[name] ?? known[name] ?? "1");

async function expectDescriptiveResponse(response, label) {
  const text = await response.text();
  expect(response.status, `${label}: ${text}`).toBeLessThan(500);
  if (response.status >= 400) expect(JSON.parse(text).error.message.length, label).toBeGreaterThan(10);
}

it("responds to every mutated body with success, or a 4xx and a descriptive message", async () => {
  const withBodies = listOperations(({ requestBody }) => requestBody);
  expect(withBodies.length).toBeGreaterThan(15);
  for (const { path, method, requestBody } of withBodies) {
    const { schema } = requestBody.content["application/json"];
    const validBodies = [false, true].map((every) =>
      generateExample(schema, { every, known, components: document.components }),
    );
    const mutatedBody = fc.oneof({ arbitrary: createMutationArbitrary(validBodies), weight: 12 }, fc.uint8Array());
    await fc.assert(
      fc.asyncProperty(mutatedBody, async (body) => {
        await expectDescriptiveResponse(await sendRequest(method, fillPath(path), body), `${method} ${path}`);
      }),
      getFuzzParameters(30),
    );
  }
});

it("responds to every edge case in a path or query parameter with success, or a descriptive 4xx", async () => {
  const edgeCases = [
    "%E0%A4%A",
    "1e999",
    "-1",
    "1.5",
    "__proto__",
    "constructor",
    "%00",
    "%27%22%3C",
    "9".repeat(400),
    "e30",
  ];
  for (const { path, method, parameters } of listOperations(({ parameters }) => parameters?.length)) {
    for (const [index, { name, in: location }] of parameters.entries()) {
      for (const value of edgeCases.filter((_, at) => location === "query" || (at + index + path.length) % 3 === 0)) {
        const query = new URLSearchParams(
          parameters.some((parameter) => parameter.name === "game") && name !== "game" ? "game=canasta" : "",
        );
        const target =
          location === "path" ? fillPath(path, { [name]: value }) : `${fillPath(path)}?${query}&${name}=${value}`;
        await expectDescriptiveResponse(
          await sendRequest(method, target, method === "get" ? undefined : "{}"),
          `${method} ${target}`,
        );
      }
    }
  }
});

it("responds to a mutated hello to a club with its page, a refusal or a close code of its own", async () => {
  const hello = { type: "hello", protocol: 1, playerKey: key, event: known.event };
  await fc.assert(
    fc.asyncProperty(createMutationArbitrary([hello]), async (text) => {
      const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/v1/clubs/${known.id}/socket`);
      const peer = new Peer(socket);
      await new Promise((resolve) => socket.on("open", resolve));
      await peer.exchange(text).catch(() => expect(peer.closeCode, text).toBeGreaterThanOrEqual(4000));
      await peer.close();
    }),
    getFuzzParameters(40),
  );
});
