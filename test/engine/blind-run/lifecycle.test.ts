import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { getAnteBase } from "../../../src/engine/blind-run/rules/flow/targets.ts";
import { BOSSES } from "../../../src/engine/blind-run/rules/index.ts";
import { createMatch, createPosition } from "./helpers.ts";

const STARTER = { preset: "starter" };
const getEventTypes = (player) => player.events.map(({ type }) => type);
const passBlind = (player) => player.act("selectBlind").win().act("cashOut").act("leaveShop");

describe("the starter preset", () => {
  it("offers the small blind, then deals 8 of 52 cards with 5 plays and 3 discards", () => {
    const [player] = createMatch(STARTER);
    expect(player.view).toMatchObject({
      phase: "choose-blind",
      blindState: { round: 1, ante: 1, blindType: "small", targetScore: 150, currentBlindScore: 0 },
    });
    const { phase, playerState } = player.act("selectBlind").view;
    expect(phase).toBe("playing");
    expect(playerState).toMatchObject({ deckCount: 44, playsLeft: 5, discardsLeft: 3, handSize: 8 });
    expect(new Set(playerState.hand.map(({ card }) => card)).size).toBe(8);
  });

  it("adds up plays, and a discard only clears the last action's score", () => {
    const player = createPosition({ options: STARTER, hand: "KH KD 9S 9C 2C", draw: "3H 4H 5H 6H 7H 8H 9H TH JH" });
    const getScores = () => [player.view.playerState.currentActionScore, player.view.blindState.currentBlindScore];
    player.play("KH KD");
    expect(getScores()).toEqual([60, 60]);
    player.discard("2C");
    expect(getScores()).toEqual([0, 60]);
    player.play("9S 9C");
    expect(getScores()).toEqual([56, 116]);
    expect(player.view.playerState).toMatchObject({ playsLeft: 3, discardsLeft: 2, deckCount: 1 });
    expect(player.hand).toHaveLength(8);
  });

  it("goes straight from each blind to the next, and ends in a win after the 24th", () => {
    const [player] = createMatch(STARTER);
    for (let round = 1; round <= 24; round++) {
      const ante = Math.floor((round - 1) / 3) + 1;
      const [blindType, first] = [
        ["small", 150],
        ["big", 250],
        ["boss", 350],
      ][(round - 1) % 3];
      expect(player.view.phase).toBe("choose-blind");
      expect(player.view.blindState).toMatchObject({ round, ante, blindType, targetScore: first + 50 * (ante - 1) });
      expect(player.view.blindState.boss).toBeUndefined();
      player.act("selectBlind").win();
      expect(player.findEvent("blindOver").result).toBe("beaten");
      expect(getEventTypes(player).includes("gameOver")).toBe(round === 24);
    }
    expect(player.view).toMatchObject({ phase: "won", run: { money: 0, tally: { blindsBeaten: 24 } } });
    expect(blindRun.outcome(player.state)).toEqual({ winners: [0], reason: "won" });
  });

  it("has no skipping", () => {
    expect(createMatch(STARTER)[0].getRefusalCode({ type: "skipBlind" })).toBe("cannot-skip");
  });
});

