import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { blindRunCoach } from "../../src/bots/blind-run/coach.ts";
import { getExpectedHits } from "../../src/bots/blind-run/expert/styles.ts";
import { blindRunBot } from "../../src/bots/blind-run/index.ts";
import { blindRun } from "../../src/engine/blind-run/index.ts";
import { BOSS_IDS, CONSUMABLE_IDS, JOKER_IDS } from "../../src/engine/blind-run/rules/index.ts";
import { range } from "../../src/engine/lists.ts";
import { Stream } from "../../src/engine/random.ts";
import { replayRecord } from "../../src/records/replay.ts";
import fixture from "../conformance/games/blind-run.ts";
import { createKey, createMatch, createPosition } from "../engine/blind-run/helpers.ts";
import { decideAction, formatDecision, playShop, playThrough } from "./blind-run-helpers.ts";

const BUILD = "cavendish gros-michel blue-joker abstract-joker";

function createTagOffer(tag, input) {
  const player = createPosition({ phase: "choose-blind", ante: 3, jokers: BUILD, ...input });
  player.run.anteState.tags.small = { tag };
  const action = decideAction(player, "expert");
  return action.type === "orderJokers" ? player.act(action) : player;
}

it("the strong level reproduces the actions of a release 1.0 record", () => {
  const record = JSON.parse(readFileSync("test/fixtures/releases/1.0.0/matches/gold-stake.json", "utf8"));
  const { steps } = replayRecord(blindRun, record);
  const moves = record.actions.map((_, index) =>
    decideAction({ view: blindRun.view(steps[index].state, 0), state: {} }),
  );
  expect(JSON.parse(JSON.stringify(moves))).toEqual(record.actions.map(({ action }) => action));
});

describe("the expert", () => {
  it("chooses the same action when hidden state is reshuffled", () => {
    const random = new Stream(createKey(1), "disguises");
    const player = createPosition({ phase: "choose-blind", boss: "the-wheel", ante: 2, jokers: BUILD, money: 20 });
    for (const _ of range(25)) {
      const action = decideAction(player, "expert");
      const view = blindRun.view(fixture.reshuffleHidden(player.state, 0, random), 0);
      expect(blindRunBot.decide({ seat: 0, level: "expert", options: {}, view, memory: null })).toEqual(action);
      player.act(action);
    }
  });

  it("skips for a tag that pays more than the round, and plays for one that doesn't", () => {
    const getActionType = (tag, handsPlayed = 0) => {
      const player = createTagOffer(tag, { money: 5 });
      player.run.tally.handsPlayed = handsPlayed;
      return decideAction(player, "expert").type;
    };
    expect([getActionType("investment"), getActionType("handy", 30)]).toEqual(["skipBlind", "skipBlind"]);
    expect([getActionType("juggle"), getActionType("handy", 3)]).toEqual(["selectBlind", "selectBlind"]);
  });

  it("values a joker by the cards that are really in the deck", () => {
    const wares = "lusty-joker greedy-joker";
    const buyWithDeck = (suit) => {
      const deckCards = range(4)
        .flatMap(() => [..."A23456789TJQK"].map((rank) => rank + suit))
        .join(" ");
      return playShop({ money: 5, wares, deckCards }, "expert").jokers;
    };
    expect([buyWithDeck("H"), buyWithDeck("D")]).toEqual([["lusty-joker"], ["greedy-joker"]]);
  });

  it("sells an expired perishable joker that still costs rent", () => {
    const jokers = "gros-michel joker:perishable=0:debuffed:rental";
    expect(playShop({ money: 0, wares: "", jokers }, "expert").jokers).toEqual(["gros-michel"]);
  });

  it("discards for money while holding a winning hand", () => {
    const input = { hand: "AH JH 8H 5H 2H 7S 7D 3C", jokers: "mail-in-rebate:rank=7", target: 200 };
    expect(formatDecision(input, "expert")).toMatch(/^discard 7S 7D/);
  });

  it("keeps a gold card out of the winning hand", () => {
    expect(formatDecision({ hand: "KH KD 2S:gold", target: 50 }, "expert")).toBe("play KH KD");
  });

  it("orders a multiplying card after an adding one", () => {
    const player = createPosition({ hand: "KH:glass KD:mult", target: 300, plays: 1, discards: 0 });
    expect(playThrough(player, ["playing"], "expert")).toEqual(["orderHand", "play"]);
    expect(player.scored.score).toBe(360);
  });

  it("discards single cards to grow its hand when every refill draws three", () => {
    expect(formatDecision({ boss: "the-serpent", hand: "KH QD 9S 8C 6H 4D 3C 2S", target: 900 }, "expert")).toMatch(
      /^discard \w\w$/,
    );
  });

  it("discards before its first play when that play restricts the later ones, and wins the round", () => {
    const input = { boss: "the-mouth", hand: "KH KD 9S 8C 6H 4D 3C 2S", jokers: "gros-michel", target: 1500 };
    expect(formatDecision(input, "expert")).toBe("discard 8C 6H 4D 3C 2S");
    for (const seed of range(30)) {
      const player = createPosition({ ...input, seed });
      playThrough(player, ["playing"], "expert");
      expect(player.view.over, `seed ${seed}`).toBeUndefined();
    }
  });

  it("computes the expected number of hits in a round", () => {
    expect(getExpectedHits({ dealt: 1, drawn: 1 }, 4, 0)).toBe(4);
    expect(getExpectedHits({ dealt: 0.1, drawn: 0.5 }, 1, 2)).toBeCloseTo(0.1 + 0.9 * 0.75);
  });

  it("shops, orders and plays with every joker and consumable, against every boss", () => {
    for (const index of range(JOKER_IDS.length / 5)) {
      const jokers = JOKER_IDS.slice(index * 5, index * 5 + 5).join(" ");
      const consumables = [0, 1].map((slot) => CONSUMABLE_IDS[(index * 2 + slot) % CONSUMABLE_IDS.length]).join(" ");
      const boss = BOSS_IDS[index % BOSS_IDS.length];
      const player = createPosition({ phase: "shop", ante: 2, money: 4, seed: index, jokers, consumables });
      playThrough(player, ["shop", "pack"], "expert");
      const round = createPosition({ boss, ante: 8, seed: index, jokers, consumables, target: 3000 });
      expect(playThrough(round, ["playing"], "expert")).toContain("play");
    }
  });
});

