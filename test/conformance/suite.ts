import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { describe, expect, it } from "vitest";
import type { Game, Seat, Tagged, Viewer } from "../../src/engine/game.ts";
import { range } from "../../src/engine/lists.ts";
import { Stream } from "../../src/engine/random.ts";
import { assertMatchProperty, MAX_MOVES } from "../support/property.ts";

/** The game-specific part of the suite. Each game provides one as the default export of `games/<id>.ts`. */
export interface Fixture<State = unknown, Action extends Tagged = Tagged, Event = Tagged> {
  /** Input options. Each is tested on randomly played matches. */
  options: object[];
  /** Returns a legal action for `seat`, varied enough to reach every phase and to end the match. */
  pickLegalAction(state: State, seat: Seat, random: Stream): Action;
  /** Returns a well-formed but possibly illegal action, based only on the view of `seat`. */
  pickAnyAction(state: State, seat: Seat, random: Stream): Action;
  /** Returns a state with the same view for `viewer`, but different hidden parts: other hands, draw order and key. */
  reshuffleHidden(state: State, viewer: Viewer, random: Stream): State;
  /** Throws if a card appeared or disappeared between `before` and `after`, except as `events` account for. */
  checkCards(before: State, after: State, events: readonly Event[]): void;
}

const SECRECY_EVERY = 5;

export const createKey = (seed: string | number) => bytesToHex(sha256(utf8ToBytes(String(seed))));
const cloneViaJson = (value) => JSON.parse(JSON.stringify(value));
const sampleMoves = (moves) => moves.filter((_, index) => index % SECRECY_EVERY === 0);
const getRefusal = (result) => ("error" in result ? result.error : null);

/** Plays up to `moveLimit` actions, and returns each state with the action applied to it. */
function playMatch(game: Game, fixture: Fixture, options, key: string, moveLimit: number) {
  const random = new Stream(key, "test-player");
  const moves = [];
  let { state } = game.setup(options, key);
  while (!game.outcome(state) && moves.length < moveLimit) {
    const waiting = game.toAct(state);
    const seat = waiting.length > 0 ? random.pick(waiting) : null;
    const timer = game.timers?.(state, []).find(({ running }) => running);
    if (seat === null && !timer) throw new Error("toAct is empty, but the match has no outcome and no running timer");
    const action = seat === null ? { type: "timeout", timer: timer.id } : fixture.pickLegalAction(state, seat, random);
    const applyTo = (from) => (seat === null ? game.applyRoomAction(from, action) : game.apply(from, seat, action));
    const text = JSON.stringify(state);
    const result = applyTo(state);
    if ("error" in result) throw new Error(`${JSON.stringify(action)} was refused: ${result.error.message}`);
    moves.push({ state, text, seat, action, apply: applyTo, result });
    state = result.state;
  }
  if (moves.length >= MAX_MOVES) throw new Error(`The match has no outcome after ${MAX_MOVES} actions`);
  return { key, moves, last: state };
}

