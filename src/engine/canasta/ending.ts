import type { Seat } from "../game.ts";
import { at } from "../lists.ts";
import { dealRound } from "./deal.ts";
import {
  type Closing,
  type GameEnding,
  getRuleSet,
  type RoundEnding,
  type ScoreLines,
  type ScoreSheet,
  type SpecialHand,
  sumScoreLines,
} from "./rules/index.ts";
import { type CanastaState, type CanastaStep, chainStep, getCurrentHand, getSideIndex, getSideSeats } from "./state.ts";
import { buildView } from "./view.ts";

/** A19: a special hand scores `points`, and every other line is 0. */
function getSpecialHandLines({ points }: SpecialHand): ScoreLines {
  return { specialHand: points, melds: 0, naturalCanastas: 0, mixedCanastas: 0, redThrees: 0, goingOut: 0, hands: 0 };
}

/** Rules 32 to 36, for all sides in one pass. */
export function scoreRound(state: CanastaState, ending: RoundEnding): ScoreSheet {
  const { dealing, goingOut, scoring } = getRuleSet(state.options);
  const out = ending === "out" || ending === "concealed" ? ending : null;
  const special = ending === "special-hand" ? goingOut.specialHand?.(getCurrentHand(state)) : undefined;
  const sides = state.sides.map(({ total, melds, redThrees, blackThrees }, index) => {
    const seats = getSideSeats(state, index);
    const holdings = {
      melds,
      redThrees,
      ...(blackThrees && { blackThrees }),
      hands: seats.map((seat) => at(state.hands, seat)),
      ...(dealing.foot && { feet: seats.map((seat) => state.faceDown?.[seat] ?? []) }),
    };
    const ended = seats.includes(state.turn);
    const lines = ended && special ? getSpecialHandLines(special) : scoring.lines(holdings, ended ? out : null);
    const score = sumScoreLines(lines);
    return { seats, ...holdings, lines, score, total: total + score };
  });
  return {
    round: state.round,
    ending,
    wentOut: out ? state.turn : null,
    ...(special && { specialHand: { ...special, seat: state.turn } }),
    sides,
  };
}

function buildClosing(state: CanastaState): Closing {
  const { dealer, turn, stockCount, pile, bonusCounts } = buildView(state, null);
  return { dealer, turn, stockCount, pile, ...(bonusCounts && { bonusCounts }) };
}

/** Returns the indexes of the maximum values in `totals`. */
function findLeaders(totals: readonly number[]): number[] {
  const best = Math.max(...totals);
  return totals.flatMap((total, side) => (total === best ? [side] : []));
}

function endGame({ undo: _, ...state }: CanastaState, sides: readonly number[], reason: GameEnding): CanastaStep {
  const winners = sides.flatMap((side) => getSideSeats(state, side));
  return { state: { ...state, outcome: { winners, reason } }, events: [{ type: "gameOver", winners, reason }] };
}

/**
 * Rule 37, H3 and A19: returns the winning sides and the reason if the game is over. `sides` is empty for a full tie.
 */
function getGameResult(state: CanastaState, sheet: ScoreSheet): [sides: number[], reason: GameEnding] | undefined {
  if (sheet.specialHand?.winsGame) return [[getSideIndex(state, sheet.specialHand.seat)], "special-hand"];
  const { target, rounds, playsOffTie } = getRuleSet(state.options).match;
  const totals = sheet.sides.map((side) => side.total);
  const ahead = findLeaders(totals);
  if (ahead.length > 1 && playsOffTie) return undefined;
  if (rounds !== null && state.round >= rounds) return [ahead.length < totals.length ? ahead : [], "rounds"];
  return target !== null && Math.max(...totals) >= target ? [ahead, "target"] : undefined;
}

/** Scores the round, then ends the game or deals the next round. */
export function endRound(state: CanastaState, ending: RoundEnding): CanastaStep {
  const { options, key, round, dealer } = state;
  const sheet = scoreRound(state, ending);
  const totals = sheet.sides.map((side) => side.total);
  const result = getGameResult(state, sheet);
  return chainStep({ state, events: [{ type: "roundScored", sheet, closing: buildClosing(state) }] }, () => {
    if (!result) return dealRound({ options, key, round: round + 1, dealer: (dealer + 1) % options.players, totals });
    const sides = state.sides.map((side, index) => ({ ...side, total: at(totals, index) }));
    return endGame({ ...state, sides }, ...result);
  });
}

/** Ends the game without scoring the round. The highest total wins, excluding the side of `seat`. */
export function resign(state: CanastaState, seat: Seat): CanastaStep {
  const totals = state.sides.map((side, index) => (index === getSideIndex(state, seat) ? -Infinity : side.total));
  return chainStep({ state, events: [{ type: "resigned", seat }] }, () =>
    endGame(state, findLeaders(totals), "resigned"),
  );
}