describe("the coach", () => {
  const evaluateMove = (player, action) =>
    blindRunCoach.evaluateMove({ seat: 0, options: {}, view: player.view, memory: null }, action);
  const LAST_HAND = { hand: "AH JH 8H 5H 2H KS KD 3C", target: 250, plays: 1, discards: 0 };

  it("reports an unplayed winning hand with a small margin", () => {
    const player = createPosition(LAST_HAND);
    const { chance, better } = evaluateMove(player, { type: "play", cards: player.getCardIds("KS KD") });
    expect(better.action).toEqual({ type: "play", cards: player.getCardIds("AH JH 8H 5H 2H") });
    expect(better.reason).toEqual({
      code: "had-winning-hand",
      params: { better: 100, played: 0, hand: "flush", score: 284 },
    });
    expect([better.cost, better.margin < better.cost / 10]).toEqual([chance, true]);
  });

  it("suggests no alternative to the best move", () => {
    const player = createPosition(LAST_HAND);
    expect(evaluateMove(player, { type: "play", cards: player.getCardIds("AH JH 8H 5H 2H") }).better).toBeUndefined();
  });

  it("evaluates a draw by its probability, not by the actual draw pile", () => {
    const evaluations = ["3H 4S 6S 7S 9C", "9C 7S 6S 4S 3H"].map((draw) => {
      const player = createPosition({ hand: "AH JH 8H 5H KS KD 3C 2C", draw, target: 250, plays: 1, discards: 1 });
      return evaluateMove(player, { type: "play", cards: player.getCardIds("KS KD") });
    });
    expect(evaluations[0].better.reason.code).toBe("should-discard");
    expect(evaluations[1]).toEqual(evaluations[0]);
  });

  it("reports a missed purchase, a poor purchase, a poor skip and a poor joker order", () => {
    const shop = createPosition({ phase: "shop", ante: 2, money: 12, wares: "gros-michel blank" });
    const blind = createTagOffer("juggle", { money: 20 });
    const misordered = createPosition({ phase: "choose-blind", ante: 4, jokers: "cavendish gros-michel" });
    const evaluations = [
      evaluateMove(shop, { type: "leaveShop" }),
      evaluateMove(shop, { type: "buy", item: shop.getItemId("blank") }),
      evaluateMove(blind, { type: "skipBlind" }),
      evaluateMove(misordered, { type: "selectBlind" }),
    ];
    expect(evaluations.map(({ better }) => better?.reason.code)).toEqual([
      "missed-purchase",
      "poor-purchase",
      "poor-skip",
      "joker-order",
    ]);
    expect(evaluations[0].better.action).toEqual({ type: "buy", item: shop.getItemId("gros-michel") });
  });

  it("gives a stronger build a higher win probability", () => {
    const getChanceWith = (jokers) =>
      evaluateMove(createPosition({ phase: "choose-blind", ante: 4, jokers }), { type: "sortHand", by: "rank" }).chance;
    expect(getChanceWith(BUILD)).toBeGreaterThan(getChanceWith("joker") + 0.3);
  });

  it.each([{}, { preset: "starter" }, { players: 2, lives: 2 }])(
    "returns values from 0 to 1 throughout a match of %j",
    (options) => {
      const [player] = createMatch(options, 5);
      while (blindRun.toAct(player.state).includes(0) && player.run.blindState.round < 5) {
        const action = decideAction(player, "easy");
        const { chance, better } = evaluateMove(player, action);
        for (const value of [chance, better?.cost ?? 0, better?.margin ?? 0])
          expect(value >= 0 && value <= 1).toBe(true);
        if (better) expect(player.getRefusalCode(better.action)).toBeUndefined();
        player.act(action);
      }
    },
  );
});