export function describeConformance(game: Game, fixture: Fixture) {
  describe.each(fixture.options)(`${game.id} with %j`, (input) => {
    const options = game.optionsSchema.parse(input);
    const seats = range(game.seats(options));
    // The tests share their seeds, so the latest match is cached.
    let cached: { id: string; match: ReturnType<typeof playMatch> } | undefined;
    const assertForMatches = (check: (match: ReturnType<typeof playMatch>) => void) =>
      assertMatchProperty(1, ({ seed, moveLimit }) => {
        const id = `${seed} ${moveLimit}`;
        const key = createKey(`${seed} ${JSON.stringify(input)}`);
        if (cached?.id !== id) cached = { id, match: playMatch(game, fixture, options, key, moveLimit) };
        check(cached.match);
      });

    it("accepts its own resolved options unchanged", () => {
      expect(game.optionsSchema.parse(cloneViaJson(options))).toEqual(options);
      expect(game.playerCounts).toContain(seats.length);
    });

    it("finishes, and then has no seat to act and refuses every action", async () => {
      await assertForMatches(({ moves, last }) => {
        // Only a shrunk prefix is unfinished: `playMatch` throws for a full match that has no outcome.
        if (!game.outcome(last)) return;
        expect(game.toAct(last)).toEqual([]);
        expect(seats).toEqual(expect.arrayContaining([...game.outcome(last).winners]));
        for (const { seat, action } of moves.filter((move) => move.seat !== null).slice(-20)) {
          expect(game.apply(last, seat, action)).toHaveProperty("error");
        }
      });
    });

    it("has a legal fallback for every seat to act", async () => {
      await assertForMatches(({ moves }) => {
        for (const { state } of moves) {
          for (const seat of game.toAct(state)) {
            const action = game.actionSchema.parse(game.fallback(state, seat));
            expect(getRefusal(game.apply(state, seat, action))).toBeNull();
          }
        }
      });
    });

    it("conserves the cards", async () => {
      await assertForMatches(({ moves }) => {
        for (const { state, result } of moves) fixture.checkCards(state, result.state, result.events);
      });
    });

    it("never mutates the input state, whether it accepts or refuses an action", async () => {
      let refusals = 0;
      await assertForMatches(({ key, moves }) => {
        const random = new Stream(key, "test-attempts");
        for (const { state, text } of moves) {
          for (const seat of seats) {
            if (getRefusal(game.apply(state, seat, fixture.pickAnyAction(state, seat, random)))) refusals++;
          }
          expect(JSON.stringify(state)).toBe(text);
        }
      });
      expect(refusals).toBeGreaterThan(0);
    });

    it("gives the same steps when the state is reloaded from JSON after each action", async () => {
      await assertForMatches(({ key, moves, last }) => {
        let reloadedState = cloneViaJson(game.setup(options, key).state);
        for (const { apply, result } of moves) {
          const step = apply(reloadedState);
          expect(JSON.stringify(step)).toBe(JSON.stringify(result));
          reloadedState = cloneViaJson(step.state);
        }
        expect(reloadedState).toEqual(last);
      });
    });

    it("gives the same view and refusals when hidden state is reshuffled", async () => {
      let changed = 0;
      await assertForMatches(({ key, moves }) => {
        const random = new Stream(key, "test-reshuffleHidden");
        for (const { state, text } of sampleMoves(moves)) {
          for (const viewer of [...seats, null]) {
            const other = fixture.reshuffleHidden(state, viewer, random);
            if (JSON.stringify(other) !== text) changed++;
            expect(JSON.stringify(game.view(other, viewer))).toBe(JSON.stringify(game.view(state, viewer)));
            if (viewer === null) continue;
            for (const action of range(4).map(() => fixture.pickAnyAction(state, viewer, random))) {
              expect(getRefusal(game.apply(other, viewer, action))).toEqual(
                getRefusal(game.apply(state, viewer, action)),
              );
            }
          }
        }
      });
      expect(changed).toBeGreaterThan(0);
    });

    it("keeps its key out of every view and event", async () => {
      await assertForMatches(({ key, moves }) => {
        for (const { result } of moves.filter((move) => !game.outcome(move.result.state))) {
          for (const viewer of [...seats, null]) {
            const seen = [game.view(result.state, viewer), result.events.map((event) => game.viewEvent(event, viewer))];
            expect(JSON.stringify(seen)).not.toContain(key);
          }
        }
      });
    });

    it("can be resigned at any moment, and never in the resigner's favour", async () => {
      await assertForMatches(({ moves }) => {
        for (const { state } of sampleMoves(moves)) {
          for (const seat of seats) {
            const outcome = game.outcome(game.applyRoomAction(state, { type: "resign", seat }).state);
            expect(outcome).not.toBeNull();
            // A solo run that is already won stays won.
            if (seats.length > 1) expect(outcome.winners).not.toContain(seat);
          }
        }
      });
    });
  });
}
