import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { BOSSES, JOKERS, TAGS, VOUCHERS } from "../../../src/engine/blind-run/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { Stream } from "../../../src/engine/random.ts";
import { createKey, createMatch, parseCards } from "./helpers.ts";
import { pickLegalAction } from "./random-player.ts";

const createVersus = (options, seed) => createMatch({ players: 2, ...options }, seed);
const getLives = ({ view }) => view.versus.runs.map((run) => run.lives);
const getTimers = ({ state }, absent = []) => blindRun.timers(state, absent);
const expireTimer = (player, timer) => player.applyRoomAction({ type: "timeout", timer });
const getTimeoutRefusal = ({ state }, timer) => blindRun.applyRoomAction(state, { type: "timeout", timer }).error?.code;
const passShop = (player) => player.act("cashOut").act("leaveShop");

function walkToDuel(player) {
  if (player.view.phase === "cash-out") passShop(player);
  while (!player.view.blindState.duel) passShop(player.act("selectBlind").win());
  return player;
}

function startDuel(players) {
  for (const player of players) walkToDuel(player).act("selectBlind");
  const { ante, round } = players[0].view.blindState;
  expireTimer(players[0], `duel-start:${ante}:${round}`);
  return players;
}

/** Plays `card` as a high card: an ace scores 16 and a two 7. */
function playCard(player, card, last = true) {
  const { playerState } = player.run;
  Object.assign(playerState.hand[0], ...parseCards(card));
  if (last) playerState.playsLeft = 1;
  return player.act({ type: "play", cards: [playerState.hand[0].id] });
}

function playDuel(players, ...played) {
  for (const [seat, player] of startDuel(players).entries()) playCard(player, played[seat]);
  return players;
}

const failBlind = (player) => playCard(player.act("selectBlind"), "2C");

