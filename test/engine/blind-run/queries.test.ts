import { expect, test } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import {
  getLatestDuelResult,
  getTotalToBeat,
  hasEconomy,
  isAwaitingDuel,
  isEndless,
  isWinWithheld,
} from "../../../src/engine/blind-run/rules/index.ts";
import { createDuel, createDuelWait, Position } from "../../browser/blind-run-positions.ts";

const getView = ({ state }: Position, seat = 0) => blindRun.view(state, seat);

test("only the standard preset has an economy", () => {
  expect([hasEconomy({ preset: "standard" }), hasEconomy({ preset: "starter" })]).toEqual([true, false]);
});

test("a run is endless after the final ante, and always in versus", () => {
  const position = new Position().reach(24);
  expect(isEndless(getView(position))).toBe(false);
  position.beat().after({ type: "continue" }).after({ type: "cashOut" });
  expect(isEndless(getView(position))).toBe(true);
  expect(isEndless(getView(new Position({ players: 2 })))).toBe(true);
});

test("the total to beat is the target, or in a duel one more than the rival's total", () => {
  expect(getTotalToBeat(getView(new Position()))).toBe(300);
  const duel = createDuel();
  expect(getTotalToBeat(getView(duel))).toBe(duel.state.runs[1].blindState.currentBlindScore + 1);
});

test.each([
  [21, false],
  [24, true],
])("surviving the boss of round %i withholds a win: %s", (round, expected) => {
  const position = new Position().reach(round).after({ type: "selectBlind" });
  position.edit((run) => {
    run.jokers = [{ id: 9001, joker: "mr-bones" }];
    run.blindState.boss = "violet-vessel";
    run.blindState.currentBlindScore = run.blindState.targetScore / 2;
    run.playerState.playsLeft = 1;
  });
  const view = getView(position.play());
  expect(view.run.cashOut.result).toBe("saved");
  expect(isWinWithheld(view)).toBe(expected);
});

test("only a seat that is ready awaits the duel", () => {
  expect([0, 1].map((seat) => isAwaitingDuel(getView(createDuelWait(), seat)))).toEqual([true, false]);
});

test("a duel's result is the latest from its end until the run moves on", () => {
  const position = createDuel();
  expect(getLatestDuelResult(getView(position))).toBeUndefined();
  while (position.run.playerState.playsLeft > 0) position.play();
  while (position.state.runs[1].phase === "playing") position.play(1);
  expect(getLatestDuelResult(getView(position))).toMatchObject({ round: 6 });
  position.after({ type: "cashOut" }).after({ type: "leaveShop" });
  expect(getLatestDuelResult(getView(position))).toBeUndefined();
});
