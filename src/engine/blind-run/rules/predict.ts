import type { ActionOf, BlindRunAction } from "./actions.ts";
import { getOwnProgress, whyNot } from "./checks.ts";
import { RunEditor } from "./effects/run-editor.ts";
import type { BlindRunEvent } from "./events.ts";
import { getBlindResult, moveToDiscardPile } from "./flow/round.ts";
import { applyRunAction, isRunAction, settleRun } from "./flow/run-actions.ts";
import { buildRunProgress, buildRunView } from "./flow/run-view.ts";
import { createRunFromView, hasRun, MEDIAN_RANDOM } from "./from-view.ts";
import { getSelectedCards } from "./previews.ts";
import { isProgressAction } from "./progress.ts";
import type { Random, RandomSource } from "./run.ts";
import type { BlindRunView, Progress, SeatView } from "./view.ts";

const REARRANGES: readonly BlindRunAction["type"][] = ["orderHand", "sortHand", "orderJokers"];
/** Never predicted: these actions either draw cards or end the round, which the match resolves. */
const DRAWS: readonly BlindRunAction["type"][] = ["selectBlind", "play"];

/** A random source that returns median draws and sets `wasUsed` on the first one. */
class TrackingRandomSource implements RandomSource {
  wasUsed = false;
  readonly #random: Random = {
    int: (bound) => this.#markUsed().int(bound),
    fraction: () => this.#markUsed().fraction(),
    pick: (items) => this.#markUsed().pick(items),
    shuffled: (items) => this.#markUsed().shuffled(items),
  };

  #markUsed(): Random {
    this.wasUsed = true;
    return MEDIAN_RANDOM;
  }

  stream(): Random {
    return this.#random;
  }

  forRound(): Random {
    return this.#random;
  }
}

function hasFaceDownPiece({ playerState, run }: SeatView): boolean {
  return run.faceDownJokers !== undefined || playerState.hand.some(({ card }) => card === null);
}

export interface Prediction {
  readonly view: BlindRunView;
  /** The events in the form that the seat will receive. */
  readonly events: readonly BlindRunEvent[];
  /** Set if only the first part of the action is predicted: the discarded cards are removed, but none is drawn. */
  readonly partial?: true;
}

function buildPrediction(view: SeatView, action: BlindRunAction, { run, events }: RunEditor): Prediction {
  const { versus } = view;
  const seat = getOwnProgress(view)?.seat ?? 0;
  const advanceProgress = (own: Progress): Progress => ({
    ...own,
    ...buildRunProgress(run),
    idle: isProgressAction(action) ? undefined : own.idle,
  });
  return {
    view: {
      ...view,
      ...buildRunView(run, "player"),
      versus: versus && {
        ...versus,
        runs: versus.runs.map((each) => (each.seat === seat ? advanceProgress(each) : each)),
      },
    },
    events: events.map((event) => ({ ...event, seat, ...(versus && { private: true }) })),
  };
}

function predictDiscard(view: SeatView, action: ActionOf<"discard">): Prediction | undefined {
  const game = new RunEditor(createRunFromView(view, MEDIAN_RANDOM), new TrackingRandomSource());
  if (getSelectedCards(game, action.cards).some((card) => card.faceDown)) return undefined;
  moveToDiscardPile(game, action.cards);
  return { ...buildPrediction(view, action, game), partial: true };
}

/**
 * Predicts the view after `action` by running the server's code on a run rebuilt from `view`. Returns undefined if the
 * action is refused, depends on randomness or a hidden card, or ends a round.
 */
export function predict(view: BlindRunView, action: BlindRunAction): Prediction | undefined {
  if (!hasRun(view) || !isRunAction(action) || DRAWS.includes(action.type) || whyNot(view, action)) return undefined;
  if (action.type === "discard") return predictDiscard(view, action);
  if (hasFaceDownPiece(view) && !REARRANGES.includes(action.type)) return undefined;
  const run = createRunFromView(view, MEDIAN_RANDOM);
  const randomSource = new TrackingRandomSource();
  const game = new RunEditor(run, randomSource);
  applyRunAction(game, action);
  settleRun(game);
  const isOutOfCards = run.playerState.playsLeft === 0 && view.playerState.playsLeft > 0;
  const endsRound = run.phase === "playing" && (getBlindResult(run) || isOutOfCards);
  const isUnknown = randomSource.wasUsed || endsRound || game.events.some(({ type }) => type === "drew");
  return isUnknown ? undefined : buildPrediction(view, action, game);
}

/** Whether `action` is guaranteed to reveal no hidden information. A refusal depends only on `view`. */
export function revealsNothing(view: BlindRunView, action: BlindRunAction): boolean {
  if (whyNot(view, action)) return true;
  const startsDuel = action.type === "selectBlind" && view.blindState.duel;
  if (!isRunAction(action) || startsDuel) return action.type !== "finish";
  const prediction = predict(view, action);
  return prediction !== undefined && !prediction.partial;
}