describe("a round", () => {
  it("is won by reaching the target exactly, on the last hand", () => {
    expect(createPosition({ hand: "KH KD", plays: 1, target: 60 }).play("KH KD").view.phase).toBe("cash-out");
  });

  it("ends the run when the last hand falls short", () => {
    const player = createPosition({ hand: "KH KD", plays: 1, target: 61 }).play("KH KD");
    expect(getEventTypes(player)).toEqual(["played", "blindOver", "gameOver"]);
    expect(player.view).toMatchObject({ phase: "lost", over: true });
    expect(player.view.run.tally).toMatchObject({ handsPlayed: 1, cardsPlayed: 2, best: { hand: "pair", score: 60 } });
    expect(blindRun.outcome(player.state)).toEqual({ winners: [], reason: "lost" });
  });

  it("is lost when no card is left to play", () => {
    expect(createPosition({ hand: "KH", draw: "" }).discard("KH").view.phase).toBe("lost");
    expect(createPosition({ phase: "choose-blind", deckCards: "" }).act("selectBlind").view.phase).toBe("lost");
  });

  it("draws a new hand when a consumable empties it", () => {
    expect(createPosition({ hand: "KH", consumables: "the-hanged-man" }).use("the-hanged-man", "KH").hand).toHaveLength(
      8,
    );
  });

  it("starts with at least one hand and one card", () => {
    const { playerState } = createPosition({ jokers: "troubadour ".repeat(4) + "stuntman ".repeat(9) }).view;
    expect([playerState.playsLeft, playerState.hand.length]).toEqual([1, 1]);
  });

  it("scores cards in the order of the hand, not of the selection", () => {
    const hand = "KH:mult KD:glass";
    expect(createPosition({ hand }).play("KD KH").scored.score).toBe(360);
    const player = createPosition({ hand });
    expect(player.act({ type: "orderHand", cards: player.getCardIds("KD KH") }).play("KH KD").scored.score).toBe(240);
  });

  it("scores jokers in the order that the player gives them", () => {
    const player = createPosition({ hand: "KH KD", jokers: "joker the-duo" });
    player.act({ type: "orderJokers", jokers: [player.getItemId("the-duo"), player.getItemId("joker")] });
    expect(player.play("KH KD").scored.score).toBe(240);
  });

  it("keeps the hand sorted as last asked", () => {
    const player = createPosition({ hand: "2S AH KS 3H", draw: "9S" }).act({ type: "sortHand", by: "suit" });
    expect(player.hand).toEqual(["KS", "2S", "AH", "3H"]);
    expect(player.discard("3H").hand).toEqual(["KS", "9S", "2S", "AH"]);
    expect(player.act({ type: "sortHand", by: "rank" }).hand).toEqual(["AH", "KS", "9S", "2S"]);
  });

  it("traces each scoring step with its source and the running chips and mult", () => {
    const player = createPosition({ hand: "KH:red-seal KD QS:steel", jokers: "lusty-joker the-duo:foil" });
    const [king, other, queen] = player.getCardIds("KH KD QS");
    const [lusty, duo] = player.run.jokers.map(({ id }) => id);
    const { trace } = player.play("KH KD").scored;
    expect(trace.map(({ source, on, effect, chips, mult }) => [source.id, on, effect.kind, chips, mult])).toEqual([
      [undefined, undefined, "base", 10, 2],
      [king, undefined, "chips", 20, 2],
      [lusty, king, "mult", 20, 5],
      [king, undefined, "retrigger", 20, 5],
      [king, undefined, "chips", 30, 5],
      [lusty, king, "mult", 30, 8],
      [other, undefined, "chips", 40, 8],
      [queen, undefined, "xmult", 40, 12],
      [duo, undefined, "chips", 90, 12],
      [duo, undefined, "xmult", 90, 24],
    ]);
  });

  it("keeps a score that overflows finite", () => {
    const jokers = "hologram:value=1e200 canio:value=1e200";
    for (const deck of ["red", "plasma"]) {
      const player = createPosition({ options: { deck }, hand: "KH KD", jokers, target: Number.MAX_VALUE }).play(
        "KH KD",
      );
      expect(player.scored.score).toBe(Number.MAX_VALUE);
      expect(JSON.stringify([player.state, player.events])).not.toContain("null");
    }
  });
});

