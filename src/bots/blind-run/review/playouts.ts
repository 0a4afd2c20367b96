import { RunEditor } from "../../../engine/blind-run/rules/effects/run-editor.ts";
import { getBlindResult } from "../../../engine/blind-run/rules/flow/round.ts";
import { applyRunAction, isRunAction, settleRun } from "../../../engine/blind-run/rules/flow/run-actions.ts";
import { buildRunView } from "../../../engine/blind-run/rules/flow/run-view.ts";
import { createRunFromView } from "../../../engine/blind-run/rules/from-view.ts";
import type { BlindRunAction, SeatView } from "../../../engine/blind-run/rules/index.ts";
import { countWhere, range, sumBy } from "../../../engine/lists.ts";
import { Stream } from "../../../engine/random.ts";
import { createBasicStrategy } from "../basic-strategy.ts";
import { SKILLS } from "../skills.ts";

const PLAYOUTS = 40;
const Z_95 = 1.96;
/** Sampled deals need no secret key. */
const KEY = "00".repeat(32);

/** Whether the blind is beaten after `first`, with the unseen cards shuffled by the seed `deal`. */
function simulateBlind(view: SeatView, first: BlindRunAction, deal: number): boolean {
  const random = new Stream(KEY, `deal ${deal}`);
  const game = new RunEditor(createRunFromView(view, random), { stream: () => random, forRound: () => random });
  for (let action = first; isRunAction(action);) {
    applyRunAction(game, action);
    settleRun(game);
    if (getBlindResult(game.run)) break;
    action = createBasicStrategy(
      { ...view, ...buildRunView(game.run, "player") },
      SKILLS.standard,
    ).choosePlayOrDiscard();
  }
  return getBlindResult(game.run) === "beaten";
}

export interface Comparison {
  /** The fraction of deals in which each move beat the blind. */
  readonly played: number;
  readonly better: number;
  /** Half-width of the 95% interval of `better - played`. */
  readonly margin: number;
}

/** Simulates the rest of the round after `played` and after `better`, on the same sampled deals. */
export function compareMoves(view: SeatView, played: BlindRunAction, better: BlindRunAction): Comparison {
  const offers = range(PLAYOUTS).map((deal) => [played, better].map((move) => Number(simulateBlind(view, move, deal))));
  const getWinShare = (move: number): number => countWhere(offers, (wins) => wins[move] === 1) / PLAYOUTS;
  const lead = getWinShare(1) - getWinShare(0);
  // Adds one pseudo-observation of disagreement, so that a small unanimous sample has a non-zero margin.
  const squares = 1 + sumBy(offers, ([first = 0, second = 0]) => (second - first - lead) ** 2);
  return { played: getWinShare(0), better: getWinShare(1), margin: (Z_95 * Math.sqrt(squares)) / PLAYOUTS };
}
