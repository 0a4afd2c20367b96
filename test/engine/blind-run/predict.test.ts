import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { CHALLENGE_IDS, DECK_IDS, JOKER_IDS, predict, STAKE_IDS } from "../../../src/engine/blind-run/rules/index.ts";
import { at, range } from "../../../src/engine/lists.ts";
import { Stream } from "../../../src/engine/random.ts";
import { assertMatchProperty } from "../../support/property.ts";
import { createKey, createMatch, createPosition } from "./helpers.ts";
import { pickLegalAction } from "./random-player.ts";

/** The number of consecutive indexes in which `createPlayers` covers every kind of match. */
const MATCH_KINDS = 6;
const MOVES = 220;
const cloneViaJson = (value) => JSON.parse(JSON.stringify(value));
const getCyclic = (items, index) => at(items, index % items.length);

/** Applies `action`, and compares its prediction with the seat's view and events. Returns "none", "part" or "all". */
function checkPrediction(player, action) {
  const before = cloneViaJson(player.view);
  const prediction = predict(before, action);
  expect(before).toEqual(cloneViaJson(player.view));
  player.act(action);
  if (!prediction) return "none";
  const events = cloneViaJson(player.events.filter((event) => blindRun.viewEvent(event, player.seat)));
  if (prediction.partial) {
    expect(cloneViaJson(prediction.events)).toEqual(events.slice(0, 1));
    const kept = before.playerState.hand.filter(({ id }) => !action.cards.includes(id));
    expect(cloneViaJson(prediction.view.playerState.hand)).toEqual(kept);
    return "part";
  }
  expect(cloneViaJson(prediction)).toEqual({ view: cloneViaJson(player.view), events });
  return "all";
}

function createPlayers(index) {
  if (index % 3 === 1) return createMatch({ players: 2, lives: 9, format: "showdown", clocks: true }, index);
  if (index % 6 === 5) return createMatch({ challenge: getCyclic(CHALLENGE_IDS, index) }, index);
  const jokers = new Stream(createKey(index), "jokers").shuffled(JOKER_IDS).slice(0, 4).join(" ");
  const options = { deck: getCyclic(DECK_IDS, index), stake: getCyclic(STAKE_IDS, index), seed: "TYPED" };
  return [createPosition({ phase: "choose-blind", seed: index, options, jokers, vouchers: "tarot-merchant" })];
}

describe("a prediction", () => {
  it("equals the server's next view and events, over played runs and duels", async () => {
    const predicted = new Set();
    for (const kind of range(MATCH_KINDS)) {
      await assertMatchProperty(
        1,
        ({ seed, moveLimit }) => {
          const index = seed * MATCH_KINDS + kind;
          const players = createPlayers(index);
          const random = new Stream(createKey(index), "player");
          for (let move = 0; move < Math.min(MOVES, moveLimit) && !players[0].state.outcome; move++) {
            const seats = blindRun.toAct(players[0].state);
            if (seats.length === 0) {
              players[0].applyRoomAction({ type: "timeout", timer: blindRun.timers(players[0].state, [])[0].id });
              continue;
            }
            const player = players[random.pick(seats)];
            const { run } = player;
            const action = pickLegalAction(player.state, player.seat, random);
            // Adds money and points, because random play would otherwise lose early.
            if (action.type === "cashOut") run.money = Math.max(run.money, 30);
            if (action.type === "play" && run.playerState.playsLeft < 3) {
              run.blindState.currentBlindScore += run.blindState.targetScore;
            }
            predicted.add(`${checkPrediction(player, action)} of ${action.type}`);
          }
        },
        [0],
      );
    }
    const whole = ["buy", "buyAndUse", "sell", "use", "pick", "skipPack", "skipBlind", "leaveShop", "orderHand"];
    expect([...predicted]).toEqual(
      expect.arrayContaining([...whole.map((type) => `all of ${type}`), "part of discard"]),
    );
  });

  it.each([
    ["a play", {}, (player) => ({ type: "play", cards: player.getCardIds("KH") })],
    [
      "a sale that draws cards",
      { jokers: "stuntman" },
      (player) => ({ type: "sell", item: player.getItemId("stuntman") }),
    ],
    ["a chance", { consumables: "judgement" }, (player) => ({ type: "use", item: player.getItemId("judgement") })],
    [
      "a face-down joker's sale",
      { jokers: "egg:faceDown" },
      (player) => ({ type: "sell", item: player.getItemId("egg") }),
    ],
    [
      "a face-down discard",
      { hand: "KH:faceDown 2C" },
      (player) => ({ type: "discard", cards: player.getCardIds("KH") }),
    ],
    ["a reroll", { phase: "shop", money: 9 }, () => ({ type: "reroll" })],
  ])("isn't made for %s, which may reveal something", (_, input, createAction) => {
    const player = createPosition({ hand: "KH 2C", ...input });
    const action = createAction(player);
    expect([player.getRefusalCode(action), predict(player.view, action)]).toEqual([undefined, undefined]);
    expect(blindRun.revealsNothing(player.view, action)).toBe(false);
  });

  it("lets another action follow a reordering, but not a discard", () => {
    const player = createPosition({ hand: "KH 2C" });
    const canBeFollowed = (type, cards) =>
      blindRun.revealsNothing(player.view, { type, cards: player.getCardIds(cards) });
    expect([canBeFollowed("orderHand", "2C KH"), canBeFollowed("discard", "2C")]).toEqual([true, false]);
  });
});
