import { describe, expect, it } from "vitest";
import { getDrawProbability } from "../../src/bots/blind-run/draws.ts";
import { BOSS_IDS, CONSUMABLES, JOKER_IDS } from "../../src/engine/blind-run/rules/index.ts";
import { createPosition } from "../engine/blind-run/helpers.ts";
import { decideAction, formatDecision, playShop, playThrough } from "./blind-run-helpers.ts";

describe("in a round", () => {
  it("plays a hand that wins at once", () => {
    expect(formatDecision({ hand: "AH JH 8H 5H 2H KS KD 3C", target: 250 })).toBe("play AH JH 8H 5H 2H");
  });

  it("draws to four cards of a suit", () => {
    expect(formatDecision({ hand: "AH JH 8H 5H KS 9D 3C 2C", target: 600 })).toBe("discard KS 9D 3C 2C");
  });

  it("uses a play to redraw when no discard is left, except at the easy level", () => {
    const input = { hand: "AH JH 8H 5H AS 9D 3C 2C", target: 280, discards: 0, plays: 2 };
    expect(formatDecision(input)).toBe("play AS 9D 3C 2C");
    expect(formatDecision(input, "easy")).toMatch(/^play AH .*AS/);
  });

  it("never plays a losing last hand while a discard could save it", () => {
    expect(formatDecision({ hand: "KH KD 9S 9C 7H 5D 3C 2S", target: 260, plays: 1 })).toMatch(/^discard/);
  });

  it("leaves out the kickers when a joker pays for a short hand", () => {
    expect(formatDecision({ hand: "KH KD 9S 8C 7H 4D 3C 2S", jokers: "half-joker", target: 600 })).toBe("play KH KD");
  });

  it("plays five cards against the boss that requires five", () => {
    const move = formatDecision({
      hand: "KH KD KS 8C 7H 4D 3C 2S",
      boss: "the-psychic",
      jokers: "half-joker",
      target: 150,
    });
    expect(move).toMatch(/^play KH KD KS \w\w \w\w$/);
  });

  it("doesn't open with a weak hand when the first play restricts the later ones", () => {
    const input = { hand: "AH JH 8H 5H AS 9D 3C 2C", boss: "the-mouth", target: 280, discards: 0 };
    expect(formatDecision(input)).toMatch(/^play AH .*AS/);
  });

  it("discards face-down cards first", () => {
    const hand = "AH JH 8H 5H 2S:faceDown 3S:faceDown 4S:faceDown 9S:faceDown";
    expect(formatDecision({ hand, target: 600 })).toBe("discard 2S 3S 4S 9S");
  });

  it("sells its weakest joker when a sale disables the boss", () => {
    const player = createPosition({ boss: "verdant-leaf", ante: 8, jokers: "cavendish credit-card gros-michel" });
    expect(player.act(decideAction(player)).jokers).toEqual(["cavendish", "gros-michel"]);
    expect(decideAction(player).type).not.toBe("sell");
  });

  it("turns cards to the deck's longest suit", () => {
    const player = createPosition({ hand: "AH KS QS 9D 7C 4S 3S 2S", consumables: "the-world" });
    expect(player.act(decideAction(player)).hand.filter((card) => card.endsWith("S"))).toHaveLength(8);
  });

  it.each(BOSS_IDS)("plays out a round against %s", (boss) => {
    const player = createPosition({ boss, ante: 8, jokers: "joker blueprint the-duo:eternal", target: 9000 });
    expect(playThrough(player, ["playing"])).toContain("play");
  });

  it("computes the probability of a draw", () => {
    expect(getDrawProbability(1, 9, 44, 4, 1)).toBeCloseTo(1 - (35 * 34 * 33 * 32) / (44 * 43 * 42 * 41));
    expect(getDrawProbability(2, 2, 10, 5, 3)).toBeCloseTo(1);
  });
});

describe("between rounds", () => {
  const FULL = "cavendish gros-michel blue-joker abstract-joker";

  it("buys the joker that scores more", () => {
    expect(playShop({ money: 5, wares: "joker gros-michel" }).jokers).toEqual(["gros-michel"]);
  });

  it("keeps its interest rather than buy a small gain, unless it is easy", () => {
    const input = { money: 20, jokers: FULL, wares: "standard/normal arcana/normal" };
    expect(playShop(input).run.tally.purchases).toBe(0);
    expect(playShop(input, "easy").run.tally.purchases).toBeGreaterThan(0);
  });

  it("sells its weakest joker for a better one, but never an eternal one", () => {
    const input = { money: 30, ante: 5, wares: "stuntman" };
    expect(playShop({ ...input, jokers: `${FULL} credit-card` }).jokers.join(" ")).toBe(`${FULL} stuntman`);
    expect(playShop({ ...input, jokers: `${FULL} credit-card:eternal` }).jokers).toContain("credit-card");
  });

  it("levels the hand that its jokers favour", () => {
    const { run } = playShop({ money: 3, ante: 5, jokers: "the-tribe droll-joker", wares: "mercury jupiter" });
    expect(run.hands).toEqual({ flush: { level: 2, plays: 0 } });
  });

  it("buys a joker for its future growth only at the strong level", () => {
    const input = { money: 6, ante: 3, wares: "constellation" };
    expect(playShop(input, "strong").jokers).toEqual(["constellation"]);
    expect(playShop(input, "standard").jokers).toEqual([]);
  });

  it("sells a consumable that would destroy its jokers", () => {
    const player = playShop({ money: 0, jokers: FULL, consumables: "hex", wares: "" });
    expect([player.jokers.join(" "), player.consumables]).toEqual([FULL, []]);
  });

  it("sells a consumable that has nothing to act on, and keeps one that waits for a hand", () => {
    expect(playShop({ money: 0, consumables: "hex the-chariot", wares: "" }).consumables).toEqual(["the-chariot"]);
  });

  it("orders adding jokers before multiplying ones, and a copier before the best, in one action", () => {
    const player = createPosition({ phase: "choose-blind", jokers: "cavendish joker gros-michel blueprint" });
    expect(playThrough(player, ["choose-blind"])).toEqual(["orderJokers", "selectBlind"]);
    expect(player.jokers).toEqual(["joker", "gros-michel", "blueprint", "cavendish"]);
  });

  it("finishes a won run", () => {
    expect(decideAction(createPosition({ ante: 8, blind: "boss" }).win())).toEqual({ type: "finish" });
  });

  it("shops, orders and plays with every joker and every consumable", () => {
    const consumables = Object.keys(CONSUMABLES);
    for (let first = 0; first < JOKER_IDS.length; first += 5) {
      const jokers = JOKER_IDS.slice(first, first + 5).join(" ");
      const held = [0, 1].map((slot) => consumables[((first / 5) * 2 + slot) % consumables.length]).join(" ");
      const player = createPosition({ phase: "shop", ante: 2, money: 9, seed: first, jokers, consumables: held });
      expect(playThrough(player, ["shop", "pack", "choose-blind", "playing"])).toContain("play");
    }
  });
});
