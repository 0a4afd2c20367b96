import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { getBlindCountFromScore, VERSUS_FORMATS } from "../../../src/engine/blind-run/rules/index.ts";
import { Stream } from "../../../src/engine/random.ts";
import { createKey, createMatch, createPosition, Player } from "./helpers.ts";
import { pickLegalAction } from "./random-player.ts";

const getRunningTimers = ({ state }, absent = []) => blindRun.timers(state, absent).filter((timer) => timer.running);
const expireTimer = (player, timer) => player.applyRoomAction({ type: "timeout", timer: timer.id });
const expireNudge = (player) => player.applyRoomAction({ type: "idle", seat: player.seat });
const getLives = ({ view }) => view.versus.runs.map((run) => run.lives);
const failBlind = (player) => {
  player.act("selectBlind").run.playerState.playsLeft = 1;
  return player.act({ type: "play", cards: [player.run.playerState.hand[0].id] });
};

/** Returns, for each phase, the first state of a played match in which seat 1 is to act. */
function findWaitingStates(options) {
  const players = createMatch({ players: 2, ...options });
  const random = new Stream(createKey(2), "player");
  const found = new Map();
  while (!players[0].state.outcome && !found.has("cash-out at a duel") && players[1].run.blindState.ante < 4) {
    const seats = blindRun.toAct(players[0].state);
    const { phase, blindState } = players[1].run;
    const name = blindState.duel && phase !== "shop" && phase !== "pack" ? `${phase} at a duel` : phase;
    if (seats.includes(1) && !found.has(name)) found.set(name, players[0].state);
    const player = seats.length > 0 ? players[random.pick(seats)] : undefined;
    if (!player) expireTimer(players[0], getRunningTimers(players[0])[0]);
    else if (player.run.phase === "playing") player.win();
    else {
      player.run.money = 20;
      player.act(pickLegalAction(player.state, player.seat, random));
    }
  }
  return found;
}

const ORDINARY = ["choose-blind", "playing", "cash-out", "shop", "pack"];
const DUEL = ["choose-blind at a duel", "playing at a duel", "cash-out at a duel"];
const MODES = VERSUS_FORMATS.flatMap((format) =>
  [{}, { clocks: true, duelClock: true }].map((clocks) => ({ format, ...clocks })),
);

describe("a rival who stops playing", () => {
  it.each(MODES)("cannot block any phase of %j", (options) => {
    const found = findWaitingStates(options);
    expect([...found.keys()].sort()).toEqual([...ORDINARY, ...(options.format === "survival" ? [] : DUEL)].sort());
    for (const [phase, state] of found) {
      const match = { state, events: [] };
      const [waiting, slow] = [new Player(match, 0), new Player(match, 1)];
      expireNudge(slow);
      expect(getLives(waiting)[1], phase).toBe(state.versus.standings[1].lives - 1);
      if (options.format === "survival") expect(blindRun.toAct(match.state), phase).not.toContain(1);
      else {
        const overtime = getRunningTimers(waiting).find(({ id }) => id.startsWith("overtime:1"));
        expect(blindRun.outcome(expireTimer(waiting, overtime).state), phase).toEqual({
          winners: [0],
          reason: "overtime",
        });
      }
    }
  });

  it("leaves overtime by a progress action, but not by sorting or getting ready alone", () => {
    const [ada, bob] = createMatch({ players: 2 });
    const sort = { type: "sortHand", by: "suit" };
    expect(
      [sort, { type: "unready" }, { type: "selectBlind" }].map((action) => blindRun.makesHeadway(bob.state, 1, action)),
    ).toEqual([false, false, true]);
    expect([getRunningTimers(expireNudge(bob).act(sort)).length, ada.view.rival.idle]).toEqual([1, true]);
    expect([getRunningTimers(bob.act("selectBlind")), ada.view.rival.idle]).toEqual([[], undefined]);
  });

  it("forfeits by letting a second nudge run out", () => {
    const [, bob] = createMatch({ players: 2 });
    expect(blindRun.outcome(expireNudge(expireNudge(bob)).state)).toEqual({ winners: [0], reason: "overtime" });
  });

  it("is refused as not-awaited in a solo run", () => {
    expect(blindRun.applyRoomAction(createPosition().state, { type: "idle", seat: 0 }).error.code).toBe("not-awaited");
  });
});

describe("clocks", () => {
  it("time the last run left in survival, restarting after each move", () => {
    const [ada, bob] = createMatch({ players: 2, format: "survival", clocks: true });
    expect(getRunningTimers(ada)).toEqual([]);
    ada.act("selectBlind").win().act("cashOut").act("leaveShop");
    const [first] = getRunningTimers(failBlind(ada));
    const [second] = getRunningTimers(bob.act("selectBlind"));
    expect([first.seat, second.seat, first.id === second.id]).toEqual([1, 1, false]);
    expect(blindRun.outcome(expireTimer(bob, second).state)).toEqual({ winners: [0], reason: "furthest" });
  });

  it("list a seat's grace timer while it is present too, so that its absences accumulate", () => {
    const [{ state }] = createMatch({ players: 2, clocks: true });
    const findGraceTimer = (absent) => blindRun.timers(state, absent).find(({ id }) => id === "grace:1");
    expect([findGraceTimer([]).running, findGraceTimer([1]).running]).toEqual([false, true]);
  });
});

describe("an ended match", () => {
  it("reports the phase in which each run ended, to distinguish a resignation from a lost blind", () => {
    const resigned = createPosition({ phase: "shop" }).applyRoomAction({ type: "resign", seat: 0 });
    expect(resigned.view.ending).toEqual({ winners: [], reason: "resigned", phase: "shop" });
    expect(failBlind(createPosition({ phase: "choose-blind" })).view.ending).toEqual({
      winners: [],
      reason: "lost",
      phase: "lost",
    });
  });

  it("shows both builds and stories to both rivals and to a watcher, and none before", () => {
    const [ada, bob] = createMatch({ players: 2, lives: 1 });
    ada.act("selectBlind").win();
    expect(blindRun.view(ada.state, null).versus.builds).toBeUndefined();
    const { builds } = blindRun.view(failBlind(bob).state, null).versus;
    expect(builds.map(({ story }) => story.map(({ result }) => result))).toEqual([["beaten"], ["failed"]]);
    expect(ada.view.versus.builds).toEqual(builds);
  });

  it("scores by blinds passed, then by the fraction of the next target, and never by skips alone", () => {
    const getScore = (player) => blindRun.scores(player.state)[0];
    const scoreFailedRun = (input) =>
      getScore(createPosition({ hand: "AS", plays: 1, target: 100, ...input }).play("AS"));
    const skipper = createPosition({ phase: "choose-blind" });
    skipper.run.anteState.tags.small = { tag: "juggle" };
    const won = getScore(createPosition({ ante: 8, blind: "boss" }).win().act("finish"));
    const scores = [
      getScore(failBlind(skipper.act("skipBlind"))),
      scoreFailedRun({ blind: "big" }),
      scoreFailedRun({ blind: "big", target: 20 }),
      scoreFailedRun({ ante: 2 }),
      won,
    ];
    expect(scores.map(getBlindCountFromScore)).toEqual([0, 1, 1, 3, 24]);
    expect(scores.toSorted((a, b) => a - b)).toEqual(scores);
  });
});
