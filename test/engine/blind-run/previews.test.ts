import { describe, expect, it } from "vitest";
import {
  currentValue,
  getCopiedJoker,
  getCurrentPayout,
  getOddsMultiplier,
  handRows,
  previewHand,
  scoreEstimator,
} from "../../../src/engine/blind-run/rules/index.ts";
import { createPosition } from "./helpers.ts";

const previewCards = (text, input) => {
  const player = createPosition({ hand: "KH KD 2C", ...input });
  return previewHand(player.view, player.getCardIds(text));
};

describe("a preview", () => {
  it("names the selection with the chips and mult of its level", () => {
    const player = createPosition({ hand: "KH KD 2C", levels: { pair: 3 } });
    expect(previewHand(player.view, player.getCardIds("2C KD KH"))).toEqual({
      hand: "pair",
      level: 3,
      chips: 40,
      mult: 4,
      scoring: player.getCardIds("KH KD"),
      vetoed: false,
    });
    expect(previewHand(player.view, [])).toBeNull();
  });

  it("allows for the boss", () => {
    expect(previewCards("KH KD", { boss: "the-flint" })).toMatchObject({ chips: 5, mult: 1 });
    expect(previewCards("KH KD", { boss: "the-arm", levels: { pair: 2 } })).toMatchObject({ level: 1, chips: 10 });
    expect(previewCards("KH KD", { boss: "the-psychic" }).vetoed).toBe(true);
  });
});

describe("an estimate", () => {
  it("equals the real score when no roll is involved, and doesn't mutate the view", () => {
    const jokers = "vampire hiker blueprint green-joker blue-joker:foil";
    const player = createPosition({
      hand: "KH:mult:red-seal KD:bonus QS:steel 2C",
      jokers,
      boss: "the-arm",
      levels: { pair: 3 },
    });
    const { view } = player;
    const before = JSON.stringify(view);
    const estimate = scoreEstimator(view);
    const scores = [estimate(player.getCardIds("KH KD")).score, estimate(player.getCardIds("KH KD")).score];
    expect(JSON.stringify(view)).toBe(before);
    const { score } = player.play("KH KD").scored;
    expect(scores).toEqual([score, score]);
  });

  it("uses the median of each roll, and scores a face-down card as 0", () => {
    const player = createPosition({ hand: "AS:lucky AH:faceDown", jokers: "misprint" });
    expect(scoreEstimator(player.view)(player.getCardIds("AS AH"))).toMatchObject({
      hand: "high-card",
      chips: 16,
      mult: 13,
    });
  });
});

describe("view helpers", () => {
  it("return a joker's current value, stored or computed, counting face-down cards once", () => {
    const jokers = "runner:value=45 stone-joker erosion swashbuckler joker";
    const { view } = createPosition({ jokers, hand: "2C:stone:faceDown 3C:faceDown", draw: "4C:stone" });
    expect(view.run.jokers.map((joker) => currentValue(view, joker))).toEqual([45, 50, 196, 9, undefined]);
  });

  it("return the odds, a consumable's payout and a copier's target", () => {
    const player = createPosition({ jokers: "blueprint baron brainstorm blueprint oops-all-6s", money: 12 });
    const { view } = player;
    expect([getOddsMultiplier(view), getCurrentPayout(view, "the-hermit")]).toEqual([2, 12]);
    const copied = view.run.jokers.map(({ id }) => getCopiedJoker(view, id)?.joker);
    expect(copied).toEqual(["baron", undefined, "baron", undefined, undefined]);
  });

  it("list a secret hand only after it has been played", () => {
    expect(handRows(createPosition().view)).toHaveLength(9);
    expect(handRows(createPosition({ played: { "flush-house": 2 } }).view)[0]).toMatchObject({
      hand: "flush-house",
      plays: 2,
    });
  });
});
