import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { Stream } from "../../../src/engine/random.ts";
import { assertMatchProperty } from "../../support/property.ts";
import { createKey, createMatch, createPosition } from "./helpers.ts";
import { pickLegalAction } from "./random-player.ts";

const cloneViaJson = (value) => JSON.parse(JSON.stringify(value));
const SOLO = blindRun.optionsSchema.parse({});
const sampleState = (player, seed, events = []) =>
  blindRun.sample(SOLO, cloneViaJson(player.view), events, createKey(seed));

function applyRandomStep(state, random) {
  const seats = blindRun.toAct(state);
  if (seats.length === 0) {
    return blindRun.applyRoomAction(state, { type: "timeout", timer: blindRun.timers(state, [])[0].id });
  }
  const seat = random.pick(seats);
  return blindRun.apply(state, seat, pickLegalAction(state, seat, random));
}

describe("a sampled state", () => {
  it.each([
    { deck: "magic", seed: "TYPED" },
    { preset: "starter" },
    { challenge: "inheritance" },
    { players: 2, lives: 7, clocks: true },
    { players: 2, format: "survival", clocks: true },
  ])("has the view that it was made from, and can be played on: %j", async (input) => {
    const options = blindRun.optionsSchema.parse(input);
    await assertMatchProperty(1, ({ seed, moveLimit }) => {
      const random = new Stream(createKey(seed), "player");
      let { state, events } = createMatch(input, seed)[0].match;
      for (let move = 0; move <= moveLimit; move++) {
        for (const viewer of move % 4 === 0 || state.outcome ? [...range(options.players), null] : []) {
          const view = cloneViaJson(blindRun.view(state, viewer));
          const seen = events.filter((event) => blindRun.viewEvent(event, null));
          const sampled = blindRun.sample(options, view, seen, createKey(`sample ${move}`));
          expect(cloneViaJson(blindRun.view(sampled, viewer))).toEqual(view);
          expect(blindRun.toAct(sampled)).toEqual(blindRun.toAct(state));
          if (!state.outcome) expect(applyRandomStep(sampled, random).error).toBeUndefined();
        }
        if (state.outcome) break;
        const next = applyRandomStep(state, random);
        state = next.state;
        events = [...events, ...next.events];
      }
    });
  });

  it("shuffles the unseen and face-down cards deterministically by key", () => {
    const player = createPosition({ boss: "the-house", ante: 2 });
    const sampleHand = (seed) =>
      sampleState(player, seed)
        .runs[0].playerState.hand.map(({ card }) => card)
        .join();
    expect(new Set([player.hand.join(), ...range(5).map(sampleHand), sampleHand(0)]).size).toBe(6);
  });

  it("restores extinct jokers from the events", () => {
    const players = range(40).map((seed) => createPosition({ jokers: "gros-michel", seed }).win());
    const withoutJoker = players.find(({ jokers }) => jokers.length === 0);
    expect(sampleState(withoutJoker, 1, withoutJoker.events).runs[0].extinct).toEqual(["gros-michel"]);
  });
});
