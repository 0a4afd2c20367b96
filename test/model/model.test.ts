import * as fc from "fast-check";
import { afterAll, beforeAll, it, vi } from "vitest";
import { Stream } from "../../src/engine/random.ts";
import * as worker from "../../src/worker.ts";
import { getFuzzParameters } from "../support/property.ts";
import { COMMANDS } from "./commands.ts";
import { expectInvariants } from "./invariants.ts";
import { WORKER_GLOBALS } from "./platform.ts";
import { System } from "./system.ts";

// Without `BAIZE_ADMIN_KEY` in this `env`, no telemetry is sent.
vi.mock("cloudflare:workers", () => ({
  env: {},
  waitUntil: () => undefined,
  DurableObject: class {
    constructor(ctx, env) {
      Object.assign(this, { ctx, env });
    }
  },
}));

beforeAll(() => {
  for (const [name, value] of Object.entries(WORKER_GLOBALS)) vi.stubGlobal(name, value);
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
});

afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("holds its invariants over rooms, players, clubs and the operator, in any order of commands and deliveries", async () => {
  const errorLog = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const property = fc.asyncProperty(fc.commands(COMMANDS, { maxCommands: 40, size: "max" }), async (commands) => {
    // The same ids and deals in every run, so that a failure shrinks.
    const random = new Stream("00", "model");
    vi.spyOn(crypto, "getRandomValues").mockImplementation((bytes) => {
      bytes.set(bytes.map(() => random.int(256)));
      return bytes;
    });
    vi.clearAllTimers();
    errorLog.mockClear();
    const system = new System(worker);
    await system.setUp();
    await fc.asyncModelRun(() => ({ model: system, real: system }), commands);
    await expectInvariants(system);
    const [unexpected] = errorLog.mock.calls.flat().filter((line) => !/Injected failure|merged/.test(line));
    if (unexpected) throw new Error(`The server logged ${unexpected}`);
  });
  await fc.assert(property, getFuzzParameters(100));
});
