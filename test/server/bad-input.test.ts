import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import * as z from "zod";
import { findGame } from "../../src/engine/registry.ts";
import { commandSchema } from "../../src/protocol/client-frames.ts";
import { createMutationArbitrary, generateExample } from "../support/fuzz.ts";
import { playOneMove } from "../support/peer.ts";
import { getFuzzParameters } from "../support/property.ts";
import { Server } from "../support/server.ts";

const server = new Server();
beforeAll(() => server.start());
afterAll(async () => {
  await server.stop();
  expect(server.output).not.toMatch(/error|exception/i);
});

/** Returns a minimal value for each member of the union `schema`. */
function generateExamples(schema) {
  const { oneOf, anyOf } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return (oneOf ?? anyOf).map((kind) => generateExample(kind));
}

it("responds to any body with 201, or 400 and a descriptive message", async () => {
  const bodies = [
    {
      game: "canasta",
      options: { preset: "classic", players: 3, handSize: 9, minimums: [{ from: null, points: 15 }] },
      settings: { hints: false },
    },
    { game: "blind-run", options: { preset: "standard", players: 1, deck: "red", seed: "abc" }, locationHint: "weur" },
    {
      game: "canasta",
      options: { preset: "hand-and-foot", rounds: 2, takeBack: true },
      name: "Thursday",
      hostToken: "h".repeat(22),
      seats: [{ token: "t".repeat(22), name: "Ada" }, { bot: "easy" }, null, null],
      startWhenFull: true,
      settings: { fixed: true, turnSeconds: 604_800 },
    },
  ];
  const mutatedBody = fc.oneof({ arbitrary: createMutationArbitrary(bodies), weight: 9 }, fc.uint8Array());
  await fc.assert(
    fc.asyncProperty(mutatedBody, async (body) => {
      const response = await server.fetch("/api/v1/rooms", { method: "POST", body });
      const { error } = await response.json();
      if (response.status !== 201) expect([response.status, error.message.length > 10]).toEqual([400, true]);
    }),
    getFuzzParameters(400),
  );
});

it("never responds to a path with 5xx", async () => {
  const segment = fc.oneof(
    fc.string({ unit: "binary" }).map(encodeURIComponent),
    fc.constantFrom("%", "%E0%A4%A", "1e999", "K7PQ2M"),
  );
  await fc.assert(
    fc.asyncProperty(segment, segment, async (code, n) => {
      for (const path of [`/api/v1/rooms/${code}`, `/api/v1/rooms/${code}/matches/${n}`, `/r/${code}`]) {
        const response = await server.fetch(path);
        await response.arrayBuffer();
        expect(response.status, path).toBeLessThan(500);
      }
    }),
    getFuzzParameters(100),
  );
});

describe.each([
  ["canasta", 2, { players: 2, target: 500 }, "already-drew"],
  ["blind-run", 1, { seed: "bad input" }, "wrong-phase"],
  ["blind-run", 2, { players: 2 }, "wrong-phase"],
])("a room of %s for %i", (game, humanCount, options, wrongPhase) => {
  const { actionSchema } = findGame(game);
  const actions = generateExamples(actionSchema);

  it("refuses every invalid frame without closing the socket or changing the state", async () => {
    const { host } = await server.startMatch(humanCount, { game, options });
    const before = host.last;
    const frames = [
      ...actions.map((action) => ({ type: "act", id: "a", step: before.you.step, action })),
      ...generateExamples(commandSchema).map((command) => ({ type: "command", id: "c", command })),
      { type: "act", id: "b", step: before.you.step + 1, actions: actions.slice(0, 3) },
      { type: "hello", protocol: 1, token: host.token, playerKey: "k", pass: "p", bot: true, recent: true },
    ];
    // A mutation can produce a valid frame, for example by replacing `id` with another string.
    const isValidFrame = (text) => {
      try {
        const { type, action, command, step } = JSON.parse(text);
        return type === "act"
          ? step === before.you.step && actionSchema.safeParse(action).success
          : type === "command" && commandSchema.safeParse(command).success;
      } catch {
        return false;
      }
    };
    const broken = fc.oneof(
      { arbitrary: createMutationArbitrary(frames), weight: 8 },
      fc.uint8Array(),
      fc.string({ unit: "binary" }),
    );
    await fc.assert(
      fc.asyncProperty(
        broken.filter((text) => !isValidFrame(text)),
        async (frame) => {
          expect(await host.exchange(frame), String(frame).slice(0, 200)).toMatchObject({
            type: "refused",
            error: { code: expect.stringMatching(/^bad-|stale-step|already-greeted/) },
          });
        },
      ),
      getFuzzParameters(700),
    );
    expect(await host.fetchSnapshot()).toMatchObject({ rev: before.rev, view: before.view, you: before.you });
  });

  it("handles every action type in every phase, and a refusal changes no state", async () => {
    const { peers, host } = await server.startMatch(humanCount, { game, options });
    const refusals = new Set();
    for (let turn = 0, isPlaying = true; isPlaying; turn++) {
      isPlaying = turn < 25 && (await playOneMove(peers));
      if (!isPlaying) await host.command("resign");
      for (const peer of peers) {
        let before = await peer.fetchSnapshot();
        for (const action of actions) {
          const response = await peer.act(action);
          if (response.error) refusals.add(response.error.code);
          else before = response;
        }
        const after = await peer.fetchSnapshot();
        // A duel's timer can expire in between, and change `rev`.
        if (!before.room.timers) expect([after.rev, after.view]).toEqual([before.rev, before.view]);
      }
    }
    expect([...refusals]).toEqual(expect.arrayContaining([wrongPhase, "not-playing"]));
  });
});
