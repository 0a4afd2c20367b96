import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { getCopiedJoker, previewHand } from "../../../src/engine/blind-run/rules/index.ts";
import { range } from "../../../src/engine/lists.ts";
import { createPosition } from "./helpers.ts";

const serializeVisible = (player) => JSON.stringify([player.view, blindRun.view(player.state, null), player.events]);

describe("face-down cards", () => {
  it("are indistinguishable across deals by id, position, events and the unseen list", () => {
    const deals = range(5).map((seed) => {
      const player = createPosition({ phase: "choose-blind", boss: "the-house", ante: 2, seed });
      player.run.anteState.tags = {};
      return player.act("selectBlind").act({ type: "sortHand", by: "suit" });
    });
    expect(new Set(deals.map(({ hand }) => hand.join())).size).toBe(5);
    expect(new Set(deals.map(serializeVisible)).size).toBe(1);
    expect(deals[0].view.playerState.hand).toEqual(range(8).map((index) => ({ id: index + 1, card: null })));
    expect(deals[0].view.run.unseen).toHaveLength(52);
  });

  it("sort last, in the order drawn, and hide their modifiers", () => {
    const player = createPosition({ boss: "the-mark", hand: "2C 3C", draw: "JS:glass:foil:red-seal 5H KD" }).discard(
      "2C",
    );
    const [jack, king] = player.getCardIds("JS KD");
    const { hand } = JSON.parse(JSON.stringify(player.view.playerState));
    expect(hand.map(({ card }) => card)).toEqual(["5H", "3C", null, null]);
    expect(hand.slice(2)).toEqual([
      { id: jack, card: null },
      { id: king, card: null },
    ]);
  });

  it("have no preview, score as usual, and are shown once played", () => {
    const player = createPosition({ hand: "KH:faceDown KD" });
    expect(previewHand(player.view, player.getCardIds("KH KD"))).toBeNull();
    expect(player.play("KH KD").scored).toMatchObject({ score: 60, cards: [{ card: "KH" }, { card: "KD" }] });
  });

  it("aren't revealed by a consumable's refusal, and are turned face up by its use", () => {
    const player = createPosition({ hand: "KH:faceDown 2C", consumables: "the-sun" }).use("the-sun", "KH");
    expect(player.view.playerState.hand[0].card).toBe("KH");
  });

  it("act when held, but the trace doesn't say which of them did", () => {
    const jokers = "baron mime raised-fist";
    const players = [
      "KH:steel:red-seal:faceDown 9S:faceDown TS:faceDown",
      "TS:faceDown KH:steel:red-seal:faceDown 9S:faceDown",
    ].map((held) => createPosition({ hand: `2C ${held}`, draw: "", jokers }).play("2C"));
    expect(players[0].scored.mult).toBe(2.25 ** 3 + 36);
    expect(serializeVisible(players[1])).toBe(serializeVisible(players[0]));
  });

  it("are open in a replay", () => {
    expect(blindRun.openView(createPosition({ hand: "KH:faceDown" }).state, null).playerState.hand[0].card).toBe("KH");
  });
});

describe("face-down jokers", () => {
  const jokers = "joker:foil blueprint baron egg:extraSell=9 green-joker:value=4";
  const createShuffledRun = (seed) => {
    const player = createPosition({
      phase: "choose-blind",
      boss: "amber-acorn",
      ante: 8,
      jokers,
      seed,
      deckCards: "2C 3C",
    });
    player.run.anteState.tags = {};
    return player.act("selectBlind").act({ type: "sortHand", by: "rank" });
  };

  it("look the same in any order, and carry new ids", () => {
    const players = range(5).map(createShuffledRun);
    for (const player of players) player.run.playerState.hand = [];
    expect(new Set(players.map((player) => player.jokers.join())).size).toBeGreaterThan(1);
    expect(new Set(players.map(serializeVisible)).size).toBe(1);
    expect(players[0].view.run.jokers).toEqual([6, 7, 8, 9, 10].map((id) => ({ id, joker: null })));
    expect(getCopiedJoker(players[0].view, players[0].getItemId("blueprint"))).toBeUndefined();
  });

  it("are turned up when the round ends", () => {
    expect(
      createShuffledRun(1)
        .win()
        .view.run.jokers.map(({ joker }) => joker),
    ).toContain("baron");
  });
});

describe("a solo run's watcher", () => {
  it("sees just what its player sees, which is neither the draw order nor the coming voucher", () => {
    const player = createPosition();
    const before = serializeVisible(player);
    expect(blindRun.view(player.state, null)).toEqual(player.view);
    expect(before).not.toContain(`"${player.run.anteState.voucher}"`);
    player.run.playerState.drawPile.reverse();
    expect(serializeVisible(player)).toBe(before);
  });
});
