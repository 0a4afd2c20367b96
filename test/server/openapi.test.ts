import { validate } from "@readme/openapi-parser";
import Ajv from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, it } from "vitest";
import { CHALLENGE_IDS } from "../../src/engine/blind-run/rules/ids.ts";
import { Server } from "../support/server.ts";

const server = new Server();
beforeAll(() => server.start());
afterAll(() => server.stop());

it("publishes a valid OpenAPI 3.1 document", async () => {
  const document = await server.get("/openapi.json");
  expect(document.openapi).toBe("3.1.0");
  expect(await validate(document)).toMatchObject({ valid: true, warnings: [] });
});

it("responds to every route as the document says", async () => {
  const document = await server.get("/openapi.json");
  const ajv = new Ajv({ strict: false, formats: { "date-time": (text) => !Number.isNaN(Date.parse(text)) } });
  const { code, host } = await server.startMatch(1, { settings: { turnSeconds: 60 } });
  const checked = new Set();

  async function check(status, method, route, path = route, body = undefined) {
    const response = await server.fetch(`/api/v1${path}`, { method, body });
    expect(response.status).toBe(status);
    const { schema } = document.paths[route][method].responses[status].content["application/json"];
    ajv.validate({ ...schema, components: document.components }, await response.json());
    expect(ajv.errors).toBeNull();
    checked.add(route);
  }

  await check(200, "get", "/health");
  await check(200, "get", "/games");
  await check(201, "post", "/rooms", "/rooms", '{"game":"blind-run"}');
  await check(400, "post", "/rooms", "/rooms", "{");
  await check(200, "get", "/rooms/{code}", `/rooms/${code}`);
  await check(200, "get", "/rooms/{code}", `/rooms/${await server.createTestRoom()}`);
  await check(404, "get", "/rooms/{code}", "/rooms/K7PQ2M");
  await check(426, "get", "/rooms/{code}/socket", `/rooms/${code}/socket`);
  await check(409, "get", "/rooms/{code}/matches/{n}", `/rooms/${code}/matches/1`);
  await host.command("resign");
  await check(200, "get", "/rooms/{code}/matches/{n}", `/rooms/${code}/matches/1`);
  await check(400, "get", "/rooms/{code}/matches/{n}", `/rooms/${code}/matches/first`);
  await check(404, "get", "/rooms/{code}/matches/{n}", `/rooms/${code}/matches/2`);
  // The other routes are checked against the document by the tests of their own subject.
  const roomPaths = Object.keys(document.paths).filter((path) =>
    Object.values(document.paths[path]).some(({ tags }) => tags.includes("Rooms")),
  );
  expect([...checked].sort()).toEqual(roomPaths.sort());
});

it("lists each game with a JSON Schema that fits the options of its presets", async () => {
  const { games } = await server.get("/games");
  expect(games.map(({ id }) => id)).toEqual(expect.arrayContaining(["canasta", "blind-run"]));
  for (const { id, presets, options } of games) {
    const fits = new Ajv().compile(options);
    expect(fits({ colour: "red" })).toBe(false);
    for (const preset of presets) {
      const room = await server.get(`/rooms/${await server.createTestRoom({ game: id, options: { preset } })}`);
      expect(fits(room.options)).toBe(true);
    }
  }
});

it("lists Blind Run's challenges among the values of its option", async () => {
  const { games } = await server.get("/games");
  expect(games.find(({ id }) => id === "blind-run").options.properties.challenge.enum).toEqual(CHALLENGE_IDS);
});
