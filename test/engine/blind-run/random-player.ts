import { blindRun } from "../../../src/engine/blind-run/index.ts";
import { CONSUMABLES, scoreEstimator, whyNot } from "../../../src/engine/blind-run/rules/index.ts";

const getIds = (pieces) => pieces.map(({ id }) => id);
const pickId = (pieces, random) => (pieces.length > 0 ? random.pick(pieces).id : 0);

function pickCards({ playerState, blindState }, random, count = 1 + random.int(5)) {
  const locked = blindState.lockedCard === undefined ? [] : [blindState.lockedCard];
  return [...new Set([...locked, ...random.shuffled(getIds(playerState.hand))])].slice(0, count);
}

function withTargets(type, pieces, view, random) {
  const item = pickId(pieces, random);
  const [min, max] = CONSUMABLES[pieces.find(({ id }) => id === item)?.consumable]?.targets ?? [0, 0];
  return {
    type,
    item,
    cards: random.shuffled(getIds(view.playerState.hand)).slice(0, min + random.int(max - min + 1)),
  };
}

function pickGoodPlay(view, random) {
  if (view.phase !== "playing") return { type: "play", cards: [] };
  const estimate = scoreEstimator(view);
  const tries = Array.from({ length: 12 }, () => pickCards(view, random, 5));
  const scores = tries.map((cards) => estimate(cards).score);
  return { type: "play", cards: tries[scores.indexOf(Math.max(...scores))] };
}

/** Weighted action generators. Each reads only the view. */
const ATTEMPTS = [
  [8, () => ({ type: "selectBlind" })],
  [2, () => ({ type: "skipBlind" })],
  [1, () => ({ type: "rerollBoss" })],
  [5, pickGoodPlay],
  [2, (view, random) => ({ type: "play", cards: pickCards(view, random) })],
  [3, (view, random) => ({ type: "discard", cards: pickCards(view, random) })],
  [1, (view, random) => ({ type: "orderHand", cards: random.shuffled(getIds(view.playerState.hand)) })],
  [1, (_, random) => ({ type: "sortHand", by: random.pick(["rank", "suit"]) })],
  [1, ({ run }, random) => ({ type: "orderJokers", jokers: random.shuffled(getIds(run.jokers)) })],
  [12, () => ({ type: "cashOut" })],
  [12, ({ run }, random) => ({ type: "buy", item: pickId(run.shop?.wares ?? [], random) })],
  [2, ({ run }, random) => ({ type: "buyAndUse", item: pickId(run.shop?.wares ?? [], random) })],
  [2, () => ({ type: "reroll" })],
  [3, () => ({ type: "leaveShop" })],
  [1, ({ run }, random) => ({ type: "sell", item: pickId([...run.jokers, ...run.consumables], random) })],
  [3, (view, random) => withTargets("use", view.run.consumables, view, random)],
  [8, (view, random) => withTargets("pick", view.run.pack?.items ?? [], view, random)],
  [1, () => ({ type: "skipPack" })],
  [3, () => ({ type: "continue" })],
  [1, () => ({ type: "finish" })],
  [2, ({ blindState: { ante, round } }) => ({ type: "ready", ante, round })],
  [1, () => ({ type: "unready" })],
  [1, (_, random) => ({ type: "rivalClock", running: random.int(2) === 0 })],
].flatMap(([times, generate]) => Array(times).fill(generate));

/** Any well-formed action, legal or not. */
export function pickAnyAction(view, random) {
  return random.pick(ATTEMPTS)(view, random);
}

export function pickLegalAction(state, seat, random) {
  const view = blindRun.view(state, seat);
  for (;;) {
    const action = pickAnyAction(view, random);
    if (!whyNot(view, action)) return action;
  }
}