describe("two concurrent runs", () => {
  it("both accept an action chosen at the same instant, in either order, with the same result", () => {
    const [ada, bob] = startDuel(createVersus());
    expect(blindRun.toAct(ada.state)).toEqual([0, 1]);
    const actions = [ada, bob].map(({ state, seat }) => blindRun.fallback(state, seat));
    const applyInOrder = (seats) =>
      seats.reduce((state, seat) => blindRun.apply(state, seat, actions[seat]).state, ada.state);
    expect(applyInOrder([0, 1])).toEqual(applyInOrder([1, 0]));
    expect(applyInOrder([0, 1]).runs.map(({ playerState }) => playerState.playsLeft)).toEqual([3, 3]);
  });

  it("bring the same tags, bosses, deals and shops for the same choices, whatever the rival does and whenever", () => {
    const recordViews = (seat, rivalSeed) => {
      const players = createVersus({ format: "showdown", lives: 9 }, 3);
      const [player, rival] = [players[seat], players[1 - seat]];
      const [choices, noise] = [new Stream(createKey(1), "choices"), new Stream(createKey(rivalSeed), "rival")];
      const views = [];
      while (!player.view.blindState.duel) {
        for (let moves = noise.int(3); moves > 0 && !rival.view.blindState.duel; moves--) {
          rival.act(pickLegalAction(rival.state, rival.seat, noise));
        }
        const { phase, playerState, blindState, run } = player.act(pickLegalAction(player.state, seat, choices)).view;
        views.push({ phase, playerState, blindState, run });
      }
      return views;
    };
    const first = recordViews(0, 1);
    expect(first.filter(({ phase }) => phase === "shop").length).toBeGreaterThan(3);
    expect(recordViews(1, 2)).toEqual(first);
    expect(recordViews(0, 3)).toEqual(first);
  });

  it("show a rival and a watcher nothing but progress, in views and in events", () => {
    const [ada, bob] = createVersus();
    const getOutsideEvents = () =>
      [1, null].flatMap((viewer) => ada.events.map((event) => blindRun.viewEvent(event, viewer)));
    const own = JSON.stringify({ ...bob.view, versus: null, rival: null });
    for (const step of [
      () => ada.act("selectBlind"),
      () => ada.win(),
      () => ada.act("cashOut"),
      () => ada.buy("buffoon/normal"),
    ]) {
      step();
      expect(new Set(getOutsideEvents())).toEqual(new Set([null]));
      expect(ada.events.map((event) => blindRun.viewEvent(event, 0))).toEqual(ada.events);
    }
    const progress = { seat: 0, lives: 4, skips: 0, round: 2, ante: 1, blindType: "big", phase: "shop" };
    expect(bob.view.rival).toEqual({ ...progress, ready: false, clock: null, total: null, playsLeft: null });
    expect(JSON.stringify({ ...bob.view, versus: null, rival: null })).toBe(own);
    expect(blindRun.view(ada.state, null)).toEqual({
      phase: "shop",
      playerState: null,
      run: null,
      blindState: {
        round: 2,
        ante: 1,
        blindType: "big",
        targetScore: 0,
        currentBlindScore: 0,
        handsPlayed: [],
        discardsUsed: 0,
      },
      versus: bob.view.versus,
    });
    expect(blindRun.openView(ada.state, 1).rivalView.run.pack.items).toHaveLength(2);
  });

  it("charge a life for a failed blind, and go on with its reward and comeback money", () => {
    for (const [stake, comeback] of [
      ["white", 4],
      ["purple", 2],
    ]) {
      const [ada] = createVersus({ stake });
      passShop(ada.act("selectBlind").win());
      ada.run.money = 0;
      expect(getLives(failBlind(ada))).toEqual([3, 4]);
      expect(ada.view.run.cashOut.lines).toEqual([
        { kind: "blind", amount: 4 },
        { kind: "comeback", amount: comeback },
      ]);
      expect(passShop(ada).view.blindState.round).toBe(3);
    }
  });

  it("exclude the items flagged spoilsDuels", () => {
    const leftOut = [JOKERS, VOUCHERS, TAGS, BOSSES].flatMap((kind) =>
      Object.keys(kind).filter((id) => kind[id].spoilsDuels),
    );
    expect(leftOut.sort().join(" ")).toBe(
      "boss chicot directors-cut hieroglyph luchador matador mr-bones petroglyph retcon the-wall violet-vessel",
    );
    const sampleOffers = (format) =>
      range(40).flatMap((seed) => {
        const [ada] = createVersus({ format }, seed);
        const { tags, voucher } = ada.run.anteState;
        ada.run.money = 9999;
        ada.act("selectBlind").win().act("cashOut");
        return [
          tags.small.tag,
          tags.big.tag,
          voucher,
          ...range(8).flatMap(() => ada.act("reroll").offers.map(({ joker }) => joker)),
        ];
      });
    expect(sampleOffers("attrition").filter((id) => leftOut.includes(id))).toEqual([]);
    expect(sampleOffers("survival")).toEqual(expect.arrayContaining(["boss", "hieroglyph", "luchador"]));
  });
});

