import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { whyNot } from "../../../src/engine/blind-run/rules/index.ts";
import { createPosition } from "./helpers.ts";

const hand = "AS KH KD 9S 7C 4D 2C";
const shop = { phase: "shop", money: 20 };
const withCards = (type, text) => (player) => ({ type, cards: player.getCardIds(text) });
const withItem = (type, name, text) => (player) => ({
  type,
  item: player.getItemId(name),
  ...(text && { cards: player.getCardIds(text) }),
});
const withoutFields = (type) => () => ({ type });

describe("an action is refused, by the server and the page alike, and changes nothing", () => {
  it.each([
    ["no-cards", {}, { hand }, withCards("play", "")],
    ["no-cards", {}, { hand }, withCards("discard", "")],
    ["too-many-cards", { max: 5, have: 6 }, { hand }, withCards("play", "AS KH KD 9S 7C 4D")],
    ["duplicate-card", {}, { hand }, (p) => ({ type: "play", cards: [...p.getCardIds("AS"), ...p.getCardIds("AS")] })],
    ["card-not-in-hand", { id: 999 }, { hand }, () => ({ type: "discard", cards: [999] })],
    ["no-discards-left", {}, { hand, discards: 0 }, withCards("discard", "AS")],
    [
      "card-locked",
      {},
      { hand, boss: "cerulean-bell" },
      (p) => ({
        type: "play",
        cards: p
          .getCardIds(hand)
          .filter((id) => id !== p.view.blindState.lockedCard)
          .slice(0, 1),
      }),
    ],
    ["wrong-phase", { action: "play", phase: "shop" }, shop, withCards("play", "")],
    ["wrong-phase", { action: "selectBlind", phase: "playing" }, {}, withoutFields("selectBlind")],
    ["wrong-phase", { action: "finish", phase: "playing" }, {}, withoutFields("finish")],
    ["bad-order", { count: 7 }, { hand }, withCards("orderHand", "AS KH")],
    [
      "bad-order",
      { count: 2 },
      { jokers: "joker egg" },
      (p) => ({ type: "orderJokers", jokers: [p.getItemId("egg"), p.getItemId("egg")] }),
    ],
    ["not-enough-money", { need: 8, have: 7 }, { ...shop, money: 7, wares: "baron" }, withItem("buy", "baron")],
    ["not-enough-money", { need: 5, have: 0 }, { ...shop, money: -3 }, withoutFields("reroll")],
    [
      "not-enough-money",
      { need: 10, have: 4 },
      { phase: "choose-blind", vouchers: "directors-cut" },
      withoutFields("rerollBoss"),
    ],
    ["no-boss-reroll", {}, { phase: "choose-blind", money: 50 }, withoutFields("rerollBoss")],
    ["no-such-item", { id: 999 }, shop, () => ({ type: "buy", item: 999 })],
    ["no-such-item", {}, { ...shop, wares: "baron" }, withItem("sell", "baron")],
    ["not-a-consumable", {}, { ...shop, wares: "baron" }, withItem("buyAndUse", "baron")],
    ["not-a-consumable", {}, { jokers: "baron" }, withItem("use", "baron")],
    [
      "joker-slots-full",
      { slots: 5 },
      { ...shop, wares: "baron", jokers: "joker ".repeat(5) },
      withItem("buy", "baron"),
    ],
    [
      "consumable-slots-full",
      { slots: 2 },
      { ...shop, wares: "hex", consumables: "mars eris" },
      withItem("buy", "hex"),
    ],
    ["joker-eternal", {}, { jokers: "egg:eternal" }, withItem("sell", "egg")],
    ["wrong-target-count", { min: 2, max: 2, have: 1 }, { hand, consumables: "death" }, withItem("use", "death", "AS")],
    ["needs-hand", {}, { ...shop, consumables: "immolate" }, withItem("use", "immolate")],
    ["no-eligible-joker", {}, { jokers: "egg:foil", consumables: "hex" }, withItem("use", "hex")],
    ["no-effect", {}, { hand, consumables: "the-sun" }, withItem("use", "the-sun", "KH")],
    ["no-effect", {}, { ...shop, money: 3, wares: "the-hermit" }, withItem("buyAndUse", "the-hermit")],
    ["not-a-duel", {}, { phase: "choose-blind" }, () => ({ type: "ready", ante: 1, round: 1 })],
    ["clocks-off", {}, { phase: "choose-blind" }, () => ({ type: "rivalClock", running: true })],
  ])("as %s %j", (code, params, input, createAction) => {
    const player = createPosition(input);
    const stored = JSON.stringify(player.state);
    const action = blindRun.actionSchema.parse(createAction(player));
    const { error } = blindRun.apply(player.state, 0, action);
    expect(error).toMatchObject({ code, params });
    expect(whyNot(JSON.parse(JSON.stringify(player.view)), action)).toEqual(error);
    expect(JSON.stringify(player.state)).toBe(stored);
  });

  it("from a seat that isn't in the match, for an unknown timer, and after the end", () => {
    const player = createPosition();
    expect(blindRun.apply(player.state, 1, { type: "cashOut" }).error.code).toBe("not-seated");
    expect(blindRun.applyRoomAction(player.state, { type: "timeout", timer: "grace:0" }).error.code).toBe(
      "unknown-timer",
    );
    expect(player.applyRoomAction({ type: "resign", seat: 0 }).getRefusalCode({ type: "sortHand", by: "rank" })).toBe(
      "game-over",
    );
  });
});
