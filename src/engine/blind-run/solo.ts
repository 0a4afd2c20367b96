import type { Match } from "./match.ts";
import { PRESETS } from "./rules/catalogue/presets.ts";
import type { RunEditor } from "./rules/effects/run-editor.ts";
import { hasReachedAnteLimit } from "./rules/flow/antes.ts";
import { getBlindResult } from "./rules/flow/round.ts";
import { emitBlindOver, endRound, tryRescue } from "./rules/flow/round-end.ts";
import { settleRun } from "./rules/flow/run-actions.ts";
import type { BlindResult } from "./rules/pieces.ts";

/** Settles the run after an action. If that decides a non-duel blind, emits `blindOver` and returns the result. */
export function resolveBlind(game: RunEditor): BlindResult | undefined {
  settleRun(game);
  const blindResult = game.run.phase === "playing" ? getBlindResult(game.run) : undefined;
  const result = blindResult === "failed" && tryRescue(game) ? "saved" : blindResult;
  if (result) emitBlindOver(game, result);
  return result;
}

/** Ends a solo match with the reason `otherwise`, unless the run has already beaten the final boss. */
export function endSolo(match: Match, otherwise: "lost" | "resigned"): void {
  if (match.getEditor(0).run.won) match.end([0], "won");
  else match.end([], otherwise);
}

export function resolveSolo(match: Match): void {
  const game = match.getEditor(0);
  const { run } = game;
  const result = resolveBlind(game);
  if (result === "failed") {
    run.phase = "lost";
    endSolo(match, "lost");
  } else if (result) {
    endRound(game, result);
    settleRun(game);
    if (run.won && !PRESETS[run.preset].extras) match.end([0], "won");
    else if (hasReachedAnteLimit(run)) match.end(run.won ? [0] : [], "ante-limit");
  }
}