describe("a duel", () => {
  it.each([
    ["attrition", 6, 9],
    ["showdown", 7, 8],
  ])("in %s comes in round %i, then %i", (format, first, second) => {
    const [ada] = playDuel(createVersus({ format }), "AS", "AS");
    expect(ada.view.versus.lastDuel.round).toBe(first);
    expect(walkToDuel(ada).view.blindState).toMatchObject({ round: second, duel: true, targetScore: 0 });
    expect(ada.view.blindState.boss).toBeUndefined();
    expect(ada.getRefusalCode({ type: "skipBlind" })).toBe("cannot-skip");
  });

  it("starts three seconds after both are ready, with the same cards for both", () => {
    const [ada, bob] = createVersus().map(walkToDuel);
    ada.act({ type: "ready", ante: 2, round: 6 });
    expect([blindRun.toAct(ada.state), getTimers(ada), bob.view.rival.ready]).toEqual([[1], [], true]);
    expect(ada.getRefusalCode({ type: "selectBlind" })).toBe("already-ready");
    expect(blindRun.toAct(ada.act("unready").state)).toEqual([0, 1]);
    expect(ada.getRefusalCode({ type: "unready" })).toBe("not-ready");
    for (const player of [ada, bob]) player.act("selectBlind");
    expect(getTimers(ada)).toEqual([{ id: "duel-start:2:6", seat: null, ms: 3000, running: true }]);
    expect([blindRun.toAct(ada.state), ada.getRefusalCode({ type: "unready" })]).toEqual([[], "duel-starting"]);
    expireTimer(ada, "duel-start:2:6");
    expect([ada.view.phase, bob.view.phase, ada.hand.length]).toEqual(["playing", "playing", 8]);
    expect(ada.hand).toEqual(bob.hand);
  });

  it("shows each total and the hands left, and goes on while the leader has no hands", () => {
    const [ada, bob] = startDuel(createVersus());
    playCard(ada, "AS");
    expect(ada.events.flatMap((event) => blindRun.viewEvent(event, null) ?? [])).toEqual([
      { type: "duelScore", seat: 0, total: 16, playsLeft: 0 },
    ]);
    expect(bob.view.rival).toMatchObject({ total: 16, playsLeft: 0 });
    expect(blindRun.toAct(ada.state)).toEqual([1]);
    expect(ada.getRefusalCode({ type: "discard", cards: [ada.run.playerState.hand[0].id] })).toBe("waiting-for-rival");
    expect(playCard(bob, "2C", false).view.phase).toBe("playing");
    expect(playCard(bob, "AS", false).findEvent("duelOver")).toMatchObject({ totals: [16, 23], loser: 0 });
  });

  it("costs its loser exactly one life, and pays both", () => {
    const [ada, bob] = playDuel(createVersus(), "2C", "AS");
    expect(ada.events.filter(({ type }) => type === "lifeLost")).toEqual([
      { type: "lifeLost", seat: 0, lives: 3, cause: "duel" },
    ]);
    const getPayouts = ({ view }) =>
      Object.fromEntries(view.run.cashOut.lines.map(({ kind, amount }) => [kind, amount]));
    expect(getPayouts(ada)).toMatchObject({ blind: 5, comeback: 4 });
    expect([getPayouts(bob).blind, getPayouts(bob).comeback]).toEqual([5, undefined]);
    expect(getLives(walkToDuel(ada))).toEqual([3, 4]);
  });

  it("counts as a boss beaten only for its winner", () => {
    const players = startDuel(createVersus({ deck: "anaglyph" }));
    for (const { run } of players) Object.assign(run, { tags: [], jokers: [{ id: 999, joker: "rocket", value: 1 }] });
    playCard(players[0], "2C");
    playCard(players[1], "AS");
    expect(players.map(({ run }) => [run.jokers[0].value, run.tags.length])).toEqual([
      [1, 0],
      [3, 1],
    ]);
  });

  it("costs nobody anything when tied", () => {
    const [ada] = playDuel(createVersus(), "AS", "AS");
    expect([getLives(ada), ada.view.run.cashOut.result]).toEqual([[4, 4], "tied"]);
  });

  it("isn't started by a ready mark from an earlier one", () => {
    const [ada, bob] = playDuel(createVersus(), "AS", "2C").map(walkToDuel);
    bob.act({ type: "ready", ante: 3, round: 9 });
    expect(ada.getRefusalCode({ type: "ready", ante: 2, round: 6 })).toBe("wrong-duel");
    expect([bob.view.rival.ready, bob.view.versus.duel, getTimers(ada)]).toEqual([false, undefined, []]);
  });

  it("skips no blind when a play or an expiry arrives after its result", () => {
    const [ada, bob] = startDuel(createVersus({ duelClock: true }));
    playCard(bob, "AS", false);
    const late = blindRun.fallback(bob.state, 1);
    playCard(ada, "2C");
    expect(bob.getRefusalCode(late)).toBe("wrong-phase");
    expect(["duel-start:2:6", "duel-clock:1:2:6"].map((id) => getTimeoutRefusal(ada, id))).toEqual([
      "unknown-timer",
      "unknown-timer",
    ]);
    expect([ada, bob].map((player) => passShop(player).view.blindState.round)).toEqual([7, 7]);
    expect(getLives(ada)).toEqual([3, 4]);
  });

  it("leaves a player who comes back on the last life with one life, and ends the match when that is lost", () => {
    const players = createVersus({ clocks: true });
    const [ada] = players;
    for (const _ of range(3)) playDuel(players, "2C", "AS");
    expect(getTimers(ada, [0]).map(({ id }) => id)).toContain("grace:0");
    ada.match.state = JSON.parse(JSON.stringify(ada.state));
    expect(getLives(ada)).toEqual([1, 4]);
    playDuel(players, "2C", "AS");
    expect(blindRun.outcome(ada.state)).toEqual({ winners: [1], reason: "lives" });
    expect(players.map(({ view }) => view.phase)).toEqual(["lost", "won"]);
  });

  it("keeps coming after ante 8", () => {
    const players = createVersus();
    for (const _ of range(8)) playDuel(players, "AS", "AS");
    expect([players[0].view.versus.lastDuel.ante, blindRun.outcome(players[0].state)]).toEqual([9, null]);
  });
});

