import "../no-eval.ts";
import { expose } from "comlink";
import { coaches } from "../../../../src/bots/coaches.ts";
import { bots } from "../../../../src/bots/registry.ts";
import { findGame } from "../../../../src/engine/registry.ts";
import type { MatchRecord } from "../../../../src/protocol/record.ts";
import { type EvaluatedMove, evaluateMoves } from "../../../../src/records/review.ts";

/** Calls `onEvaluation` for each of `moves`, and resolves after the last call has completed. */
async function reviewMoves(
  record: MatchRecord,
  moves: readonly number[],
  onEvaluation: (evaluation: EvaluatedMove) => unknown,
): Promise<void> {
  const [game, bot, coach] = [findGame(record.game), bots[record.game], coaches[record.game]];
  if (!game || !bot || !coach) throw new Error(`No game, bot or coach is registered for record.game "${record.game}"`);
  for (const evaluation of evaluateMoves({ game, bot, coach }, record, moves)) await onEvaluation(evaluation);
}

export type Review = typeof reviewMoves;

expose(reviewMoves);