describe("a standard run", () => {
  it("meets the targets of the white stake, with a finisher in ante 8 and no boss twice", () => {
    const [player] = createMatch();
    const bosses = [];
    for (const [index, base] of [300, 800, 2000, 5000, 11_000, 20_000, 35_000, 50_000].entries()) {
      const [small, big, { boss, targetScore }] = player.view.run.blinds;
      expect([small.targetScore, big.targetScore]).toEqual([base, base * 1.5]);
      expect(targetScore).toBe(base * ({ "the-wall": 4, "the-needle": 1, "violet-vessel": 6 }[boss] ?? 2));
      expect(BOSSES[boss].minAnte).toBeLessThanOrEqual(index + 1);
      expect(BOSSES[boss].finisher).toBe(index === 7);
      bosses.push(boss);
      for (let blinds = index === 7 ? 1 : 0; blinds < 3; blinds++) passBlind(player);
    }
    expect(new Set(bosses).size).toBe(8);
    expect(player.view.blindState).toMatchObject({ round: 24, ante: 8, blindType: "boss" });
  });

  it("counts a skipped blind as a round, with its tag and no shop, but won't skip the boss", () => {
    const [player] = createMatch();
    player.run.anteState.tags = { small: { tag: "investment" }, big: { tag: "juggle" } };
    const { phase, blindState, run } = player.act("skipBlind").act("skipBlind").view;
    expect([phase, blindState.round, run.money]).toEqual(["choose-blind", 3, 4]);
    expect(run.tags).toEqual([{ tag: "investment" }, { tag: "juggle" }]);
    expect(run.blinds.map(({ status }) => status)).toEqual(["skipped", "skipped", "current"]);
    expect(player.getRefusalCode({ type: "skipBlind" })).toBe("cannot-skip");
  });

  const createWonRun = () => createPosition({ ante: 8, boss: "violet-vessel" }).win();

  it("waits at the win until the player finishes", () => {
    const player = createWonRun();
    expect([player.view.phase, blindRun.outcome(player.state)]).toEqual(["won", null]);
    expect(blindRun.outcome(player.act("finish").state)).toEqual({ winners: [0], reason: "won" });
  });

  it("goes on into endless play, and stays won when that is lost or resigned", () => {
    const player = createWonRun().act("continue").act("cashOut").act("leaveShop").act("selectBlind");
    expect(player.view.blindState).toMatchObject({ ante: 9, round: 25, targetScore: 110_000 });
    expect(blindRun.applyRoomAction(player.state, { type: "resign", seat: 0 }).state.outcome.winners).toEqual([0]);
    while (player.view.phase === "playing") player.playAny();
    expect([player.view.phase, blindRun.outcome(player.state).winners]).toEqual(["lost", [0]]);
  });

  it("truncates endless targets to two digits, and caps them at Number.MAX_VALUE", () => {
    const bases = [0, 9, 10, 11, 12, 13, 14, 15, 16, 39, 500].map((ante) => getAnteBase(ante, 0));
    const { MAX_VALUE } = Number;
    expect(bases).toEqual([100, 110_000, 560_000, 7.2e6, 3e8, 4.7e10, 2.9e13, 7.7e16, 8.6e20, MAX_VALUE, MAX_VALUE]);
  });

  it("deals the same from the same key, however the earlier hands were played", () => {
    const [direct] = createMatch({}, 7);
    const [roundabout] = createMatch({}, 7);
    direct.act("selectBlind").win().act("cashOut");
    roundabout.act("selectBlind").act({ type: "sortHand", by: "suit" });
    roundabout
      .discard(roundabout.hand.slice(0, 3).join(" "))
      .win()
      .act("cashOut")
      .act({ type: "sortHand", by: "rank" });
    const getOffersWithoutIds = ({ offers }) => offers.map((ware) => ({ ...ware, id: 0 }));
    expect(getOffersWithoutIds(roundabout)).toEqual(getOffersWithoutIds(direct));
    roundabout.act("reroll");
    for (const player of [direct, roundabout]) player.act("leaveShop").act("selectBlind");
    expect(roundabout.hand).toEqual(direct.hand);
    expect(passBlind(createMatch({}, 8)[0]).act("selectBlind").hand).not.toEqual(direct.hand);
  });

  it("clears an ante's stream positions when it ends", () => {
    const player = createPosition({ boss: "the-club", jokers: "misprint" }).win();
    expect(player.run.streams).toHaveProperty("misprint");
    expect(player.act("cashOut").run.streams).not.toHaveProperty("misprint");
  });
});
