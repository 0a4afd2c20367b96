import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { getAnteBase } from "../../../src/engine/blind-run/rules/flow/targets.ts";
import { getMoneyChange, MAX_ANTE } from "../../../src/engine/blind-run/rules/index.ts";
import { MAX_STORED_TRACE_STEPS, MAX_TRACE_STEPS } from "../../../src/engine/blind-run/rules/trace.ts";
import { sumBy } from "../../../src/engine/lists.ts";
import { createMatch, createPosition } from "./helpers.ts";

/** Cloudflare's limit on a SQLite row, which the local runtime does not enforce. */
const MAX_ROW_BYTES = 2_000_000;
const getByteLength = (value) => Buffer.byteLength(JSON.stringify(value));
const countSteps = (steps) => sumBy(steps, ({ effect }) => effect.steps ?? 1);
const sumMoney = (steps) => sumBy(steps, ({ effect }) => getMoneyChange(effect));

function playWith50Jokers(revision, heldCard = "KH:steel:red-seal", target = Number.MAX_VALUE) {
  const jokers = `${"baron ".repeat(20)}${"mime ".repeat(25)}${"reserved-parking ".repeat(5)}`;
  return createPosition({ revision, jokers, hand: `AS ${`${heldCard} `.repeat(20)}`, target }).play("AS");
}

describe("a hand with 50 jokers and 20 held cards", () => {
  const [unbounded, bounded] = [2, 3].map((revision) => playWith50Jokers(revision));

  it("fits a row with its events, which it did not under revision 2", () => {
    expect(getByteLength(unbounded.match)).toBeGreaterThan(MAX_ROW_BYTES);
    expect(getByteLength(bounded.match)).toBeLessThan(MAX_ROW_BYTES / 10);
  });

  it.each([
    ["event", MAX_TRACE_STEPS, (player) => player.scored.trace],
    ["view", MAX_STORED_TRACE_STEPS, (player) => player.view.run.lastHand.trace],
  ])("has a summarized trace in its %s, with the same totals", (_, limit, getTrace) => {
    const [full, trace] = [unbounded.scored.trace, getTrace(bounded)];
    expect(sumMoney(full)).toBeGreaterThan(0);
    expect([trace.length, countSteps(trace), sumMoney(trace)]).toEqual([limit, full.length, sumMoney(full)]);
    expect([bounded.scored.score, bounded.run.money]).toEqual([unbounded.scored.score, unbounded.run.money]);
    for (const [index, { chips, mult }] of trace.entries())
      expect(full[countSteps(trace.slice(0, index + 1)) - 1]).toMatchObject({ chips, mult });
  });

  it("leaves a state and a view of under 25 KB", () => {
    expect(Math.max(getByteLength(bounded.state), getByteLength(bounded.view))).toBeLessThan(25_000);
  });

  it("is summarized in the state when a running match upgrades", () => {
    const { state } = blindRun.applyRoomAction(unbounded.state, { type: "revise", revision: 3 });
    expect(state.runs[0].lastHand).toEqual(JSON.parse(JSON.stringify(bounded.run.lastHand)));
  });

  it("has summarized end-of-round effects, with the same money", () => {
    const [full, summarized] = [2, 3].map((revision) =>
      playWith50Jokers(revision, "2H:gold:red-seal", 1).events.filter(({ type }) => type === "effect"),
    );
    expect(full.length).toBeGreaterThan(MAX_TRACE_STEPS);
    expect([summarized.length, countSteps(summarized), sumMoney(summarized)]).toEqual([
      MAX_TRACE_STEPS,
      full.length,
      sumMoney(full),
    ]);
  });
});

describe("the ante limit", () => {
  it("is the first ante whose target is the largest double", () => {
    expect([MAX_ANTE - 1, MAX_ANTE].map((ante) => getAnteBase(ante, 0) === Number.MAX_VALUE)).toEqual([false, true]);
  });

  it.each([
    [
      { ante: MAX_ANTE, blind: "boss" },
      { winners: [0], reason: "ante-limit" },
    ],
    [
      { ante: 73, blind: "small" },
      { winners: [0], reason: "ante-limit" },
    ],
    [{ ante: MAX_ANTE, blind: "big" }, null],
    [{ ante: MAX_ANTE - 1, blind: "boss" }, null],
    [{ ante: MAX_ANTE, blind: "boss", revision: 2 }, null],
  ])("gives an endless run that beats %j the outcome %j", (input, expected) => {
    const player = createPosition(input);
    player.run.won = true;
    expect(blindRun.outcome(player.win().state)).toEqual(expected);
  });

  function createVersusAtLastBlind(options) {
    const players = createMatch({ players: 2, ...options });
    const duel = options.format !== "survival" || undefined;
    for (const { run } of players)
      Object.assign(run.blindState, { ante: MAX_ANTE, round: 3 * MAX_ANTE, blindType: "boss", duel });
    return players;
  }

  it.each([
    [{ format: "attrition" }, "KS", []],
    [{ format: "showdown" }, "AS", [0]],
    [{ format: "showdown", preset: "starter" }, "2C", [1]],
  ])("ends a match of %j by lives, after a last duel of %s against KS", (options, card, winners) => {
    const players = createVersusAtLastBlind(options);
    for (const player of players) player.act("selectBlind");
    const [first] = players;
    first.applyRoomAction({ type: "timeout", timer: `duel-start:${MAX_ANTE}:${3 * MAX_ANTE}` });
    for (const player of players) {
      Object.assign(player.run.playerState, {
        hand: [{ id: 900, card: player === first ? card : "KS" }],
        playsLeft: 1,
      });
      player.act({ type: "play", cards: [900] });
    }
    expect(blindRun.outcome(first.state)).toEqual({ winners, reason: "ante-limit" });
  });

  it("ends survival in favor of the first run to reach it", () => {
    const [, second] = createVersusAtLastBlind({ format: "survival" });
    expect(blindRun.outcome(second.act("selectBlind").win().state)).toEqual({ winners: [1], reason: "ante-limit" });
  });
});
