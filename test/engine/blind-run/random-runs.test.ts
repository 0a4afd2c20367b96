import { describe, expect, it } from "vitest";
import { blindRun } from "../../../src/engine/blind-run/index.ts";
import {
  BOSS_IDS,
  CONSUMABLE_IDS,
  DECK_IDS,
  JOKER_IDS,
  STAKE_IDS,
  TAG_IDS,
  VOUCHER_IDS,
} from "../../../src/engine/blind-run/rules/index.ts";
import { at, range } from "../../../src/engine/lists.ts";
import { Stream } from "../../../src/engine/random.ts";
import fixture from "../../conformance/games/blind-run.ts";
import { assertMatchProperty } from "../../support/property.ts";
import { createKey, createPosition } from "./helpers.ts";
import { pickLegalAction } from "./random-player.ts";

/** With five starting jokers each, this many runs cover every joker. */
const RUNS = JOKER_IDS.length / 5;
const LAST_ANTE = 9;
const getCatalogueSlice = (ids, run, count) => range(count).map((index) => at(ids, (run * count + index) % ids.length));

/** Builds the start of run number `run`, with its own slice of the catalogue. */
function createStart(run, seed) {
  const player = createPosition({
    phase: "choose-blind",
    seed,
    options: { deck: at(DECK_IDS, run % DECK_IDS.length), stake: at(STAKE_IDS, run % STAKE_IDS.length) },
    jokers: `${getCatalogueSlice(JOKER_IDS, run, 5).join(" ")}:negative`,
    vouchers: getCatalogueSlice(VOUCHER_IDS, run, 2).join(" "),
    consumables: getCatalogueSlice(CONSUMABLE_IDS, run, 2)
      .map((id) => `${id}:negative`)
      .join(" "),
  });
  player.run.anteState.tags.small = { tag: at(TAG_IDS, run % TAG_IDS.length), hand: "pair" };
  return player;
}

/** Returns a random action, except that it first skips for the tag and plays a hand with the starting items. */
function pickNextAction({ state, run }, random) {
  if (run.blindState.round === 1) return { type: "skipBlind" };
  return run.tally.handsPlayed === 0 ? blindRun.fallback(state, 0) : pickLegalAction(state, 0, random);
}

/** Adds money for each shop and sets the score to the target before each last play, so that random play gets far. */
function addMoneyAndScore(run) {
  if (run.phase === "cash-out") run.money = Math.max(run.money, 30);
  if (run.phase === "playing" && run.playerState.playsLeft === 1)
    run.blindState.currentBlindScore = run.blindState.targetScore;
}

function checkRun({ run, view }, text) {
  const ids = [run.playerState.hand, run.jokers, run.consumables, run.shop?.wares ?? [], run.pack?.items ?? []]
    .flat()
    .map(({ id }) => id);
  const violations = {
    "a number that JSON can't hold": text.includes("null"),
    "an id used twice": new Set(ids).size < ids.length,
    "more jokers than slots": run.jokers.length > view.run.jokerSlots,
    "more consumables than slots": run.consumables.length > view.run.consumableSlots,
    "a count below zero": Math.min(run.playerState.playsLeft, run.playerState.discardsLeft) < 0,
    "a state over 16 KB": text.length > 16_000,
  };
  expect(Object.keys(violations).filter((violation) => violations[violation])).toEqual([]);
}

/** The conformance suite's matches end before the bosses that turn pieces face down. */
function checkSecrecy({ state, run }, random) {
  if (![...run.playerState.hand, ...run.jokers].some(({ faceDown }) => faceDown)) return;
  const serializeView = (of) => JSON.stringify(blindRun.view(of, 0));
  expect(serializeView(fixture.reshuffleHidden(state, 0, random))).toBe(serializeView(state));
}

describe("seeded random runs", () => {
  it("together own every item and meet every boss, without an exception or a dead end", async () => {
    const covered = new Set();
    for (const index of range(RUNS)) {
      await assertMatchProperty(
        1,
        ({ seed, moveLimit }) => {
          const player = createStart(index, seed + index);
          const random = new Stream(createKey(seed + index), "player");
          const reshuffleRandom = new Stream(createKey(seed + index), "reshuffle");
          for (
            let move = 0;
            move < moveLimit && !player.state.outcome && player.run.blindState.ante <= LAST_ANTE;
            move++
          ) {
            addMoneyAndScore(player.run);
            const before = player.state;
            const owned = [...player.jokers, ...player.run.vouchers];
            expect(blindRun.toAct(before)).toEqual([0]);
            player.act(pickNextAction(player, random));
            fixture.checkCards(before, player.state, player.events);
            checkRun(player, JSON.stringify(player.state));
            checkSecrecy(player, reshuffleRandom);
            if (player.scored || player.findEvent("blindSelected")) for (const id of owned) covered.add(id);
            for (const { type, consumable, boss, tag } of player.events) {
              if (type === "used") covered.add(consumable);
              if (type === "blindSelected") covered.add(boss);
              if (type === "blindSkipped") covered.add(`${tag.tag} tag`);
            }
          }
        },
        [0],
      );
    }
    const everything = [JOKER_IDS, CONSUMABLE_IDS, VOUCHER_IDS, BOSS_IDS, TAG_IDS.map((tag) => `${tag} tag`)].flat();
    expect(everything.filter((id) => !covered.has(id))).toEqual([]);
  });
});
