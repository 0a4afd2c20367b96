import type { Bot } from "../bots/bot.ts";
import type { BetterMove, Coach, MoveEvaluation } from "../bots/coach.ts";
import type { Game, Tagged } from "../engine/game.ts";
import type { MatchRecord } from "../protocol/record.ts";
import { replayRecord } from "./replay.ts";

export interface EvaluatedMove extends MoveEvaluation<Tagged> {
  /** The action's one-based index in the match. */
  readonly move: number;
}

export interface Mistake extends EvaluatedMove {
  readonly better: BetterMove<Tagged>;
}

export interface Reviewer {
  readonly game: Game;
  readonly bot: Pick<Bot, "blankMemory" | "remember">;
  readonly coach: Coach;
}

/** Returns the indexes of the `actions` that were undone, and of those that undid them. */
function findRevertedIndexes(game: Game, actions: MatchRecord["actions"]): Set<number> {
  const standingIndexes: number[] = [];
  const revertedIndexes = new Set<number>();
  for (const [index, { seat, action }] of actions.entries()) {
    if (seat === null) continue;
    if (game.isUndo?.(action)) revertedIndexes.add(index).add(standingIndexes.pop() ?? index);
    else standingIndexes.push(index);
  }
  return revertedIndexes;
}

/**
 * Evaluates the one-based `moves` of `record`, in order. `coach` receives only the mover's view and the public memory,
 * never the state. A reverted move has no `better`. Requires `supportsRulesVersions(game, record)`.
 */
export function* evaluateMoves(
  { game, bot, coach }: Reviewer,
  record: MatchRecord,
  moves: readonly number[],
): Generator<EvaluatedMove> {
  const parsed = game.optionsSchema.parse(record.options);
  const options = game.publicOptions?.(parsed) ?? parsed;
  const requestedMoves = new Set(moves);
  const revertedIndexes = findRevertedIndexes(game, record.actions);
  let memory = bot.blankMemory;
  for (const [index, { state, events }] of replayRecord(game, record).steps.entries()) {
    memory = events
      .flatMap((event) => game.viewEvent(event, null) ?? [])
      .reduce((reduced, event) => bot.remember(reduced, event), memory);
    const logged = record.actions[index];
    if (!logged || logged.seat === null || !requestedMoves.has(index + 1)) continue;
    const { seat } = logged;
    const { chance, better } = coach.evaluateMove(
      { seat, options, view: game.view(state, seat), memory },
      game.actionSchema.parse(logged.action),
    );
    // Drops a suggestion that the rules would refuse.
    const playable = better && better.cost > 0 && !("error" in game.apply(state, seat, better.action));
    yield { move: index + 1, chance, better: playable && !revertedIndexes.has(index) ? better : undefined };
  }
}

export type Certainty = "sure" | "likely" | "unsure";

/** Classifies `cost` by its ratio to `margin`. */
export function getCertainty({ cost, margin }: BetterMove<Tagged>): Certainty {
  if (cost <= margin) return "unsure";
  return cost > 2 * margin ? "sure" : "likely";
}

/** Returns up to `count` mistakes by descending cost, with the "unsure" ones last. */
export function findCostliestMistakes(evaluated: readonly EvaluatedMove[], count: number): Mistake[] {
  const getSignificance = ({ better }: Mistake): number => Number(getCertainty(better) !== "unsure");
  return evaluated
    .filter((move): move is Mistake => move.better !== undefined)
    .sort((a, b) => getSignificance(b) - getSignificance(a) || b.better.cost - a.better.cost)
    .slice(0, count);
}