describe("clocks", () => {
  const findClock = (player, absent) =>
    getTimers(player, absent).find(({ id }) => id.startsWith(`clock:${player.seat}`));
  const start = { type: "rivalClock", running: true };

  it("are off by default, and then a dropped player is waited for", () => {
    const [ada] = createVersus();
    walkToDuel(ada).act("selectBlind");
    expect([getTimers(ada, [1]), ada.getRefusalCode(start), getTimeoutRefusal(ada, "grace:1")]).toEqual([
      [],
      "clocks-off",
      "unknown-timer",
    ]);
  });

  it("run only while a ready rival runs them, and gain a minute from a skip", () => {
    const [ada, bob] = createVersus({ clocks: true });
    expect(walkToDuel(ada).getRefusalCode(start)).toBe("not-ready");
    expect(getTimeoutRefusal(ada, "clock:1:2")).toBe("unknown-timer");
    ada.act("selectBlind").act(start);
    expect(findClock(bob)).toEqual({ id: "clock:1:2", seat: 1, ms: 150_000, running: true });
    bob.run.anteState.tags.small = { tag: "juggle" };
    expect(findClock(bob.act("skipBlind")).ms).toBe(210_000);
    ada.act({ ...start, running: false });
    expect(findClock(bob).running).toBe(false);
    ada.act(start).act("unready");
    expect(findClock(bob).running).toBe(false);
    ada.act("selectBlind").act(start);
    expect(findClock(walkToDuel(bob).act("selectBlind")).running).toBe(false);
  });

  it("cost a life when they expire, but never a second in that round, and are reset for the next ante", () => {
    const [ada, bob] = createVersus({ clocks: true }).map(walkToDuel);
    expireTimer(ada.act("selectBlind").act(start), "clock:1:2");
    expect([getLives(ada), getTimeoutRefusal(ada.act(start), "clock:1:2")]).toEqual([[4, 3], "unknown-timer"]);
    expireTimer(bob.act("selectBlind"), "duel-start:2:6");
    playCard(ada, "AS");
    expect(getLives(playCard(bob, "2C"))).toEqual([4, 3]);
    expect(findClock(bob)).toEqual({ id: "clock:1:3", seat: 1, ms: 150_000, running: false });
  });

  it("cost a life to a player who never leaves the cash-out of a lost duel", () => {
    const [ada] = playDuel(createVersus({ clocks: true }), "AS", "2C");
    expect(getLives(expireTimer(walkToDuel(ada).act("selectBlind").act(start), "clock:1:3"))).toEqual([4, 2]);
  });

  it("then give 150 seconds for each round, and forfeit a player who stays idle", () => {
    const [ada, bob] = createVersus({ clocks: true });
    const getRunningTimers = () => getTimers(ada).filter(({ running }) => running);
    expireTimer(walkToDuel(ada).act("selectBlind").act(start), "clock:1:2");
    expect([getRunningTimers(), ada.view.rival.overtime]).toEqual([[], true]);
    ada.act(start);
    expect(getRunningTimers()).toEqual([{ id: "overtime:1:1", seat: 1, ms: 150_000, running: true }]);
    passShop(bob.act("selectBlind").win());
    expect(getTimeoutRefusal(ada, "overtime:1:1")).toBe("unknown-timer");
    expect(blindRun.outcome(expireTimer(ada, "overtime:1:2").state)).toEqual({ winners: [0], reason: "overtime" });
  });

  it("stop while a player is away, who forfeits when the grace runs out", () => {
    const [ada, bob] = createVersus({ clocks: true });
    walkToDuel(ada).act("selectBlind").act(start);
    expect(findClock(bob, [1]).running).toBe(false);
    expect(getTimers(ada, [1]).filter(({ running }) => running)).toEqual([
      { id: "grace:1", seat: 1, ms: 60_000, running: true },
    ]);
    expect(getTimers(ada, [0, 1]).filter(({ running }) => running)).toEqual([]);
    expect(blindRun.outcome(expireTimer(ada, "grace:1").state)).toEqual({ winners: [0], reason: "disconnected" });
  });

  it("give a duel 60 seconds and 10 more a hand, and whoever runs out loses it", () => {
    const [ada] = startDuel(createVersus({ duelClock: true }));
    const getRunningTimers = () => getTimers(ada).filter((timer) => timer.running);
    playCard(ada, "AS", false);
    expect(getRunningTimers().map(({ ms }) => ms)).toEqual([70_000, 60_000]);
    expect(getLives(expireTimer(ada, "duel-clock:1:2:6"))).toEqual([4, 3]);
    expect([ada.view.phase, getRunningTimers()]).toEqual(["cash-out", []]);
  });

  it("leave a duel to the totals when both run out together, whichever is reported first", () => {
    const [idle] = startDuel(createVersus({ duelClock: true }));
    expect(getLives(expireTimer(idle, "duel-clock:0:2:6"))).toEqual([4, 4]);
    const [ada, bob] = startDuel(createVersus({ duelClock: true }));
    playCard(ada, "AS", false);
    playCard(bob, "2C", false);
    expect(getLives(expireTimer(ada, "duel-clock:0:2:6"))).toEqual([4, 3]);
  });
});

