import { sumMeldProgress } from "../../../src/bots/canasta/estimates.ts";
import { UNIT } from "../../../src/bots/canasta/expert/forecast.ts";
import { squashCount, toFlag } from "../../../src/bots/canasta/expert/table-inputs.ts";
import {
  CANASTA_SIZE,
  countCanastas,
  getCardRank,
  getRuleSet,
  groupByRank,
  isCanasta,
  isNatural,
  isThree,
  isWild,
  sumPoints,
  sumScoreLines,
} from "../../../src/engine/canasta/rules/index.ts";
import { type CanastaState, getSideIndex, getSideSeats, getSideState } from "../../../src/engine/canasta/state.ts";
import { at, countWhere, range, sumBy } from "../../../src/engine/lists.ts";

// The critic estimates a round's result, as a baseline that reduces the variance of the policy gradient. It is used
// only in training, so its inputs include every hand.

/** Returns the lead of `side` over the mean of the other sides, in units of `UNIT`. */
export function getLead(points: readonly number[], side: number): number {
  const own = at(points, side);
  return (own - (sumBy(points, (each) => each) - own) / (points.length - 1)) / UNIT;
}

function getSeatInputs(state: CanastaState, seat: number): number[] {
  const hand = at(state.hands, seat);
  const { melds } = getSideState(state, seat);
  const { freezes, reach } = getRuleSet(state.options).pile;
  const wilds = countWhere(hand, isWild);
  const stake = squashCount(Math.min(state.pile.length, reach), 15);
  let [pairs, strays, progress, ready] = [0, 0, 0, 0];
  const held = groupByRank(hand);
  for (const [rank, { length }] of held) {
    const meld = melds.findLast((each) => each.rank === rank);
    const meldSize = meld && !isCanasta(meld) ? meld.cards.length : 0;
    if (rank === "3") continue;
    if (length > 1) pairs++;
    if (!meld && length < 3) strays += length;
    progress += Math.min(1, (meldSize + length) / CANASTA_SIZE) ** 2 - (meldSize / CANASTA_SIZE) ** 2;
    if (meldSize + length + Math.min(2, wilds) >= CANASTA_SIZE) ready++;
  }
  const top = state.pile.at(-1);
  const isEasy = freezes && !state.pile.some(isWild);
  const canTake =
    top &&
    isNatural(top) &&
    ((held.get(getCardRank(top))?.length ?? 0) > 1 || (isEasy && melds.some(({ rank }) => rank === getCardRank(top))));
  const isUp = seat === state.turn && state.phase === "draw";
  return [
    squashCount(hand.length, 8),
    hand.length / 15,
    wilds / 3,
    pairs / 4,
    ((melds.length > 0 ? stake : stake / 3) * (pairs + (isEasy ? melds.length : 0))) / 4,
    squashCount(strays, 3),
    squashCount(countWhere(hand, isThree), 1) * stake,
    progress,
    ready / 2,
    melds.length === 0 ? sumPoints(hand) / 150 : 0,
    toFlag(state.faceDown?.[seat]?.length),
    isUp && canTake ? stake * 2 : 0,
  ];
}

function getSideInputs(state: CanastaState, seat: number): number[] {
  const { melds, total } = getSideState(state, seat);
  const { opening, goingOut } = getRuleSet(state.options);
  return [
    melds.length === 0 ? opening.minimum(total, state.round) / 100 : 0,
    melds.length / 6,
    sumMeldProgress(melds) / 2,
    squashCount(countCanastas(melds), 2),
    squashCount(goingOut.missing(melds).canastas, 1),
  ];
}

/** Returns the critic's input vector, from the perspective of the side on turn. */
export function getCriticInputs(state: CanastaState): number[] {
  const { players, drawCount } = state.options;
  const { meldsNeedCanasta } = getRuleSet(state.options).scoring;
  const { scoring } = getRuleSet(state.options);
  const scores = state.sides.map((side, index) =>
    sumScoreLines(
      scoring.lines({ ...side, hands: getSideSeats(state, index).map((seat) => at(state.hands, seat)) }, null),
    ),
  );
  const lead = getLead(scores, getSideIndex(state, state.turn));
  const turnsLeft = squashCount(state.stock.length / (players * drawCount), 8);
  const [mine, next, last] = [state.turn, (state.turn + 1) % players, (state.turn + players - 1) % players];
  const own = getSeatInputs(state, mine);
  const emptySeat = range(own.length).map(() => 0);
  return [
    1,
    toFlag(players === 2),
    toFlag(players === 3),
    toFlag(meldsNeedCanasta),
    toFlag(state.phase === "draw"),
    lead,
    lead * turnsLeft,
    turnsLeft,
    squashCount(state.pile.length, 15),
    toFlag(state.pile.some(isWild)),
    ...own,
    ...getSeatInputs(state, next),
    ...(players === 4 ? getSeatInputs(state, (mine + 2) % players) : emptySeat),
    ...(players > 2 ? getSeatInputs(state, last) : emptySeat),
    ...getSideInputs(state, mine),
    ...getSideInputs(state, next),
    ...getSideInputs(state, last),
  ];
}