describe("survival", () => {
  const createSurvival = () => createVersus({ format: "survival" });

  it("goes on until the survivor beats the blind that ended the other run", () => {
    const [ada, bob] = createSurvival();
    failBlind(passShop(ada.act("selectBlind").win()));
    expect([ada.view.phase, blindRun.toAct(ada.state)]).toEqual(["lost", [1]]);
    expect(blindRun.outcome(passShop(bob.act("selectBlind").win()).state)).toBeNull();
    expect(blindRun.outcome(bob.act("selectBlind").win().state)).toEqual({ winners: [1], reason: "furthest" });
  });

  it("is won by the further run even if it ended first", () => {
    const [ada, bob] = createSurvival();
    failBlind(passShop(ada.act("selectBlind").win()));
    expect(blindRun.outcome(failBlind(bob).state)).toEqual({ winners: [0], reason: "furthest" });
  });

  it("is won by the run that both beat a later blind and fell at a later one", () => {
    const [ada, bob] = createSurvival();
    ada.run.anteState.tags.big = { tag: "juggle" };
    bob.run.anteState.tags.small = { tag: "juggle" };
    failBlind(bob.act("skipBlind"));
    failBlind(passShop(ada.act("selectBlind").win()).act("skipBlind"));
    expect(blindRun.outcome(ada.state)).toEqual({ winners: [0], reason: "furthest" });
  });

  it("is drawn when both fall at the same blind, and can't be won by skipping past it", () => {
    const [ada, bob] = createSurvival();
    failBlind(ada);
    expect(blindRun.outcome(failBlind(bob).state)).toEqual({ winners: [], reason: "draw" });
    const [cy, di] = createSurvival();
    failBlind(cy);
    di.run.anteState.tags.small = { tag: "juggle" };
    expect(blindRun.outcome(failBlind(di.act("skipBlind")).state).reason).toBe("draw");
  });
});
